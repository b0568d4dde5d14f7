import { Sunset } from 'lucide-react';
import type { ReactNode } from 'react';
import { joinWords } from '../../../language/text.ts';
import { nameAt, type View } from '../../../rulesets/blood-horizon/client.ts';
import { DownloadButton, Empty, Grid, Page, Section, Split } from '../../kit/index.ts';
import { useCampaign, useLedgerAddress } from '../../shell/index.ts';
import { FactionBanner } from '../factions/faction-banner.tsx';
import { Wars } from '../war/wars.tsx';
import { IncomeChart, IncomesChart, StandingsChart } from './charts.tsx';
import { StandingsCard } from './standings.tsx';

export default function WorldScreen(): ReactNode {
  const { view, viewer, isPlayedAlone } = useCampaign<View>();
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
  const download = viewer.role !== 'spectator' && <DownloadButton href={ledger}>Ledger as CSV</DownloadButton>;
  const lead =
    !isPlayedAlone && awaited.length > 0 && `Waiting for ${joinWords(awaited.map((seat) => nameAt(world, seat)))}.`;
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
      <Section title="Factions">
        <Grid gap={2} min="17rem">
          {world.warlords.map(({ seat }) => (
            <FactionBanner key={seat} seat={seat} />
          ))}
        </Grid>
      </Section>
    </Page>
  );
}
