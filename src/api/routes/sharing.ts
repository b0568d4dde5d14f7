import { z } from 'zod';
import { Problem } from '../problems.ts';
import { forHost } from '../route.ts';
import { type Sharing, sharingStatus, tunnelName } from '../sharing.ts';
import type { Site } from '../site.ts';

/** Only the host decides who can reach this machine. */
export const SHARING_ROUTES = {
  'GET /api/sharing': forHost({
    summary: 'See whether the server is online through a tunnel',
    answer: sharingStatus.nullable().describe('Null if this server cannot start one'),
    handle: async ({ site }) => site.sharing?.status() ?? null,
  }),
  'POST /api/sharing': forHost({
    summary: 'Start a tunnel. Ask again with GET to see how it goes',
    body: z.strictObject({ tunnel: tunnelName.optional().describe('Otherwise, whichever is installed') }),
    answer: sharingStatus,
    handle: async ({ site, body }) => {
      const sharing = sharingOf(site);
      await sharing.start(body.tunnel);
      return sharing.status();
    },
  }),
  'DELETE /api/sharing': forHost({
    summary: 'Stop the tunnel',
    handle: ({ site }) => sharingOf(site).stop(),
  }),
};

function sharingOf({ sharing }: Site): Sharing {
  if (!sharing) throw new Problem('refused', 'This server does not start tunnels.');
  return sharing;
}
