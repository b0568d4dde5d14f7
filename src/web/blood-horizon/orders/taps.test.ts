import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RICH, Wasteland } from '../../../../test/support/wasteland.ts';
import { rehearse } from './rehearsal.ts';
import {
  amended,
  lineAbove,
  neverFiled,
  partsIn,
  retyped,
  withOrders,
  withoutOrders,
  withoutPart,
  withTargetsKept,
} from './taps.ts';

const game = new Wasteland({ Ash: { stock: RICH } });
game.land('Ash', 'Scorched Hills');
const writer = { world: game.world, seat: 'W1' };
const typed = (text) => ({ text, amendments: [] });
const sheet = (written) => rehearse(game.world, 'W1', written).entries.filter(({ post }) => post !== null);
const orders = (written) => sheet(written).flatMap(({ given }) => given ?? []);
const isWells = (order) => order.building === 'Wells';

test.each([
  'build Wells in P1\nNext turn:\nbuild Forge in P1',
  '[spoiler=Orders]build Wells in P1[/spoiler]\nAsh broods.',
  'Orders:\nbuild Wells in P1\nStory:\nAsh broods.',
  'Standing orders:\nscavenge Fuel',
])('a tapped order is a plain order after %j', (text) => {
  const tapped = withOrders(writer, typed(text), ['train 1 Militia']);
  expect(orders(tapped)).toEqual([...orders(typed(text)), 'train 1 Militia']);
});

test('an order that is run earlier keeps its place on the map', () => {
  const written = typed('train 1 Militia\nP4:\nbuild Wells');
  const place = sheet(written).findIndex(({ order }) => order && isWells(order));
  const parts = partsIn(writer, written);
  const move = { type: 'move', part: parts[place].id, before: parts[lineAbove(sheet(written), place)].id };
  expect(orders(amended(written, [move]))).toEqual(['build Wells in P4', 'train 1 Militia']);
});

test('removing an order leaves its paragraph as it was typed', () => {
  const text = 'Ash broods. Build Wells in P1. Train 1 Militia.';
  const left = withoutOrders(writer, typed(text), isWells);
  expect([left.text, orders(left)]).toEqual([text, ['train 1 Militia']]);
});

test('an order that is removed, deleted and typed again runs', () => {
  const removed = withoutOrders(writer, typed('build Wells in P1'), isWells);
  const deleted = retyped(partsIn(writer, removed), removed, '');
  expect(orders({ ...deleted, text: 'build Wells in P1' })).toEqual(['build Wells in P1']);
});

test('a changed mind leaves one amendment', () => {
  const choose = (written, stance) =>
    withOrders(
      writer,
      withoutOrders(writer, written, ({ type }) => type === 'stance'),
      [`stance ${stance}`],
    );
  expect(['Charge', 'Flank', 'Hold'].reduce(choose, typed('')).amendments).toHaveLength(1);
});

test('a pillage target tapped in the pause joins those marked before', () => {
  const raid = new Wasteland({ Ash: { units: ['Raiders', 'Raiders'] }, Brand: { home: ['Wells', 'Forge'] } });
  const { world } = raid.resolve({ Ash: 'raid P2 with 2 Raiders\npillage Wells in P2' });
  const forge = { type: 'pillage', building: 'Forge', province: 'P2' };
  const tapped = withTargetsKept({ world, seat: 'W1' }, [], [forge]);
  const text = tapped.map(({ building, province }) => `pillage ${building} in ${province}`).join('\n');
  const targets = rehearse(world, 'W1', { text }).after.warlords[0].pillageTargets;
  expect(targets.map(({ building }) => building)).toEqual(['Wells', 'Forge']);
});

test('an old draft is missing only the orders that were not filed some other way', () => {
  const draft = typed('build Wells in P1\ntrain 1 Militia\ntrain 1 Militia');
  const filed = new Wasteland().resolve({ Ash: 'Dig a well.\nTrain a militia.' }).notice('Ash', 'orders').data.filed;
  expect(neverFiled(writer, draft, filed).orders).toEqual(['train 1 Militia']);
});

const ORDERS = ['build Wells', 'build Wells in P4', 'train 1 Militia', 'stance Charge', 'every turn: scavenge Fuel'];
const LINES = [
  ...ORDERS,
  ...['P1:', 'P4:', 'Next turn:', 'Standing orders:', 'Orders:', 'Story:', '[spoiler=Orders]', '[/spoiler]', ''],
  ...['Ash broods.', 'Maybe build a Forge.', 'biuld wells', 'replace orders', 'Build a Workshop there.'],
  ...['Build Wells and train 2 Militia.', 'In P4, build a Forge. Ash smiles. Train 1 Militia.', '~~build Forge~~'],
  ...['EDIT: no Wells after all.', 'same as last turn', 'If Brand attacks, train 3 Militia.'],
];

/** All that says how a line was read, and nothing that depends on what the orders before it have spent. */
function readings(written) {
  const ids = partsIn(writer, written).map(({ id }) => id);
  return sheet(written).map(({ text, given, proposed, verdict }, place) => {
    return { id: ids[place], text, given, proposed, isDiscarded: verdict === 'replaced' };
  });
}

/** Each gives the list after the tap, or null where the screen has no such button. */
const TAPS = {
  add: (written, _, pick) => withOrders(writer, written, [ORDERS[pick % ORDERS.length]]),
  remove: (written, { id, given }) => (given === 'replace orders' ? null : withoutPart(writer, written, id)),
  accept: (written, { id, proposed }) =>
    proposed.length > 0 ? amended(written, [{ type: 'replace', part: id, orders: proposed }]) : null,
  restore: (written, { id }) => amended(written, [{ type: 'restore', part: id }]),
  earlier(written, { id }, _, lines) {
    const place = lines.findIndex((line) => line.id === id);
    const above = lines[lineAbove(sheet(written), place)];
    return above ? amended(written, [{ type: 'move', part: id, before: above.id }]) : null;
  },
};

test('no tap alters the reading of any other order', () => {
  const posts = fc.array(fc.constantFrom(...LINES), { minLength: 2, maxLength: 9, size: 'max' });
  const taps = fc.array(fc.tuple(fc.constantFrom(...Object.keys(TAPS)), fc.nat(100)), { maxLength: 6, size: 'max' });
  fc.assert(
    fc.property(posts, taps, (post, tapped) => {
      let written = typed(post.join('\n'));
      for (const [kind, pick] of tapped) {
        const before = readings(written);
        const line = before[pick % before.length];
        const next = (line || kind === 'add') && TAPS[kind](written, line, pick, before);
        if (!next) continue;
        const after = readings(next);
        const isOther = ({ id }) =>
          kind === 'add' ? before.some((old) => old.id === id) : id.split('/')[0] !== line.id.split('/')[0];
        expect(after.filter(isOther)).toEqual(before.filter(isOther));
        if (kind === 'add')
          expect(after.at(-1)).toMatchObject({ given: ORDERS[pick % ORDERS.length], isDiscarded: false });
        if (kind === 'earlier') expect(after).toContainEqual(line);
        written = next;
      }
    }),
    { numRuns: 80 },
  );
});
