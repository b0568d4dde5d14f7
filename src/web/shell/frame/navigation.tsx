import {
  AlarmClock,
  Archive,
  BookOpen,
  ClipboardCopy,
  ClipboardPaste,
  Ellipsis,
  History,
  LampDesk,
  Link2,
  Newspaper,
  ScrollText,
  SlidersHorizontal,
  SquareTerminal,
  Stamp,
  Webhook,
} from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { NavLink } from 'react-router';
import { isAwaited } from '../../../engine/people.ts';
import { Dialog } from '../../kit/index.ts';
import type { OpenCampaign } from '../data/campaign.ts';
import { lazyScreen, type Screen } from '../game.ts';

// Each is fetched when it is first shown, which keeps a first page's script small.
const DESK = lazyScreen('Desk', LampDesk, () => import('../referee/desk.tsx'));
const THREAD = lazyScreen('Thread', ClipboardPaste, () => import('../referee/thread.tsx'));
const DRAFT = lazyScreen('Draft', Stamp, () => import('../referee/draft.tsx'));
const POSTS = lazyScreen('Posts', ClipboardCopy, () => import('../screens/posts.tsx'));
const REPORTS = lazyScreen('Reports', Newspaper, () => import('../screens/reports.tsx'));
const LOG = lazyScreen('Log', ScrollText, () => import('../log.tsx'));
const RULES = lazyScreen('Rules', BookOpen, () => import('../screens/rulebook.tsx'));
const COMMANDS = lazyScreen('Commands', SquareTerminal, () => import('../screens/commands.tsx'));
const HOUSE_RULES = lazyScreen('House rules', SlidersHorizontal, () => import('../house-rules/screen.tsx'));
const DEADLINES = lazyScreen('Deadlines', AlarmClock, () => import('../deadlines/screen.tsx'));
const DISCORD = lazyScreen('Discord', Webhook, () => import('../discord/screen.tsx'));
const LINKS = lazyScreen('Links', Link2, () => import('../referee/links.tsx'));
const HISTORY = lazyScreen('History', History, () => import('../referee/history.tsx'));
const CAMPAIGN = lazyScreen('Campaign', Archive, () => import('../referee/campaign.tsx'));

/** Every screen that this viewer has, in groups, the most used first. */
export function screenGroups({ game, screens, view, viewer, seats, sealed }: OpenCampaign): Screen[][] {
  const own = screens.screens(view, viewer);
  const reading = sealed ? [REPORTS, RULES] : [LOG, RULES, REPORTS];
  const readingAndPosts = [...reading, { ...POSTS, unlisted: true }];
  if (viewer.role !== 'referee') {
    // With sealed orders, typing is done on the game's own screen for orders.
    const types = viewer.role === 'player' && !(sealed && game.load);
    return [own, readingAndPosts, types ? [COMMANDS] : [], sealed && viewer.role === 'player' ? [DISCORD] : []];
  }
  const running = [HOUSE_RULES, COMMANDS, LINKS, HISTORY, CAMPAIGN];
  if (!sealed) return [own, readingAndPosts, running];
  const desk = { ...DESK, badge: seats?.filter(isAwaited).length };
  return [[desk, THREAD, DRAFT, POSTS], own, reading, [DEADLINES, DISCORD, ...running]];
}

/** How many screens fit in a phone's bar beside "More". */
const IN_BAR = 4;

interface NavigationProps {
  /** The campaign's address for this viewer. */
  base: string;
  /** Groups of screens, the most used first. */
  groups: Screen[][];
}

export function SideNavigation({ base, groups }: NavigationProps): ReactNode {
  return (
    <nav className="side-nav" aria-label="Campaign">
      <Groups base={base} groups={groups} />
    </nav>
  );
}

/** A phone's navigation. */
export function BottomNavigation({ base, groups }: NavigationProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const screens = groups.flat();
  const hidden = screens.slice(IN_BAR).reduce((sum, { badge = 0 }) => sum + badge, 0);
  return (
    <nav className="bottom-nav no-print" aria-label="Campaign">
      {screens.slice(0, IN_BAR).map((screen) => (
        <ScreenLink key={screen.path} base={base} screen={screen} />
      ))}
      {screens.length > IN_BAR && (
        <button type="button" className="nav-link" aria-haspopup="dialog" onClick={() => setOpen(true)}>
          <Ellipsis />
          <span>More</span>
          <Count count={hidden} />
        </button>
      )}
      {isOpen && (
        <Dialog title="Go to" onClose={() => setOpen(false)}>
          <div className="sheet-nav">
            <Groups base={base} groups={groups} onGo={() => setOpen(false)} />
          </div>
        </Dialog>
      )}
    </nav>
  );
}

function Groups({ base, groups, onGo }: NavigationProps & { onGo?: () => void }): ReactNode {
  return groups.map((group) => (
    <div className="nav-group" key={group[0]?.path}>
      {group.map((screen) => (
        <ScreenLink key={screen.path} base={base} screen={screen} onGo={onGo} />
      ))}
    </div>
  ));
}

function ScreenLink({ base, screen, onGo }: { base: string; screen: Screen; onGo?: () => void }): ReactNode {
  const { path, label, icon: Icon, badge = 0 } = screen;
  return (
    <NavLink className="nav-link" to={`${base}/${path}`} onClick={onGo}>
      <Icon />
      <span>{label}</span>
      <Count count={badge} />
    </NavLink>
  );
}

function Count({ count }: { count: number }): ReactNode {
  if (count === 0) return null;
  return (
    <span className="nav-count">
      {count}
      <span className="visually-hidden"> waiting</span>
    </span>
  );
}
