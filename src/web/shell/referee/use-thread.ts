import type { UseQueryResult } from '@tanstack/react-query';
import { useDebounce } from 'use-debounce';
import type { ReadPost } from '../../../campaign/answers.ts';
import type { PostChanges, SeatsByKey } from '../../../campaign/requests.ts';
import type { Amendment } from '../../../engine/amendments.ts';
import type { SeatId } from '../../../engine/people.ts';
import { useKeptUnsaved } from '../data/campaign.ts';
import { TYPING_PAUSE_MS } from '../data/orders.ts';
import { useAnswer, WHILE_TYPING } from '../data/reading.ts';

export interface Source {
  text: string;
  /** What the clipboard held beside the text. It goes once the text is typed in. */
  html?: string | undefined;
  /** The name of the file that the text is from. */
  file?: string | undefined;
}

interface Paste {
  source: Source;
  /** The referee's own say on whose each post is, by its `ref`. Null sets a post aside. */
  seats: SeatsByKey;
  changes: Readonly<Record<string, PostChanges>>;
}

export interface Thread extends Paste {
  reading: UseQueryResult<ReadPost[]>;
  /** Whether `reading` is of the paste as it now stands. */
  isCurrent: boolean;
  setSource(source: Source): void;
  assign(post: ReadPost, seat: SeatId | null): void;
  change(post: ReadPost, changes: PostChanges): void;
  amend(post: ReadPost, amendments: Amendment[]): void;
  /** Drops what the referee has said of these posts, now that the campaign remembers it. */
  settle(refs: string[]): void;
  forget(): void;
  discard(): void;
}

const NOTHING: Paste = { source: { text: '' }, seats: {}, changes: {} };

/** A pasted thread with the referee's corrections. It is kept in the browser until it is filed. */
export function useThread(): Thread {
  const { value: paste, set, forget, discard } = useKeptUnsaved('pasted thread', NOTHING);
  const { seats, changes } = paste;
  const [text] = useDebounce(paste.source.text, TYPING_PAUSE_MS);
  const [html] = useDebounce(paste.source.html, TYPING_PAUSE_MS);
  const body = { text, html, seats, changes };
  const reading = useAnswer(
    'POST /api/campaigns/:id/thread/read',
    { body },
    { ...WHILE_TYPING, enabled: text.trim() !== '' },
  );

  function update({ ref }: ReadPost, next: (now: PostChanges) => PostChanges): void {
    set((now) => ({ ...now, changes: { ...now.changes, [ref]: next(now.changes[ref] ?? {}) } }));
  }
  function without<Value>(record: Readonly<Record<string, Value>>, refs: string[]): Record<string, Value> {
    return Object.fromEntries(Object.entries(record).filter(([ref]) => !refs.includes(ref)));
  }

  return {
    ...paste,
    reading,
    isCurrent:
      text === paste.source.text && html === paste.source.html && reading.isSuccess && !reading.isPlaceholderData,
    setSource: (source) => set((now) => ({ ...now, source })),
    assign: ({ ref }, seat) => set((now) => ({ ...now, seats: { ...now.seats, [ref]: seat } })),
    change: (post, more) => update(post, (now) => ({ ...now, ...more })),
    amend: (post, more) =>
      update(post, (now) => ({ ...now, amendments: [...(now.amendments ?? post.amendments), ...more] })),
    settle: (refs) => set((now) => ({ ...now, seats: without(now.seats, refs), changes: without(now.changes, refs) })),
    forget,
    discard: () => discard('The paste was cleared.'),
  };
}
