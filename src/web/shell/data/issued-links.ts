import { createStore, useStore } from '../../kit/store.ts';

/** Links by campaign and holder. The server shows each once, and they are kept only until this page is closed. */
const issued = createStore<Record<string, Record<string, string | undefined>>>({});

export function rememberLink(campaign: string, holder: string, url: string | undefined): void {
  const all = issued.get();
  issued.set({ ...all, [campaign]: { ...all[campaign], [holder]: url } });
}

export function useIssuedLinks(campaign: string): Record<string, string | undefined> {
  return useStore(issued)[campaign] ?? {};
}
