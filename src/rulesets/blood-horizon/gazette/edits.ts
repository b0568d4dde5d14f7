import { fingerprint } from '../basics/amendments.ts';
import type { GazetteEdit } from '../state.ts';

export const MAX_HEADLINE_LENGTH = 120;
export const MAX_ITEM_LENGTH = 2000;

/** What the referee's edits come to for one item. */
export interface Revision {
  isStruck: boolean;
  headline?: string | undefined;
  text?: string | undefined;
  /** It was rewritten, but what happened has changed since, so the new words are set aside. */
  isOutdated: boolean;
}

export function isFor(edit: Pick<GazetteEdit, 'item'>, id: string): boolean {
  return edit.item.toLowerCase() === id.toLowerCase();
}

/** Stands for what an item tells. A rewrite that names it holds only while it is the same. */
export function basisOf(facts: unknown): string {
  return fingerprint(facts);
}

export function revisionOf(edits: GazetteEdit[], id: string, basis: string): Revision {
  const own = edits.filter((edit) => isFor(edit, id));
  const rewrite = own.findLast((edit) => edit.type === 'rewrite');
  const isOutdated = rewrite !== undefined && (rewrite.basis ?? basis) !== basis;
  const words = rewrite && !isOutdated ? { headline: rewrite.headline, text: rewrite.text } : {};
  return { isStruck: own.some(({ type }) => type === 'strike'), isOutdated, ...words };
}

/** The referee's moves, in the order made. Places count from 1. */
export function reordered<Item extends { id: string }>(items: Item[], edits: GazetteEdit[]): Item[] {
  const order = [...items];
  for (const edit of edits) {
    const from = order.findIndex(({ id }) => isFor(edit, id));
    if (edit.type === 'move' && from >= 0) order.splice(edit.place - 1, 0, ...order.splice(from, 1));
  }
  return order;
}
