import { refuse } from '../../../engine/refusal.ts';
import type { Table } from '../../../engine/ruleset.ts';
import { counted } from '../../../language/text.ts';
import { marchOn, move } from '../map/marching.ts';
import { countryOf } from '../map/routes.ts';
import { isPlanOrder, isRealmOrder, type Order, type OrderOf, type RealmOrder } from '../orders/order.ts';
import { ask } from '../rulings/queue.ts';
import type { Warlord, World } from '../state.ts';
import { disband, train } from './army.ts';
import { build, raze } from './buildings.ts';
import { convert, sell } from './conversions.ts';
import { assign, bar, extend, hasten, join, nameCommander } from './council.ts';
import { announceRaids, declareWars, launchRaid, sortRaids } from './declarations.ts';
import { addStanding, carryOut, type Docket, newEntry, ofType, waiting } from './docket.ts';
import type { Done } from './done.ts';
import { sendExpedition } from './exploring.ts';
import { choose } from './income.ts';
import { filePlan } from './plans.ts';
import { adoptPolicy, payPolicy, stopPolicy } from './policies.ts';
import { drain, foundKingdom, holdCensus, nameProvince, orderSwitch } from './realm.ts';
import { repair } from './repairs.ts';
import { addStandingOrder, stopStandingOrder } from './standing-orders.ts';
import { settleTrades } from './trades.ts';
import { keepFirst, payFirst } from './upkeep.ts';

type Rule<Group extends Order> = (world: World, warlord: Warlord, order: Group) => Done;

/** Answers every order on the dockets. Each step takes the warlords in seat order, so who filed first never matters. */
export function runOrders(world: World, dockets: Docket[], table: Table): void {
  function each<Group extends Order>(wanted: (order: Order) => order is Group, rule: Rule<Group>): void {
    for (const docket of dockets) runEach(world, docket, wanted, rule);
  }

  if (world.phase === 'orders') {
    each(ofType('stop every turn'), stopStandingOrder);
    each(ofType('every turn'), addStandingOrder);
    for (const docket of dockets) for (const order of docket.warlord.standingOrders) addStanding(world, docket, order);
    settleTrades(world, dockets);
    for (const docket of dockets) ruleRealm(world, docket);
    marchArmies(world, dockets);
    declareWars(world, dockets, table);
    each(ofType('raid'), launchRaid);
    announceRaids(world);
  }
  each(ofType('join'), join);
  each(ofType('commander'), nameCommander);
  each(ofType('bar'), bar);
  each(ofType('extend'), extend);
  each(ofType('hasten'), hasten);
  each(ofType('assign'), assign);
  each(isPlanOrder, filePlan);
  each(ofType('ask'), ask);
  sortRaids(world);
  for (const docket of dockets) answerTheRest(world, docket);
}

function runEach<Group extends Order>(
  world: World,
  docket: Docket,
  wanted: (order: Order) => order is Group,
  rule: Rule<Group>,
): void {
  const { warlord } = docket;
  for (const entry of waiting(docket, wanted)) carryOut(world, warlord, entry, () => rule(world, warlord, entry.order));
}

/** Written orders, then standing orders, then policies. */
function ruleRealm(world: World, docket: Docket): void {
  const { warlord } = docket;
  runEach(world, docket, isRealmOrder, realmOrder);
  for (const province of warlord.provinces) {
    const { policy } = province;
    if (!policy) continue;
    policy.paid = false;
    if (!province.active) continue;
    const entry = newEntry({ text: `${policy.name} in ${province.id}` });
    docket.entries.push(entry);
    carryOut(world, warlord, entry, () => payPolicy(world, warlord, province));
  }
}

/** After everyone has built, so that a new road serves at once and the order of seats does not matter. */
function marchArmies(world: World, dockets: Docket[]): void {
  const country = countryOf(world);
  for (const docket of dockets) {
    runEach(world, docket, ofType('move'), (_, warlord, order) => move(world, country, warlord, order));
    if (world.pack.settings.strategicMap) marchOn(world, country, docket.warlord);
  }
}

export function realmOrder(world: World, warlord: Warlord, order: RealmOrder): Done {
  const rule = REALM_RULES[order.type] as Rule<RealmOrder>;
  return rule(world, warlord, order);
}

const REALM_RULES: { [Type in RealmOrder['type']]: Rule<OrderOf<Type>> } = {
  build,
  repair,
  raze,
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
  train,
  disband,
  'pay first': payFirst,
  'keep first': keepFirst,
};

function answerTheRest(world: World, docket: Docket): void {
  const discarded = docket.entries.filter(({ verdict }) => verdict === 'replaced').length;
  const ordered = docket.entries.some(({ post, verdict }) => post !== null && verdict === 'ok');
  runEach(world, docket, ofType('replace orders'), () => ({ result: `It discards ${counted(discarded, 'order')}.` }));
  runEach(world, docket, ofType('pass'), () => ({
    result: 'No orders, on purpose. Standing orders and policies go on.',
    warnings: ordered ? ['You have written other orders too, and they still run.'] : [],
  }));
  for (const entry of docket.entries.filter(({ verdict }) => verdict === 'waiting')) {
    carryOut(world, docket.warlord, entry, () =>
      refuse('The turn has paused for battle plans, and takes only orders about battles. Give this one next turn.'),
    );
  }
}
