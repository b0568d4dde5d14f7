import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useDebounce } from 'use-debounce';
import type { FilingReceipt } from '../../../campaign/answers.ts';
import type { SeatId } from '../../../engine/people.ts';
import type { OpenProposals, OrderCheck, Post } from '../../../engine/sealed-orders.ts';
import { type Action, type ActionOptions, useWrite } from './action.ts';
import { call, write } from './api.ts';
import { asked, useCampaign } from './campaign.ts';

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
  const { id, who } = useCampaign();
  const [text] = useDebounce(post.text, TYPING_PAUSE_MS);
  const body = { ...post, text };
  const { data, error, refetch, isPlaceholderData } = useQuery({
    queryKey: [id, seat ?? who, 'check', body],
    queryFn: () => call('POST /api/campaigns/:id/orders/check', { ...asked({ id, who: seat ?? who }), body }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  return { data, error, refetch, isCurrent: data !== undefined && text === post.text && !isPlaceholderData };
}

/** The referee's list of everyone's open proposals. */
export function useProposals(): OpenProposals[] {
  const { id } = useCampaign();
  const { data = [] } = useQuery({
    queryKey: [id, 'referee', 'proposals'],
    queryFn: () => call('GET /api/campaigns/:id/proposals', asked({ id, who: 'referee' })),
  });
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
