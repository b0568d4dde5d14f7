import { expect, test, vi } from 'vitest';
import { host, hostTable, problem } from '../../test/support/hosted.ts';

async function labOf() {
  const { owner } = await host();
  const script = 'rules blood-horizon\nreferee: setting firstWarTurn 9';
  const { id } = await owner.post('/api/campaigns/from-script', { name: 'Trial', script });
  return { owner, lab: `/api/campaigns/${id}/lab` };
}

test("it plays the campaign's rules against a pack laid over them", { timeout: 180_000 }, async () => {
  const { owner, lab } = await labOf();
  expect(await owner.get(lab)).toEqual({ run: null });
  await owner.post(lab, {
    games: 2,
    turns: 3,
    rules: ['campaign', { name: 'big.yaml', text: 'settings: {armyLimit: 9}' }],
  });
  const { findings, variants } = await vi.waitUntil(async () => (await owner.get(lab)).run.result, {
    timeout: 170_000,
  });
  expect(findings.variants).toEqual(['this campaign', 'big.yaml']);
  expect(variants.map(({ pack: { settings } }) => [settings.firstWarTurn, settings.armyLimit])).toEqual([
    [9, 5],
    [9, 9],
  ]);
});

test('a run can be cancelled, and holds its place until it is', async () => {
  const { owner, lab } = await labOf();
  await owner.post(lab, { games: 10_000 });
  expect(await problem(owner.send('POST', lab, {}))).toBe('409 stale');
  await owner.ask('DELETE', lab);
  expect((await owner.get(lab)).run).toMatchObject({ state: 'cancelled', result: null });
});

test.each([
  [{ games: 5001, rules: ['campaign', 'standard'] }, 'is 5000 games'],
  [{ turns: 61 }, 'The limit is 60 turns'],
  [{ rules: ['as-writen-down'] }, 'preset'],
  [{ rules: [{ name: 'a.yaml', text: 'settings:\n  armyLimit: lots' }] }, 'a.yaml:2'],
])('%j is refused at once, and nothing is queued', async (body, reason) => {
  const { owner, lab } = await labOf();
  expect((await owner.send('POST', lab, body)).json().message).toContain(reason);
  expect(await owner.get(lab)).toEqual({ run: null });
});

test('another game is told that the lab is not for it', async () => {
  const { referee, at } = await hostTable();
  expect((await referee.send('POST', `${at}/lab`, {})).json().message).toContain('Blood Horizon only');
});
