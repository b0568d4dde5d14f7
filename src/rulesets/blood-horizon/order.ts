import { z } from 'zod';
import { type WrittenLetter, writtenLetterSchema } from '../../engine/letters.ts';
import {
  type Amounts,
  amountsSchema,
  countSchema,
  nameSchema,
  positionSchema,
  stanceSchema,
} from './content/values.ts';

export const provinceIdSchema = z.string().regex(/^P[1-9]\d{0,6}$/);
export type ProvinceId = string;
export const seatIdSchema = z.string().regex(/^W[1-9]\d{0,6}$/);

/** What players call their warlords, provinces and kingdoms. */
export const givenNameSchema = z.string().trim().min(1).max(60).regex(/^.*$/);

const count = countSchema.positive();
const name = nameSchema;
const seat = seatIdSchema;
const province = provinceIdSchema;

/** Left out, it is the one place that fits when the order runs. */
const place = provinceIdSchema.optional();

/** The province that a battle is for. A plan without one is a standing plan. */
const at = provinceIdSchema.optional();

/** What one party to a trade hands over. */
export const bundleSchema = z.object({ resources: amountsSchema, units: amountsSchema, provinces: z.array(province) });
export type Bundle = z.infer<typeof bundleSchema>;

/** From front to back. Without a count, a name stands for all such units that a later mention does not need. */
export const lineSchema = z.array(z.object({ unit: name, count: count.optional() })).max(200);
export type Line = z.infer<typeof lineSchema>;

function order<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<Shape & { type: z.ZodLiteral<Type> }> {
  return z.object({ ...shape, type: z.literal(type) });
}

/** Orders that run in the order written. They can be standing orders. */
const realmOrders = [
  order('build', { building: name, count, place }),
  order('repair', { building: name, place }),
  order('raze', { building: name, place }),
  order('activate', { province }),
  order('deactivate', { province }),
  order('name', { province, name: givenNameSchema }),
  order('drain', { place }),
  /** `bonus` is the trait that pays, for a building with two choices: "choose Fuel for Buzzards Outpost". */
  order('choose', { resource: name, building: name.optional(), bonus: name.optional(), place }),
  order('convert', { verb: z.string().max(60), into: name, count, place }),
  order('sell', { goods: amountsSchema }),
  order('policy', { policy: name, track: name.optional(), place }),
  order('stop policy', { place }),
  order('expedition', { count }),
  order('found kingdom', { name: givenNameSchema }),
  order('census', {}),
  order('answer', { event: name, choice: name }),
  order('spy', { rival: seat }),
  order('incite', { target: province }),
  order('train', { unit: name, count, place }),
  order('disband', { unit: name, count }),
  order('pay first', { resource: name }),
  /** Units, or buildings with upkeep, in the order that they are paid. */
  order('keep first', { names: z.array(name).max(50) }),
] as const;

/** A gift gets nothing, and an acceptance gives nothing. */
const tradeOrder = order('trade', { partner: seat, give: bundleSchema, get: bundleSchema });

const turn = count;

/** For so many turns, of which the first is the turn of signing, or to the end of turn `until`. With neither, for good. */
const span = { turns: count.optional(), until: turn.optional() };

/** One term of a treaty. `by` is the party who gives it, to the other. */
export const treatyTermSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('peace'), ...span }),
  z.object({ kind: z.literal('alliance'), ...span }),
  z.object({ kind: z.literal('guarantee'), by: seat, ...span }),
  z.object({ kind: z.literal('vassalage'), by: seat, ...span }),
  z.object({ kind: z.literal('embargo'), target: seat, ...span }),
  /** Without `on`, it is paid in the turn of signing. */
  z.object({ kind: z.literal('payment'), by: seat, goods: amountsSchema, on: turn.optional() }),
  /** A payment each turn. With `from`, its turns are counted from that one. */
  z.object({ kind: z.literal('tribute'), by: seat, goods: amountsSchema, from: turn.optional(), ...span }),
  z.object({ kind: z.literal('cession'), by: seat, province }),
  /** Without `at`, these two are about every war between the parties. */
  z.object({ kind: z.literal('end of war'), at }),
  z.object({ kind: z.literal('surrender'), by: seat, at }),
  z.object({ kind: z.literal('promise'), text: z.string().trim().min(1).max(500), ...span }),
]);
export type TreatyTerm = z.infer<typeof treatyTermSchema>;
export type TermOf<Kind extends TreatyTerm['kind']> = Extract<TreatyTerm, { kind: Kind }>;

export const MAX_TERMS = 12;

/** All that two warlords put their names to. It has no id: a shared count would betray the secret ones. */
export const treatyTextSchema = z.object({
  secret: z.boolean(),
  terms: z.array(treatyTermSchema).min(1).max(MAX_TERMS),
});
export type TreatyText = z.infer<typeof treatyTextSchema>;

/** Left out, it is the only one with that partner. */
const treaty = treatyTextSchema.optional();

/** The partner sees these once they are filed. */
const overtures = [
  order('propose', { partner: seat, treaty: treatyTextSchema }),
  order('withdraw proposal', { partner: seat, treaty }),
  /** The reader fills in the terms that are open as it is filed. Without them it signs nothing. */
  order('sign', { partner: seat, treaty }),
  order('reject', { partner: seat, treaty }),
] as const;
export const overtureSchema = z.discriminatedUnion('type', overtures);

const treatyOrders = [
  order('renounce', { partner: seat, treaty }),
  order('forgive', { partner: seat }),
  order('refuse call', { partner: seat, at }),
] as const;

/** For the strategic map. With no units it is all of them, and a name without a count is all of that kind. */
const moveOrder = order('move', { units: lineSchema, from: place, to: province });

const declarations = [
  order('declare war', { defender: seat.optional(), target: province }),
  order('raid', { target: province, units: amountsSchema }),
] as const;

/** Orders about a battle. They are allowed in the pause for battle plans too. */
const councilOrders = [
  order('join', { leader: seat, at }),
  order('bar', { ally: seat, at }),
  order('commander', { commander: seat, at }),
  order('extend', { turns: count, at }),
  order('hasten', { turns: count, at }),
  order('assign', { units: amountsSchema, at }),
] as const;

const planOrders = [
  order('stance', { stance: stanceSchema, at }),
  /** With `against`, it is the line that a General redeploys into when the enemy takes that stance. */
  order('line', { line: lineSchema, against: stanceSchema.optional(), at }),
  /** A null position leaves it to the commander. */
  order('position', { position: positionSchema.nullable(), at }),
  /** A null round is "fight to the end". */
  order('withdraw', { round: count.nullable(), at }),
  order('withdraw after losses', { losses: count, at }),
  order('hold', { fortress: place, at }),
  order('sally', { at }),
  order('storm', { at }),
  order('bypass', { at }),
  order('redeploy', { at }),
  /** Without a site, it is open ground. */
  order('change site', { site: place, at }),
  order('clear plan', { at }),
  order('pillage', { building: name, province }),
] as const;

/** Each tests only what its writer is told anyway. */
export const conditionSchema = z.discriminatedUnion('kind', [
  /** Without `on` or `at`, anyone is attacked. A raid counts only where no attacker is named. */
  z.object({ kind: z.literal('attack'), by: seat.optional(), on: seat.optional(), at }),
  /** The writer is attacked. */
  z.object({ kind: z.literal('attacked'), by: seat.optional() }),
  z.object({ kind: z.literal('trade'), partner: seat.optional() }),
  z.object({ kind: z.literal('treaty'), partner: seat.optional() }),
  z.object({ kind: z.literal('affordable') }),
]);
export type Condition = z.infer<typeof conditionSchema>;

const deeds = [...realmOrders, tradeOrder, moveOrder, ...declarations, ...councilOrders] as const;

/** What a condition can govern. */
export const branchOrderSchema = z.discriminatedUnion('type', [...deeds, ...planOrders, ...treatyOrders]);
export type BranchOrder = z.infer<typeof branchOrderSchema>;

export const MAX_IN_BRANCH = 10;

const branch = z.array(branchOrderSchema).max(MAX_IN_BRANCH);
const conditionalOrder = order('if', { condition: conditionSchema, orders: branch, otherwise: branch });

export const standingOrderSchema = z.discriminatedUnion('type', [...realmOrders, tradeOrder, conditionalOrder]);
export type StandingOrder = z.infer<typeof standingOrderSchema>;

/** What a later post can take back. A plan is changed by giving another. */
export const takenBackSchema = z.discriminatedUnion('type', [
  ...deeds,
  ...overtures,
  ...treatyOrders,
  conditionalOrder,
]);

export const orderSchema = z.discriminatedUnion('type', [
  ...realmOrders,
  tradeOrder,
  moveOrder,
  ...declarations,
  ...councilOrders,
  ...planOrders,
  ...overtures,
  ...treatyOrders,
  conditionalOrder,
  order('every turn', { order: standingOrderSchema }),
  /** Without an order, it stops them all. */
  order('stop every turn', { order: standingOrderSchema.optional() }),
  order('ask', { text: z.string().min(1) }),
  order('proclaim', { text: z.string().min(1) }),
  order('cancel', { order: takenBackSchema }),
  order('pass', {}),
  order('replace orders', {}),
]);

export type Order = z.infer<typeof orderSchema>;
export type OrderOf<Type extends Order['type']> = Extract<Order, { type: Type }>;
export type RealmOrder = z.infer<(typeof realmOrders)[number]>;
export type CouncilOrder = z.infer<(typeof councilOrders)[number]>;
export type PlanOrder = z.infer<(typeof planOrders)[number]>;
export type Overture = z.infer<typeof overtureSchema>;

function among<Group extends Order>(schemas: readonly { shape: { type: { value: string } } }[]) {
  const types = new Set(schemas.map((schema) => schema.shape.type.value));
  return (candidate: Order): candidate is Group => types.has(candidate.type);
}

export const isRealmOrder = among<RealmOrder>(realmOrders);
export const isCouncilOrder = among<CouncilOrder>(councilOrders);
export const isPlanOrder = among<PlanOrder>(planOrders);
export const isOverture = among<Overture>(overtures);

interface Typed {
  line: number;
  text: string;
}

export interface OrderSentence extends Typed {
  kind: 'order';
  order: Order;
  /** What the player said that it costs. */
  price?: Amounts | undefined;
}

/** Its orders run only if someone accepts them. */
export interface DoubtedSentence<Kind> extends Typed {
  kind: Kind;
  /** What is in doubt, or wrong. */
  reason: string;
  proposed?: Order[] | undefined;
  /** Each would take the place of all that is proposed. */
  alternatives?: Order[][] | undefined;
}

export interface StorySentence extends Typed {
  kind: 'story';
  /** For an order that its post takes back. */
  reason?: string | undefined;
  /** For a line that its writer should look at. */
  warning?: string | undefined;
  letter?: WrittenLetter | undefined;
}

/**
 * One sentence of a post, or one of several orders in a sentence, and what it was taken for. The types are named, because
 * inferred ones would spell out every order wherever the state holds a post, and grow too long for a declaration file.
 */
export type Sentence = OrderSentence | DoubtedSentence<'proposed'> | DoubtedSentence<'unreadable'> | StorySentence;

const typed = { line: z.int().positive(), text: z.string() };
const guesses = { proposed: z.array(orderSchema).optional(), alternatives: z.array(z.array(orderSchema)).optional() };

export const sentenceSchema: z.ZodType<Sentence, Sentence> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('order'), ...typed, order: orderSchema, price: amountsSchema.optional() }),
  z.object({ kind: z.literal('proposed'), ...typed, reason: z.string(), ...guesses }),
  z.object({ kind: z.literal('unreadable'), ...typed, reason: z.string(), ...guesses }),
  z.object({
    kind: z.literal('story'),
    ...typed,
    reason: z.string().optional(),
    warning: z.string().optional(),
    letter: writtenLetterSchema.optional(),
  }),
]);
