import { z } from 'zod';

export const tunnelName = z.enum(['tailscale', 'cloudflared']);
export type TunnelName = z.output<typeof tunnelName>;

export const sharingStatus = z.object({
  state: z
    .enum(['off', 'no tunnel', 'starting', 'needs consent', 'checking', 'online', 'unanswered', 'failed'])
    .describe('`unanswered`: the tunnel runs, but Muster has not yet reached itself through it'),
  tunnel: tunnelName.nullable(),
  installed: z.array(tunnelName),
  address: z.string().nullable().describe('Where players reach the server'),
  lasts: z.boolean().describe('Whether the address will be the same next time'),
  consentUrl: z.string().nullable().describe("With `needs consent`: the tunnel's page on which to give it"),
  headline: z.string().describe('The state in words'),
  notes: z.array(z.string()).describe('What the host should know. With `no tunnel`, the steps to get one'),
});
export type SharingStatus = z.output<typeof sharingStatus>;

/** Puts the server on the internet through a tunnel. An adapter that listens provides it. */
export interface Sharing {
  /** Null unless a tunnel is running. */
  readonly address: string | null;
  status(): SharingStatus;
  /** Resolves before the tunnel is ready: `status` says how it goes. While one runs, this does nothing. */
  start(tunnel?: TunnelName): Promise<void>;
  stop(): Promise<void>;
}
