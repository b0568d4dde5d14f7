import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { Answer } from '../../../api/routes.ts';
import { createStore, useStore } from '../../kit/store.ts';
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

/** Links by campaign and holder. The server shows each once, and they are kept only until this page is closed. */
const issued = createStore<Record<string, Record<string, string | undefined>>>({});

export function rememberLink(campaign: string, holder: string, url: string | undefined): void {
  const all = issued.get();
  issued.set({ ...all, [campaign]: { ...all[campaign], [holder]: url } });
}

export function useIssuedLinks(campaign: string): Record<string, string | undefined> {
  return useStore(issued)[campaign] ?? {};
}

/** A link with the address that the server has now, which a tunnel may have changed since the link was made. */
export function useCurrentLink(url: string | null | undefined): string | undefined {
  const origin = useSession().data?.origin;
  return (url && origin ? url.replace(/^https?:\/\/[^/]+/, origin) : url) ?? undefined;
}
