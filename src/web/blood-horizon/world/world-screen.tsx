import { Sunset } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { joinWords } from '../../../language/text.ts';
import {
  countUnits,
  inPlay,
  isPlaying,
  nameAt,
  publicTracks,
  tierOf,
  type View,
  type Warlord,
  writeResources,
  writeUnits,
} from '../../../rulesets/blood-horizon/client.ts';
import { DownloadButton, Empty, Grid, Page, Section, Split, Tabs } from '../../kit/index.ts';
import { useCampaign, useLedgerAddress } from '../../shell/index.ts';
import { WarlordName } from '../parts/warlord-name.tsx';
import { useWorld } from '../parts/world.ts';
import { ProvinceCard } from '../realm/province-card.tsx';
import { Wars } from '../war/wars.tsx';
import { IncomeChart, IncomesChart, StandingsChart } from './charts.tsx';
import { StandingsCard } from './standings.tsx';

export default function WorldScreen(): ReactNode {
  const { view, viewer } = useCampaign<View>();
  const { world, awaited } = view;
  const ledger = useLedgerAddress();
  const [chosen, choose] = useState('');
  const shown = world.warlords.find(({ seat }) => seat === chosen) ?? world.warlords[0];
  if (!shown) {
    return (
      <Page title="The world">
        <Empty icon={Sunset} title="The wasteland is empty">
          Warlords appear here as they take their seats.
        </Empty>
      </Page>
    );
  }
  const download = viewer.role !== 'spectator' && <DownloadButton href={ledger}>Ledger as CSV</DownloadButton>;
  const lead = awaited.length > 0 && `Waiting for ${joinWords(awaited.map((seat) => nameAt(world, seat)))}.`;
  const tabs = world.warlords.map((warlord) => ({ value: warlord.seat, label: <WarlordName warlord={warlord} /> }));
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
      <Section title="Realms">
        <Tabs label="Whose realm" tabs={tabs} value={shown.seat} onChange={choose}>
          <Lands warlord={shown} />
        </Tabs>
      </Section>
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
    <>
      <p className="muted">{facts.join(' · ')}</p>
      <Grid gap={3} min="17rem">
        {warlord.provinces.map((province) => (
          <ProvinceCard key={province.id} pack={pack} owner={warlord} province={province} />
        ))}
      </Grid>
    </>
  );
}
