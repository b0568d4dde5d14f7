import { refuse } from '../../../../engine/refusal.ts';
import { Lexicon } from '../../../../language/names.ts';
import { DIRECTIONS, stepFrom } from '../../map/hex.ts';
import type { ProvinceId } from '../../order.ts';
import { readForce } from '../../orders/forms/map.ts';
import type { Vocabulary } from '../../orders/vocabulary.ts';
import { type Hex, hexSchema } from '../../state.ts';
import { REFEREE_SLOTS } from '../slots.ts';
import { type CommandForm, commandForms } from './form.ts';

const directions = new Lexicon<Hex>(
  'direction',
  Object.entries(DIRECTIONS).map(([name, value]) => ({ value, names: [name] })),
);

const form = commandForms({
  ...REFEREE_SLOTS,
  force: readForce,
  direction: (text: string): Hex => directions.read(text),
});

export const MAP_FORMS: CommandForm[] = [
  form('station {warlord} {force} [from {from:province}] in|at {province}', ({ warlord, force, from, province }) => ({
    type: 'station',
    seat: warlord,
    units: force,
    from,
    province,
  })),
  form('link|connect {province} and|to|with {other:province}', ({ province, other }) => ({
    type: 'set border',
    province,
    other,
    open: true,
  })),
  form('unlink|disconnect {province} and|from {other:province}', ({ province, other }) => ({
    type: 'set border',
    province,
    other,
    open: false,
  })),
  form(
    'move {province} [{number} hex|hexes] {direction} of {other:province}',
    ({ province, number, direction, other }, vocabulary) => ({
      type: 'move province',
      province,
      ...onTheMap(stepFrom(hexOf(other, vocabulary), direction, number)),
    }),
  ),
  form('swap {province} and|with {other:province}', ({ province, other }, vocabulary) => ({
    type: 'move province',
    province,
    ...hexOf(other, vocabulary),
  })),
  form('redraw [the] map', () => ({ type: 'redraw map' })),
];

function hexOf(id: ProvinceId, { world }: Vocabulary): Hex {
  return world.map.places[id] ?? refuse(`There is no province ${id}.`);
}

function onTheMap(hex: Hex): Hex {
  return hexSchema.safeParse(hex).data ?? refuse('That is off the edge of the map.');
}
