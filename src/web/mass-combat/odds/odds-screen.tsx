import { Map as MapIcon, Scale } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Clash } from '../../../rulesets/mass-combat/odds/clash.ts';
import { clashOnMap, contenderOf } from '../../../rulesets/mass-combat/odds/from-view.ts';
import { Card, Checkbox, Disclosure, Grid, Page, Segments } from '../../kit/index.ts';
import { activeArmies, useWar, type War } from '../parts/war.ts';
import { ClashOdds } from './clash-odds.tsx';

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

function WhatIf({ war }: { war: War }): ReactNode {
  const [parts, setParts] = useState<Record<string, Part>>({});
  const [conditions, setConditions] = useState<string[]>([]);
  const armies = activeArmies(war);
  const side = (part: Part): Clash['sides'][0] => armies.filter(({ id }) => parts[id] === part).map(contenderOf);
  const colonyName = (id: string): string => war.colonies.find((colony) => colony.id === id)?.name ?? 'no known colony';
  return (
    <Card title="Any other battle" icon={Scale} lead="On open ground, between the armies as they are now.">
      <Grid min="16rem" gap={3}>
        {armies.map(({ id, name, colony }) => (
          <Segments
            key={id}
            label={`${name} (${colonyName(colony)})`}
            options={PARTS}
            value={parts[id] ?? 'out'}
            onChange={(part) => setParts({ ...parts, [id]: part })}
          />
        ))}
      </Grid>
      <Disclosure summary="Conditions">
        <Grid min="9rem" gap={2}>
          {war.pack.conditions
            .filter(({ scope }) => scope !== 'army')
            .map(({ name }) => (
              <Checkbox
                key={name}
                label={name}
                checked={conditions.includes(name)}
                onChange={(on) =>
                  setConditions(on ? [...conditions, name] : conditions.filter((each) => each !== name))
                }
              />
            ))}
        </Grid>
      </Disclosure>
      <ClashOdds pack={war.pack} clash={{ sides: [side('attacks'), side('defends')], conditions }} />
    </Card>
  );
}
