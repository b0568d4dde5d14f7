// muster/campaigns: the stored campaigns that the server and the command line use. It is apart from the main entry,
// which needs no database driver.

export type { Campaign, OpenOptions } from './campaign/index.ts';
export { Campaigns, Forbidden, NotFound, Stale, Unavailable } from './campaign/index.ts';
