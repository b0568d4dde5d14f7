import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  type Conflict,
  firstGuess,
  ROLES,
  type Role,
  STANCES,
  type Stance,
  type View,
  type World,
  writeRuns,
} from '../../../rulesets/blood-horizon/client.ts';
import { Button, Grid, Row, Select } from '../../kit/index.ts';
import { useCampaign, useKept } from '../../shell/index.ts';
import { namedOptions } from '../parts/world.ts';
import { LineField } from './line-field.tsx';

const EVEN = 'even';

interface Typed {
  line?: string;
  stance?: Stance | undefined;
}

export interface TypedGuess extends Typed {
  role: Role;
  line: string;
  isEdited: boolean;
  /** The viewer is on this side, so the guess is at their allies. */
  isOwnSide: boolean;
  set(typed: Typed | null): void;
}

/** One for each side that has anyone on it but the viewer. They stay in this browser. The referee needs none. */
export function useGuesses(world: World, conflict: Conflict): TypedGuess[] {
  const { view, viewer } = useCampaign<View>();
  const { kind, target, declared } = conflict;
  const [kept, keep] = useKept<Partial<Record<Role, Typed | null>>>(`guess ${kind} ${target} ${declared}`, {});
  return (viewer.role === 'referee' ? [] : ROLES).flatMap((role) => {
    const first = firstGuess(world, conflict, role, view.seat);
    if (!first) return [];
    const { leader, allies } = conflict[role];
    return {
      role,
      line: writeRuns(first),
      ...kept[role],
      isEdited: Boolean(kept[role]),
      isOwnSide: [leader, ...allies].some((member) => member === view.seat),
      set: (typed) => keep({ ...kept, [role]: typed && { ...kept[role], ...typed } }),
    };
  });
}

export function GuessFields({ world: { pack }, guess }: { world: World; guess: TypedGuess }): ReactNode {
  const { role, line, stance, isEdited, isOwnSide, set } = guess;
  const source = pack.settings.openBooks ? 'It starts from the open books.' : 'It starts from what everyone can see.';
  return (
    <Grid min="13rem" gap={2}>
      <LineField
        pack={pack}
        label={`Your guess at ${isOwnSide ? 'your allies' : `the ${role}s`}`}
        hint={`Those that reach the battle, from the front, without any garrison. ${source}`}
        value={line}
        onChange={(typed) => set({ line: typed })}
      />
      {!isOwnSide && (
        <Select
          label={`How the ${role}s may stand`}
          options={[{ value: EVEN, label: 'No better or worse' }, ...namedOptions(STANCES)]}
          value={stance ?? EVEN}
          onChange={(chosen) => set({ stance: chosen === EVEN ? undefined : chosen })}
        />
      )}
      {isEdited && (
        <Row align="start">
          <Button size="small" icon={RotateCcw} onClick={() => set(null)}>
            Forget my guess
          </Button>
        </Row>
      )}
    </Grid>
  );
}
