import { keepPreviousData, type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { Answer } from '../../../api/routes.ts';
import type { Feed, ReportSummary, TopicNotice } from '../../../campaign/answers.ts';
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

/** Every notice on one topic that the viewer may read, oldest first, for a chart or a list of battles. */
export function useTopic(topic: string): UseQueryResult<TopicNotice[]> {
  const { id, who } = useCampaign();
  return useQuery({
    queryKey: [id, who, 'topic', topic],
    queryFn: () => call('GET /api/campaigns/:id/topics/:topic', { params: { id, topic }, query: { as: who } }),
  });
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
