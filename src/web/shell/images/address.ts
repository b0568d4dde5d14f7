import { addressOf } from '../data/api.ts';
import { useCampaign } from '../data/campaign.ts';

/** Gives the address of an uploaded image. For one that may be partly covered, `version` must change with the cover. */
export function useImageAddress(): (hash: string, version?: string) => string {
  const { id, who } = useCampaign();
  return (hash, version) =>
    addressOf('GET /api/campaigns/:id/images/:hash', { params: { id, hash }, query: { as: who, v: version } });
}
