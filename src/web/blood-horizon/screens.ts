import { Castle, Crown, Flag, FlaskConical, Globe, Map as MapIcon, Pencil, ScrollText, Swords } from 'lucide-react';
import { lazy } from 'react';
import type { Viewer } from '../../engine/people.ts';
import type { View } from '../../rulesets/blood-horizon/seats/view.ts';
import type { GameScreens, Screen } from '../shell/index.ts';
import { Battle } from './battles/battle.tsx';
import { BattlesScreen } from './battles/battles-screen.tsx';
import { MapNotice } from './map/map-notice.tsx';
import { MapScreen } from './map/map-screen.tsx';
import { OrdersScreen } from './orders/orders-screen.tsx';
import { JoinScreen } from './realm/join.tsx';
import { RealmScreen } from './realm/realm-screen.tsx';
import { DeskFoot, DeskNote, SeatActions } from './referee/desk.tsx';
import { DraftControls, DraftNoticeActions } from './referee/draft-controls.tsx';
import { EditScreen } from './referee/edit-screen.tsx';
import { RealmsScreen } from './referee/realms-screen.tsx';
import { WorldScreen } from './world/world-screen.tsx';
import './styles/parts.css';
import './styles/realm.css';
import './styles/orders.css';
import './styles/war.css';
import './styles/chart.css';
import './styles/map.css';

const JOIN: Screen = { path: 'join', label: 'Join', icon: Flag, Component: JoinScreen };
const REALM: Screen = { path: 'realm', label: 'Realm', icon: Castle, Component: RealmScreen };
const ORDERS: Screen = { path: 'orders', label: 'Orders', icon: ScrollText, Component: OrdersScreen };
const REALMS: Screen = { path: 'realms', label: 'Realms', icon: Crown, Component: RealmsScreen };
const EDIT: Screen = { path: 'edit', label: 'Edit', icon: Pencil, Component: EditScreen };
const WORLD: Screen = { path: 'world', label: 'World', icon: Globe, Component: WorldScreen };
const MAP: Screen = { path: 'map', label: 'Map', icon: MapIcon, Component: MapScreen };
const BATTLES: Screen = { path: 'battles', label: 'Battles', icon: Swords, Component: BattlesScreen };
const LAB: Screen = {
  path: 'lab',
  label: 'Lab',
  icon: FlaskConical,
  Component: lazy(() => import('./lab/lab-screen.tsx')),
};

function screensFor({ status }: View, viewer: Viewer): Screen[] {
  if (viewer.role === 'referee') return [REALMS, EDIT, MAP, WORLD, BATTLES, LAB];
  if (viewer.role === 'spectator') return [WORLD, MAP, BATTLES];
  return status === 'open' ? [JOIN, WORLD] : [REALM, ORDERS, MAP, WORLD, BATTLES];
}

const screens: GameScreens<View> = {
  screens: screensFor,
  notices: { map: MapNotice, battle: Battle },
  examples: [
    { text: 'narrate A dust storm hides the sun.', does: 'Adds to the public report' },
    { text: 'note Remember the plague.', does: 'Leaves a note that only you can read' },
    { text: 'setting openBooks on', does: 'Changes a setting' },
    { text: 'approve P1', does: 'Lets a province be traded' },
    { text: 'verdict for P1: draw', does: 'Sets the result of this turn’s battle there' },
  ],
  DeskNote,
  DeskFoot,
  SeatActions,
  DraftControls,
  DraftNoticeActions,
};

export default screens;
