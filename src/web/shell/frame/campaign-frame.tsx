import { Eye, RotateCcw, WifiOff, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Navigate, Route, Routes, useLocation } from 'react-router';
import type { Stage } from '../../../engine/ruleset.ts';
import { Callout, Disclosure, IconButton, LinkButton, Stack, Verbatim } from '../../kit/index.ts';
import { OpenCommandForm } from '../commands/open.tsx';
import { campaignPath, useCampaign, useKept } from '../data/campaign.ts';
import { type Connection, useLiveUpdates } from '../data/live.ts';
import { useTopic } from '../data/reading.ts';
import { useHeldLinks } from '../data/session.ts';
import { Countdown, StoppedClockNote } from '../deadlines/countdown.tsx';
import { CampaignBar } from './campaign-bar.tsx';
import { menuOf, screenGroups } from './menu.ts';
import { BottomNavigation, SectionTabs, SideNavigation } from './navigation.tsx';
import { Main, SkipLink, ThemeButton } from './page-chrome.tsx';
import { Brand } from './plain-frame.tsx';

export function CampaignFrame(): ReactNode {
  const campaign = useCampaign();
  const { id, who, name, base, game } = campaign;
  const connection = useLiveUpdates(id, who);
  const groups = screenGroups(campaign);
  const menu = menuOf(groups);
  return (
    <div className="campaign-frame">
      <header className="sidebar banner no-print">
        <SkipLink />
        <Brand />
        <div className="campaign-title">
          <p className="eyebrow">{game.title}</p>
          <p className="display">{name}</p>
        </div>
        <SideNavigation base={base} menu={menu} />
        <ThemeButton />
      </header>
      <div>
        <section className="no-print" aria-label="Where the game stands">
          <CampaignBar connection={connection} />
          <Countdown />
          <Notes connection={connection} />
        </section>
        <SectionTabs base={base} menu={menu} />
        <Main>
          <Routes>
            {groups.flat().map(({ path, Component }) => (
              <Route key={path} path={`${path}/*`} element={<Component />} />
            ))}
            {/* A screen can go while it is open, as joining does once the player has joined. */}
            <Route path="*" element={<Navigate replace to={`${base}/${menu[0]?.[0]?.screens[0].path}`} />} />
          </Routes>
        </Main>
      </div>
      <BottomNavigation base={base} menu={menu} />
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
      {!sealed && <SeatRequestNote />}
      {seats && viewer.role !== 'referee' && isBorrowed && (
        <Callout icon={Eye} actions={back}>
          {viewer.role === 'player' ? `You see what ${viewerName} sees, and act for them.` : 'You see what anyone may.'}
        </Callout>
      )}
    </Stack>
  );
}

/** A game at a table has no Desk, so its referee is told wherever they are. */
function SeatRequestNote(): ReactNode {
  const { id, seatRequests } = useCampaign();
  const links = `${campaignPath(id, 'referee')}/links`;
  if (useLocation().pathname === links || !seatRequests) return null;
  const answer = (
    <LinkButton size="small" to={links}>
      Answer
    </LinkButton>
  );
  return (
    <Callout actions={answer}>{seatRequests === 1 ? 'Someone asks' : `${seatRequests} people ask`} for a seat.</Callout>
  );
}

/** A player whose game has gone back is told why on every screen, until they dismiss it or the game moves on. */
function RollbackNote(): ReactNode {
  const { viewer } = useCampaign();
  const rollbacks = useTopic('rollback').data ?? [];
  const [dismissed, setDismissed] = useKept('rollbacks seen', 0);
  const last = rollbacks.at(-1);
  if (viewer.role === 'referee' || last?.report.publishedAt !== null || rollbacks.length <= dismissed) return null;
  const dismiss = <IconButton size="small" icon={X} label="Dismiss" onClick={() => setDismissed(rollbacks.length)} />;
  return (
    <Callout tone="warn" icon={RotateCcw} actions={dismiss}>
      {last.notice.blocks.flatMap((block) => (block.type === 'line' ? [block.text] : [])).join('\n')}
    </Callout>
  );
}

/** Orders that a rollback or an undo took back stay at hand until their turn has been played, or they are dismissed. */
function ReturnedOrders(): ReactNode {
  const { stage } = useCampaign();
  const returned = useTopic('returned orders').data ?? [];
  const [dismissed, setDismissed] = useKept<number[]>('returned orders seen', []);
  return [...returned.entries()].map(([place, { notice }]) => {
    const { number } = notice.data as Stage;
    if (dismissed.includes(place) || number < stage.number || number > stage.number + 1) return null;
    const text = notice.blocks.flatMap((block) => (block.type === 'orders' ? block.lines : [])).join('\n');
    const dismiss = (
      <IconButton size="small" icon={X} label="Dismiss" onClick={() => setDismissed([...dismissed, place])} />
    );
    return (
      <Callout key={place} tone="info" icon={RotateCcw} actions={dismiss}>
        <Disclosure summary={`${notice.title} are no longer filed`}>
          <Verbatim text={text} />
        </Disclosure>
      </Callout>
    );
  });
}
