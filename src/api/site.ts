import type { Campaigns } from '../campaign/index.ts';
import type { DiscordPortal } from './discord-portal.ts';
import type { OfferedPack } from './examples.ts';
import type { FaultListener } from './problems.ts';
import type { CreationQuota } from './quota.ts';
import type { Sharing } from './sharing.ts';
import type { WorkQueue } from './work-queue.ts';

export interface ApiOptions {
  campaigns: Campaigns;
  /** The folder of sample campaigns, each a script named for its rule set. */
  samples?: string | undefined;
  /** The folder of packs that a new campaign may start from. */
  packs?: string | undefined;
  /** Lets anyone create a campaign, except through a tunnel. Listing them still needs the host's key. */
  openCreation?: boolean | undefined;
  /** With `openCreation`, only the host may create a campaign once there are this many. */
  creationQuota?: number | undefined;
  /** Hears of faults in work that no caller is waiting for. */
  onFault?: FaultListener | undefined;
  sharing?: Sharing | undefined;
  /** Without it, the Discord bot cannot be set up. */
  discord?: DiscordPortal | undefined;
  /** The adapter's own description of the routes, such as an OpenAPI document. */
  describe?: (() => unknown) | undefined;
}

/** What every handler may use. */
export interface Site extends ApiOptions {
  onFault: FaultListener;
  offeredPacks: OfferedPack[];
  quota: CreationQuota;
  /** Fires when the API starts to close. */
  closing: AbortSignal;
  /** Runs of the balance lab, by campaign. */
  lab: WorkQueue<unknown>;
}
