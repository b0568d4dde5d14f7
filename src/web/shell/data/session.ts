import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { Answer } from '../../../api/routes.ts';
import { call } from './api.ts';

export type Session = Answer<'GET /api/session'>;

/** The links that this browser holds, and what it may do as the host. */
export function useSession(): UseQueryResult<Session> {
  return useQuery({ queryKey: ['session'], queryFn: () => call('GET /api/session') });
}

/** This browser's links to one campaign. Undefined until they are known. */
export function useHeldLinks(id: string): Session['campaigns'][number]['links'] | undefined {
  const { data } = useSession();
  return data && (data.campaigns.find((campaign) => campaign.id === id)?.links ?? []);
}
