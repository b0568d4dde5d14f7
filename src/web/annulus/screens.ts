import { Castle, Clapperboard, Library, PawPrint, Shapes, Swords, Tv } from 'lucide-react';
import { type AnnulusView, isToAct } from '../../rulesets/annulus/client.ts';
import { type GameScreens, lazyScreen, type Screen, tabsOf } from '../shell/index.ts';
import { ArchetypesScreen } from './archetypes.tsx';
import { BaseScreen } from './base/base-screen.tsx';
import { FightScreen } from './fight/fight-screen.tsx';
import { CreaturesScreen } from './units/creatures-screen.tsx';

const BASE: Screen = { path: 'base', label: 'Base', icon: Castle, Component: BaseScreen };
const FIGHT: Screen = { path: 'fight', label: 'Fight', icon: Swords, Component: FightScreen };
const CREATURES: Screen = { path: 'creatures', label: 'Creatures', icon: PawPrint, Component: CreaturesScreen };
const ARCHETYPES: Screen = { path: 'archetypes', label: 'Archetypes', icon: Shapes, Component: ArchetypesScreen };
const LIBRARY = lazyScreen('Library', Library, () => import('./library/library-screen.tsx'));
const ENCOUNTERS = lazyScreen('Encounters', Clapperboard, () => import('./library/encounters-screen.tsx'));
const TELEVISION = { ...lazyScreen('Television', Tv, () => import('./fight/television.tsx')), unlisted: true };

const screens: GameScreens<AnnulusView> = {
  screens({ fight }, viewer) {
    const yourTurn =
      viewer.role === 'player' && fight?.combatants.some((piece) => piece.yours && isToAct(fight, piece));
    const first = fight ? [{ ...FIGHT, badge: yourTurn ? 1 : 0 }, BASE] : [BASE, FIGHT];
    return [
      ...first,
      CREATURES,
      ...(viewer.role === 'referee' ? [...tabsOf('library', [LIBRARY, ENCOUNTERS]), ARCHETYPES] : []),
      TELEVISION,
    ];
  },
  examples: [
    { text: 'add base Highwater: Vitality 3, Influence 4, Economy 2, 40 Dosh, every facility', does: 'Founds a base' },
    { text: 'unlock Fighter, Archer', does: 'Unlocks archetypes' },
    { text: 'damage Axemen for 10x3', does: 'Enters ten hits of 3' },
    {
      text: 'overrule restore Axemen because a healer travels with them',
      does: 'Sets the rules aside for one command',
    },
    {
      text: 'add troop Axemen: Fighter 5, armour 1, attack Axe reach 1 damage 1d6+2',
      does: 'Writes a stat block',
      forPlayers: true,
    },
    { text: 'restore 3 Axemen', does: 'Pays for lost members', forPlayers: true },
    { text: 'dash to D4', does: 'Moves the piece whose turn it is', forPlayers: true },
    { text: 'have Axemen, Amazons attack Reavers', does: 'Gives several pieces one order', forPlayers: true },
    { text: 'attack Reavers with Axe', does: 'Attacks with it', forPlayers: true },
  ],
};

export default screens;
