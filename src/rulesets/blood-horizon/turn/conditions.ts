import { klona } from 'klona/json';
import type { SeatId } from '../../../engine/people.ts';
import { attempt } from '../../../engine/refusal.ts';
import { addTo } from '../basics/amounts.ts';
import { type Done, type LineFor, linesOf, newLine, type OrderSheet, type SheetLine } from '../basics/order-sheet.ts';
import { withWarlord } from '../basics/warlords.ts';
import { writeOrder } from '../basics/write-order.ts';
import {
  type Condition,
  isCouncilOrder,
  isPlanOrder,
  isRealmOrder,
  type Order,
  type OrderOf,
  type RealmOrder,
} from '../order.ts';
import { Shortfall } from '../realm/ledger.ts';
import type { Conflict, Treaty, Warlord, World } from '../state.ts';
import { membersOf, openRole } from '../war/conflicts.ts';

// Orders with a condition. Each kind is judged as soon as the step has settled it, and from nothing that its writer
// would not be told anyway. The orders that it lets through then run like any others.

type Conditional = LineFor<OrderOf<'if'>>;
type RealmRule = (world: World, warlord: Warlord, order: RealmOrder) => Done;

export function judgeTreaties(world: World, sheets: OrderSheet[], signed: Treaty[]): void {
  for (const { warlord, entries } of sheets) {
    for (const entry of entries.filter(isUnjudged)) {
      const { condition } = entry.order;
      if (condition.kind !== 'treaty') continue;
      const wanted = [warlord.seat, condition.partner ?? warlord.seat];
      const holds = signed.some(({ parties }) => wanted.every((seat) => parties.includes(seat)));
      decide(world, entry, holds);
    }
  }
}

/** With a partner named, a gift from them counts too. With none, every trade that the writer ordered must go through. */
export function judgeTrades(world: World, sheets: OrderSheet[]): void {
  const trades = sheets.flatMap((sheet) =>
    linesOf(sheet).flatMap(({ order, verdict }) =>
      order?.type === 'trade' && (verdict === 'ok' || verdict === 'failed' || verdict === 'vetoed')
        ? [{ from: sheet.warlord.seat, to: order.partner, isDone: verdict === 'ok' }]
        : [],
    ),
  );
  function goesThrough(seat: SeatId, partner: SeatId | undefined): boolean {
    const own = trades.filter(({ from, to }) => from === seat && to === (partner ?? to));
    if (own.length > 0) return own.every(({ isDone }) => isDone);
    return trades.some(({ from, to, isDone }) => isDone && to === seat && from === (partner ?? from));
  }
  for (const { warlord, entries } of sheets) {
    for (const entry of entries.filter(isUnjudged)) {
      const { condition } = entry.order;
      if (condition.kind === 'trade') decide(world, entry, goesThrough(warlord.seat, condition.partner));
    }
  }
}

/** All of its orders together, tried on a copy of the realm. One that fails for another reason is left to say so. */
export function judgeMeans(world: World, warlord: Warlord, entry: SheetLine, rule: RealmRule): void {
  if (!isUnjudged(entry) || entry.order.condition.kind !== 'affordable') return;
  const copy = klona({ ...warlord, filing: null });
  const trial = withWarlord(world, copy);
  const isShort = (order: Order): boolean =>
    isRealmOrder(order) && attempt(() => rule(trial, copy, order)) instanceof Shortfall;
  decide(world, entry, !entry.order.orders.some(isShort));
}

/**
 * One round of judging, and whether it decided anything. An answering attack may meet someone else's condition, so those
 * that fail are judged last, and one with no `otherwise` stays open for as long as anything can happen.
 */
export function judgeAttacks(world: World, sheets: OrderSheet[]): boolean {
  const open = sheets.flatMap(({ warlord, entries }) =>
    entries.filter(isUnjudged).flatMap((entry) => {
      const { condition } = entry.order;
      if (condition.kind !== 'attack' && condition.kind !== 'attacked') return [];
      return [{ entry, attacks: attacksMeeting(world, warlord.seat, condition) }];
    }),
  );
  const met = open.filter(({ attacks }) => attacks.length > 0);
  const withOtherwise = open.filter(({ entry }) => entry.order.otherwise.length > 0);
  const decided = [met, withOtherwise, open].find(({ length }) => length > 0) ?? [];
  for (const { entry, attacks } of decided) decide(world, entry, attacks.length > 0, attacks);
  return decided.length > 0;
}

/** Wars come first. Who is behind a raid is a secret, so no raid meets a condition that names the attacker. */
function attacksMeeting(
  { conflicts }: World,
  writer: SeatId,
  condition: Extract<Condition, { kind: 'attack' | 'attacked' }>,
): Conflict[] {
  const { by } = condition;
  const { on, at } = condition.kind === 'attack' ? condition : { on: writer, at: undefined };
  const meeting = conflicts.filter(
    ({ kind, target, attacker, defender }) =>
      (by === undefined || (kind === 'war' && membersOf(attacker).includes(by))) &&
      defender.leader === (on ?? defender.leader) &&
      target === (at ?? target),
  );
  const wars = meeting.filter(({ kind }) => kind === 'war');
  return wars.length > 0 ? wars : meeting;
}

function isUnjudged(entry: SheetLine): entry is Conditional {
  return entry.order?.type === 'if' && entry.verdict === 'waiting' && !entry.branch;
}

function decide(world: World, entry: Conditional, holds: boolean, attacks: Conflict[] = []): void {
  const orders = (holds ? entry.order.orders : entry.order.otherwise).flatMap((order) => aimedAt(order, attacks));
  entry.answer = holds ? 'The condition is met' : 'The condition is not met';
  entry.branch = orders.map((order) => Object.assign(newLine(order), { reading: writeOrder(world, order) }));
}

/** A battle order that names no battle is for the attack that met the condition, and a plan for each such attack. */
function aimedAt(order: Order, attacks: Conflict[]): Order[] {
  const isPlan = isPlanOrder(order) && order.type !== 'pillage';
  if ((!isPlan && !isCouncilOrder(order)) || order.at !== undefined) return [order];
  const fitting = attacks.filter((attack) => order.type !== 'join' || openRole(attack, order.leader));
  const targets = [...new Set(fitting.map(({ target }) => target))].slice(0, isPlan ? undefined : 1);
  return targets.length > 0 ? targets.map((at) => ({ ...order, at })) : [order];
}

/** Sums up each branch on its condition's line, which is the one that the writer wrote. */
export function answerConditions({ entries }: OrderSheet): void {
  for (const entry of entries) {
    const { branch } = entry;
    if (!branch) continue;
    const answers = branch.map(({ reading, answer }) => `${reading}: ${answer}`);
    const failed = branch.find(({ verdict }) => verdict === 'failed');
    entry.answer += branch.length > 0 ? `, so ${answers.join(' And ')}` : ', so nothing is done.';
    entry.verdict = failed ? 'failed' : 'ok';
    entry.refusal = failed?.refusal ?? null;
    for (const { spent, left, warnings } of branch) {
      addTo(entry.spent, spent);
      entry.left = left ?? entry.left;
      entry.warnings.push(...warnings);
    }
  }
}
