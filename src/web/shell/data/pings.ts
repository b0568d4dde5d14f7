import type { Ping } from '../../../api/routes.ts';
import { createStore, useStore } from '../../kit/store.ts';
import { useAction } from './action.ts';
import { call } from './api.ts';
import { asked, useCampaign } from './campaign.ts';

const SHOW_MS = 4000;

const pings = createStore<Ping[]>([]);

/** Each person points at one place at a time. */
export function showPing(ping: Ping): void {
  pings.set([...pings.get().filter(({ by }) => by !== ping.by), ping]);
  setTimeout(() => pings.set(pings.get().filter((shown) => shown !== ping)), SHOW_MS);
}

export function usePings(): Ping[] {
  return useStore(pings);
}

export function usePing(): (cell: string) => void {
  const campaign = useCampaign();
  return useAction((cell: string) => call('POST /api/campaigns/:id/pings', { ...asked(campaign), body: { cell } })).run;
}
