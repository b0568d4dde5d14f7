import { z } from 'zod';
import { refuse } from '../../../engine/refusal.ts';
import { Lexicon } from '../../../language/names.ts';
import { writeUnits } from '../basics/amounts.ts';
import { warlordAt } from '../basics/warlords.ts';
import { DIRECTIONS, span, stepFrom } from '../map/hex.ts';
import { chartLand } from '../map/layout.ts';
import { detach, requireStrategicMap } from '../map/marching.ts';
import { lineSchema, type ProvinceId } from '../order.ts';
import { readForce } from '../orders/phrasings/map.ts';
import { countUnits, inPlay } from '../realm/army.ts';
import { holding } from '../realm/provinces.ts';
import { blankAtlas } from '../realm/setup.ts';
import { type Hex, hexSchema, type World } from '../state.ts';
import { editsIn, inBooks, inPublic, seated } from './edit.ts';
import { anyProvince, field, province, seat } from './fields.ts';
import { REFEREE_SLOTS } from './slots.ts';

const directions = new Lexicon<Hex>(
  'direction',
  Object.entries(DIRECTIONS).map(([name, value]) => ({ value, names: [name] })),
);

const edit = editsIn('Land', {
  ...REFEREE_SLOTS,
  force: readForce,
  direction: (text: string) => directions.read(text),
});

export const MAP_EDITS = [
  edit({
    type: 'station',
    title: 'Place units on the map',
    help: 'Needs the strategic map. With no units it is all of them. It ends any march, and does not use up their move.',
    fields: {
      seat,
      units: field(lineSchema, { label: 'Units (none means all)', control: 'force' }),
      from: field(anyProvince, { none: 'Wherever they are' }).optional(),
      province: field(anyProvince, { label: 'To' }),
    },
    typed: (say) => [say('station {warlord} {units:force} [from {from:province}] in|at {province}', seated)],
    apply({ game: world }, edit) {
      requireStrategicMap(world.pack);
      const warlord = warlordAt(world, edit.seat);
      if (warlord.foreign) refuse(`${warlord.name} holds no land, so their units have no place.`);
      const units = detach(
        world,
        warlord,
        inPlay(warlord),
        { ...edit, to: edit.province },
        `of ${warlord.name}'s in play`,
      );
      for (const unit of units) {
        unit.at = edit.province;
        delete unit.boundFor;
      }
      return inBooks(
        world,
        warlord,
        `The referee puts ${warlord.name}'s ${writeUnits(world.pack, countUnits(units))} in ${edit.province}.`,
      );
    },
  }),
  edit({
    type: 'set border',
    title: 'Change neighbours',
    help: 'Makes two provinces neighbours, or keeps them apart, wherever they lie.',
    fields: {
      province,
      other: field(anyProvince, { label: 'And' }),
      open: field(z.boolean(), { label: 'They are neighbours', initial: () => true }),
    },
    typed: (say) => [
      say('link|connect {province} and|to|with {other:province}', (slots) => ({ ...slots, open: true })),
      say('unlink|disconnect {province} and|from {other:province}', (slots) => ({ ...slots, open: false })),
    ],
    apply({ game: world }, { province, other, open }) {
      for (const id of [province, other]) holding(world, id);
      if (province === other) refuse('Name two different provinces.');
      const others = world.map.borders.filter(
        ({ between }) => !(between.includes(province) && between.includes(other)),
      );
      world.map = { ...world.map, borders: [...others, { between: [province, other], open }], byHand: true };
      return inPublic(`By the referee's word, ${province} and ${other} are ${open ? '' : 'not '}neighbours.`);
    },
  }),
  edit({
    type: 'move province',
    title: 'Move a province',
    help: 'Moves a province on the map. It swaps with any province that lies there.',
    fields: {
      province,
      q: coordinate('q', 'Hexes east of the middle'),
      r: coordinate('r', 'Hexes south-east of that'),
    },
    typed: (say) => [
      say(
        'move {province} [{number} hex|hexes] {direction} of {other:province}',
        ({ province, number, direction, other }, { world }) => ({
          province,
          ...onTheMap(stepFrom(hexOf(world, other), direction, number)),
        }),
      ),
      say('swap {province} and|with {other:province}', ({ province, other }, { world }) => ({
        province,
        ...hexOf(world, other),
      })),
    ],
    apply({ game: world }, { province, q, r }) {
      const { places } = world.map;
      const from = hexOf(world, province);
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
    },
  }),
  edit({
    type: 'redraw map',
    title: 'Draw the map afresh',
    help: 'Undoes every move and link, and puts the realms in a ring again.',
    fields: {},
    typed: (say) => [say('redraw [the] map')],
    apply({ game: world }) {
      world.map = blankAtlas();
      chartLand(world, true);
      return inPublic('The referee has the map drawn afresh, with the realms in a ring.');
    },
  }),
];

function coordinate(axis: keyof Hex, label: string): z.ZodInt {
  return field(hexSchema.shape[axis], {
    label,
    initial: ({ view, values }) => view.world.map.places[String(values.province)]?.[axis],
  });
}

function hexOf({ map }: World, id: ProvinceId): Hex {
  return map.places[id] ?? refuse(`There is no province ${id}.`);
}

function onTheMap(hex: Hex): Hex {
  return hexSchema.safeParse(hex).data ?? refuse('That is off the edge of the map.');
}
