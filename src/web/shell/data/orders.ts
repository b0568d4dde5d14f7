import { useDebounce } from 'use-debounce';
import type { FilingReceipt } from '../../../campaign/answers.ts';
import type { SeatId } from '../../../engine/people.ts';
import type { OpenProposals, OrderCheck, Post } from '../../../engine/sealed-orders.ts';
import { type Action, type ActionOptions, useWrite } from './action.ts';
import { write } from './api.ts';
import { asked, useCampaign } from './campaign.ts';
import { useAnswer, WHILE_TYPING } from './reading.ts';

export const TYPING_PAUSE_MS = 200;

export interface Checking {
  /** The latest answer. It stays while the next is fetched. */
  data: OrderCheck | undefined;
  /** Whether `data` answers the post as it now stands. */
  isCurrent: boolean;
  error: Error | null;
  refetch(): unknown;
}

/** Checks a post as it is typed, and again when the game changes. The referee names the seat. */
export function useOrderCheck(post: Post, seat?: SeatId): Checking {
  const { who } = useCampaign();
  const [text] = useDebounce(post.text, TYPING_PAUSE_MS);
  const question = { query: { as: seat ?? who }, body: { ...post, text } };
  const { data, error, refetch, isPlaceholderData } = useAnswer(
    'POST /api/campaigns/:id/orders/check',
    question,
    WHILE_TYPING,
  );
  return { data, error, refetch, isCurrent: data !== undefined && text === post.text && !isPlaceholderData };
}

/** The referee's list of everyone's open proposals. */
export function useProposals(): OpenProposals[] {
  const { data = [] } = useAnswer('GET /api/campaigns/:id/proposals', { query: { as: 'referee' } });
  return data;
}

/** Files a post for the present step. The referee names the seat. */
export function useFileOrders(options?: ActionOptions): Action<[post: Post, seat?: SeatId], FilingReceipt> {
  return useWrite(
    ({ id, who, stepToken }, post: Post, seat?: SeatId) =>
      write('POST /api/campaigns/:id/orders', {
        ...asked({ id, who: seat ?? who }),
        body: { ...post, step: stepToken },
      }),
    options,
  );
}
