import type { ReactNode } from 'react';
import type { Post } from '../../../engine/sealed-orders.ts';
import { handLimit, type Province, type Warlord } from '../../../rulesets/blood-horizon/client.ts';
import { Callout, Figure, Grid, Section, Split } from '../../kit/index.ts';
import { useCampaign } from '../../shell/index.ts';
import { useWorld } from '../parts/world.ts';
import { Wars } from '../war/wars.tsx';
import { StandingsCard } from '../world/standings.tsx';
import { ArmyCard, ProgressCard, TimersCard } from './cards.tsx';
import { useForecast } from './forecast.ts';
import { ProvinceCard } from './province-card.tsx';
import { Stocks } from './stocks.tsx';

interface RealmProps {
  warlord: Warlord;
  /** Orders not yet filed, for the forecast. */
  post?: Post | undefined;
  provinceActions: (province: Province) => ReactNode;
}

/** One realm at a glance, for its ruler or for the referee. */
export function Realm({ warlord, post, provinceActions }: RealmProps): ReactNode {
  const world = useWorld();
  const { viewer } = useCampaign();
  const { pack } = world;
  const forecast = useForecast(world, warlord, post);
  const limit = handLimit(pack, warlord);
  const hand = (
    <span className="small muted">
      {warlord.provinces.filter(({ active }) => active).length} of{' '}
      <Figure label="Hand limit" total={limit}>
        {limit.value} active
      </Figure>
    </span>
  );
  const aside = (
    <>
      <ArmyCard warlord={warlord} />
      <ProgressCard warlord={warlord} secrets={viewer.role === 'referee'} />
      <StandingsCard />
    </>
  );
  return (
    <>
      <Stocks warlord={warlord} next={forecast?.next} />
      {forecast && (
        <p className="small muted">“Next turn” counts the orders so far, and leaves out new land and battles.</p>
      )}
      {[...new Set(forecast?.setbacks)].map((setback) => (
        <Callout key={setback} tone="warn">
          Next turn: {setback}
        </Callout>
      ))}
      <Split aside={aside} asideWidth="20rem">
        <Section title="Provinces" actions={hand}>
          {warlord.provinces.length === 0 && <p className="muted">No land is left.</p>}
          <Grid gap={3} min="17rem">
            {warlord.provinces.map((province) => (
              <ProvinceCard
                key={province.id}
                pack={pack}
                owner={warlord}
                province={province}
                actions={provinceActions(province)}
              />
            ))}
          </Grid>
        </Section>
        <Wars />
        <TimersCard warlord={warlord} />
      </Split>
    </>
  );
}
