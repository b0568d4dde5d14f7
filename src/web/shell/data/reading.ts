import {
  keepPreviousData,
  skipToken,
  type UseInfiniteQueryResult,
  type UseQueryOptions,
  type UseQueryResult,
  useInfiniteQuery,
  useQuery,
} from '@tanstack/react-query';
import type { Answer, Body, Endpoint, Params, Query } from '../../../api/routes.ts';
import type { Feed, ReportSummary, TopicCount, TopicNotice } from '../../../campaign/answers.ts';
import type { Page } from '../../../campaign/requests.ts';
import type { Notice } from '../../../engine/notice.ts';
import { addressOf, call, type Request } from './api.ts';
import { useCampaign } from './campaign.ts';

export type Report = Answer<'GET /api/campaigns/:id/reports/:index'>;

/** For a question that changes as a form is filled in: the last answer stays until the next comes, and none is kept. */
export const WHILE_TYPING = { placeholderData: keepPreviousData, gcTime: 0 };

interface Question<E extends Endpoint> {
  params?: Omit<Params<E>, 'id'>;
  query?: Partial<Query<E>>;
  body?: Body<E>;
}

/** Asks about the open campaign, as its viewer unless `query.as` names another, and again whenever it changes. */
export function useAnswer<E extends Endpoint>(
  endpoint: E,
  { params, query, body }: Question<E> = {},
  options?: Omit<UseQueryOptions<Answer<E>>, 'queryKey' | 'queryFn'>,
): UseQueryResult<Answer<E>> {
  const { id, who } = useCampaign();
  const request = { params: { id, ...params }, query: { as: who, ...query }, body } as Request<E>;
  return useQuery({ queryKey: [id, endpoint, request], queryFn: () => call(endpoint, request), ...options });
}

/** The viewer's latest notices, oldest first. */
export function useFeed(limit = 50): UseQueryResult<Feed> {
  return useAnswer('GET /api/campaigns/:id/feed', { query: { limit } }, { placeholderData: keepPreviousData });
}

/** Oldest first. The last is unpublished, and gathers what has been told since the one before. */
export function useReports(): UseQueryResult<ReportSummary[]> {
  return useAnswer('GET /api/campaigns/:id/reports');
}

/** The referee may read another's by naming their seat. */
export function useReport(index: number | 'latest', reader?: string): UseQueryResult<Report> {
  const { who } = useCampaign();
  return useAnswer('GET /api/campaigns/:id/reports/:index', { params: { index }, query: { as: reader ?? who } });
}

/** One page of the notices on a topic that the viewer may read, oldest first: the latest, unless another is named. */
export function useTopic(topic: string, page: Page | null = {}): UseQueryResult<TopicNotice[]> {
  const { id, who } = useCampaign();
  return useQuery({
    queryKey: [id, who, 'topic', topic, page],
    queryFn: page ? () => fetchTopic({ id, who }, topic, page) : skipToken,
    placeholderData: keepPreviousData,
  });
}

export type TopicPages = UseInfiniteQueryResult<TopicNotice[]>;

/** The latest page, and any earlier ones that `ShowEarlier` has added, for a chart or a list of battles. */
export function useTopicPages(topic: string): TopicPages {
  const { id, who } = useCampaign();
  return useInfiniteQuery({
    queryKey: [id, who, 'topic pages', topic],
    queryFn: ({ pageParam }) => fetchTopic({ id, who }, topic, pageParam),
    initialPageParam: {} as Page,
    getNextPageParam: ([first]) => first?.hasEarlier && { before: first.report.index },
    select: ({ pages }) => pages.toReversed().flat(),
  });
}

export function useTopicIndex(topic: string): UseQueryResult<TopicCount[]> {
  return useAnswer('GET /api/campaigns/:id/topics/:topic/index', { params: { topic } });
}

function fetchTopic({ id, who }: { id: string; who: string }, topic: string, page: Page): Promise<TopicNotice[]> {
  return call('GET /api/campaigns/:id/topics/:topic', { params: { id, topic }, query: { as: who, ...page } });
}

export function useRulebook(): UseQueryResult<Notice[]> {
  return useAnswer('GET /api/campaigns/:id/rulebook');
}

/** Where the viewer's ledgers can be downloaded as CSV: one report's, or all. */
export function useLedgerAddress(report?: number): string {
  const { id, who } = useCampaign();
  return addressOf('GET /api/campaigns/:id/ledger.csv', { params: { id }, query: { as: who, report } });
}

export function useChronicleAddress(): string {
  const { id, who } = useCampaign();
  return addressOf('GET /api/campaigns/:id/chronicle.html', { params: { id }, query: { as: who } });
}
