import {
  keepPreviousData,
  skipToken,
  type UseInfiniteQueryResult,
  type UseQueryResult,
  useInfiniteQuery,
  useQuery,
} from '@tanstack/react-query';
import type { Answer } from '../../../api/routes.ts';
import type { Feed, ReportSummary, TopicCount, TopicNotice } from '../../../campaign/answers.ts';
import type { Page } from '../../../campaign/requests.ts';
import type { Notice } from '../../../engine/notice.ts';
import { addressOf, call } from './api.ts';
import { asked, useCampaign } from './campaign.ts';

export type Report = Answer<'GET /api/campaigns/:id/reports/:index'>;

/** The viewer's latest notices, oldest first. */
export function useFeed(limit = 50): UseQueryResult<Feed> {
  const { id, who } = useCampaign();
  return useQuery({
    queryKey: [id, who, 'feed', limit],
    queryFn: () => call('GET /api/campaigns/:id/feed', { params: { id }, query: { as: who, limit } }),
    placeholderData: keepPreviousData,
  });
}

/** Oldest first. The last is unpublished, and gathers what has been told since the one before. */
export function useReports(): UseQueryResult<ReportSummary[]> {
  const { id, who } = useCampaign();
  return useQuery({
    queryKey: [id, who, 'reports'],
    queryFn: () => call('GET /api/campaigns/:id/reports', asked({ id, who })),
  });
}

/** The referee may read another's by naming their seat. */
export function useReport(index: number | 'latest', reader?: string): UseQueryResult<Report> {
  const { id, who } = useCampaign();
  const as = reader ?? who;
  return useQuery({
    queryKey: [id, as, 'report', index],
    queryFn: () => call('GET /api/campaigns/:id/reports/:index', { params: { id, index }, query: { as } }),
  });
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
  const { id, who } = useCampaign();
  return useQuery({
    queryKey: [id, who, 'topic index', topic],
    queryFn: () => call('GET /api/campaigns/:id/topics/:topic/index', { params: { id, topic }, query: { as: who } }),
  });
}

function fetchTopic({ id, who }: { id: string; who: string }, topic: string, page: Page): Promise<TopicNotice[]> {
  return call('GET /api/campaigns/:id/topics/:topic', { params: { id, topic }, query: { as: who, ...page } });
}

export function useRulebook(): UseQueryResult<Notice[]> {
  const { id, who } = useCampaign();
  return useQuery({
    queryKey: [id, who, 'rulebook'],
    queryFn: () => call('GET /api/campaigns/:id/rulebook', asked({ id, who })),
  });
}

/** Where the viewer's ledgers can be downloaded as CSV: one report's, or all. */
export function useLedgerAddress(report?: number): string {
  const { id, who } = useCampaign();
  return addressOf('GET /api/campaigns/:id/ledger.csv', { params: { id }, query: { as: who, report } });
}
