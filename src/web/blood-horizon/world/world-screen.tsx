import { Download, Sunset } from 'lucide-react';
import type { ReactNode } from 'react';
import { joinWords } from '../../../language/text.ts';
import { writeResources, writeUnits } from '../../../rulesets/blood-horizon/rules/amounts.ts';
import { countUnits, inPlay } from '../../../rulesets/blood-horizon/rules/army.ts';
import { publicTracks, tierOf } from '../../../rulesets/blood-horizon/rules/progress.ts';
import { warlordTitle } from '../../../rulesets/blood-horizon/rules/realm.ts';
import { isPlaying, nameAt } from '../../../rulesets/blood-horizon/rules/warlords.ts';
import type { View } from '../../../rulesets/blood-horizon/seats/view.ts';
import type { Warlord } from '../../../rulesets/blood-horizon/state.ts';
import { Empty, Grid, Page, Section, Split } from '../../kit/index.ts';
import { useCampaign, useLedgerAddress } from '../../shell/index.ts';
import { useWorld } from '../parts/world.ts';
import { ProvinceCard } from '../realm/province-card.tsx';
import { Wars } from '../war/wars.tsx';
import { IncomeChart, IncomesChart, StandingsChart } from './charts.tsx';
import { StandingsCard } from './standings.tsx';

export function WorldScreen(): ReactNode {
  const { view, viewer } = useCampaign<View>();
  const { world, awaited } = view;
  const ledger = useLedgerAddress();
  if (world.warlords.length === 0) {
    return (
      <Page title="The world">
        <Empty icon={Sunset} title="The wasteland is empty">
          Warlords appear here as they take their seats.
        </Empty>
      </Page>
    );
  }
  const download = viewer.role !== 'spectator' && (
    <a className="button" data-variant="secondary" href={ledger} download>
      <Download /> Ledger as CSV
    </a>
  );
  const lead = awaited.length > 0 && `Waiting for ${joinWords(awaited.map((seat) => nameAt(world, seat)))}.`;
  const aside = (
    <>
      <StandingsCard />
      <Wars />
    </>
  );
  return (
    <Page title="The world" lead={lead} actions={download}>
      <Split aside={aside} asideWidth="20rem">
        <StandingsChart />
        {viewer.role === 'player' && <IncomeChart />}
        {viewer.role === 'referee' && <IncomesChart />}
      </Split>
      {world.warlords.map((warlord) => (
        <Lands key={warlord.seat} warlord={warlord} />
      ))}
    </Page>
  );
}

function Lands({ warlord }: { warlord: Warlord }): ReactNode {
  const { pack } = useWorld();
  const facts = [
    joinWords(warlord.traits),
    ...publicTracks(pack).map((track) => `${track} tier ${tierOf(pack, warlord, track)}`),
    ...(pack.settings.openBooks
      ? [`Stock: ${writeResources(pack, warlord.stock)}`, `Units: ${writeUnits(pack, countUnits(inPlay(warlord)))}`]
      : []),
    ...(isPlaying(warlord) ? [] : ['Out of the game']),
  ];
  return (
    <Section title={warlordTitle(warlord)} lead={facts.join(' · ')}>
      <Grid gap={3} min="17rem">
        {warlord.provinces.map((province) => (
          <ProvinceCard key={province.id} pack={pack} owner={warlord} province={province} />
        ))}
      </Grid>
    </Section>
  );
}
