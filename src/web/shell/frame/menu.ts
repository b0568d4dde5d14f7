import {
  AlarmClock,
  Archive,
  Bell,
  BookOpen,
  ClipboardCopy,
  ClipboardPaste,
  History,
  LampDesk,
  Link2,
  type LucideIcon,
  Mail,
  Newspaper,
  NotebookPen,
  ScrollText,
  SlidersHorizontal,
  SquareTerminal,
  Stamp,
  Webhook,
} from 'lucide-react';
import { isAwaited } from '../../../engine/people.ts';
import type { OpenCampaign } from '../data/campaign.ts';
import { lazyScreen, type Screen, tabsOf } from '../game.ts';

// Each is fetched when it is first shown, which keeps a first page's script small.
const DESK = lazyScreen('Desk', LampDesk, () => import('../referee/desk.tsx'));
const THREAD = lazyScreen('Thread', ClipboardPaste, () => import('../referee/thread.tsx'));
const DRAFT = lazyScreen('Draft', Stamp, () => import('../referee/draft.tsx'));
const POSTS = lazyScreen('Posts', ClipboardCopy, () => import('../screens/posts.tsx'));
const REPORTS = lazyScreen('Reports', Newspaper, () => import('../screens/reports.tsx'));
const LOG = lazyScreen('Log', ScrollText, () => import('../log.tsx'));
const LETTERS = lazyScreen('Letters', Mail, () => import('../letters/screen.tsx'));
const NOTEBOOK = lazyScreen('Notebook', NotebookPen, () => import('../notebook/screen.tsx'));
const RULES = lazyScreen('Rules', BookOpen, () => import('../screens/rulebook.tsx'));
const COMMANDS = lazyScreen('Commands', SquareTerminal, () => import('../screens/commands.tsx'));
const HOUSE_RULES = lazyScreen('House rules', SlidersHorizontal, () => import('../house-rules/screen.tsx'));
const DEADLINES = lazyScreen('Deadlines', AlarmClock, () => import('../deadlines/screen.tsx'));
const DISCORD = lazyScreen('Discord', Webhook, () => import('../discord/screen.tsx'));
const NOTIFICATIONS = lazyScreen('Notifications', Bell, () => import('../notifications/screen.tsx'));
const LINKS = lazyScreen('Links', Link2, () => import('../referee/links.tsx'));
const HISTORY = lazyScreen('History', History, () => import('../referee/history.tsx'));
const CAMPAIGN = lazyScreen('Campaign', Archive, () => import('../referee/campaign.tsx'));

const UNLISTED_POSTS = { ...POSTS, unlisted: true };

/** These serve only a game with other people in it. */
const FOR_COMPANY = [LETTERS, THREAD, DEADLINES, DISCORD, NOTIFICATIONS].map(({ path }) => path);

/** Every screen that this viewer has, in groups, the most used first. */
export function screenGroups(campaign: OpenCampaign): Screen[][] {
  const isWanted = ({ path }: Screen): boolean => !(campaign.isPlayedAlone && FOR_COMPANY.includes(path));
  return groupsFor(campaign).map((group) => group.filter(isWanted));
}

function groupsFor(campaign: OpenCampaign): Screen[][] {
  const { screens, view, viewer, sealed } = campaign;
  const own = screens.screens(view, viewer);
  if (viewer.role !== 'referee') return playersScreens(campaign, own);
  const talk = tabsOf('letters', [
    { ...LETTERS, badge: campaign.letters.unread },
    { ...NOTEBOOK, badge: campaign.reminders },
  ]);
  return sealed ? refereesByPost(campaign, [...talk, ...own]) : refereesAtTable(campaign, [...own, ...talk]);
}

function playersScreens({ game, viewer, sealed, letters }: OpenCampaign, own: Screen[]): Screen[][] {
  const isPlayer = viewer.role === 'player';
  // With sealed orders, typing is done on the game's own screen for orders.
  const types = isPlayer && !(sealed && game.load);
  const post = isPlayer ? [{ ...LETTERS, badge: letters.unread }] : [];
  return [
    // By post, talk is most of the game, so it has a place in a phone's bar.
    sealed ? own.toSpliced(2, 0, ...post) : [...own, ...post],
    [...(sealed ? [REPORTS, RULES] : [LOG, RULES, REPORTS]), UNLISTED_POSTS],
    types ? [COMMANDS] : [],
    tabsOf('setup', isPlayer ? [NOTIFICATIONS, DISCORD] : []),
  ];
}

function refereesByPost({ seats, seatRequests }: OpenCampaign, own: Screen[]): Screen[][] {
  const desk = { ...DESK, badge: (seats?.filter(isAwaited).length ?? 0) + (seatRequests ?? 0) };
  return [
    [desk, THREAD, DRAFT, POSTS],
    [...own, ...tabsOf('reports', [REPORTS, HISTORY])],
    [
      COMMANDS,
      ...tabsOf('rules', [RULES, HOUSE_RULES]),
      ...tabsOf('setup', [LINKS, DEADLINES, DISCORD, NOTIFICATIONS, CAMPAIGN]),
    ],
  ];
}

function refereesAtTable({ seatRequests }: OpenCampaign, own: Screen[]): Screen[][] {
  const links = { ...LINKS, badge: seatRequests ?? 0 };
  return [
    own,
    [...tabsOf('log', [LOG, REPORTS, HISTORY]), UNLISTED_POSTS],
    [COMMANDS, ...tabsOf('rules', [RULES, HOUSE_RULES]), ...tabsOf('setup', [links, DISCORD, NOTIFICATIONS, CAMPAIGN])],
  ];
}

/** A screen, or a section's screens with the one that it opens on first. */
export interface MenuEntry {
  label: string;
  icon: LucideIcon;
  screens: [Screen, ...Screen[]];
}

/** A section stands where the screen that it opens on would. With only one screen, it is just that screen. */
export function menuOf(groups: Screen[][]): MenuEntry[][] {
  const listed = groups.flat().filter(({ unlisted }) => !unlisted);

  function entryFor(screen: Screen): MenuEntry[] {
    const { section } = screen;
    const tabs = listed.filter((other) => (section ? other.section === section : other === screen));
    const first = tabs.find(({ label }) => label === section?.label) ?? tabs[0];
    if (screen !== first) return [];
    const { label, icon } = section && tabs.length > 1 ? section : screen;
    return [{ label, icon, screens: [screen, ...tabs.filter((other) => other !== screen)] }];
  }

  return groups.map((group) => group.flatMap(entryFor)).filter(({ length }) => length > 0);
}
