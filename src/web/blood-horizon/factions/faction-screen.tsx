import { BookOpen, Globe, Palette } from 'lucide-react';
import type { ReactNode } from 'react';
import { Navigate, useNavigate, useParams } from 'react-router';
import { joinWords } from '../../../language/text.ts';
import {
  countUnits,
  inPlay,
  isPlaying,
  publicTracks,
  standings,
  tierOf,
  type View,
  type Warlord,
  warlordTitle,
  writeResources,
  writeUnits,
} from '../../../rulesets/blood-horizon/client.ts';
import { Card, Figure, Grid, LinkButton, Page, Section, Split, Stat, Stats } from '../../kit/index.ts';
import { useCampaign } from '../../shell/index.ts';
import { Banner } from '../../shell/profiles/banner.tsx';
import { ProfileEditor } from '../../shell/profiles/editor.tsx';
import { useProfile } from '../../shell/profiles/faces.ts';
import { useWorld } from '../parts/world.ts';
import { ProvinceCard } from '../realm/province-card.tsx';
import { Record } from '../treaties/record.tsx';
import { History } from './history.tsx';
import '../styles/factions.css';

/** factions/SEAT, and factions/SEAT/edit for its player and the referee. */
export default function FactionScreen(): ReactNode {
  const { view, viewer, base } = useCampaign<View>();
  const [seat, part] = (useParams()['*'] ?? '').split('/');
  const navigate = useNavigate();
  const warlord = view.world.warlords.find((each) => each.seat === seat);
  if (!warlord) return <Navigate replace to={`${base}/world`} />;
  const page = `${base}/factions/${warlord.seat}`;
  const mayEdit = viewer.role === 'referee' || view.seat === seat;
  if (mayEdit && part === 'edit') {
    return (
      <Page title={`${warlord.name}’s faction`} lead="How it looks on the map, in reports and in battles.">
        <ProfileEditor key={seat} seat={warlord.seat} leader={warlord.name} onDone={() => navigate(page)} />
      </Page>
    );
  }
  const actions = (
    <>
      <LinkButton icon={Globe} to={`${base}/world`}>
        All factions
      </LinkButton>
      {mayEdit && (
        <LinkButton variant="primary" icon={Palette} to={`${page}/edit`}>
          Edit faction
        </LinkButton>
      )}
    </>
  );
  return (
    <Page title={warlord.name} actions={actions}>
      <Faction warlord={warlord} />
    </Page>
  );
}

function Faction({ warlord }: { warlord: Warlord }): ReactNode {
  const { pack } = useWorld();
  const profile = useProfile(warlord.seat);
  const facts = [
    joinWords(warlord.traits),
    ...(pack.settings.openBooks
      ? [`Stock: ${writeResources(pack, warlord.stock)}`, `Units: ${writeUnits(pack, countUnits(inPlay(warlord)))}`]
      : []),
    ...(isPlaying(warlord) ? [] : ['Out of the game']),
  ];
  const lands = (
    <Section title="Provinces" lead={facts.filter(Boolean).join(' · ')}>
      {warlord.provinces.length === 0 && <p className="muted">No land is left.</p>}
      <Grid gap={3} min="17rem">
        {warlord.provinces.map((province) => (
          <ProvinceCard key={province.id} pack={pack} owner={warlord} province={province} />
        ))}
      </Grid>
    </Section>
  );
  return (
    <>
      <Banner profile={profile} leader={warlordTitle(warlord)} size="large" />
      <Standing warlord={warlord} />
      <Split aside={lands} asideWidth="21rem">
        {profile.lore && (
          <Card title="Lore" icon={BookOpen}>
            <p className="bh-lore">{profile.lore}</p>
          </Card>
        )}
        <Record seat={warlord.seat} />
        <History seat={warlord.seat} />
      </Split>
    </>
  );
}

function Standing({ warlord }: { warlord: Warlord }): ReactNode {
  const world = useWorld();
  const all = standings(world);
  const standing = all.find((each) => each.warlord.seat === warlord.seat);
  return (
    <Stats min="6.6rem">
      {standing && (
        <>
          <Stat label="Rank">
            {standing.rank} of {all.length}
          </Stat>
          <Stat label="Score">
            <Figure label={`${warlord.name}’s score`} total={standing.score} />
          </Stat>
        </>
      )}
      <Stat label="Provinces">{warlord.provinces.length}</Stat>
      {publicTracks(world.pack).map((track) => (
        <Stat key={track} label={`${track} tier`}>
          {tierOf(world.pack, warlord, track)}
        </Stat>
      ))}
    </Stats>
  );
}
