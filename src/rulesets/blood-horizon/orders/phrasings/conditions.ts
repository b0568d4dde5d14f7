import type { SeatId } from '../../../../engine/people.ts';
import { attempt, Refusal, refuse } from '../../../../engine/refusal.ts';
import { Grammar, phrasingsWith } from '../../../../language/grammar.ts';
import { writeOrder } from '../../basics/write-order.ts';
import {
  type BranchOrder,
  branchOrderSchema,
  type Condition,
  isRealmOrder,
  MAX_IN_BRANCH,
  type Order,
} from '../../order.ts';
import { needsConsent } from '../../realm/trades.ts';
import { readProvince, SLOTS } from '../slots.ts';
import type { Vocabulary } from '../vocabulary.ts';

/** A condition, and whether the orders are for when it holds or when it does not. */
export interface Test {
  condition: Condition;
  holds: boolean;
}

type Victim = 'me' | { on?: SeatId; at?: string };

const phrasing = phrasingsWith<Vocabulary, Condition>()({ ...SLOTS, victim: readVictim, attacker: readAttacker });

const CONDITIONS = new Grammar([
  phrasing('if [i|we] can afford [it|them|that|this|to]', () => ({ kind: 'affordable' })),
  phrasing('if affordable', () => ({ kind: 'affordable' })),
  phrasing('if attacked|invaded [by {attacker}]', ({ attacker }) => attack(attacker, 'me')),
  phrasing('if {victim} am|is|are|get|gets attacked|invaded [by {attacker}]', ({ victim, attacker }) =>
    attack(attacker, victim),
  ),
  phrasing('if {attacker} attacks|attack|invades|invade [{victim}]', ({ attacker, victim = 'me' }) =>
    attack(attacker, victim),
  ),
  phrasing('if {attacker} declares|declare war [on|against|for {victim}]', ({ attacker, victim = 'me' }) =>
    attack(attacker, victim),
  ),
  phrasing('if [the|my|our|a|this|that] trade [with {warlord}] goes|go through', ({ warlord }) => ({
    kind: 'trade',
    partner: warlord,
  })),
  phrasing('if [the|my|our|a|this|that] treaty [with {warlord}] goes|go through', ({ warlord }) => ({
    kind: 'treaty',
    partner: warlord,
  })),
  phrasing('if [the|my|our|a|this|that] treaty [with {warlord}] is signed', ({ warlord }) => ({
    kind: 'treaty',
    partner: warlord,
  })),
  phrasing('if {warlord} signs|sign [the|my|our treaty]', ({ warlord }) => ({ kind: 'treaty', partner: warlord })),
]);

const DENIAL = / (?:(?:does|do) not|doesn't|don't|not)(?= )|(?<= (?:is|are|ca))n't|(?<= can)not/i;

/** From its "if" or "unless" on. Undefined for a condition outside the set, which is the referee's to judge. */
export function readTest(text: string, names: Vocabulary): Test | undefined {
  const plain = text
    .replace(/^unless /i, 'if ')
    .replace(/ (i|we)'(?:m|re) /i, ' $1 am ')
    .replace(/ this turn$/i, '')
    .replace(/ (?:falls through|fails)$/i, ' does not go through');
  const isDenied = DENIAL.test(plain);
  const condition = attempt(() => CONDITIONS.read(plain.replace(DENIAL, '').replace(/ ca /i, ' can '), names));
  return condition instanceof Refusal ? undefined : { condition, holds: isDenied === /^unless /i.test(text) };
}

/** Refuses an order that could not wait for this condition. */
export function conditional(
  names: Pick<Vocabulary, 'world'>,
  { condition, holds }: Test,
  given: Order[],
  otherwise: Order[],
): Order {
  const [orders, others] = [branchOf(names, condition, given), branchOf(names, condition, otherwise)];
  const order = { type: 'if', condition, orders: holds ? orders : others, otherwise: holds ? others : orders } as const;
  if (condition.kind === 'affordable' && order.orders.length === 0) {
    refuse('Say what you hope to afford: "if I can afford it: ORDER; otherwise: ORDER".');
  }
  return order;
}

function branchOf({ world }: Pick<Vocabulary, 'world'>, { kind }: Condition, orders: Order[]): BranchOrder[] {
  if (orders.length > MAX_IN_BRANCH) refuse(`A condition may govern at most ${MAX_IN_BRANCH} orders.`);
  return orders.map((order) => {
    const reading = `"${writeOrder(world, order)}"`;
    if (kind === 'affordable' && !isRealmOrder(order))
      refuse(`${reading} is not a purchase, so it cannot wait on its price.`);
    if (kind !== 'treaty' && order.type === 'trade' && needsConsent(order)) {
      refuse(`Trades are settled before that condition is known, so ${reading} cannot wait for it.`);
    }
    return branchOrderSchema.safeParse(order).data ?? refuse(`${reading} cannot have a condition.`);
  });
}

function attack(by: SeatId | undefined, victim: Victim): Condition {
  return victim === 'me' ? { kind: 'attacked', by } : { kind: 'attack', by, ...victim };
}

const ANYONE = /^(?:any|some)(?:one|body)$/i;

function readAttacker(text: string, { warlords }: Vocabulary): SeatId | undefined {
  return ANYONE.test(text) ? undefined : warlords.read(text);
}

function readVictim(text: string, names: Vocabulary): Victim {
  const on = names.warlords.find(text);
  if (/^(?:i|we|me|us)$/i.test(text) || (on && on === names.writer?.seat)) return 'me';
  if (on) return { on };
  return ANYONE.test(text) ? {} : { at: readProvince(text, names) };
}
