// From the posts that `readThread` gives to those that `fileThread` takes. It runs in a browser too.

import { type Amendment, acceptAll } from '../../engine/amendments.ts';
import type { CheckedLine } from '../../engine/sealed-orders.ts';
import type { ReadPost } from '../answers.ts';
import type { ThreadFiling } from '../requests.ts';

/** Whether filing the thread would file it. */
export function isDue({ status }: Pick<ReadPost, 'status'>): boolean {
  return status === 'new' || status === 'edited';
}

export function ownLines({ check }: Pick<ReadPost, 'check'>): CheckedLine[] {
  return check?.lines.filter(({ from }) => from === 'post') ?? [];
}

/** What accepting a whole thread does to a post. Lines that may be somebody else's are left to be taken one by one. */
export function proposalsToAccept(post: ReadPost): Amendment[] {
  const written = post.text.split('\n');
  return acceptAll(ownLines(post).filter(({ line }) => !written[(line ?? 0) - 1]?.startsWith('>')));
}

export function toFiling({ seat, key, text, amendments }: ReadPost): ThreadFiling['posts'][number] {
  return { seat, key, text, amendments };
}
