import { refuse } from '../../../../engine/refusal.ts';
import { writeUnits } from '../../basics/amounts.ts';
import { warlordAt } from '../../basics/warlords.ts';
import { span } from '../../map/hex.ts';
import { detach, requireStrategicMap } from '../../map/marching.ts';
import { chartLand } from '../../map/update.ts';
import { countUnits, inPlay } from '../../realm/army.ts';
import { holding } from '../../realm/provinces.ts';
import type { World } from '../../state.ts';
import { blankAtlas } from '../../state.ts';
import type { EditOf } from '../edit.ts';
import { inBooks, inPublic, type Ruling } from './ruling.ts';

/** It ends any march, and does not use up the units' move. */
export function station(world: World, edit: EditOf<'station'>): Ruling {
  requireStrategicMap(world.pack);
  const warlord = warlordAt(world, edit.seat);
  if (warlord.foreign) refuse(`${warlord.name} holds no land, so their units have no place.`);
  const units = detach(world, warlord, inPlay(warlord), { ...edit, to: edit.province }, `of ${warlord.name}'s in play`);
  for (const unit of units) {
    unit.at = edit.province;
    delete unit.boundFor;
  }
  return inBooks(
    world,
    warlord,
    `The referee puts ${warlord.name}'s ${writeUnits(world.pack, countUnits(units))} in ${edit.province}.`,
  );
}

export function setBorder(world: World, { province, other, open }: EditOf<'set border'>): Ruling {
  for (const id of [province, other]) holding(world, id);
  if (province === other) refuse('Name two different provinces.');
  const others = world.map.borders.filter(({ between }) => !(between.includes(province) && between.includes(other)));
  world.map = { ...world.map, borders: [...others, { between: [province, other], open }], byHand: true };
  return inPublic(`By the referee's word, ${province} and ${other} are ${open ? '' : 'not '}neighbours.`);
}

export function moveProvince(world: World, { province, q, r }: EditOf<'move province'>): Ruling {
  const { places } = world.map;
  const from = places[province] ?? refuse(`There is no province ${province}.`);
  const [displaced] = Object.entries(places).find(([, hex]) => span(hex, { q, r }) === 0) ?? [];
  if (displaced === province) refuse(`${province} lies there already.`);
  world.map = {
    ...world.map,
    places: { ...places, [province]: { q, r }, ...(displaced && { [displaced]: from }) },
    byHand: true,
  };
  return inPublic(
    displaced
      ? `The referee swaps ${province} and ${displaced} on the map.`
      : `The referee moves ${province} on the map.`,
  );
}

export function redrawMap(world: World): Ruling {
  world.map = blankAtlas();
  chartLand(world, true);
  return inPublic('The referee has the map drawn afresh, with the realms in a ring.');
}
