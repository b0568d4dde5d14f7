import { grid, line } from '../../../engine/blocks.ts';
import { type Block, type Notice, PUBLIC, REFEREE_ONLY } from '../../../engine/notice.ts';
import type { RuleContext } from '../../../engine/ruleset.ts';
import { capitalise } from '../../../language/text.ts';
import { writeUnits } from '../basics/amounts.ts';
import { playing } from '../basics/warlords.ts';
import { MAP_TOPIC, pictureOf } from '../drawing/picture.ts';
import { type Column, columnsOf } from '../map/marching.ts';
import { neighboursOf } from '../map/neighbours.ts';
import { reaches } from '../map/places.ts';
import { type Country, countryOf, findRoute } from '../map/routes.ts';
import type { Order } from '../order.ts';
import { countUnits, inPlay } from '../realm/army.ts';
import { provinceTitle } from '../realm/provinces.ts';
import type { Unit, Warlord, World } from '../state.ts';
import { conflictsOf, conflictTitle, isDue, openRole } from '../war/conflicts.ts';

const POSITION_COLUMNS = ['Units', 'In', 'Next to', 'Marching to'];

/** Each report keeps its own picture, so that nothing done later can change how a turn looked. */
export function reportMap(world: World, context: RuleContext): void {
  context.tell(PUBLIC, mapNotice(world));
  if (!world.pack.settings.strategicMap || world.phase === 'over') return;
  const country = countryOf(world);
  const armies = playing(world).map((warlord) => ({ warlord, rows: positions(world, country, warlord) }));
  for (const { warlord, rows } of armies.filter(({ rows }) => rows.length > 0)) {
    const blocks = [grid(POSITION_COLUMNS, rows), ...battlesInReach(world, warlord)];
    context.tell([warlord.seat], { topic: 'positions', title: 'Where your units are', blocks });
  }
  const all = armies.flatMap(({ warlord, rows }) => rows.map((row) => [warlord.name, ...row]));
  if (all.length > 0) {
    context.tell(REFEREE_ONLY, {
      topic: 'positions',
      title: 'Where the units are',
      blocks: [grid(['Warlord', ...POSITION_COLUMNS], all)],
    });
  }
}

/** Where a turn does not pause for plans, no other report's map would show a war that is fought at once. */
export function reportEveOfBattle(world: World, context: RuleContext): void {
  if (world.phase !== 'orders' || !world.conflicts.some((conflict) => isDue(world, conflict))) return;
  context.tell(PUBLIC, { topic: MAP_TOPIC, blocks: [], data: pictureOf(world, true) });
}

/** The orders that would restate a warlord's marches. */
export function marchesOf({ pack }: World, warlord: Warlord): Order[] {
  if (!pack.settings.strategicMap) return [];
  const marches = new Map<string, Order & { type: 'move' }>();
  for (const { at: from, boundFor: to, units } of columnsOf(pack, warlord, inPlay(warlord))) {
    if (to === undefined) continue;
    const march = marches.get(`${from} ${to}`) ?? { type: 'move', units: [], from, to };
    march.units.push(...Object.entries(countUnits(units)).map(([unit, count]) => ({ unit, count })));
    marches.set(`${from} ${to}`, march);
  }
  return [...marches.values()];
}

/** A post has words only where the map governs play. */
function mapNotice(world: World): Notice {
  const data = pictureOf(world);
  if (!data.strategic || world.phase !== 'orders') return { topic: MAP_TOPIC, blocks: [], data };
  const rows = data.lands.map((land) => [provinceTitle(land), land.neighbours.join(', ') || 'none']);
  return { topic: MAP_TOPIC, title: 'The map', blocks: [grid(['Province', 'Neighbours'], rows)], data };
}

function positions(world: World, country: Country, warlord: Warlord): string[][] {
  return columnsOf(world.pack, warlord, inPlay(warlord)).map((column) => [
    writeUnits(world.pack, countUnits(column.units)),
    column.at,
    neighboursOf(world.map, column.at).join(', '),
    describeMarch(world, country, column),
  ]);
}

/** "P6, by the time turn 9 opens", or nothing for units that stand still. */
export function describeMarch({ turn, phase }: World, country: Country, { at, boundFor, speed }: Column): string {
  if (boundFor === undefined) return '';
  const route = findRoute(country, at, boundFor, speed);
  // In the pause for plans, this turn's marching is done.
  const first = phase === 'plans' ? turn + 1 : turn;
  return route ? `${boundFor}, by the time turn ${first + route.length} opens` : `${boundFor}, but there is no way`;
}

function battlesInReach(world: World, warlord: Warlord): Block[] {
  const written = (units: Unit[]): string => writeUnits(world.pack, countUnits(units));
  const free = inPlay(warlord).filter(({ duty }) => duty?.kind !== 'raid');
  const open = conflictsOf(world, warlord.seat).filter((conflict) => openRole(conflict, warlord.seat));
  const texts = open.map((conflict) => {
    const near = free.filter((unit) => reaches(world, warlord, unit, conflict.target));
    const far = free.filter((unit) => !near.includes(unit));
    return `${capitalise(conflictTitle(conflict))}. In reach: ${written(near)}.${far.length > 0 ? ` Too far: ${written(far)}.` : ''}`;
  });
  return [...new Set(texts)].map((text) => line(text));
}
