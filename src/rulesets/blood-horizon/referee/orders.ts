import { z } from 'zod';
import { REFEREE_ONLY } from '../../../engine/notice.ts';
import { refuse } from '../../../engine/refusal.ts';
import { looseSpelling } from '../../../language/names.ts';
import { joinWords } from '../../../language/text.ts';
import {
  addStanding,
  type Done,
  isStruckBy,
  isVetoOf,
  type NamedLine,
  namedLines,
  openSheet,
  strikes,
} from '../basics/order-sheet.ts';
import { warlordAt } from '../basics/warlords.ts';
import { writeOrder } from '../basics/write-order.ts';
import { fileForComputer } from '../bots/filing.ts';
import { isPlanOrder, type Order, type Sentence } from '../order.ts';
import { readNamedOrders } from '../orders/read.ts';
import { choose } from '../realm/income.ts';
import { adoptPolicy, stopPolicy } from '../realm/policies.ts';
import { addStandingOrder, stopStandingOrder } from '../realm/standing-orders.ts';
import { keepFirst, payFirst } from '../realm/upkeep.ts';
import { amendOrders, filedParts } from '../seats/amending.ts';
import type { Veto, Warlord, World } from '../state.ts';
import { filePlan } from '../war/plans.ts';
import { editsIn, inPrivate, reasonFor, seated } from './edit.ts';
import { chosenWarlord, field, seat, text } from './fields.ts';
import { REFEREE_SLOTS } from './slots.ts';

type Ordered = Extract<Sentence, { kind: 'order' }>;

const edit = editsIn('Orders', REFEREE_SLOTS);

const order = field(text, { label: 'The order, as a player would type it' });
const occurrence = field(z.int().positive(), {
  label: 'Which, from the top',
  tick: 'It is one of several identical orders',
}).optional();

export const ORDER_EDITS = [
  edit({
    type: 'veto',
    title: 'Veto an order',
    help: 'Stops an order for this step, so a standing order runs again in the next. The player learns of it from the report.',
    fields: { seat, order, occurrence },
    sweeping: false,
    typed: (say) => [say('veto {warlord} : {order:text}', seated)],
    apply({ game: world }, edit) {
      const warlord = warlordAt(world, edit.seat);
      const orders = readings(world, warlord, edit.order);
      fileForComputer(world, warlord);
      const filing = warlord.filing ?? { posts: [], ready: false, vetoes: [] };
      warlord.filing = filing;
      for (const order of orders) {
        const lines = linesOf(world, warlord);
        const named = lines.filter((line) => isStruckBy({ order, occurrence: edit.occurrence }, line));
        const last = named.findLast(({ entry }) => entry.verdict === 'waiting') ?? named.at(-1);
        if (!last) refuseUnfiled(warlord, order, lines);
        const isOne =
          edit.occurrence !== undefined || (named.length > 1 && named.every((line) => line.order === last.order));
        const struck = isOne ? { order: last.order, occurrence: last.occurrence } : { order };
        const others = filing.vetoes.filter(
          (old) => old.order !== struck.order || old.occurrence !== struck.occurrence,
        );
        filing.vetoes = [...others, { ...struck, reason: reasonFor(warlord, edit) }];
      }
      return { text: `The referee vetoes ${warlord.name}'s ${quoted(orders)}.`, audience: REFEREE_ONLY };
    },
  }),
  edit({
    type: 'lift veto',
    title: 'Lift a veto',
    help: 'Lets a vetoed order run after all.',
    fields: {
      seat,
      order: field(text, { options: (at) => chosenWarlord(at)?.filing?.vetoes.map(({ order }) => order) ?? [] }),
      occurrence,
    },
    sweeping: false,
    typed: (say) => [say('unveto {warlord} : {order:text}', seated)],
    apply({ game: world }, edit) {
      const warlord = warlordAt(world, edit.seat);
      const orders = readings(world, warlord, edit.order);
      const { filing } = warlord;
      const isLifted = (old: Veto, order: string): boolean =>
        edit.occurrence === undefined ? isVetoOf(old.order, order) : strikes(old, order, () => edit.occurrence ?? 1);
      const kept = filing?.vetoes.filter((old) => !orders.some((order) => isLifted(old, order))) ?? [];
      if (!filing || kept.length === filing.vetoes.length)
        refuse(`There is no veto on ${warlord.name}'s ${quoted(orders)}.`);
      filing.vetoes = kept;
      return { text: `The referee lifts the veto on ${warlord.name}'s ${quoted(orders)}.`, audience: REFEREE_ONLY };
    },
  }),
  edit({
    type: 'rewrite',
    title: 'Rewrite an order',
    help: 'Runs other orders in the place of one. Typed, the change is "OLD => NEW". What the player wrote is kept beside them.',
    fields: {
      seat,
      order,
      occurrence,
      as: field(text, { label: 'Run this instead', initial: ({ values }) => String(values.order) }),
    },
    sweeping: false,
    typed: (say) => [
      say('rewrite {warlord} : {change:text}', ({ warlord, change }) => {
        const [order, as, extra] = change.split(/ ?(?:=>|->|→) ?/);
        if (!order || !as || extra !== undefined) refuse('Write "rewrite WARLORD: OLD ORDER => NEW ORDER".');
        return { seat: warlord, order, as };
      }),
    ],
    apply({ game: world }, edit) {
      const { seat, occurrence } = edit;
      const warlord = warlordAt(world, seat);
      fileForComputer(world, warlord);
      const orders = readings(world, warlord, edit.as);
      const [read, second] = readNamedOrders(world, seat, edit.order);
      const order = read?.kind === 'order' && !second ? writeOrder(world, read.order) : null;
      const isNamed = (line: NamedLine): boolean =>
        line.entry.given === null
          ? looseSpelling(line.order) === looseSpelling(edit.order) &&
            (occurrence ?? line.occurrence) === line.occurrence
          : order !== null && isStruckBy({ order, occurrence }, line);

      const lines = linesOf(world, warlord).filter(({ entry }) => entry.post !== null);
      const place = lines.findLastIndex(isNamed);
      const part = filedParts(warlord)[place] ?? refuseUnfiled(warlord, edit.order, lines);
      amendOrders(world, seat, [{ type: 'replace', part, orders }]);
      return inPrivate(
        warlord,
        `The referee rewrites ${warlord.name}'s "${lines[place]?.order}" as ${quoted(orders)}.`,
      );
    },
  }),
  edit({
    type: 'clear orders',
    title: 'Discard filed orders',
    help: 'Discards all that a warlord has filed for this step.',
    fields: { seat },
    sweeping: false,
    typed: (say) => [say('clear {warlord} orders', seated)],
    apply({ game: world }, { seat }) {
      const warlord = warlordAt(world, seat);
      if (!warlord.filing) refuse(`${warlord.name} has filed nothing.`);
      warlord.filing = null;
      return inPrivate(warlord, `The referee discards all that ${warlord.name} has filed for this step.`);
    },
  }),
  edit({
    type: 'instruct',
    title: 'Enter a policy or plan',
    help: 'Sets a policy, a choice, a standing order or a plan at once, as if the warlord had ordered it earlier.',
    fields: { seat, order },
    typed: (say) => [say('for {warlord} : {order:text}', seated)],
    apply({ game: world }, edit) {
      const warlord = warlordAt(world, edit.seat);
      const orders = readWholly(world, warlord, edit.order).map(({ order }) => order);
      for (const order of orders) settle(world, warlord, order);
      return inPrivate(
        warlord,
        `The referee enters for ${warlord.name}: ${quoted(orders.map((order) => writeOrder(world, order)))}.`,
      );
    },
  }),
];

function linesOf(world: World, warlord: Warlord): NamedLine[] {
  const sheet = openSheet(world, warlord);
  for (const order of warlord.standingOrders) addStanding(world, sheet, order);
  return namedLines(sheet.entries);
}

function settle(world: World, warlord: Warlord, order: Order): Done {
  if (isPlanOrder(order)) return filePlan(world, warlord, order);
  switch (order.type) {
    case 'policy':
      return adoptPolicy(world, warlord, order);
    case 'stop policy':
      return stopPolicy(world, warlord, order);
    case 'choose':
      return choose(world, warlord, order);
    case 'pay first':
      return payFirst(world, warlord, order);
    case 'keep first':
      return keepFirst(world, warlord, order);
    case 'every turn':
      return addStandingOrder(world, warlord, order);
    case 'stop every turn':
      return stopStandingOrder(world, warlord, order);
    default:
      return refuse(
        `"${writeOrder(world, order)}" is not a policy, a choice, a standing order or a plan. File it as an order.`,
      );
  }
}

function readWholly(world: World, { seat }: Warlord, text: string): Ordered[] {
  const sentences = readNamedOrders(world, seat, text).map((sentence) => {
    if (sentence.kind === 'order') return sentence;
    if (sentence.kind === 'unreadable') return refuse(sentence.reason);
    const guess =
      sentence.kind === 'proposed' ? sentence.proposed?.map((order) => writeOrder(world, order)) : undefined;
    return refuse(`"${sentence.text}" is not an order.${guess?.length ? ` Did you mean ${quoted(guess)}?` : ''}`);
  });
  return sentences.length > 0 ? sentences : refuse(`"${text}" is not an order.`);
}

function readings(world: World, warlord: Warlord, text: string): string[] {
  return readWholly(world, warlord, text).map(({ order }) => writeOrder(world, order));
}

function refuseUnfiled({ name }: Warlord, order: string, lines: NamedLine[]): never {
  const filed = lines.filter(({ entry }) => entry.verdict !== 'story').map((line) => line.order);
  return refuse(`${name} has not ordered "${order}"${filed.length > 0 ? `, only ${quoted(filed.slice(0, 20))}` : ''}.`);
}

export function quoted(orders: string[]): string {
  return joinWords(orders.map((order) => `"${order}"`));
}
