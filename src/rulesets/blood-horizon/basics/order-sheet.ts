import type { Amended } from '../../../engine/amendments.ts';
import { attempt, Refusal } from '../../../engine/refusal.ts';
import type { Verdict } from '../../../engine/sealed-orders.ts';
import type { Amounts } from '../content/values.ts';
import { isCouncilOrder, isOverture, type Order, type OrderOf, type ProvinceId } from '../order.ts';
import type { Filing, Veto, Warlord, World } from '../state.ts';
import { type Part, partsOf } from './amendments.ts';
import { copyAmounts } from './amounts.ts';
import { writeOrder } from './write-order.ts';

/** What an order did. One that cannot be done is refused before it changes anything. */
export interface Done {
  result: string;
  /** Where it happened, for an order that may leave that out. */
  place?: ProvinceId;
  /** The battle that it was about, likewise. */
  at?: ProvinceId;
  warnings?: string[];
}

/** One thing that a warlord wrote or has standing, and its answer. */
export interface SheetLine {
  /** Which post it is in, and on which line. Both are null for a standing order or a policy, and the line for an added order. */
  post: number | null;
  line: number | null;
  text: string;
  amended: Amended | null;
  order: Order | null;
  /** The order in its canonical form. */
  reading: string | null;
  /** The same as it was given, before the rules found it a place. */
  given: string | null;
  proposed: string[];
  alternatives: string[][];
  statedPrice: Amounts | null;
  verdict: Verdict | 'waiting' | 'vetoed' | 'replaced';
  answer: string;
  warnings: string[];
  spent: Amounts;
  /** The stock afterwards, where the order changed it. */
  left: Amounts | null;
  refusal: Refusal | null;
  /** For an order with a condition, once that is judged: the orders that run in its place. */
  branch?: SheetLine[];
}

export type LineFor<Group extends Order> = SheetLine & { order: Group };

/** All of one warlord's business for one step. */
export interface OrderSheet {
  warlord: Warlord;
  filing: Filing | null;
  entries: SheetLine[];
}

export function openSheet(world: World, warlord: Warlord): OrderSheet {
  const { filing } = warlord;
  const sheet: OrderSheet = { warlord, filing, entries: [] };
  if (!filing) return sheet;
  for (const [place, post] of filing.posts.entries()) {
    for (const part of partsOf(post)) addPart(world, sheet, part, place);
  }
  discardReplaced(sheet.entries);
  discardCancelled(world, sheet.entries);
  limitOvertures(sheet.entries);
  return sheet;
}

/** Adds an order that was not written this step. */
export function addStanding(world: World, sheet: OrderSheet, order: Order): void {
  const entry = orderLine(world, sheet, order);
  entry.text = entry.reading ?? '';
  sheet.entries.push(entry);
}

export function newLine(order: Order | null = null): SheetLine {
  return {
    post: null,
    line: null,
    text: '',
    amended: null,
    order,
    reading: null,
    given: null,
    proposed: [],
    alternatives: [],
    statedPrice: null,
    verdict: 'waiting',
    answer: '',
    warnings: [],
    spent: {},
    left: null,
    refusal: null,
  };
}

/** The orders of one kind that have yet to be answered, in written order. */
export function waiting<Group extends Order>(
  sheet: OrderSheet,
  wanted: (order: Order) => order is Group,
): LineFor<Group>[] {
  return linesOf(sheet).filter(
    (entry): entry is LineFor<Group> => entry.verdict === 'waiting' && entry.order !== null && wanted(entry.order),
  );
}

/** With the orders that conditions have let through, each where its condition stands. */
export function linesOf({ entries }: OrderSheet): SheetLine[] {
  return entries.some(({ branch }) => branch) ? entries.flatMap((entry) => entry.branch ?? entry) : entries;
}

export function ofType<Type extends Order['type']>(...types: Type[]): (order: Order) => order is OrderOf<Type> {
  return (order): order is OrderOf<Type> => types.includes(order.type as Type);
}

/** Runs one order and writes its answer. A refused order has changed nothing, and later ones still run. */
export function carryOut(world: World, warlord: Warlord, entry: SheetLine, action: () => Done): void {
  const before = warlord.ledger.entries.length;
  const done = attempt(action);
  if (done instanceof Refusal) {
    fail(entry, done);
    return;
  }
  entry.verdict = 'ok';
  entry.answer = done.result;
  if (done.warnings) entry.warnings.push(...done.warnings);
  if (entry.order) {
    const placed = done.at
      ? foughtAt(entry.order, done.at)
      : done.place
        ? placedAt(entry.order, done.place)
        : entry.order;
    if (placed !== entry.order) entry.reading = writeOrder(world, placed);
  }

  if (warlord.ledger.entries.length === before) return;
  const changes = warlord.ledger.entries.slice(before).filter(({ account }) => account in world.pack.resources);
  for (const { account, amount } of changes)
    if (amount < 0) entry.spent[account] = (entry.spent[account] ?? 0) - amount;
  if (changes.length > 0) entry.left = copyAmounts(warlord.stock);
}

export function fail(entry: SheetLine, refusal: Refusal): void {
  entry.verdict = 'failed';
  entry.answer = refusal.message;
  entry.refusal = refusal;
}

/** A veto that names no place strikes the order out wherever it is, and the other way round. */
export function isVetoOf(veto: string, reading: string): boolean {
  return veto === reading || withoutPlace(veto) === reading || veto === withoutPlace(reading);
}

function withoutPlace(order: string): string {
  return order.replace(/ (?:in|at|to) P\d+$/, '');
}

/** The occurrence is counted only when it matters. */
export function strikes(veto: Omit<Veto, 'reason'>, given: string, occurrence: () => number): boolean {
  if (veto.occurrence === undefined) return isVetoOf(veto.order, given);
  return veto.order === given && veto.occurrence === occurrence();
}

/** It was never meant as an order. */
export function isTalk({ verdict }: Pick<SheetLine, 'verdict'>): boolean {
  return verdict === 'story' || verdict === 'letter';
}

/** How the referee's commands name one line of a sheet, even among identical ones. */
export interface NamedLine {
  entry: SheetLine;
  order: string;
  occurrence: number;
}

export function namedLines(entries: SheetLine[]): NamedLine[] {
  const counts = { given: new Map<string, number>(), text: new Map<string, number>() };
  return entries.map((entry) => {
    const order = entry.given ?? entry.text;
    const seen = entry.given === null ? counts.text : counts.given;
    const occurrence = (seen.get(order) ?? 0) + 1;
    seen.set(order, occurrence);
    return { entry, order, occurrence };
  });
}

export function isStruckBy(veto: Omit<Veto, 'reason'>, { entry, order, occurrence }: NamedLine): boolean {
  return entry.given !== null && strikes(veto, order, () => occurrence);
}

function addPart(world: World, sheet: OrderSheet, { sentence, amended }: Part, post: number): void {
  const entry = sentence.kind === 'order' ? orderLine(world, sheet, sentence.order) : newLine();
  entry.post = post;
  entry.line = amended === 'added' ? null : sentence.line;
  entry.text = sentence.text;
  entry.amended = amended;
  if (sentence.kind === 'order') {
    entry.statedPrice = sentence.price ?? null;
  } else if (sentence.kind === 'story') {
    entry.verdict = sentence.letter ? 'letter' : 'story';
    entry.answer = amended ? 'It does not run.' : (sentence.reason ?? 'Read as story.');
    if (sentence.warning) entry.warnings.push(sentence.warning);
  } else {
    const alternatives = (sentence.alternatives ?? []).map((orders) => writeGuess(world, orders));
    entry.verdict = sentence.kind;
    entry.answer = sentence.reason;
    entry.proposed = writeGuess(world, sentence.proposed ?? []);
    entry.alternatives = alternatives.filter((orders) => orders.length > 0);
  }
  sheet.entries.push(entry);
}

/** A guess is dropped if it names a warlord who has since left the game. */
function writeGuess(world: World, orders: Order[]): string[] {
  const written = attempt(() => orders.map((order) => writeOrder(world, order)));
  return written instanceof Refusal ? [] : written;
}

function orderLine(world: World, { warlord, filing, entries }: OrderSheet, order: Order): SheetLine {
  const [home, second] = warlord.provinces;
  const reading = attempt(() => writeOrder(world, home && !second ? placedAt(order, home.id) : order));
  const entry = newLine(order);
  if (reading instanceof Refusal) return Object.assign(entry, { verdict: 'failed', answer: reading.message });

  entry.reading = reading;
  entry.given = reading;
  const veto = filing?.vetoes.find((candidate) =>
    strikes(candidate, reading, () => entries.filter(({ given }) => given === reading).length + 1),
  );
  if (veto) {
    entry.verdict = 'vetoed';
    entry.answer = `The referee vetoes this${veto.reason === null ? '.' : `: ${veto.reason}`}`;
  }
  return entry;
}

const needsPlace = ofType('build', 'repair', 'raze', 'drain', 'choose', 'policy', 'stop policy');

function placedAt(order: Order, place: ProvinceId): Order {
  return needsPlace(order) && !order.place ? { ...order, place } : order;
}

function foughtAt(order: Order, at: ProvinceId): Order {
  return isCouncilOrder(order) ? { ...order, at } : order;
}

/**
 * `replace orders` discards all that comes before it. Written as a post's last order, it is a postscript, and so spares
 * its own post. Only what was typed decides that, so adding or removing an order never discards or revives another.
 */
function discardReplaced(entries: SheetLine[]): void {
  const at = entries.findLastIndex(({ order, verdict }) => order?.type === 'replace orders' && verdict === 'waiting');
  const replacing = entries[at];
  if (!replacing) return;
  const isPostscript = entries
    .slice(at + 1)
    .every(
      ({ post, verdict, amended }) =>
        post !== replacing.post || amended === 'added' || (isTalk({ verdict }) && !amended),
    );
  for (const entry of entries.slice(0, at)) {
    if (isTalk(entry) || (isPostscript && entry.post === replacing.post)) continue;
    entry.verdict = 'replaced';
    entry.proposed = [];
    entry.alternatives = [];
    entry.answer = 'Discarded by a later "replace orders".';
  }
}

/** Each is shown to another player, and compared with all the rest. */
const MAX_OVERTURES = 40;

function limitOvertures(entries: SheetLine[]): void {
  const overtures = entries.filter(
    ({ order, verdict }) => verdict === 'waiting' && order !== null && isOverture(order),
  );
  for (const entry of overtures.slice(MAX_OVERTURES)) {
    fail(entry, new Refusal(`A warlord may propose or answer at most ${MAX_OVERTURES} treaties in one step.`));
  }
}

/** `cancel` discards the last order above it that it names. */
function discardCancelled(world: World, entries: SheetLine[]): void {
  if (!entries.some(({ order }) => order?.type === 'cancel')) return;
  const waitingOrders = new Map<string, SheetLine[]>();
  for (const entry of entries) {
    const { order, given, verdict } = entry;
    if (verdict !== 'waiting' || !order || given === null) continue;
    if (order.type !== 'cancel') {
      const alike = waitingOrders.get(withoutPlace(given)) ?? [];
      alike.push(entry);
      waitingOrders.set(withoutPlace(given), alike);
      continue;
    }
    const named = writeOrder(world, order.order);
    const alike = waitingOrders.get(withoutPlace(named)) ?? [];
    const index = alike.findLastIndex((other) => isVetoOf(named, other.given ?? ''));
    const [cancelled] = index < 0 ? [] : alike.splice(index, 1);
    if (cancelled) Object.assign(cancelled, { verdict: 'replaced', answer: 'Cancelled by a later order.' });
    entry.verdict = cancelled ? 'ok' : 'failed';
    entry.answer = cancelled ? 'That order will not run.' : `You have not ordered "${named}".`;
  }
}
