import type { Result, Role } from '../../../../rulesets/blood-horizon/client.ts';
import type { Option } from '../../../kit/index.ts';
import { holdingOptions } from '../../parts/world.ts';
import { leading, oneOf, oneOrNone, ticked } from './fields.tsx';
import type { Forms } from './form.ts';
import { battleKind, contested, seat, turn } from './game-fields.tsx';

const RESULTS: Option<Result>[] = [
  { value: 'attacker', label: 'The attackers win' },
  { value: 'defender', label: 'The defenders win' },
  { value: 'draw', label: 'A draw' },
];
const SIDES: Option<Role>[] = [
  { value: 'attacker', label: 'The attackers' },
  { value: 'defender', label: 'The defenders' },
];

export const WAR_FORMS = {
  'start war': {
    group: 'Wars',
    title: 'Start a war',
    fields: {
      seat,
      target: oneOf('Attacks', ({ world, values }) =>
        holdingOptions(world.warlords.filter((warlord) => warlord.seat !== values.seat)),
      ),
      turn: ticked('Fix the battle’s turn', turn('Turn', 0), undefined),
    },
  },
  'set battle turn': {
    group: 'Wars',
    title: 'Move a battle',
    fields: { target: contested, turn: turn('To the end of turn', 1) },
  },
  'set side': {
    group: 'Wars',
    title: 'Change an ally’s side',
    fields: {
      target: contested,
      seat,
      role: oneOrNone('Fights for', () => SIDES, { label: 'Neither side', absent: null }),
    },
  },
  'cancel battle': { group: 'Wars', title: 'Call off a battle', fields: { kind: battleKind, target: contested } },
  verdict: {
    group: 'Wars',
    title: 'Set the result',
    fields: {
      kind: battleKind,
      target: leading(
        oneOf(
          'Fought for',
          ({ world }) => holdingOptions(world.warlords),
          ({ world }) => world.conflicts[0]?.target,
        ),
      ),
      result: oneOrNone(
        'Result',
        () => RESULTS,
        { label: 'As the dice have it', absent: null },
        ({ world, values }) =>
          world.verdicts.find(({ kind, target }) => kind === values.kind && target === values.target)?.result ?? null,
      ),
    },
  },
} satisfies Partial<Forms>;
