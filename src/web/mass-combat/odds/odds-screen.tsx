import { Dices, Map as MapIcon, Scale } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { writeChance } from '../../../engine/chance.ts';
import {
  type ArmyOdds,
  type Clash,
  clashOnMap,
  contenderOf,
  describeArmyOdds,
  type Pack,
  SIDES,
} from '../../../rulesets/mass-combat/client.ts';
import { JobResult, jobsOf, OnRequest } from '../../jobs/job.tsx';
import { Card, Disclosure, Grid, Meter, OutcomeBar, Page, Segments, Stack } from '../../kit/index.ts';
import { Picks, toggled } from '../parts/controls.tsx';
import { activeArmies, colonyName, useWar, type ViewedWar } from '../parts/war.ts';
import type { ArmyJobs } from './worker.ts';

const PARTS = [
  { value: 'out', label: 'Out' },
  { value: 'attacks', label: 'Attacks' },
  { value: 'defends', label: 'Defends' },
] as const;
type Part = (typeof PARTS)[number]['value'];

export default function OddsScreen(): ReactNode {
  const war = useWar();
  const { battle, pack } = war;
  return (
    <Page
      title="Odds"
      lead="Your browser fights the battle many times over. It uses only what you can see, and changes nothing."
    >
      {battle && battle.phase !== 'over' && (
        <Card
          title={battle.name}
          icon={MapIcon}
          lead="As if it began afresh from where the armies stand, with the wounds that they have."
        >
          <ClashOdds pack={pack} clash={clashOnMap(war, battle)} />
        </Card>
      )}
      <WhatIf war={war} />
    </Page>
  );
}

function WhatIf({ war }: { war: ViewedWar }): ReactNode {
  const [parts, setParts] = useState<Record<string, Part>>({});
  const [conditions, setConditions] = useState<string[]>([]);
  const armies = activeArmies(war);
  const side = (part: Part): Clash['sides'][0] => armies.filter(({ id }) => parts[id] === part).map(contenderOf);
  return (
    <Card title="Any other battle" icon={Scale} lead="On open ground, between the armies as they are now.">
      <Grid min="16rem" gap={3}>
        {armies.map(({ id, name, colony }) => (
          <Segments
            key={id}
            label={`${name} (${colonyName(war, colony)})`}
            options={PARTS}
            value={parts[id] ?? 'out'}
            onChange={(part) => setParts({ ...parts, [id]: part })}
          />
        ))}
      </Grid>
      <Disclosure summary="Conditions">
        <Picks
          entries={war.pack.conditions.filter(({ scope }) => scope !== 'army')}
          chosen={conditions}
          onChange={(name, on) => setConditions(toggled(conditions, name, on))}
        />
      </Disclosure>
      <ClashOdds pack={war.pack} clash={{ sides: [side('attacks'), side('defends')], conditions }} />
    </Card>
  );
}

const TONES = ['accent', 'bad'] as const;

const useArmyJob = jobsOf<ArmyJobs>(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));

interface ClashProps {
  pack: Pack;
  clash: Clash;
}

function ClashOdds(props: ClashProps): ReactNode {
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
