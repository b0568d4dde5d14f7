import { QueryClient } from '@tanstack/react-query';
import { Unreachable } from './api.ts';

/** What the server has said. All that concerns one campaign is filed under a key that starts with its id. */
export const cache = new QueryClient({
  defaultOptions: {
    queries: {
      // A browser that thinks itself offline can still reach a server on the same machine.
      networkMode: 'always',
      refetchOnReconnect: true,
      retry: (failures, error) => error instanceof Unreachable && failures < 2,
    },
  },
});

/** Resolves once what is on the screen has been fetched again. */
export function refresh(campaign: string, after: 'our write' | 'a change elsewhere'): Promise<void> {
  return cache.invalidateQueries({
    queryKey: [campaign],
    predicate: ({ meta }) => after === 'our write' || !meta?.heldStill,
  });
}
