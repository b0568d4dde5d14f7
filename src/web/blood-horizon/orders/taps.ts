import type { Amendment } from '../../../engine/amendments.ts';
import type { SeatId } from '../../../engine/people.ts';
import {
  isAbout,
  isVetoOf,
  type NamedPart,
  namedPartsOf,
  type Order,
  readPost,
  type SheetLine,
  type World,
  writeOrder,
} from '../../../rulesets/blood-horizon/client.ts';

// A tap never touches what was typed, because how a sentence reads depends on the lines round it. It amends the reading.

/** What the player has typed and tapped. */
export interface Written {
  text: string;
  amendments: Amendment[];
}

export interface Writer {
  world: World;
  seat: SeatId;
}

export function partsIn({ world, seat }: Writer, written: Written): NamedPart[] {
  return namedPartsOf(readPost(world, seat, written));
}

export function amended({ text, amendments }: Written, more: Amendment[]): Written {
  return { text, amendments: [...amendments, ...more] };
}

/** They go after all that is there now, and so before whatever is typed next. */
export function withOrders(writer: Writer, written: Written, orders: string[]): Written {
  const after = partsIn(writer, written).at(-1)?.id ?? null;
  return amended(written, [{ type: 'add', orders, after }]);
}

export function withoutOrders(writer: Writer, written: Written, unwanted: (order: Order) => boolean): Written {
  const parts = partsIn(writer, written).filter(
    ({ sentence }) => sentence.kind === 'order' && unwanted(sentence.order),
  );
  return parts.reduceRight((left, { id }) => withoutPart(writer, left, id), written);
}

/** Taking back the last tap leaves no trace, so a player may change their mind as often as they like. */
export function withoutPart(writer: Writer, written: Written, part: string): Written {
  const last = written.amendments.at(-1);
  const earlier = { ...written, amendments: written.amendments.slice(0, -1) };
  const undoes =
    last?.type === 'add' && last.orders.length === 1 && !partsIn(writer, earlier).some(({ id }) => id === part);
  return undoes ? earlier : amended(written, [{ type: 'remove', part }]);
}

/** A sentence that is deleted takes its amendments with it, so that typing it again starts afresh. */
export function retyped(parts: NamedPart[], written: Written, text: string): Written {
  const deleted = parts.filter(
    ({ sentence, amended }) =>
      amended !== 'added' && written.text.includes(sentence.text) && !text.includes(sentence.text),
  );
  return { text, amendments: written.amendments.filter((each) => !deleted.some((part) => isAbout(each, part))) };
}

/** The line that this one can run before, if any: the nearest in its own post that takes a turn at the stock. */
export function lineAbove(entries: SheetLine[], place: number): number | null {
  const entry = entries[place];
  const runs = ({ order, verdict }: SheetLine): boolean =>
    order !== null && order.type !== 'replace orders' && verdict !== 'replaced';
  if (!entry || entry.post === null || !runs(entry)) return null;
  const above = entries.slice(0, place).findLastIndex((other) => other.post === entry.post && runs(other));
  return above < 0 ? null : above;
}

/** The first pillage order of a step replaces the targets of earlier steps, so a tap names those again. */
export function withTargetsKept({ world, seat }: Writer, entries: SheetLine[], orders: Order[]): Order[] {
  const marks = ({ order, verdict }: SheetLine): boolean => order?.type === 'pillage' && verdict === 'ok';
  if (!orders.some(({ type }) => type === 'pillage') || entries.some(marks)) return orders;
  const targets = world.warlords.find((warlord) => warlord.seat === seat)?.pillageTargets ?? [];
  const kept = targets.map((target): Order => ({ type: 'pillage', ...target }));
  const isKept = (order: Order): boolean => kept.some((other) => writeOrder(world, other) === writeOrder(world, order));
  return [...kept, ...orders.filter((order) => !isKept(order))];
}

/** A draft's orders, and what might have been orders, less one for each that was filed in its place. */
export function neverFiled(
  writer: Writer,
  written: Written,
  filed: string[],
): { orders: string[]; unsure: string[]; hasAny: boolean } {
  const sentences = partsIn(writer, written).flatMap(({ sentence }) => (sentence.kind === 'story' ? [] : sentence));
  const unmatched = [...filed];
  const missing = { orders: [] as string[], unsure: [] as string[] };
  for (const sentence of sentences) {
    const given = sentence.kind === 'order' ? writeOrder(writer.world, sentence.order) : sentence.text;
    const match = unmatched.findIndex((other) => isVetoOf(other, given));
    if (match >= 0) unmatched.splice(match, 1);
    else missing[sentence.kind === 'order' ? 'orders' : 'unsure'].push(given);
  }
  return { ...missing, hasAny: sentences.length > 0 };
}
