import { readFileSync } from 'node:fs';
import { klona } from 'klona/json';
import { describe, expect, test } from 'vitest';
import { duels, playWatched } from '../../../../test/support/duels.ts';
import { player } from '../../../engine/people.ts';
import { writeOrder } from '../basics/write-order.ts';
import { glimpse } from '../knowledge/known.ts';
import { designSchema, packVariant, presetVariant } from '../lab/experiment.ts';
import { drawMatch, playMatch } from '../lab/game.ts';
import { newUnit } from '../realm/army.ts';
import { checkOrders } from '../seats/check.ts';
import { TEMPERAMENTS } from '../state.ts';
import { botDice } from './dice.ts';
import { fileForComputer } from './filing.ts';
import { think } from './think.ts';

const house = (text, base = undefined) => packVariant({ name: 'test', text }, base).pack;
const complete = presetVariant('complete').pack;
const standard = presetVariant('standard').pack;
const PACKS = {
  standard,
  'as-written': presetVariant('as-written').pack,
  medieval: house(readFileSync(new URL('../../../../examples/packs/medieval-realm.yaml', import.meta.url), 'utf8')),
  'the strategic map': house('settings: { strategicMap: true }'),
  'complete, on the map': house('settings: { strategicMap: true }', complete),
  'long wars, no pause and open books': house('settings: { warLength: 2, battlePause: false, openBooks: true }'),
};
const design = designSchema.parse({ turns: 16 });

/** The kinds of order that each temperament gave in one game. */
function habits(pack) {
  const match = drawMatch(design, pack, 1);
  const given = { builder: new Set(), raider: new Set(), conqueror: new Set() };
  playMatch(match, {
    orders(_, { name }, orders) {
      for (const { type } of orders) given[match.entrants.find((each) => each.name === name).player].add(type);
    },
  });
  return given;
}

test.each(TEMPERAMENTS)('a %s beats a random player, with no order refused', (temperament) => {
  const { ahead, refused } = duels(temperament, 10);
  expect(ahead).toBeGreaterThanOrEqual(9);
  expect(refused).toEqual([]);
});

describe.each(Object.entries(PACKS))('under %s', (_, pack) => {
  test('every order, as typed, passes the order check', () => {
    const faults = [];
    let lines = 0;
    playMatch(drawMatch(design, pack, 2), {
      orders(world, { seat }, orders) {
        const text = orders.map((order) => writeOrder(world, order)).join('\n');
        const checked = checkOrders(world, seat, { text }).lines;
        lines += checked.length;
        // A trade waits on its partner, and the check says so of whatever is paid from the same stock.
        const sound = text.includes('trade') ? ['ok', 'conditional'] : ['ok'];
        faults.push(...checked.filter(({ verdict }) => !sound.includes(verdict)));
      },
    });
    expect(faults).toEqual([]);
    expect(lines).toBeGreaterThan(100);
  });

  test('the realms grow', () => {
    const { warlords } = playMatch(drawMatch(design, pack, 3));
    const buildings = warlords.flatMap(({ provinces }) => provinces.flatMap((province) => province.buildings));
    expect(buildings.length).toBeGreaterThan(4 * warlords.length);
  });
});

test('the real turn refuses nothing in a full game', () => {
  expect(playWatched(drawMatch(designSchema.parse({}), standard, 4)).refused).toEqual([]);
});

test.each(['standard', 'medieval'])('the temperaments differ under the %s tables', (name) => {
  const { builder, raider, conqueror } = habits(PACKS[name]);
  expect([builder.has('build'), builder.has('declare war'), builder.has('raid')]).toEqual([true, false, false]);
  expect([raider.has('raid'), raider.has('pillage')]).toEqual([true, true]);
  expect([conqueror.has('declare war'), conqueror.has('raid')]).toEqual([true, false]);
});

test('a house building that pays well is built, and the same one at a ruinous price is not', () => {
  const built = (price) => {
    const mine = `{ cost: { Supplies: ${price} }, effects: [{ type: income, of: [Supplies], amount: 4 }] }`;
    const { warlords } = playMatch(drawMatch({ ...design, turns: 3 }, house(`buildings: { Mint: ${mine} }`), 1));
    return warlords.filter(({ provinces }) => provinces[0].buildings.some(({ type }) => type === 'Mint')).length;
  };
  expect([built(2), built(200)]).toEqual([6, 0]);
});

test.each([
  ['standard', standard],
  ['complete', complete],
])("rivals' secrets never change its orders under %s", (_, pack) => {
  const filed = (world, index) => {
    const warlord = Object.assign(world.warlords[index], { computer: { temperament: 'conqueror', covering: false } });
    fileForComputer(world, warlord);
    return warlord.filing?.posts[0].text;
  };
  const texts = [];
  playMatch(drawMatch(design, pack, 5), {
    orders(world, warlord) {
      const index = world.warlords.indexOf(warlord);
      const [plain, altered] = [klona(world), klona(world)];
      for (const rival of altered.warlords.toSpliced(index, 1)) {
        Object.assign(rival, { stock: { Supplies: 99 }, units: Array(9).fill(newUnit('Imperators')), filing: null });
        for (const province of rival.provinces) province.unrest = 7;
      }
      for (const each of altered.warlords) Object.assign(each, { favour: 9, points: { ...each.points, Faith: 70 } });
      for (const each of plain.warlords) each.filing = null;
      texts.push(filed(plain, index));
      expect(filed(altered, index)).toBe(texts.at(-1));
    },
  });
  expect(texts.join()).toContain('declare war');
});

test.each(['standard', 'complete, on the map'])('thinking changes nothing under %s', (name) => {
  playMatch(drawMatch(design, PACKS[name], 6), {
    orders(world, { seat }) {
      const before = JSON.stringify(world);
      think(glimpse(world, player(seat)), seat, { temperament: 'raider', covering: false }, botDice(seat));
      expect(JSON.stringify(world)).toBe(before);
    },
  });
});
