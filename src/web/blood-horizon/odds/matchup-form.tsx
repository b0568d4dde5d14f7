import { Shield, Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  enemyOf,
  MAX_FORTIFICATION,
  MAX_IN_LINE,
  type Matchup,
  type Pack,
  ROLES,
  type Role,
} from '../../../rulesets/blood-horizon/client.ts';
import { Card, Checkbox, Grid, NumberField, Row, Select, TextField } from '../../kit/index.ts';
import { LineField } from './line-field.tsx';

const NEVER = 'never';

interface FormProps {
  pack: Pack;
  matchup: Matchup;
  change: (changes: Matchup) => void;
}

export function MatchupForm(props: FormProps): ReactNode {
  const { pack, matchup, change } = props;
  return (
    <Grid min="max(19rem, 40%)">
      <Card title="Attackers" icon={Swords}>
        <SideFields {...props} side="attacker" />
        <TextField
          label="Buildings to pillage"
          placeholder="Wells, Workshop"
          value={matchup.pillage ?? ''}
          onChange={(pillage) => change({ pillage })}
        />
        <Checkbox
          label="It is a raid"
          checked={matchup.raid ?? false}
          onChange={(raid) => change({ raid, withdraw: { ...matchup.withdraw, attacker: raid ? 1 : null } })}
        />
      </Card>
      <Card title="Defenders" icon={Shield}>
        <SideFields {...props} side="defender" />
        <Grid min="max(9rem, 40%)" gap={3}>
          <LineField
            pack={pack}
            label="Garrison and levies"
            value={matchup.garrison ?? ''}
            onChange={(garrison) => change({ garrison })}
          />
          <NumberField
            label="Fortification"
            min={0}
            max={MAX_FORTIFICATION}
            value={matchup.fortification ?? 0}
            onChange={(fortification) => change({ fortification })}
          />
        </Grid>
      </Card>
    </Grid>
  );
}

function SideFields({ pack, matchup, change, side: role }: FormProps & { side: Role }): ReactNode {
  const { general, edge, withdraw, losses } = matchup;
  const isLed = (side: Role): boolean => general === side || general === 'both';
  function lead(led: boolean): void {
    const [one, other] = ROLES.filter((side) => (side === role ? led : isLed(enemyOf(role))));
    change({ general: other ? 'both' : one });
  }
  const rounds = Array.from({ length: pack.settings.battleRounds }, (_, index) => `${index + 1}`);
  return (
    <>
      <LineField
        pack={pack}
        label={`The ${role}s’ line, from the front`}
        value={matchup[role] ?? ''}
        onChange={(line) => change({ [role]: line })}
        withButtons
      />
      <Row gap={4}>
        <Checkbox label="Led by a General" checked={isLed(role)} onChange={lead} />
        <Checkbox
          label="Better stance"
          checked={edge === role}
          onChange={(has) => change({ edge: has ? role : undefined })}
        />
      </Row>
      <Select
        label="Withdraw"
        options={[
          { value: NEVER, label: 'Never: fight to the end' },
          ...rounds.map((round) => ({ value: round, label: `After round ${round}` })),
        ]}
        value={`${withdraw?.[role] ?? NEVER}`}
        onChange={(round) => change({ withdraw: { ...withdraw, [role]: round === NEVER ? null : Number(round) } })}
      />
      <NumberField
        label="Limit on losses"
        hint="They leave once so many are dead. 0 is no limit."
        min={0}
        max={MAX_IN_LINE}
        value={losses?.[role] ?? 0}
        onChange={(limit) => change({ losses: { ...losses, [role]: limit || null } })}
      />
    </>
  );
}
