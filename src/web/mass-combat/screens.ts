import { CalendarDays, Castle, Clapperboard, Flag, Library, Scale, Swords, Tv, UserPlus } from 'lucide-react';
import type { Viewer } from '../../engine/people.ts';
import type { WarView } from '../../rulesets/mass-combat/client.ts';
import { type GameScreens, lazyScreen, type Screen, tabsOf } from '../shell/index.ts';
import { BattleScreen } from './battle/battle-screen.tsx';
import { JoinScreen } from './join.tsx';
import './styles/index.css';

const JOIN: Screen = { path: 'join', label: 'Join', icon: UserPlus, Component: JoinScreen };
const BATTLE: Screen = { path: 'battle', label: 'Battle', icon: Swords, Component: BattleScreen };

// Nobody lands on these, so they are kept out of the first page's script.
const ARMIES = lazyScreen('Armies', Flag, () => import('./armies/armies-screen.tsx'));
const COLONIES = lazyScreen('Colonies', Castle, () => import('./colonies/colonies-screen.tsx'));
const CALENDAR = lazyScreen('Calendar', CalendarDays, () => import('./calendar-screen.tsx'));
const ODDS = lazyScreen('Odds', Scale, () => import('./odds/odds-screen.tsx'));
const LIBRARY = lazyScreen('Library', Library, () => import('./library/library-screen.tsx'));
const ENCOUNTERS = lazyScreen('Encounters', Clapperboard, () => import('./library/encounters-screen.tsx'));
const TELEVISION = { ...lazyScreen('Television', Tv, () => import('./battle/television.tsx')), unlisted: true };

function screensFor(war: WarView, viewer: Viewer): Screen[] {
  if (war.players.some(({ id, name }) => id === war.seat && name === null)) return [JOIN];
  return [
    { ...BATTLE, badge: war.battle?.yourTurn ? 1 : 0 },
    ARMIES,
    ...(viewer.role === 'spectator'
      ? []
      : [{ ...COLONIES, badge: viewer.role === 'referee' ? war.petitions.length : 0 }]),
    CALENDAR,
    ODDS,
    ...tabsOf('library', viewer.role === 'referee' ? [LIBRARY, ENCOUNTERS] : []),
    TELEVISION,
  ];
}

const screens: GameScreens<WarView> = {
  screens: screensFor,
  examples: [
    { text: 'advance 2 weeks', does: 'Moves the calendar on, and pays the armies' },
    { text: 'raise Goblin Horde for Thornwood: 1,000 Regular Soldier 2', does: 'Raises an army' },
    { text: 'paint Forest on K1-M2, L3', does: 'Paints the map' },
    { text: 'move Longbows to F3', does: 'Moves an army in battle', forPlayers: true },
    { text: 'march Longbows 14 hexes to Harrow Ford', does: 'Starts a march', forPlayers: true },
  ],
};

export default screens;
