import { setImmediate as nextTurn } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Campaigns } from '../campaign/index.ts';
import { mayRead } from '../engine/notice.ts';
import { player, REFEREE, SPECTATOR } from '../engine/people.ts';
import { withPack } from '../engine/view-pack.ts';
import { bloodHorizon } from '../rulesets/blood-horizon/index.ts';
import { Api, bearerOf } from './index.ts';

const NAMES = ['Ash', 'Brand', 'Cinder'];
const PLAYERS = ['W1', 'W2', 'W3'].map(player);
const SCRIPT = [
  'rules blood-horizon',
  ...NAMES.map((name) => `referee: add warlord ${name}, Buzzards, Builder, Scorched Hills`),
  'referee: start',
].join('\n');

async function wasteland() {
  const ruleset = { ...bloodHorizon, sharedView: vi.fn(bloodHorizon.sharedView) };
  const campaigns = await Campaigns.open({ rulesets: [ruleset] });
  const api = await Api.open({ campaigns });
  onTestFinished(() => api.close().then(() => campaigns.close()));
  const { campaign } = await campaigns.createFromScript({ name: 'Wastes', script: SCRIPT });
  async function callerFor(viewer) {
    const caller = bearerOf(campaigns, await campaign.issueLink(viewer), 'https://muster.example');
    return (path, query) => api.call(`GET /api/campaigns/:id${path}`, caller, { params: { id: campaign.id }, query });
  }
  return { campaign, callerFor, view: ruleset.sharedView };
}

test("a filing that only its player can see rebuilds nobody else's view", async () => {
  const { campaign, callerFor, view } = await wasteland();
  await campaign.file(PLAYERS[0], { post: { text: 'train 1 Militia' } });
  const streams = [];
  for (const viewer of PLAYERS) streams.push(await (await callerFor(viewer))('/events'));
  await Promise.all(streams.map((stream) => stream.next()));
  const [heard] = streams.map((stream) => stream.next());
  view.mockClear();

  await campaign.file(PLAYERS[0], { post: { text: 'train 2 Militia', replace: true } });
  expect((await heard).value.event).toBe('change');
  await nextTurn();
  expect(view.mock.calls.map(([, viewer]) => viewer.seat)).toEqual(['W1']);
});

test('whoever can see a difference after a filing is among those who are woken', async () => {
  const { campaign } = await wasteland();
  const viewers = [...PLAYERS, SPECTATOR];
  const versions = () => Promise.all(viewers.map(async (viewer) => (await campaign.glance(viewer)).version));
  const listener = vi.fn();
  campaign.subscribe(listener);
  const texts = fc.constantFrom(
    '',
    'pass',
    'Orders tonight.',
    'train 1 Militia',
    'declare war on P2',
    ...NAMES.flatMap((name) => [`trade ${name} 1 Supplies for 1 Scrap`, `give ${name} 1 Supplies`]),
    'every turn trade Cinder 1 Supplies for 1 Scrap',
  );
  const posts = fc.record({ text: texts, replace: fc.boolean(), ready: fc.constantFrom(true, false, undefined) });
  let narrowed = 0;
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...PLAYERS), posts, async (filer, post) => {
      const before = await versions();
      await campaign.file(filer, { post });
      const after = await versions();
      const [[{ seenBy = 'public' }]] = listener.mock.lastCall;
      const changed = viewers.filter((_, index) => before[index] !== after[index]);
      expect(changed.filter((viewer) => !mayRead(viewer, seenBy))).toEqual([]);
      if (seenBy !== 'public' && changed.length > 1) narrowed += 1;
    }),
    { numRuns: 150 },
  );
  // Some filings made or withdrew an offer, and changed nothing else.
  expect(narrowed).toBeGreaterThan(0);
});

test('the tables are left out for a caller who has them, until a house rule changes them', async () => {
  const { campaign, callerFor } = await wasteland();
  const get = await callerFor(PLAYERS[0]);
  const first = await get('');
  const query = { knownPack: first.packHash };
  const second = await get('', query);
  expect(second.view.world.pack).toBeNull();
  expect({ ...second, view: withPack(second.view, first.view.world.pack) }).toEqual(first);

  await campaign.submit(REFEREE, { text: 'setting firstWarTurn 9' });
  await campaign.resolve();
  expect((await get('', query)).view.world.pack.settings.firstWarTurn).toBe(9);
});
