import { klona } from 'klona/json';
import type { ShownImage } from '../../../engine/images.ts';
import type { Viewer } from '../../../engine/people.ts';
import { preparedImages } from '../../../tabletop/library/prepared.ts';
import { shownPicture, shownPortraits } from '../../../tabletop/scenery.ts';
import { roughHealth } from '../../../tabletop/wounds.ts';
import { runsArmy, runsColony, seesArmy, seesColony } from '../colony/access.ts';
import { sheetOfArmy } from '../colony/army.ts';
import { grants } from '../content/effects.ts';
import type { Battle } from '../state/battle.ts';
import { squareGrid } from '../state/squares.ts';
import type { Army, Colony, War } from '../state/war.ts';

/** The war without what the viewer cannot know. It shares parts with the real one, so it is only for reading. */
export function visibleWar(war: War, viewer: Viewer): War {
  if (viewer.role === 'referee') return war;
  const armies = war.armies.filter((army) => seesArmy(war, viewer, army));
  const own = new Set(armies.filter((army) => runsArmy(war, viewer, army)).map(({ id }) => id));
  return {
    pack: war.pack,
    day: war.day,
    players: war.players,
    petitions: war.petitions.filter(({ player }) => viewer.role === 'player' && viewer.seat === player),
    ...visiblePlaces(war, viewer),
    colonies: war.colonies
      .filter((colony) => seesColony(war, viewer, colony))
      .map((colony) => (runsColony(viewer, colony) ? colony : foreignColony(war, colony))),
    armies: armies.map((army) => (own.has(army.id) ? army : foreignArmy(war, army))),
    battle: war.battle && visibleBattle(war, war.battle, new Set(armies.map(({ id }) => id)), own),
    battlesOpened: war.battlesOpened,
    chronicle: war.chronicle,
  };
}

export function known(war: War, viewer: Viewer): War {
  return klona(visibleWar(war, viewer));
}

export function images(war: War, viewer: Viewer): ShownImage[] {
  const { battle } = war;
  return [
    ...(battle ? shownPicture(battle.scenery, squareGrid(battle.width, battle.height), viewer) : []),
    ...shownPortraits(war.armies.filter((army) => army.portrait && seesArmy(war, viewer, army))),
    ...preparedImages(war.prepared, viewer),
  ];
}

function visiblePlaces(war: War, viewer: Viewer): Pick<War, 'places' | 'roads'> {
  const isSeen = (id: string | null): boolean =>
    war.colonies.some((colony) => colony.id === id && seesColony(war, viewer, colony));
  const places = war.places
    .filter(({ hidden }) => !hidden)
    .map((place) => (place.homeOf === null || isSeen(place.homeOf) ? place : { ...place, homeOf: null }));
  const names = new Set(places.map(({ name }) => name));
  return { places, roads: war.roads.filter(({ between }) => between.every((end) => names.has(end))) };
}

function foreignColony({ pack }: War, { id, name, players }: Colony): Colony {
  const edict = pack.edicts[0]?.name ?? '';
  const books = { rulerLevel: 1, population: 0, edict, pools: null, treasury: 0, income: 0, ledger: [], reserve: [] };
  return { id, name, players, hidden: false, alignment: null, ...books };
}

/** Its sheet is plain to see, and roughly how hurt it is. Its orders and its accounts are not. */
function foreignArmy({ pack }: War, army: Army): Army {
  const { id, colony, player, hidden, portrait, design, rulings, status, hp, morale, routed, drained } = army;
  return {
    ...{ id, colony, player, hidden, design, rulings, status, morale, routed, drained },
    ...(portrait && { portrait }),
    hp: pack.settings.openWounds ? hp : roughHealth(hp, sheetOfArmy(pack, army).hp.value),
    arrears: army.arrears.map(() => 0),
    holdsTroops: status === 'active',
    victories: 0,
    lessons: 0,
    post: 'field',
    place: null,
    march: null,
    inFieldThisWeek: false,
    quarteredThisMonth: false,
  };
}

/** Hidden armies and the ground under fog stay off the players' map, and so do ambushes until the battle begins. */
function visibleBattle({ pack }: War, battle: Battle, seen: Set<string>, own: Set<string>): Battle {
  const secret = battle.phase === 'setup' ? pack.conditions.filter((each) => grants(each, 'ambushing')) : [];
  const open = (conditions: string[]): string[] =>
    conditions.filter((name) => !secret.some((each) => each.name === name));
  const side = (each: Battle['sides'][0]): Battle['sides'][0] => ({
    ...each,
    conditions: open(each.conditions),
    general: each.general !== null && seen.has(each.general) ? each.general : null,
  });
  const fog = new Set(battle.scenery.fog);
  const unfogged = <Ground>(squares: Record<string, Ground>): Record<string, Ground> =>
    fog.size === 0 ? squares : Object.fromEntries(Object.entries(squares).filter(([name]) => !fog.has(name)));
  return {
    ...battle,
    terrain: unfogged(battle.terrain),
    forts: unfogged(battle.forts),
    conditions: open(battle.conditions),
    sides: [side(battle.sides[0]), side(battle.sides[1])],
    pieces: battle.pieces
      .filter(({ army }) => seen.has(army))
      .map(({ lurking: _lurking, ...piece }) => ({
        ...piece,
        marked: piece.marked !== null && seen.has(piece.marked) ? piece.marked : null,
        conditions: open(piece.conditions),
        quarry: null,
        avoiding: own.has(piece.army) && piece.avoiding,
      })),
  };
}
