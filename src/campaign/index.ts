export type * from './answers.ts';
export { MAX_IMPORT_BYTES } from './archive.ts';
export type { Campaign } from './campaign.ts';
export { Campaigns } from './campaigns.ts';
export { Forbidden, LineRefused, NotFound, Stale, Unavailable } from './refusals.ts';
export type * from './requests.ts';
