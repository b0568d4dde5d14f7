import type { Seat, Viewer } from '../../../engine/people.ts';
import type { Stage } from '../../../engine/ruleset.ts';
import type { Training } from '../army/design.ts';
import { levelCap } from '../army/limits.ts';
import type { Sheet } from '../army/sheet.ts';
import { battlefieldOf } from '../battle/battlefield.ts';
import { holdingUp } from '../battle/play.ts';
import {
  activeArmiesOf,
  colonyOf,
  isDeployed,
  keepsBooks,
  leadersOf,
  playerName,
  runsArmy,
  runsColony,
} from '../colony/access.ts';
import {
  commandersOf,
  healingRate,
  learnable,
  loyaltyCheckDue,
  marchingDays,
  moraleOf,
  sheetOfArmy,
} from '../colony/army.ts';
import { forecast } from '../colony/calendar.ts';
import { DAYS_PER_MONTH, DAYS_PER_WEEK, daysLeftIn, describeDate, describeWeek, weekNumber } from '../colony/dates.ts';
import { freeTroops, limitsOf, poolOf } from '../colony/levy.ts';
import { bearingsOf, postOf, whereIs } from '../colony/places.ts';
import { openingBefore, sumOf } from '../colony/treasury.ts';
import { isUnderWay } from '../state/battle.ts';
import type { Army, Colony, War } from '../state/war.ts';
import { viewBattle, woundsOf } from './battle.ts';
import { visibleWar } from './known.ts';
import type { ArmyView, BooksView, ServiceView, WarView } from './types.ts';

/** Built from the war as the viewer knows it, so that a field added here cannot show a secret. */
export function view(whole: War, viewer: Viewer): WarView {
  const war = visibleWar(whole, viewer);
  const armies = war.armies.map((army) => viewArmy(war, viewer, army));
  const sheets = new Map(armies.map(({ id, sheet }) => [id, sheet]));
  return {
    seat: viewer.role === 'player' ? viewer.seat : null,
    date: {
      elapsed: war.day,
      text: describeDate(war.day),
      daysToWeekEnd: daysLeftIn(DAYS_PER_WEEK, war.day),
      daysToMonthEnd: daysLeftIn(DAYS_PER_MONTH, war.day),
    },
    pack: war.pack,
    players: war.players.filter(({ out }) => !out).map(({ id, name }) => ({ id, name })),
    colonies: war.colonies.map((colony) => {
      const { id, name, players, hidden } = colony;
      const isOpen = keepsBooks(colony) && runsColony(viewer, colony);
      return { id, name, players, hidden, books: isOpen ? viewBooks(war, viewer, colony) : null };
    }),
    petitions: war.petitions,
    places: war.places,
    roads: war.roads,
    armies,
    battle: war.battle && viewBattle(war, viewer, war.battle, sheets),
    chronicle: war.chronicle,
    prepared: war.prepared ?? null,
  };
}

function viewBooks(war: War, viewer: Viewer, colony: Colony): BooksView {
  const { alignment, rulerLevel, population, edict, income, treasury, ledger } = colony;
  const troops = (training: Training): BooksView['troops'][Training] => ({
    pool: poolOf(war, colony, training),
    free: freeTroops(war, colony, training),
    levelCap: levelCap(training, rulerLevel, war.pack),
  });
  return {
    ...{ alignment, rulerLevel, population, edict, income, treasury },
    poolsTyped: colony.pools !== null,
    troops: { regular: troops('regular'), elite: troops('elite') },
    limits: limitsOf(war, viewer, colony),
    commanders: commandersOf(war, colony),
    ledger: { opening: openingBefore(colony, ledger), entries: ledger },
    arrears: sumOf(activeArmiesOf(war, colony).flatMap(({ arrears }) => arrears)),
    forecast: forecast(war, colony),
  };
}

function viewArmy(war: War, viewer: Viewer, army: Army): ArmyView {
  const { id, colony, player, hidden, status, design, rulings, hp, routed } = army;
  const sheet = sheetOfArmy(war.pack, army);
  return {
    ...{ id, colony, player, hidden, status, design, rulings, hp, routed, sheet },
    name: design.name,
    portrait: army.portrait ?? null,
    wounds: woundsOf(war.pack, army, sheet, runsArmy(war, viewer, army)),
    morale: moraleOf(war.pack, army),
    deployed: isDeployed(war, army),
    service: runsArmy(war, viewer, army) ? viewService(war, army, sheet) : null,
  };
}

function viewService(war: War, army: Army, sheet: Sheet): ServiceView {
  const { pack } = war;
  const { march, arrears, lessons, holdsTroops, fallen = 0 } = army;
  return {
    ...{ arrears, lessons, holdsTroops, fallen },
    post: postOf(war, army),
    place: whereIs(war, army),
    bearings: bearingsOf(war, army),
    march: march && { to: march.to, hexes: march.hexes, days: marchingDays(march.hexes, sheet) },
    daysToHeal: Math.ceil(Math.max(0, sheet.hp.value - army.hp) / healingRate(sheet)),
    loyalty: keepsBooks(colonyOf(war, army)) ? loyaltyCheckDue(army) : null,
    learnable: learnable(pack, army, sheet),
  };
}

export function seats(war: War): Seat[] {
  const units = war.battle && isUnderWay(war.battle) ? holdingUp(battlefieldOf(war, war.battle)) : [];
  const awaited = new Set(units.flatMap(({ army }) => leadersOf(war, army)));
  return war.players.map((player) => {
    const seated = awaited.has(player.id) ? 'missing' : 'idle';
    const status = player.out ? 'out' : player.name === null ? 'open' : seated;
    return { id: player.id, name: playerName(player), handles: [], status };
  });
}

/** A report closes with each new week, and with each battle. */
export function stage({ day, battle, chronicle }: War): Stage {
  const week = weekNumber(day);
  const fought = chronicle.filter((record) => weekNumber(record.day) === week);
  const name = fought.at(-1)?.name;
  const namesakes = fought.filter((record) => record.name === name).length;
  const after = name === undefined ? '' : `, after ${name}${namesakes > 1 ? ` (${namesakes})` : ''}`;
  const step =
    battle && isUnderWay(battle)
      ? `round ${battle.round} of ${battle.name}, ${battle.phase}, ${battle.sides[battle.turn].name}`
      : `day ${day + 1}`;
  return { number: week, title: `${describeWeek(day)}${after}`, step };
}
