import { existsSync } from 'node:fs';
import type { Campaign, Campaigns, OpenOptions } from '../../campaign/index.ts';
import { refuse } from '../../engine/refusal.ts';
import { type Command, type DataOptions, dataOption } from '../arguments.ts';

export interface StoredOptions extends DataOptions {
  json?: boolean;
}

/** A command whose first argument is a campaign. */
export function campaignCommand(program: Command, name: string): Command {
  return program.command(name).argument('<campaign>', "the campaign's name or id").addOption(dataOption());
}

/** Loads the rules and the database only now, so that help and the calculators start quickly. */
export async function withCampaigns<T>(
  { data, cacheSize, workers, hostKey }: DataOptions & Pick<OpenOptions, 'cacheSize' | 'workers' | 'hostKey'>,
  use: (campaigns: Campaigns) => Promise<T>,
): Promise<T> {
  // Taken for a folder's name, a mistyped address would start an empty database under its own password.
  if (data === process.env.DATABASE_URL && !isAddress(data)) refuse('DATABASE_URL must begin with postgres://.');
  const { Campaigns } = await import('../../campaign/index.ts');
  const campaigns = await Campaigns.open({ data, cacheSize, workers, hostKey });
  try {
    return await use(campaigns);
  } finally {
    await campaigns.close();
  }
}

/** Turns work on one campaign into the action of a `campaignCommand`. `Args` are what follows the campaign. */
export function onCampaign<Args extends unknown[]>(
  work: (campaign: Campaign, ...args: Args) => Promise<void>,
): (this: Command, name: string, ...args: Args) => Promise<void> {
  return function (name, ...args) {
    return withCampaign(name, this.opts(), (campaign) => work(campaign, ...args));
  };
}

export function withCampaign<T>(
  name: string,
  options: DataOptions,
  use: (campaign: Campaign, campaigns: Campaigns) => Promise<T>,
): Promise<T> {
  if (!hasStore(options)) refuse(noCampaigns(options));
  return withCampaigns(options, async (campaigns) => use(await campaigns.find(name), campaigns));
}

/** A command run from the wrong folder should say so, and leave no empty database there. */
export function hasStore({ data }: DataOptions): boolean {
  return isAddress(data) || data === process.env.DATABASE_URL || existsSync(data);
}

export function noCampaigns(options: DataOptions): string {
  return `There are no campaigns in ${placeOf(options)}. Start one with "muster new", or name another folder with --data.`;
}

/** An address may hold a password, so it is never repeated. */
export function placeOf({ data }: DataOptions): string {
  return isAddress(data) ? 'the database' : data;
}

function isAddress(data: string): boolean {
  return data.includes('://');
}
