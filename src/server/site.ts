import type { Campaigns } from '../campaign/index.ts';
import type { LabResult } from './api/lab.ts';
import type { Log } from './log.ts';
import type { OfferedPack } from './packs.ts';
import type { FaultListener } from './problems.ts';
import type { SchedulerOptions } from './scheduler.ts';
import type { WorkQueue } from './work-queue.ts';

export interface ServerOptions {
  campaigns: Campaigns;
  /** The folder of the built web app. Without it, only the API is served. */
  webRoot?: string | undefined;
  /** The folder of sample campaigns, each a script named for its rule set. */
  samples?: string | undefined;
  /** The folder of packs that a new campaign may start from. */
  packs?: string | undefined;
  /** The origin by which players reach the server, for links. Without it, links use the address that was asked. */
  publicUrl?: string | undefined;
  /** Lets anyone create a campaign. Listing them still needs the host's key. */
  openCreation?: boolean | undefined;
  /** API requests a minute from one address. 0 lifts every rate limit. */
  rateLimit?: number | undefined;
  /** The addresses or ranges of reverse proxies, between commas. Their word is taken for the caller's address. */
  trustProxy?: string | undefined;
  /** Keeps deadlines and posts to Discord, from when the server listens. Without it, neither happens. */
  scheduler?: SchedulerOptions | undefined;
  /** Hears of requests, faults and outages. Without it, warnings and errors go to standard error. */
  log?: Log | undefined;
  onFault?: FaultListener | undefined;
}

/** What every handler may use. */
export interface Site extends ServerOptions {
  onFault: FaultListener;
  offeredPacks: OfferedPack[];
  /** Fires when the server starts to close. */
  closing: AbortSignal;
  /** Runs of the balance lab, by campaign. */
  lab: WorkQueue<LabResult>;
}
