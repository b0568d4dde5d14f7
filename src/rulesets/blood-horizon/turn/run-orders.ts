import { refuse } from '../../../engine/refusal.ts';
import type { RuleContext } from '../../../engine/ruleset.ts';
import { counted } from '../../../language/text.ts';
import {
  addStanding,
  carryOut,
  type Done,
  linesOf,
  newLine,
  type OrderSheet,
  ofType,
  waiting,
} from '../basics/order-sheet.ts';
import { hearCalls, refuseCall } from '../diplomacy/calls.ts';
import { dissolveByAgreement, forgive, renounce } from '../diplomacy/ending.ts';
import { deliverPayments, setPaymentsAside } from '../diplomacy/payments.ts';
import { propose, withdrawProposal } from '../diplomacy/proposals.ts';
import { answerProposals } from '../diplomacy/signing.ts';
import { answerEvent } from '../events/choices.ts';
import { commitSacrilege } from '../faith/favour.ts';
import { holdCensus, sendAgitator, sendSpy } from '../intrigue/missions.ts';
import { marchOn, move } from '../map/marching.ts';
import { countryOf } from '../map/routes.ts';
import { isPlanOrder, isRealmOrder, type Order, type OrderOf, type RealmOrder } from '../order.ts';
import { disband, train } from '../realm/army.ts';
import { build, raze } from '../realm/buildings.ts';
import { convert, sell } from '../realm/conversions.ts';
import { drain, foundKingdom, makeProclamation, nameProvince, orderSwitch } from '../realm/decrees.ts';
import { sendExpedition } from '../realm/exploring.ts';
import { choose } from '../realm/income.ts';
import { adoptPolicy, payPolicy, stopPolicy } from '../realm/policies.ts';
import { repair } from '../realm/repairs.ts';
import { addStandingOrder, stopStandingOrder } from '../realm/standing-orders.ts';
import { settleTrades } from '../realm/trades.ts';
import { keepFirst, payFirst } from '../realm/upkeep.ts';
import { ask } from '../rulings/queue.ts';
import type { Warlord, World } from '../state.ts';
import { assign, bar, extend, hasten, join, nameCommander } from '../war/council.ts';
import { announceRaids, declareWars, launchRaid, sortRaids } from '../war/declarations.ts';
import { filePlan } from '../war/plans.ts';
import { answerConditions, judgeAttacks, judgeMeans, judgeTrades, judgeTreaties } from './conditions.ts';

type Rule<Group extends Order> = (world: World, warlord: Warlord, order: Group) => Done;

interface Step {
  world: World;
  sheets: OrderSheet[];
  context: RuleContext;
  /** The types of order on the sheets. Most rules have nothing to do, and this spares them a search. */
  written: Set<Order['type']>;
}

/** Answers every order on the sheets. Each step takes the warlords in seat order, so who filed first never matters. */
export function runOrders(world: World, sheets: OrderSheet[], context: RuleContext): void {
  if (world.phase === 'orders') for (const sheet of sheets) runStandingOrders(world, sheet);
  const step: Step = { world, sheets, context, written: new Set() };
  for (const { entries } of sheets) for (const { order } of entries) if (order) noteTypes(step.written, order);

  hearCalls(world, sheets);
  makeTreaties(step);
  settleAccounts(step);
  if (world.phase === 'orders') {
    for (const sheet of sheets) ruleRealm(world, sheet);
    marchArmies(world, sheets);
    attack(step);
  }
  while (step.written.has('if') && judgeAttacks(world, sheets)) runAnswers(step);
  if (world.phase === 'orders') announceRaids(world);
  each(step, 'join', join);
  each(step, 'refuse call', refuseCall);
  each(step, 'commander', nameCommander);
  each(step, 'bar', bar);
  each(step, 'extend', extend);
  each(step, 'hasten', hasten);
  each(step, 'assign', assign);
  for (const sheet of sheets) runEach(world, sheet, isPlanOrder, filePlan);
  each(step, 'ask', ask);
  each(step, 'proclaim', makeProclamation);
  sortRaids(world);
  for (const sheet of sheets) answerTheRest(world, sheet);
  if (step.written.has('if')) for (const sheet of sheets) answerConditions(sheet);
}

function each<Type extends Order['type']>(step: Step, type: Type, rule: Rule<OrderOf<Type>>): void {
  if (step.written.has(type)) for (const sheet of step.sheets) runEach(step.world, sheet, ofType(type), rule);
}

/** Old treaties end before new ones begin, and a proposal that is withdrawn can no longer be signed. */
function makeTreaties(step: Step): void {
  const { world, sheets, written } = step;
  if (written.has('renounce')) dissolveByAgreement(world, sheets);
  giveUpClaims(step);
  each(step, 'propose', propose);
  each(step, 'withdraw proposal', withdrawProposal);
  const isAnswered = written.has('propose') || written.has('sign') || written.has('reject');
  const signed = isAnswered ? answerProposals(world, sheets) : [];
  if (written.has('if')) judgeTreaties(world, sheets, signed);
}

function giveUpClaims(step: Step): void {
  each(step, 'renounce', renounce);
  each(step, 'forgive', forgive);
}

/** Treaties' payments, and trades. Then come the gifts that waited to see how those went. */
function settleAccounts(step: Step): void {
  const { world, sheets, written } = step;
  const payments = setPaymentsAside(world, sheets);
  if (world.phase === 'orders') settleTrades(world, sheets);
  deliverPayments(world, sheets, payments);
  if (!written.has('if')) return;
  judgeTrades(world, sheets);
  giveUpClaims(step);
  if (world.phase === 'orders') settleTrades(world, sheets);
}

function attack(step: Step): void {
  declareWars(step.world, step.sheets, step.context);
  each(step, 'raid', launchRaid);
}

/** Orders that waited to see who attacks take the same steps as those before them. */
function runAnswers(step: Step): void {
  const { world, sheets } = step;
  giveUpClaims(step);
  if (world.phase !== 'orders') return;
  settleTrades(world, sheets);
  for (const sheet of sheets) runRealmOrders(world, sheet);
  each(step, 'move', (_, warlord, order) => move(world, countryOf(world), warlord, order));
  attack(step);
}

function noteTypes(types: Set<Order['type']>, order: Order): void {
  types.add(order.type);
  if (order.type === 'if') for (const { type } of [...order.orders, ...order.otherwise]) types.add(type);
}

function runStandingOrders(world: World, sheet: OrderSheet): void {
  runEach(world, sheet, ofType('stop every turn'), stopStandingOrder);
  runEach(world, sheet, ofType('every turn'), addStandingOrder);
  for (const order of sheet.warlord.standingOrders) addStanding(world, sheet, order);
}

function runEach<Group extends Order>(
  world: World,
  sheet: OrderSheet,
  wanted: (order: Order) => order is Group,
  rule: Rule<Group>,
): void {
  const { warlord } = sheet;
  for (const entry of waiting(sheet, wanted)) carryOut(world, warlord, entry, () => rule(world, warlord, entry.order));
}

/** Written orders, then standing orders, then policies. */
function ruleRealm(world: World, sheet: OrderSheet): void {
  const { warlord } = sheet;
  runRealmOrders(world, sheet);
  for (const province of warlord.provinces) {
    const { policy } = province;
    if (!policy) continue;
    policy.paid = false;
    if (!province.active) continue;
    const entry = newLine();
    entry.text = `${policy.name} in ${province.id}`;
    sheet.entries.push(entry);
    carryOut(world, warlord, entry, () => payPolicy(world, warlord, province));
  }
}

/** "If I can afford it" is judged where it stands, on what the orders above it have left. */
function runRealmOrders(world: World, sheet: OrderSheet): void {
  const { warlord } = sheet;
  for (const entry of sheet.entries) {
    if (entry.verdict !== 'waiting') continue;
    judgeMeans(world, warlord, entry, realmOrder);
    for (const line of entry.branch ?? [entry]) {
      const { order, verdict } = line;
      if (order && verdict === 'waiting' && isRealmOrder(order)) {
        carryOut(world, warlord, line, () => realmOrder(world, warlord, order));
      }
    }
  }
}

/** After everyone has built, so that a new road serves at once and the order of seats does not matter. */
function marchArmies(world: World, sheets: OrderSheet[]): void {
  const country = countryOf(world);
  for (const sheet of sheets) {
    runEach(world, sheet, ofType('move'), (_, warlord, order) => move(world, country, warlord, order));
    if (world.pack.settings.strategicMap) marchOn(world, country, sheet.warlord);
  }
}

export function realmOrder(world: World, warlord: Warlord, order: RealmOrder): Done {
  const rule = REALM_RULES[order.type] as Rule<RealmOrder>;
  return rule(world, warlord, order);
}

const REALM_RULES: { [Type in RealmOrder['type']]: Rule<OrderOf<Type>> } = {
  build,
  repair,
  raze(world, warlord, order) {
    const done = raze(world, warlord, order);
    commitSacrilege(world.pack, warlord, order.building);
    return done;
  },
  activate: orderSwitch,
  deactivate: orderSwitch,
  name: nameProvince,
  drain,
  choose,
  convert,
  sell,
  policy: adoptPolicy,
  'stop policy': stopPolicy,
  expedition: sendExpedition,
  'found kingdom': foundKingdom,
  census: holdCensus,
  answer: answerEvent,
  spy: sendSpy,
  incite: sendAgitator,
  train,
  disband,
  'pay first': payFirst,
  'keep first': keepFirst,
};

function answerTheRest(world: World, sheet: OrderSheet): void {
  if (sheet.entries.every(({ verdict }) => verdict !== 'waiting')) return;
  const discarded = sheet.entries.filter(({ verdict }) => verdict === 'replaced').length;
  const ordered = sheet.entries.some(({ post, verdict }) => post !== null && verdict === 'ok');
  runEach(world, sheet, ofType('replace orders'), () => ({ result: `It discards ${counted(discarded, 'order')}.` }));
  runEach(world, sheet, ofType('pass'), () => ({
    result: 'No orders, on purpose. Standing orders and policies go on.',
    warnings: ordered ? ['You have written other orders too, and they still run.'] : [],
  }));
  for (const entry of linesOf(sheet).filter(({ verdict }) => verdict === 'waiting')) {
    carryOut(world, sheet.warlord, entry, () =>
      refuse(
        'The turn has paused for battle plans, and takes only orders about battles and treaties. Give this one next turn.',
      ),
    );
  }
}
