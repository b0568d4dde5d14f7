import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { writeChance } from '../../../engine/chance.ts';
import { SIDES } from '../../../rulesets/mass-combat/battle/state.ts';
import type { Pack } from '../../../rulesets/mass-combat/content/schema.ts';
import type { Clash } from '../../../rulesets/mass-combat/odds/clash.ts';
import { type ArmyOdds, describeArmyOdds } from '../../../rulesets/mass-combat/odds/odds.ts';
import { JobResult, OnRequest } from '../../jobs/on-request.tsx';
import { OutcomeBar } from '../../jobs/outcome-bar.tsx';
import { jobsOf } from '../../jobs/use-job.ts';
import { Grid, Meter, Stack } from '../../kit/index.ts';
import type { ArmyJobs } from './worker.ts';

const TONES = ['accent', 'bad'] as const;

const useArmyJob = jobsOf<ArmyJobs>(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));

interface ClashProps {
  pack: Pack;
  clash: Clash;
}

export function ClashOdds(props: ClashProps): ReactNode {
  if (props.clash.sides.some((side) => side.length === 0))
    return <p className="muted">Each side needs an army that you can see.</p>;
  return (
    <OnRequest label="Work out the odds" icon={Dices} question={props}>
      {(cancel) => <Fighting {...props} onCancel={cancel} />}
    </OnRequest>
  );
}

function Fighting({ pack, clash, onCancel }: ClashProps & { onCancel: () => void }): ReactNode {
  return (
    <JobResult job={useArmyJob('armyOdds', clash, { pack })} onCancel={onCancel}>
      {(odds) => <Charts odds={odds} />}
    </JobResult>
  );
}

function Charts({ odds }: { odds: ArmyOdds }): ReactNode {
  const { names, win, draw, lose, armies } = odds;
  return (
    <>
      <OutcomeBar
        shares={[
          { label: `Won by ${names[0]}`, chance: win, tone: TONES[0] },
          { label: 'Draw', chance: draw, tone: 'neutral' },
          { label: `Won by ${names[1]}`, chance: lose, tone: TONES[1] },
        ]}
      />
      <p className="small muted">{describeArmyOdds(odds)}</p>
      <Grid min="max(14rem, 40%)">
        {SIDES.map((side) => (
          <Stack key={side} gap={2}>
            <p className="eyebrow">{names[side]}: routed or destroyed</p>
            {[...armies.filter((army) => army.side === side).entries()].map(([place, { name, lost }]) => (
              <Meter key={place} label={name} value={lost} max={1} text={writeChance(lost)} tone={TONES[side]} />
            ))}
          </Stack>
        ))}
      </Grid>
    </>
  );
}
