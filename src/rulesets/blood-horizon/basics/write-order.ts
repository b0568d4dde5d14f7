import { counted } from '../../../language/text.ts';
import { resourceType } from '../content/lookup.ts';
import type { Pack } from '../content/schema.ts';
import type { Bundle, Condition, Line, Order, OrderOf, TreatyText } from '../order.ts';
import type { World } from '../state.ts';
import { worth, writeResources, writeUnits } from './amounts.ts';
import { writeGivenName } from './given-names.ts';
import { nameAt } from './warlords.ts';
import { writeTerms } from './write-terms.ts';

/** An order in its one canonical form, which reads back as the same order. */
export function writeOrder(world: World, order: Order): string {
  const write = WRITERS[order.type] as Writer<Order>;
  const place = 'place' in order && order.type !== 'drain' ? phrase('in', order.place) : '';
  const at = 'at' in order ? phrase(order.type === 'assign' ? 'to' : 'at', order.at) : '';
  const by = 'turns' in order ? ` by ${order.turns}` : '';
  return write(order, world) + place + at + by;
}

/** "3 Scrap, 1 Warriors, P5", or "nothing". */
export function writeBundle({ pack }: World, { resources, units, provinces }: Bundle): string {
  const parts = [
    ...(worth(resources) > 0 ? [writeResources(pack, resources)] : []),
    ...(worth(units) > 0 ? [writeUnits(pack, units)] : []),
    ...provinces,
  ];
  return parts.join(', ') || NOTHING;
}

export function writeLine(line: Line): string {
  return line.map(({ unit, count }) => (count === undefined ? unit : `${count} ${unit}`)).join(', ') || NOTHING;
}

/** What this game calls the building in which an army can hold. */
export function fortressName(pack: Pack): string {
  const fortress = Object.entries(pack.buildings).find(([, { effects }]) =>
    effects.some(({ type }) => type === 'fortress'),
  );
  return fortress?.[0] ?? 'fortress';
}

const NOTHING = 'nothing';

type Writer<Group extends Order> = (order: Group, world: World) => string;

/** Each writes its order up to where it happens, which `writeOrder` adds. */
const WRITERS: { [Type in Order['type']]: Writer<OrderOf<Type>> } = {
  build: ({ building, count }) => `build ${count === 1 ? '' : `${count} `}${building}`,
  repair: ({ building }) => `repair ${building}`,
  raze: ({ building }) => `raze ${building}`,
  activate: ({ province }) => `activate ${province}`,
  deactivate: ({ province }) => `deactivate ${province}`,
  name: ({ province, name }) => `name ${province} ${writeGivenName(name)}`,
  drain: ({ place }) => (place ? `drain ${place}` : 'drain'),
  choose: ({ resource, bonus, building }) => `choose ${resource}${phrase('for', [bonus, building].join(' ').trim())}`,
  convert: (order, { pack }) => `${order.verb} ${writeProduct(pack, order)}`,
  sell: ({ goods }, { pack }) => `sell ${writeResources(pack, goods)}`,
  policy: ({ policy, track }) => `policy ${policy}${phrase('for', track)}`,
  'stop policy': () => 'stop policy',
  expedition: ({ count }) => `send ${count === 1 ? 'expedition' : counted(count, 'expedition')}`,
  'found kingdom': ({ name }) => `found kingdom ${writeGivenName(name)}`,
  census: () => 'hold census',
  answer: ({ event, choice }) => `answer ${event} with ${choice}`,
  spy: ({ rival }, world) => `spy on ${nameAt(world, rival)}`,
  incite: ({ target }) => `incite ${target}`,
  train: ({ unit, count }) => `train ${count} ${unit}`,
  disband: ({ unit, count }) => `disband ${count} ${unit}`,
  'pay first': ({ resource }) => `pay upkeep with ${resource} first`,
  'keep first': ({ names }) => `keep ${names.join(', ') || NOTHING} first`,
  trade: writeTrade,
  move: writeMove,
  'declare war': ({ defender, target }, world) =>
    `declare war${phrase('on', defender && nameAt(world, defender))} for ${target}`,
  raid: ({ target, units }, { pack }) => `raid ${target} with ${writeUnits(pack, units)}`,
  join: ({ leader }, world) => `join ${nameAt(world, leader)}`,
  bar: ({ ally }, world) => `bar ${nameAt(world, ally)}`,
  commander: ({ commander }, world) => `commander ${nameAt(world, commander)}`,
  extend: () => 'extend war',
  hasten: () => 'hasten war',
  assign: ({ units }, { pack }) => `assign ${writeUnits(pack, units)}`,
  stance: ({ stance }) => `stance ${stance}`,
  line: ({ line, against }) => `line ${writeLine(line)}${phrase('against', against)}`,
  position: ({ position }) => (position ? `take the ${position}` : 'stand where the commander says'),
  withdraw: ({ round }) => (round === null ? 'fight to the end' : `withdraw after round ${round}`),
  'withdraw after losses': ({ losses }) => `withdraw after ${losses} ${losses === 1 ? 'loss' : 'losses'}`,
  hold: ({ fortress }, { pack }) => `hold the ${fortressName(pack)}${phrase('in', fortress)}`,
  sally: () => 'sally',
  storm: () => 'storm',
  bypass: () => 'bypass',
  redeploy: () => 'redeploy',
  'change site': ({ site }) => `change site to ${site ?? 'open ground'}`,
  'clear plan': ({ at }) => (at === undefined ? 'clear standing plan' : 'clear plan'),
  pillage: ({ building, province }) => `pillage ${building} in ${province}`,
  propose: (order, world) => aboutTreaty('propose to', order, world),
  'withdraw proposal': (order, world) => aboutTreaty('withdraw proposal to', order, world),
  sign: (order, world) => aboutTreaty('sign treaty with', order, world),
  reject: (order, world) => aboutTreaty('reject treaty with', order, world),
  renounce: (order, world) => aboutTreaty('renounce treaty with', order, world),
  forgive: ({ partner }, world) => `forgive debt of ${nameAt(world, partner)}`,
  'refuse call': ({ partner }, world) => `refuse call from ${nameAt(world, partner)}`,
  if: writeConditional,
  'every turn': ({ order }, world) => `every turn: ${writeOrder(world, order)}`,
  'stop every turn': ({ order }, world) => `stop every turn${order ? `: ${writeOrder(world, order)}` : ''}`,
  ask: ({ text }) => `ask: ${text}`,
  proclaim: ({ text }) => `proclaim: ${text}`,
  cancel: ({ order }, world) => `cancel ${writeOrder(world, order)}`,
  pass: () => 'pass',
  'replace orders': () => 'replace orders',
};

function aboutTreaty(verb: string, order: { partner: string; treaty?: TreatyText | undefined }, world: World): string {
  const { partner, treaty } = order;
  const opening = `${verb} ${nameAt(world, partner)}`;
  if (!treaty) return opening;
  const terms = writeTerms(world, treaty.terms, (seat) => (seat === partner ? nameAt(world, seat) : null));
  return `${opening}${treaty.secret ? ' in secret' : ''}: ${terms}`;
}

function writeConditional({ condition, orders, otherwise }: OrderOf<'if'>, world: World): string {
  const write = (branch: Order[]): string => branch.map((order) => writeOrder(world, order)).join('; ');
  const test = writeCondition(world, condition);
  if (orders.length === 0) return `unless ${test}: ${write(otherwise)}`;
  return `if ${test}: ${write(orders)}${otherwise.length > 0 ? `; otherwise: ${write(otherwise)}` : ''}`;
}

/** What follows "if". */
export function writeCondition(world: World, condition: Condition): string {
  const name = (seat: string | undefined): string | undefined => seat && nameAt(world, seat);
  switch (condition.kind) {
    case 'affordable':
      return 'I can afford it';
    case 'trade':
    case 'treaty':
      return `my ${condition.kind}${phrase('with', name(condition.partner))} goes through`;
    case 'attacked':
      return condition.by ? `${name(condition.by)} attacks me` : 'I am attacked';
    case 'attack': {
      const victim = condition.at ?? name(condition.on) ?? 'anyone';
      return condition.by ? `${name(condition.by)} attacks ${victim}` : `${victim} is attacked`;
    }
  }
}

function writeMove({ units, from, to }: OrderOf<'move'>): string {
  const who = units.length > 0 ? writeLine(units) : 'everything';
  return from === to ? `halt ${who} in ${to}` : `move ${who}${phrase('from', from)} to ${to}`;
}

function writeTrade({ partner, give, get }: OrderOf<'trade'>, world: World): string {
  const [name, given, got] = [nameAt(world, partner), writeBundle(world, give), writeBundle(world, get)];
  if (got === NOTHING) return `give ${given} to ${name}`;
  return given === NOTHING ? `accept ${got} from ${name}` : `trade ${given} to ${name} for ${got}`;
}

/** A token goes by its short name, as in "write Text". */
function writeProduct(pack: Pack, { into, count }: OrderOf<'convert'>): string {
  if (count > 1) return `${count} ${into}`;
  const { kind, aliases } = resourceType(pack, into);
  return kind === 'token' ? (aliases[0] ?? into) : into;
}

function phrase(preposition: string, object: string | undefined): string {
  return object ? ` ${preposition} ${object}` : '';
}
