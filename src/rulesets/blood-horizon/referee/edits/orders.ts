import { REFEREE_ONLY } from '../../../../engine/notice.ts';
import { refuse } from '../../../../engine/refusal.ts';
import { looseSpelling } from '../../../../language/names.ts';
import { joinWords } from '../../../../language/text.ts';
import { namedPartsOf, partsOf } from '../../basics/amendments.ts';
import { addStanding, type Done, isVetoOf, openSheet } from '../../basics/order-sheet.ts';
import { warlordAt } from '../../basics/warlords.ts';
import { writeOrder } from '../../basics/write-order.ts';
import { fileForComputer } from '../../bots/filing.ts';
import { isPlanOrder, type Order, type Sentence } from '../../order.ts';
import { readOrders } from '../../orders/read.ts';
import { choose } from '../../realm/income.ts';
import { adoptPolicy, stopPolicy } from '../../realm/policies.ts';
import { addStandingOrder, stopStandingOrder } from '../../realm/standing-orders.ts';
import { keepFirst, payFirst } from '../../realm/upkeep.ts';
import type { Warlord, World } from '../../state.ts';
import { filePlan } from '../../war/plans.ts';
import type { EditOf } from '../edit.ts';
import { inPrivate, type Ruling, reasonFor } from './ruling.ts';

type Ordered = Extract<Sentence, { kind: 'order' }>;

/** The player learns of it from the report. It lasts for this step, so a standing order runs again in the next. */
export function veto(world: World, edit: EditOf<'veto'>): Ruling {
  const warlord = warlordAt(world, edit.seat);
  const orders = readings(world, warlord, edit.order);
  fileForComputer(world, warlord);
  const sheet = openSheet(world, warlord);
  for (const order of warlord.standingOrders) addStanding(world, sheet, order);
  const filed = sheet.entries.flatMap(({ reading }) => reading ?? []);
  for (const order of orders)
    if (!filed.some((reading) => isVetoOf(order, reading))) refuseUnfiled(warlord, order, filed);

  const filing = warlord.filing ?? { posts: [], ready: false, vetoes: [] };
  const others = filing.vetoes.filter(({ order }) => !orders.includes(order));
  filing.vetoes = [...others, ...orders.map((order) => ({ order, reason: reasonFor(warlord, edit) }))];
  warlord.filing = filing;
  return { text: `The referee vetoes ${warlord.name}'s ${quoted(orders)}.`, audience: REFEREE_ONLY };
}

export function liftVeto(world: World, edit: EditOf<'lift veto'>): Ruling {
  const warlord = warlordAt(world, edit.seat);
  const orders = readings(world, warlord, edit.order);
  const { filing } = warlord;
  const kept = filing?.vetoes.filter(({ order }) => !orders.some((reading) => isVetoOf(order, reading))) ?? [];
  if (!filing || kept.length === filing.vetoes.length)
    refuse(`There is no veto on ${warlord.name}'s ${quoted(orders)}.`);
  filing.vetoes = kept;
  return { text: `The referee lifts the veto on ${warlord.name}'s ${quoted(orders)}.`, audience: REFEREE_ONLY };
}

/** The new orders take the old one's place in the written order. What the player typed is kept beside them. */
export function rewrite(world: World, edit: EditOf<'rewrite'>): Ruling {
  const warlord = warlordAt(world, edit.seat);
  fileForComputer(world, warlord);
  const replacements = readWholly(world, warlord, edit.as);
  const [named, second] = readOrders(world, warlord.seat, edit.order);
  const reading = named?.kind === 'order' && !second ? writeOrder(world, named.order) : null;
  const isNamed = (sentence: Sentence): boolean =>
    sentence.kind === 'order'
      ? reading !== null && isVetoOf(reading, writeOrder(world, sentence.order))
      : looseSpelling(sentence.text) === looseSpelling(edit.order);

  const posts = warlord.filing?.posts ?? [];
  const post = posts.findLast((each) => partsOf(each).some(({ sentence }) => isNamed(sentence)));
  const old = post && namedPartsOf(post).find(({ sentence }) => isNamed(sentence));
  if (!post || !old) {
    const filed = posts.flatMap(partsOf).map(({ sentence }) => shown(world, sentence));
    refuseUnfiled(warlord, edit.order, filed);
  }
  const was = shown(world, old.sentence);
  const orders = replacements.map((sentence) => shown(world, sentence));
  post.amendments = [...(post.amendments ?? []), { type: 'replace', part: old.id, orders, sentences: replacements }];
  return inPrivate(warlord, `The referee rewrites ${warlord.name}'s "${was}" as ${quoted(orders)}.`);
}

export function clearOrders(world: World, { seat }: EditOf<'clear orders'>): Ruling {
  const warlord = warlordAt(world, seat);
  if (!warlord.filing) refuse(`${warlord.name} has filed nothing.`);
  warlord.filing = null;
  return inPrivate(warlord, `The referee discards all that ${warlord.name} has filed for this step.`);
}

export function instruct(world: World, edit: EditOf<'instruct'>): Ruling {
  const warlord = warlordAt(world, edit.seat);
  const orders = readWholly(world, warlord, edit.order).map(({ order }) => order);
  for (const order of orders) settle(world, warlord, order);
  return inPrivate(
    warlord,
    `The referee enters for ${warlord.name}: ${quoted(orders.map((order) => writeOrder(world, order)))}.`,
  );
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
  const sentences = readOrders(world, seat, text).map((sentence) => {
    if (sentence.kind === 'order') return sentence;
    return refuse(sentence.kind === 'unreadable' ? sentence.reason : `"${sentence.text}" is not an order.`);
  });
  return sentences.length > 0 ? sentences : refuse(`"${text}" is not an order.`);
}

function readings(world: World, warlord: Warlord, text: string): string[] {
  return readWholly(world, warlord, text).map(({ order }) => writeOrder(world, order));
}

function shown(world: World, sentence: Sentence): string {
  return sentence.kind === 'order' ? writeOrder(world, sentence.order) : sentence.text;
}

function refuseUnfiled({ name }: Warlord, order: string, filed: string[]): never {
  return refuse(`${name} has not ordered "${order}"${filed.length > 0 ? `, only ${quoted(filed.slice(0, 20))}` : ''}.`);
}

function quoted(orders: string[]): string {
  return joinWords(orders.map((order) => `"${order}"`));
}
