import { Eye, WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { Navigate, Route, Routes } from 'react-router';
import { Callout, LinkButton, Stack } from '../../kit/index.ts';
import { OpenCommandForm } from '../commands/open.tsx';
import { campaignPath, useCampaign } from '../data/campaign.ts';
import { type Connection, useLiveUpdates } from '../data/live.ts';
import { useHeldLinks } from '../data/session.ts';
import { Countdown, StoppedClockNote } from '../deadlines/countdown.tsx';
import { CampaignBar } from './campaign-bar.tsx';
import { BottomNavigation, SideNavigation } from './navigation.tsx';
import { Main, SkipLink, ThemeButton } from './page-chrome.tsx';
import { Brand } from './plain-frame.tsx';
import { ReturnedOrders, RollbackNote } from './rollback-note.tsx';
import { screenGroups } from './screen-list.ts';

export function CampaignFrame(): ReactNode {
  const campaign = useCampaign();
  const { id, who, name, base, game } = campaign;
  const connection = useLiveUpdates(id, who);
  const groups = screenGroups(campaign);
  const listed = groups.map((group) => group.filter(({ unlisted }) => !unlisted)).filter(({ length }) => length > 0);
  return (
    <div className="campaign-frame">
      <header className="sidebar banner no-print">
        <SkipLink />
        <Brand />
        <div className="campaign-title">
          <p className="eyebrow">{game.title}</p>
          <p className="display">{name}</p>
        </div>
        <SideNavigation base={base} groups={listed} />
        <ThemeButton />
      </header>
      <div>
        <section className="no-print" aria-label="Where the game stands">
          <CampaignBar connection={connection} />
          <Countdown />
          <Notes connection={connection} />
        </section>
        <Main>
          <Routes>
            {groups.flat().map(({ path, Component }) => (
              <Route key={path} path={`${path}/*`} element={<Component />} />
            ))}
            {/* A screen can go while it is open, as joining does once the player has joined. */}
            <Route path="*" element={<Navigate replace to={`${base}/${listed[0]?.[0]?.path}`} />} />
          </Routes>
        </Main>
      </div>
      <BottomNavigation base={base} groups={listed} />
      <OpenCommandForm />
    </div>
  );
}

function Notes({ connection }: { connection: Connection }): ReactNode {
  const { id, who, viewer, viewerName, seats, sealed } = useCampaign();
  // A referee who holds the seat's own link, as in a solo game, is its player.
  const isBorrowed = useHeldLinks(id)?.every((link) => link.as !== who);
  const back = (
    <LinkButton size="small" to={campaignPath(id, 'referee')}>
      Back to the referee
    </LinkButton>
  );
  return (
    <Stack gap={2} className="campaign-notes" aria-live="polite">
      {connection === 'lost' && (
        <Callout tone="warn" icon={WifiOff}>
          The connection is lost, so this page may be out of date. It will catch up by itself.
        </Callout>
      )}
      <RollbackNote />
      {sealed && viewer.role === 'player' && <ReturnedOrders />}
      <StoppedClockNote />
      {seats && viewer.role !== 'referee' && isBorrowed && (
        <Callout icon={Eye} actions={back}>
          {viewer.role === 'player' ? `You see what ${viewerName} sees, and act for them.` : 'You see what anyone may.'}
        </Callout>
      )}
    </Stack>
  );
}
