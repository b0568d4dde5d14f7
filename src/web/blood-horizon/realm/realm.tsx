import type { ReactNode } from 'react';
import type { Notice } from '../../../engine/notice.ts';
import type { Post } from '../../../engine/sealed-orders.ts';
import { type Term, total } from '../../../engine/total.ts';
import {
  describeEffects,
  handLimit,
  type LedgerRecord,
  type Province,
  type RealmForecast,
  traitNamed,
  type Warlord,
} from '../../../rulesets/blood-horizon/client.ts';
import { Callout, Figure, Grid, Section, Split, Stat, Stats } from '../../kit/index.ts';
import { useCampaign, useTopic } from '../../shell/index.ts';
import { ResourceIcon } from '../parts/amounts.tsx';
import { useWorld } from '../parts/world.ts';
import { Wars } from '../war/wars.tsx';
import { StandingsCard } from '../world/standings.tsx';
import { ArmyCard, ProgressCard, TimersCard } from './cards.tsx';
import { useForecast } from './forecast.ts';
import { ProvinceCard } from './province-card.tsx';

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
  const forecast = useForecast(warlord, post);
  const coming = forecast?.unrest;
  const limit = handLimit(pack, warlord);
  const hand = (
    <span className="small muted">
      {warlord.provinces.filter(({ active }) => active).length} of{' '}
      <Figure label="Hand limit" total={limit}>
        {`${limit.value} active`}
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
      <Stocks warlord={warlord} next={forecast} />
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
                coming={coming?.[province.id]}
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

/** Each stock opens to the ledger that led to it, and its forecast to the lines still to come. */
function Stocks({ warlord, next }: { warlord: Warlord; next: RealmForecast | null }): ReactNode {
  const { pack } = useWorld();
  const reported = useTopic('ledger', { limit: 1 }).data?.findLast(
    ({ notice }) => (notice.data as LedgerRecord).seat === warlord.seat,
  );
  const shown = Object.entries(pack.resources).filter(
    ([name, { kind }]) => kind === 'currency' || kind === 'good' || warlord.stock[name] || next?.stock[name],
  );
  return (
    <section aria-label="Stocks" className="bh-stocks">
      <Stats min="6.6rem">
        {shown.map(([name]) => {
          const now = total([
            ...broughtForward(warlord, name, reported?.notice),
            ...termsOf(warlord.ledger.entries, name),
          ]);
          const coming = next && total([{ label: 'Now', value: now.value }, ...termsOf(next.entries, name)]);
          const label = (
            <>
              <ResourceIcon name={name} /> {name}
            </>
          );
          const note = coming && (
            <>
              Next turn <Figure label={`${name} next turn`} total={coming} />
            </>
          );
          return (
            <Stat key={name} label={label} note={note}>
              <Figure label={name} total={now} />
            </Stat>
          );
        })}
      </Stats>
    </section>
  );
}

function broughtForward({ ledger }: Warlord, name: string, report: Notice | undefined): Term[] {
  const opening = ledger.opening[name] ?? 0;
  const account = report?.blocks.find((block) => block.type === 'ledger' && block.account === name);
  if (account?.type !== 'ledger' || account.closing !== opening) return [{ label: 'Brought forward', value: opening }];
  return [
    { label: 'Brought forward', value: account.opening },
    ...account.entries.map(({ label, amount }) => ({ label, value: amount })),
  ];
}

function termsOf(entries: RealmForecast['entries'], name: string): Term[] {
  return entries.filter(({ account }) => account === name).map(({ label, amount }) => ({ label, value: amount }));
}

export function Traits({ warlord }: { warlord: Warlord }): ReactNode {
  const { pack } = useWorld();
  return warlord.traits.map((trait) => (
    <p key={trait} className="small">
      <strong>{trait}.</strong> {describeEffects(pack, traitNamed(pack, trait).effects)}
    </p>
  ));
}
