import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Wasteland } from '../../../../test/support/wasteland.ts';
import { SPECTATOR } from '../../../engine/people.ts';
import { NO_FACES, profileOf } from '../../../profiles/profile.ts';
import { bloodHorizon } from '../index.ts';
import { layOut } from '../map/layout.ts';
import { neighboursOf } from '../map/neighbours.ts';
import { frameOf } from './frame.ts';
import { geographyOf, isChasm, trailsOf } from './ground.ts';
import { imageOf } from './image.ts';
import { layOutLabels, NO_FORCES } from './labels.ts';
import { pictureOf } from './picture.ts';

/** Laid out by the rules. Every seventh province has been conquered, and every fifth is fought for. */
function geographyWith(warlords, each, name = 'Rust Hollow') {
  const seats = Array.from({ length: warlords }, (_, index) => `W${index + 1}`);
  const realms = seats.map((_, seat) =>
    Array.from({ length: each }, (_, n) => ({ id: `P${n * warlords + seat + 1}` })),
  );
  const atlas = { places: layOut(realms, {}), borders: [] };
  const lands = Object.entries(atlas.places).map(([id, hex], index) => ({
    ...hex,
    id,
    name: index % 2 ? name : null,
    terrain: 'Hills',
    owner: seats[(index + Number(index >= warlords && index % 7 === 0)) % warlords],
    features: index < warlords ? ['home'] : [],
    buildings: Array(index % 9).fill('yield'),
    neighbours: neighboursOf(atlas, id),
  }));
  const fronts = lands
    .filter((_, index) => index % 5 === 4)
    .map(({ id }) => ({ kind: 'war', target: id, attackers: ['W1'] }));
  const picture = { strategic: true, warlords: seats.map((seat) => ({ seat, name })), looks: {}, lands, fronts };
  return geographyOf(picture, frameOf(lands));
}

function marksOn(geography, width, forces = NO_FORCES) {
  const unit = geography.frame.width / width;
  const canvas = { pen: ([light]) => light, unit, id: 'test', faces: NO_FACES, display: { family: 'serif', width: 1 } };
  return layOutLabels(geography, canvas, forces).marks;
}

const holds = (node, test) => test(node) || (node.children ?? []).some((child) => holds(child, test));
const countWith = (marks, test) => marks.filter(({ mark }) => holds(mark.draw(), test)).length;

test('no two marks overlap, at any size and whatever the names', () => {
  const names = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 60 });
  const sizes = [fc.integer({ min: 1, max: 12 }), fc.integer({ min: 1, max: 6 }), fc.integer({ min: 300, max: 1200 })];
  fc.assert(
    fc.property(...sizes, names, (warlords, each, width, name) => {
      const armies = ['W1', 'W2', 'W3'].map((seat) => ({ seat, at: 'P1', count: 4 }));
      const marks = marksOn(geographyWith(warlords, each, name), width, { armies, marches: [] });
      const overlap = (a, b) =>
        Math.abs(a.x - b.x) + 0.01 < (a.mark.width + b.mark.width) / 2 &&
        Math.abs(a.y - b.y) + 0.01 < (a.mark.height + b.mark.height) / 2;
      expect(marks.filter((a, index) => marks.slice(0, index).some((b) => overlap(a, b)))).toEqual([]);
      expect(countWith(marks, ({ properties }) => properties?.className?.[0] === 'bh-map-token')).toBe(1);
    }),
    { numRuns: 5, examples: [[1, 1, 345, 'Ash']] },
  );
});

test('a phone shows every capital of thirty, and a closer look every province', () => {
  const isFlag = ({ properties }) => properties?.d === 'M0 0h12v12H0z';
  expect(countWith(marksOn(geographyWith(30, 3), 345), isFlag)).toBe(30);
  const isNumber = ({ value }) => /^P\d+$/.test(value);
  expect(countWith(marksOn(geographyWith(8, 6), 1200), isNumber)).toBe(48);
});

test("the borders and trails that are drawn join exactly the rules' neighbours", () => {
  const { regions } = geographyWith(8, 5);
  const trails = trailsOf(regions);
  for (const region of regions.all) {
    const open = region.borders.filter((border) => border.length >= 12 && border.beyond && !isChasm(region, border));
    const byTrail = trails.flatMap((ends) => (ends.includes(region) ? ends.find((end) => end !== region).land : []));
    const joined = [...open.map(({ beyond }) => beyond), ...byTrail].map(({ id }) => id);
    expect(joined.sort()).toEqual(region.land.neighbours.toSorted());
  }
});

test('the picture of the true game is the one that a spectator could draw, though a road is unpaid', () => {
  const { world } = new Wasteland({ Ash: { home: ['Dirt Roads', 'Marketplace', "Warlord's Palace"] } }).referee(
    'name P1 Home',
  );
  for (const building of world.warlords[0].provinces[0].buildings) building.unpaid = true;
  expect(pictureOf(world)).toEqual(pictureOf(bloodHorizon.view(world, SPECTATOR).world));
  expect(pictureOf(world).lands[0].buildings).toEqual(['fortress', 'road', 'market']);
});

test("an image stands alone, in each faction's own name, colour and flag", () => {
  const profile = { ...profileOf(NO_FACES, 'W1'), name: 'R&D', colour: '#123456', flag: { image: 'hash' } };
  const faces = { profiles: { W1: profile }, images: { hash: 'data:image/png;base64,AAAA' } };
  const { svg } = imageOf(pictureOf(new Wasteland().referee('name P1 Home').world), 'Wastes', faces);
  for (const part of ['>R&#x26;D</text>', 'fill="#123456"', 'href="data:image/png']) expect(svg).toContain(part);
  expect(svg).not.toMatch(/var\(|light-dark|href="(?!#|data:)|NaN|undefined/);
});

test('a game with no land yet has an image too', () => {
  expect(imageOf(pictureOf(bloodHorizon.start()), 'Wastes').svg).toContain('Setting up');
});
