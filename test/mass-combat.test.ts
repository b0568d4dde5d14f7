import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { player, REFEREE } from '../src/engine/people.ts';
import { run } from '../src/engine/run.ts';
import { massCombat } from '../src/rulesets/mass-combat/index.ts';
import { playScript } from '../src/script/play.ts';
import { openCampaigns } from './support/campaigns.ts';

const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url), 'utf8');

test('the example script plays as it says', () => {
  const { game, complaints } = playScript(massCombat, read('examples/border-war.muster'));
  expect(complaints).toEqual([]);
  expect(game.state.chronicle).toMatchObject([{ name: 'Harrow Ford' }]);
});

test('the sample stops in mid-battle with a choice to make and a secret to keep, and can be fought out', () => {
  const { game, complaints } = playScript(massCombat, read('examples/samples/mass-combat.muster'));
  const mara = massCombat.view(game.state, player('P1'));
  expect(complaints).toEqual([]);
  expect(mara.battle.yourTurn).toBe(true);
  expect(mara.battle.pieces.flatMap(({ options }) => options?.attacks ?? [])).not.toEqual([]);
  expect(JSON.stringify(mara)).not.toMatch('Wyvern');
  expect(run(massCombat, game, REFEREE, { type: 'fight out' }).game.state.battle.phase).toBe('over');
});

test('the sample is the same whatever the seed, because each copy gets its own', () => {
  const { rolls } = playScript(massCombat, read('examples/samples/mass-combat.muster'));
  expect(rolls.filter(({ source }) => source !== 'typed')).toEqual([]);
});

test('a stored battle takes real dice one at a time, and is undone step by step', async () => {
  const campaigns = await openCampaigns({ rulesets: [massCombat] });
  const campaign = await campaigns.create({ name: 'War', rules: 'mass-combat' });
  const say = (text, dice) => campaign.submit(REFEREE, { text, dice });
  const seen = async () => (await campaign.look(REFEREE)).view;
  await say(`add colony North: ruler 10, population 9,000
    give North army Red: 100 Regular Soldier 3
    give North army Blue: 100 Regular Soldier 3
    open battle
    deploy Red for Attackers at A1
    deploy Blue for Defenders at C1`);
  await expect(say('begin', [20])).rejects.toMatchObject({ sides: 20, key: expect.stringMatching('of Defenders') });

  const steps = [
    ['begin', [20, 1]],
    ['move first'],
    ['move Red to B1'],
    ['done'],
    ['done'],
    ['attack Blue with Red', [19]],
    ['fight it out'],
  ];
  const before = [];
  for (const [text, dice] of steps) {
    before.push(await seen());
    await say(text, dice);
  }
  expect((await seen()).battle.phase).toBe('over');
  for (const view of before.reverse()) {
    await campaign.undo(REFEREE);
    expect(await seen()).toEqual(view);
  }
});

const guide = read('docs/mass-combat/guide.md');
const story = [...guide.matchAll(/```text\n(.*?)```/gs)].map(([, block]) => block).join('');

test("the guide's examples play as one script", () => {
  const { game, complaints } = playScript(massCombat, story);
  expect(complaints).toEqual([]);
  expect(game.state.battle.round).toBe(1);
});

test("every command in the guide's tables can be read", () => {
  const cast =
    'referee: add player Tobin\n  add player Toby\n  give Ashford army Wardens: 1 Regular Soldier 1\n  add colony Ashvale';
  const { state } = playScript(massCombat, story + cast).game;
  const tables = guide.split('\n\n').filter((block) => /^\| (Command|The referee's command|Phase) +\|/.test(block));
  const rows = tables.flatMap((table) =>
    table
      .split('\n')
      .slice(2)
      .map((row) => row.split('|')[table.startsWith('| Phase') ? 2 : 1]),
  );
  const commands = rows.flatMap((cell) => [...cell.matchAll(/`(.+?)`/g)].map(([, text]) => text));
  expect(commands.length).toBeGreaterThan(60);
  for (const text of commands) {
    const speaker = /^(edict|spend|dismiss|pay)/.test(text) ? player('P1') : REFEREE;
    expect(massCombat.commandSchema.safeParse(massCombat.read(state, speaker, text)).error, text).toBeUndefined();
  }
});
