import { Change } from '../../src/campaign/change.ts';
import { Campaigns } from '../../src/campaign/index.ts';
import { newId } from '../../src/campaign/secrets.ts';
import { player } from '../../src/engine/people.ts';
import { bloodHorizon } from '../../src/rulesets/blood-horizon/index.ts';
import { playScript } from '../../src/script/play.ts';
import { insertCampaign } from '../../src/store/campaigns.ts';
import { openStore } from '../../src/store/open.ts';
import { fiveOrders, midGame, WARLORDS } from './wasteland.ts';

/** One stored campaign, with what its players hold. */
export interface Table {
  id: string;
  /** In seat order. */
  tokens: string[];
  step: string;
}

const filings = WARLORDS.map((name, place) => `${name}: ${fiveOrders(place, 0).replaceAll('\n', '\n  ')}`);
const { game } = playScript(bloodHorizon, [midGame(), ...filings].join('\n'));

export const STATE_BYTES = JSON.stringify(game.state).length;

/** Stores copies of the mid-game campaign, each as its one first entry, with links for the first few seats. */
export async function stockCampaigns(data: string, count: number, players: number): Promise<Table[]> {
  const store = await openStore(data);
  const campaigns = await Campaigns.open({ data });
  const createdAt = new Date().toISOString();
  const { entries } = Change.creating(bloodHorizon, game, createdAt);
  const tables: Table[] = [];
  while (tables.length < count) {
    const id = newId();
    await insertCampaign(store.db, { id, name: 'Bench', rules: bloodHorizon.id, createdAt }, entries);
    const campaign = await campaigns.get(id);
    const seats = (await campaign.seats()).slice(0, players);
    const tokens = await Promise.all(seats.map((seat) => campaign.issueLink(player(seat.id))));
    tables.push({ id, tokens, step: (await campaign.look({ role: 'spectator' })).stepToken });
  }
  await campaigns.close();
  await store.close();
  return tables;
}
