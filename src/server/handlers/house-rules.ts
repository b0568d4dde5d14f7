import { REFEREE } from '../../engine/people.ts';
import type { HOUSE_RULE_ROUTES } from '../api/house-rules.ts';
import type { Handlers } from '../call.ts';
import { saveAs } from '../downloads.ts';

export const houseRules: Handlers<typeof HOUSE_RULE_ROUTES> = {
  'GET /api/campaigns/:id/house-rules': ({ campaign }) => campaign.tables(),

  'GET /api/campaigns/:id/house-rules.yaml': async ({ campaign, reply }) => {
    const pack = await campaign.exportPack();
    saveAs(reply, campaign.name, '.yaml');
    return pack;
  },

  'POST /api/campaigns/:id/house-rules/preview': ({ campaign, body }) => campaign.previewPack(body),

  'POST /api/campaigns/:id/house-rules': ({ campaign, body, key }) => campaign.submit(REFEREE, { ...body, key }),
};
