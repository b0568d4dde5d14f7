import {
  Castle,
  Crown,
  Flag,
  FlaskConical,
  Globe,
  Handshake,
  Map as MapIcon,
  Pencil,
  ScrollText,
  Swords,
  Trophy,
} from 'lucide-react';
import { lazy } from 'react';
import type { Viewer } from '../../engine/people.ts';
import type { View } from '../../rulesets/blood-horizon/client.ts';
import { type GameScreens, lazyScreen, type Screen, tabsOf } from '../shell/index.ts';
import './styles/parts.css';
import './styles/realm.css';
import './styles/orders.css';
import './styles/war.css';
import './styles/map.css';

// A first page holds only what it shows: a player's has none of the referee's forms, and the referee's no forecast.
const JOIN = lazyScreen('Join', Flag, () => import('./realm/join.tsx'));
const REALM = lazyScreen('Realm', Castle, () => import('./realm/realm-screen.tsx'));
const ORDERS = lazyScreen('Orders', ScrollText, () => import('./orders/orders-screen.tsx'));
const REALMS = lazyScreen('Realms', Crown, () => import('./referee/realms-screen.tsx'));
const EDIT = lazyScreen('Edit', Pencil, () => import('./referee/edit-screen.tsx'));
const WORLD = lazyScreen('World', Globe, () => import('./world/world-screen.tsx'));
const MAP = lazyScreen('Map', MapIcon, () => import('./map/map-screen.tsx'));
const BATTLES = lazyScreen('Battles', Swords, () => import('./battles/battles-screen.tsx'));
const LAB = lazyScreen('Lab', FlaskConical, () => import('./lab/lab-screen.tsx'));
const TREATIES = lazyScreen('Treaties', Handshake, () => import('./treaties/treaties-screen.tsx'));
const ENDING = lazyScreen('The end', Trophy, () => import('./ending/ending-screen.tsx'));
const FACTIONS = { ...lazyScreen('Factions', Flag, () => import('./factions/faction-screen.tsx')), unlisted: true };

function screensFor({ status, world }: View, viewer: Viewer): Screen[] {
  const treaties = world.pack.settings.treaties ? [TREATIES] : [];
  if (viewer.role === 'referee') {
    return [
      ...tabsOf('realms', [REALMS, EDIT, WORLD, ...treaties]),
      MAP,
      ...tabsOf('reports', [BATTLES]),
      ...tabsOf('rules', [LAB]),
    ];
  }
  const isOver = world.phase === 'over' || (world.pack.settings.solo && status === 'out');
  if (viewer.role === 'spectator') return [...(isOver ? [ENDING] : []), WORLD, MAP, BATTLES, ...treaties];
  if (status === 'open') return [JOIN, WORLD];
  // Orders goes when the game ends, so whoever is on it is taken to the first screen.
  return [...(isOver ? [ENDING, REALM] : [REALM, ORDERS]), MAP, WORLD, BATTLES, ...treaties];
}

const screens: GameScreens<View> = {
  screens: (view, viewer) => [...screensFor(view, viewer), FACTIONS],
  notices: {
    map: lazy(() => import('./map/map-notice.tsx')),
    standings: lazy(() => import('./factions/standings-notice.tsx')),
    news: lazy(() => import('./gazette/gazette.tsx')),
    battle: lazy(async () => ({ default: (await import('./battles/battle.tsx')).Battle })),
  },
  examples: [
    { text: 'narrate A dust storm hides the sun.', does: 'Adds to the public report' },
    { text: 'note Remember the plague.', does: 'Leaves a note that only you can read' },
    { text: 'setting openBooks on', does: 'Changes a setting' },
    { text: 'approve P1', does: 'Lets a province be traded' },
    { text: 'verdict for P1: draw', does: 'Sets the result of this turn’s battle there' },
  ],
  ReportHead: lazy(async () => ({ default: (await import('./factions/faction-banner.tsx')).FactionBanner })),
  DeskNote: lazy(async () => ({ default: (await import('./referee/desk.tsx')).DeskNote })),
  DeskFoot: lazy(async () => ({ default: (await import('./referee/desk.tsx')).DeskFoot })),
  SeatActions: lazy(async () => ({ default: (await import('./referee/desk.tsx')).SeatActions })),
  LineActions: lazy(async () => ({ default: (await import('./referee/desk.tsx')).LineActions })),
  addHandle: ({ id, handles }, handle) => ({ type: 'set warlord', seat: id, handles: [...handles, handle] }),
  DraftControls: lazy(async () => ({ default: (await import('./referee/draft-controls.tsx')).DraftControls })),
  DraftNoticeActions: lazy(async () => ({
    default: (await import('./referee/draft-controls.tsx')).DraftNoticeActions,
  })),
};

export default screens;
