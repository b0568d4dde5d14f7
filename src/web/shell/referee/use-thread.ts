import { keepPreviousData, type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useDebounce } from 'use-debounce';
import type { ReadPost } from '../../../campaign/answers.ts';
import type { SeatsByKey } from '../../../campaign/requests.ts';
import type { SeatId } from '../../../engine/people.ts';
import { call } from '../data/api.ts';
import { asked, useCampaign, useKept } from '../data/campaign.ts';
import { TYPING_PAUSE_MS } from '../data/orders.ts';
import { rewritePost } from './rewrite-post.ts';

interface Paste {
  text: string;
  /** The referee's own say on whose each post is. Null sets a post aside. */
  seats: SeatsByKey;
}

export interface Thread extends Paste {
  reading: UseQueryResult<ReadPost[]>;
  /** Whether `reading` is of the paste as it now stands. */
  isCurrent: boolean;
  setText(text: string): void;
  assign(post: ReadPost, seat: SeatId | null): void;
  fix(post: ReadPost, text: string): Promise<void>;
  clear(): void;
}

/** A pasted thread with the referee's corrections. It is kept in the browser until it is filed. */
export function useThread(): Thread {
  const { id, who } = useCampaign();
  const [paste, setPaste, clear] = useKept<Paste>('thread', { text: '', seats: {} });
  const [text] = useDebounce(paste.text, TYPING_PAUSE_MS);
  const read = (body: Paste): Promise<ReadPost[]> =>
    call('POST /api/campaigns/:id/thread/read', { ...asked({ id, who }), body });
  const reading = useQuery({
    queryKey: [id, who, 'thread', text, paste.seats],
    queryFn: () => read({ text, seats: paste.seats }),
    enabled: text.trim() !== '',
    placeholderData: keepPreviousData,
    gcTime: 0,
  });

  async function fix(post: ReadPost, fixed: string): Promise<void> {
    const next = { ...paste, text: rewritePost(paste.text, post, fixed) };
    // A post with no time or number above it is known by its words, so the fix gives it a new key.
    const key = (await read(next)).find(({ line }) => line >= post.line)?.key;
    const seat = paste.seats[post.key];
    const isRenamed = key !== undefined && !reading.data?.some((other) => other.key === key);
    setPaste(isRenamed && seat !== undefined ? { ...next, seats: { ...next.seats, [key]: seat } } : next);
  }

  return {
    ...paste,
    reading,
    isCurrent: text === paste.text && reading.isSuccess && !reading.isPlaceholderData,
    setText: (next) => setPaste({ text: next, seats: next.trim() === '' ? {} : paste.seats }),
    assign: ({ key }, seat) => setPaste({ ...paste, seats: { ...paste.seats, [key]: seat } }),
    fix,
    clear,
  };
}
