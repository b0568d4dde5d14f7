import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Wasteland } from '../../../../test/support/wasteland.ts';
import { attempt, Refusal } from '../../../engine/refusal.ts';
import { checkGivenName, readGivenName } from '../basics/given-names.ts';
import { writeOrder } from '../basics/write-order.ts';
import { STANCES } from '../content/values.ts';
import { orderSchema } from '../order.ts';
import { conversions } from './phrasings/economy.ts';
import { readOrders } from './read.ts';

const { pack } = new Wasteland().world;

const keyOf = (table) => fc.constantFrom(...Object.keys(table));
const [resource, unit, building] = [pack.resources, pack.units, pack.buildings].map(keyOf);
const count = fc.integer({ min: 1, max: 30 });
const province = fc.integer({ min: 1, max: 12 }).map((number) => `P${number}`);
const seat = fc.constantFrom('W2', 'W3');
const stance = fc.constantFrom(...STANCES);
const amounts = (name) => fc.dictionary(name, count, { maxKeys: 3, noNullPrototype: true });
const bundle = fc.record({
  resources: amounts(resource),
  units: amounts(unit),
  provinces: fc.array(province, { maxLength: 2 }),
});

const awkward =
  'Dr. Salt and then to as of for at in with first every turn Build Wells Pass Max, Jr. Who? Boom! - # 2 (2 S) a_b Żar 荒地 <b> & ; :';
const givenName = fc
  .array(fc.constantFrom(...awkward.split(' ')), { minLength: 1, maxLength: 4 })
  .map((words) => words.join(' '))
  .filter((name) => !(attempt(() => checkGivenName(name)) instanceof Refusal));

const order = (type, required = {}, optional = {}) =>
  fc.record(
    { type: fc.constant(type), ...required, ...optional },
    { requiredKeys: ['type', ...Object.keys(required)] },
  );
const [place, at] = [{ place: province }, { at: province }];

const standing = fc.oneof(
  order('build', { building, count }, place),
  order('repair', { building }, place),
  order('raze', { building }, place),
  order('activate', { province }),
  order('deactivate', { province }),
  order('name', { province, name: givenName }),
  order('drain', {}, place),
  order('choose', { resource }, { building, bonus: keyOf(pack.traits), ...place }),
  ...conversions(pack).map(({ verb, into }) =>
    order('convert', { verb: fc.constant(verb), into: fc.constantFrom(...into), count }, place),
  ),
  order('sell', { goods: amounts(resource) }),
  order('policy', { policy: keyOf(pack.policies) }, { track: keyOf(pack.tracks), ...place }),
  order('stop policy', {}, place),
  order('expedition', { count }),
  order('found kingdom', { name: givenName }),
  order('census'),
  order('spy', { rival: seat }),
  order('incite', { target: province }),
  order('answer', { event: fc.constant('Plague'), choice: fc.constant('Quarantine') }),
  order('train', { unit, count }, place),
  order('disband', { unit, count }),
  order('pay first', { resource }),
  order('keep first', { names: fc.array(fc.oneof(unit, building), { maxLength: 4 }) }),
  order('trade', { partner: seat, give: bundle, get: bundle }),
);

const term = (kind, fields = {}, optional = {}) =>
  fc.record({ kind: fc.constant(kind), ...fields, ...optional }, { requiredKeys: ['kind', ...Object.keys(fields)] });
const lasting = (kind, fields, optional) =>
  fc.oneof(term(kind, fields, { turns: count, ...optional }), term(kind, { ...fields, until: count }, optional));
const [partner, by] = [{ partner: fc.constant('W2') }, { by: fc.constantFrom('W1', 'W2') }];
const goods = fc.dictionary(resource, count, { minKeys: 1, maxKeys: 3, noNullPrototype: true });
const anyTerm = fc.oneof(
  lasting('peace'),
  lasting('alliance'),
  lasting('guarantee', by),
  lasting('vassalage', by),
  lasting('embargo', { target: fc.constant('W3') }),
  term('payment', { ...by, goods }, { on: count }),
  lasting('tribute', { ...by, goods }, { from: count }),
  term('cession', { ...by, province }),
  term('end of war', {}, at),
  term('surrender', by, at),
  lasting('promise', { text: givenName }),
);
const treaty = fc.record({ secret: fc.boolean(), terms: fc.array(anyTerm, { minLength: 1, maxLength: 3 }) });
const branch = fc.array(fc.oneof(order('train', { unit, count }), order('join', { leader: seat }, at)), {
  minLength: 1,
  maxLength: 2,
});
const condition = fc.oneof(
  term('attack', {}, { by: seat, on: seat }),
  term('attack', at, { by: seat }),
  term('attacked', {}, { by: seat }),
  term('trade', {}, partner),
  term('treaty', {}, partner),
);

const anyOrder = fc.oneof(
  ...['propose', 'sign', 'reject', 'renounce', 'withdraw proposal'].map((type) => order(type, { ...partner, treaty })),
  order('forgive', partner),
  order('refuse call', partner, at),
  order('if', { condition, orders: branch, otherwise: fc.oneof(fc.constant([]), branch) }),
  order('withdraw after losses', { losses: count }, at),
  { arbitrary: standing, weight: 20 },
  order(
    'move',
    { units: fc.array(fc.record({ unit, count }, { requiredKeys: ['unit'] })), to: province },
    { from: province },
  ),
  order('declare war', { target: province }, { defender: seat }),
  order('raid', { target: province, units: amounts(unit) }),
  order('join', { leader: seat }, at),
  order('bar', { ally: seat }, at),
  order('commander', { commander: seat }, at),
  order('extend', { turns: count }, at),
  order('hasten', { turns: count }, at),
  order('assign', { units: amounts(unit) }, at),
  order('stance', { stance }, at),
  order('line', { line: fc.array(fc.record({ unit, count }, { requiredKeys: ['unit'] })) }, { against: stance, ...at }),
  order('position', { position: fc.constantFrom('front', 'rear', null) }, at),
  order('withdraw', { round: fc.option(count) }, at),
  order('hold', {}, { fortress: province, ...at }),
  ...['sally', 'storm', 'bypass', 'redeploy', 'clear plan'].map((type) => order(type, {}, at)),
  order('change site', {}, { site: province, ...at }),
  order('pillage', { building, province }),
  order('every turn', { order: standing }),
  order('stop every turn', {}, { order: standing }),
  order('ask', { text: givenName }),
  order('proclaim', { text: givenName }),
  order('cancel', { order: standing }),
  order('pass'),
  order('replace orders'),
);

test('every order reads back as it was written, whatever the warlords are called', () => {
  const { world } = new Wasteland({ settings: { strategicMap: true, spyCost: {}, inciteCost: {}, revoltAt: 8 } });
  world.pack.events.Plague.choices = { Quarantine: { aliases: [], cost: {}, effects: [] } };
  const types = new Set();
  fc.assert(
    fc.property(anyOrder, givenName, (written, name) => {
      world.warlords[1].name = name;
      types.add(written.type);
      const text = writeOrder(world, written);
      expect(readOrders(world, 'W1', text)).toEqual([{ kind: 'order', line: 1, text, order: written }]);
    }),
    { numRuns: 1500 },
  );
  expect(types.size).toBe(orderSchema.options.length);
});

test('a name is kept as its writer saw it', () => {
  expect(readGivenName(' “Meg’s\u200b  Rest” ')).toBe("Meg's Rest");
});

test.each([
  ['', /1 to 60/],
  ['x'.repeat(61), /1 to 60/],
  ['Meg’s', /Try "Meg's"/],
  ['Mad "Dog" Max', /single ones/],
  ['[b]Ash[/b]', /formatting/],
  ['_Ash_', /formatting/],
  ['p12', /province's number/],
  ['The Referee', /means the referee/],
])('"%s" cannot be a name', (name, reason) => {
  expect(() => checkGivenName(name)).toThrow(reason);
});
