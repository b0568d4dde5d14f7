import {
  AlarmClock,
  Archive,
  BookOpen,
  ClipboardCopy,
  ClipboardPaste,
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
import { lazy } from 'react';
import { isAwaited } from '../../../engine/people.ts';
import type { OpenCampaign } from '../data/campaign.ts';
import type { Screen } from '../game.ts';

// Each is fetched when it is first shown, which keeps a first page's script small.
const ThreadScreen = lazy(() => import('../referee/thread.tsx'));
const DraftScreen = lazy(() => import('../referee/draft.tsx'));
const DeskScreen = lazy(() => import('../referee/desk.tsx'));
const LogScreen = lazy(() => import('../log.tsx'));
const ReportsScreen = lazy(() => import('../screens/reports.tsx'));
const RulebookScreen = lazy(() => import('../screens/rulebook.tsx'));
const PostsScreen = lazy(() => import('../screens/posts.tsx'));
const CommandsScreen = lazy(() => import('../screens/commands.tsx'));
const LinksScreen = lazy(() => import('../referee/links.tsx'));
const HistoryScreen = lazy(() => import('../referee/history.tsx'));
const CampaignScreen = lazy(() => import('../referee/campaign.tsx'));

const DESK: Screen = { path: 'desk', label: 'Desk', icon: LampDesk, Component: DeskScreen };
const THREAD: Screen = { path: 'thread', label: 'Thread', icon: ClipboardPaste, Component: ThreadScreen };
const DRAFT: Screen = { path: 'draft', label: 'Draft', icon: Stamp, Component: DraftScreen };
const POSTS: Screen = { path: 'posts', label: 'Posts', icon: ClipboardCopy, Component: PostsScreen };
const REPORTS: Screen = { path: 'reports', label: 'Reports', icon: Newspaper, Component: ReportsScreen };
const LOG: Screen = { path: 'log', label: 'Log', icon: ScrollText, Component: LogScreen };
const RULES: Screen = { path: 'rules', label: 'Rules', icon: BookOpen, Component: RulebookScreen };
const COMMANDS: Screen = { path: 'commands', label: 'Commands', icon: SquareTerminal, Component: CommandsScreen };
const HOUSE_RULES: Screen = {
  path: 'house-rules',
  label: 'House rules',
  icon: SlidersHorizontal,
  Component: lazy(() => import('../house-rules/screen.tsx')),
};
const DEADLINES: Screen = {
  path: 'deadlines',
  label: 'Deadlines',
  icon: AlarmClock,
  Component: lazy(() => import('../deadlines/screen.tsx')),
};
const DISCORD: Screen = {
  path: 'discord',
  label: 'Discord',
  icon: Webhook,
  Component: lazy(() => import('../discord/screen.tsx')),
};
const LINKS: Screen = { path: 'links', label: 'Links', icon: Link2, Component: LinksScreen };
const HISTORY: Screen = { path: 'history', label: 'History', icon: History, Component: HistoryScreen };
const CAMPAIGN: Screen = { path: 'campaign', label: 'Campaign', icon: Archive, Component: CampaignScreen };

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
