import { expect, test } from 'vitest';
import { openCampaigns } from '../../../test/support/campaigns.ts';
import { mockPush } from '../../../test/support/push.ts';
import { ASH, BRAND, CINDER, timedGame } from '../../../test/support/timed.ts';
import { player, REFEREE } from '../../engine/people.ts';
import { RULESETS } from '../../rulesets/index.ts';

const OFFER = 'Something is waiting for your answer.';
const FIGHT = 'You have a fight on your hands.';
const TURN = 'It is your turn.';

async function listening({ campaigns, campaign }, viewers) {
  const push = await mockPush(campaigns, campaign);
  for (const [name, viewer] of Object.entries(viewers)) await push.subscribe(name, viewer);
  await push.deliver();
  return push;
}

async function byPost(settings) {
  const game = await timedGame(settings);
  return { ...game, ...(await listening(game, { ash: ASH, brand: BRAND, cinder: CINDER, referee: REFEREE })) };
}

async function atTable(script) {
  const campaigns = await openCampaigns({ rulesets: RULESETS });
  const { campaign } = await campaigns.createFromScript({ name: 'Table', script, seed: 'test' });
  const [mara, tobin] = (await campaign.seats()).map(({ id }) => player(id));
  const push = await listening({ campaigns, campaign }, { mara, tobin });
  async function after(actor, text) {
    await campaign.submit(actor, { text });
    return push.shown();
  }
  return { mara, tobin, after };
}

test('players hear of a near deadline while they are awaited, of each report, and of a war on them', async () => {
  const { file, at, shown, reachDeadline } = await byPost({ reminders: '2 hours' });
  await file(ASH, 'declare war on P2');
  expect(await shown()).toEqual({});
  await at('2027-01-07T18:00Z');
  expect(await shown()).toEqual({
    brand: ['Turn 1: the deadline is near.'],
    cinder: ['Turn 1: the deadline is near.'],
  });
  await reachDeadline();
  const report = 'Turn 1: battle plans: a new report is out.';
  expect(await shown()).toEqual({ ash: [report], brand: [report, FIGHT], cinder: [report] });
  await reachDeadline();
  expect((await shown()).brand).toEqual(['Turn 2: a new report is out.']);
});

test('an offer is told once, to its partner, and with its maker only on their own webhook', async () => {
  const { file, shown, connect, heard } = await byPost();
  await connect();
  await file(ASH, 'trade 1 Raiders to Brand for 2 Supplies');
  expect([await shown(), await heard()]).toEqual([
    { brand: [OFFER] },
    { brand: [expect.stringContaining('Ash offers you a trade.')] },
  ]);
  await file(ASH, 'trade 1 Raiders to Brand for 1 Supplies', { replace: true });
  await file(BRAND, 'trade 1 Supplies to Ash for 1 Raiders');
  expect(await shown()).toEqual({});
  await file(BRAND, 'pass', { replace: true });
  expect(await shown()).toEqual({});
});

test('a letter is told to its readers, without its writer or its words', async () => {
  const { campaign, shown } = await byPost();
  await campaign.letters.send(ASH, { to: 'Brand and the referee', text: 'We ride at dawn.' });
  expect(await shown()).toEqual({ brand: ['You have a letter.'], referee: ['You have a letter.'] });
});

test('the referee hears that all are ready and that the clock has stopped, but not of their own pause', async () => {
  const { campaign, file, at, shown } = await byPost({ reminders: 'none' });
  for (const seat of [ASH, BRAND, CINDER]) await file(seat, 'pass');
  expect(await shown()).toEqual({ referee: ['Everyone is ready.'] });
  await campaign.deadlines.pause({});
  await campaign.deadlines.resume({});
  expect(await shown()).toEqual({});
  await at('2027-01-09T20:00Z');
  expect(await shown()).toEqual({ referee: [expect.stringMatching(/^Turn 1: the clock has stopped/)] });
});

test('a turn that is taken back before its notifications go sends none', async () => {
  const { campaign, file, shown } = await byPost();
  await file(ASH, 'declare war on P2');
  await campaign.resolve();
  await campaign.rollback({ reason: 'A slip' });
  expect(await shown()).toEqual({});
});

test('in mass combat, players hear when their battle begins and when their side is to act', async () => {
  const { tobin, after } = await atTable(`rules mass-combat
referee: add player Mara
  add player Tobin
  add colony Ashford: ruler 10, population 9,000, edict Aggressive, treasury 160, run by Mara
  add colony Brook: ruler 10, population 9,000, edict Aggressive, treasury 160, run by Tobin
  raise Foot for Ashford: 100 Regular Soldier 3
  raise Pikes for Brook: 100 Regular Soldier 3
  advance 5 weeks
  open battle The Ford: 10 by 8, Ashford against Brook
  deploy Foot for Ashford at B2`);
  expect(await after(REFEREE, 'deploy Pikes for Brook at H5')).toEqual({});
  expect(await after(REFEREE, 'begin')).toEqual({ mara: [FIGHT], tobin: [FIGHT, TURN] });
  expect(await after(tobin, 'move first')).toEqual({});
  expect(await after(tobin, 'done')).toEqual({ mara: [TURN] });
});

test('in Annulus, players hear of an attack on their base and of their turn', async () => {
  const { mara, after } = await atTable(`rules annulus
referee: add player Mara
  add player Tobin
  unlock Fighter
  add base Highwater for Mara: Vitality 4, Influence 4, Economy 2, 40 Dosh, every facility
  add base Lowwater for Tobin: Vitality 4, Influence 4, Economy 2, 40 Dosh, every facility
Mara: add troop Axemen: Fighter 5, attack Axe reach 1 damage 2
  raise Axemen
Tobin: add troop Pikemen: Fighter 5, attack Pike reach 2 damage 2
  raise Pikemen
referee: start session
  start fight Ford at Lowwater on 10 by 8
  place Axemen at B2`);
  expect(await after(REFEREE, 'place Pikemen at H5')).toEqual({});
  expect(await after(REFEREE, 'begin')).toEqual({ mara: [TURN], tobin: [FIGHT] });
  expect(await after(mara, 'move to C2')).toEqual({});
  expect(await after(mara, 'end turn')).toEqual({ tobin: [TURN] });
});
