import type { ReactNode } from 'react';
import { writeChance } from '../../../engine/chance.ts';
import {
  describeLosses,
  describeMethod,
  memberTitle,
  type Odds,
  type Pack,
  ROLES,
  type Role,
  type SideOdds,
  spoilTitle,
} from '../../../rulesets/blood-horizon/client.ts';
import { Grid, Meter, OutcomeBar, Stack, type Tone } from '../../kit/index.ts';

const TONES: Record<Role, Tone> = { attacker: 'accent', defender: 'info' };

interface ChartProps {
  pack: Pack;
  odds: Odds;
}

/** Who wins, and what is looted. */
export function Outcomes({ pack, odds }: ChartProps): ReactNode {
  const loot = ROLES.flatMap((role) => odds[role].loot);
  return (
    <Stack gap={2}>
      <OutcomeBar
        shares={[
          { label: 'Attackers win', chance: odds.win, tone: TONES.attacker },
          { label: 'Draw', chance: odds.draw, tone: 'neutral' },
          { label: 'Defenders win', chance: odds.lose, tone: TONES.defender },
        ]}
      />
      {[...loot.entries()].map(([mark, spoil]) => (
        <Chance key={mark} label={`Loot: ${spoilTitle(pack, spoil)}`} chance={spoil.chance} tone="good" />
      ))}
      <p className="small muted">{describeMethod(odds)}</p>
    </Stack>
  );
}

export function Casualties({ pack, odds }: ChartProps): ReactNode {
  return (
    <Grid min="max(14rem, 40%)">
      {ROLES.map((role) => (
        <Side key={role} pack={pack} role={role} side={odds[role]} />
      ))}
    </Grid>
  );
}

function Side({ pack, role, side }: { pack: Pack; role: Role; side: SideOdds }): ReactNode {
  return (
    <Stack gap={2}>
      <p className="eyebrow">{role}s, from the front</p>
      {[...side.line.entries()].map(([place, unit]) => (
        <Chance
          key={place}
          label={`${memberTitle(unit)} ${unit.strength}/${unit.hp}`}
          chance={unit.death}
          tone={TONES[role]}
        />
      ))}
      <p className="small">{side.line.length > 0 ? describeLosses(pack, side) : 'No unit stands in the way.'}</p>
    </Stack>
  );
}

function Chance({ label, chance, tone }: { label: string; chance: number; tone: Tone }): ReactNode {
  return <Meter label={label} value={chance} max={1} text={writeChance(chance)} tone={tone} />;
}
