import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { quietComplete, RICH } from '../../../../test/support/wasteland.ts';
import { Campaigns } from '../../../campaign/index.ts';
import { player, REFEREE } from '../../../engine/people.ts';
import { SOLO } from '../../../web/blood-horizon/game.ts';
import { bloodHorizon } from '../index.ts';
import { completeOrder } from '../orders/complete.ts';

function soloGame() {
  const game = quietComplete({ settings: { solo: true }, Ash: { stock: RICH } });
  for (const name of ['Brand', 'Cinder']) game.referee(`hand ${name} to the computer`);
  return game;
}

test.each([
  ['ask: May I dig a moat?', /no referee/],
  ['propose to Brand: "I will never use fire"', /Nobody can judge a promise/],
  ['trade 5 Supplies to Brand for P2', /a treaty can cede it/],
  ['letter to Brand: Shall we be friends?', /Nobody in a solo game reads letters/],
])('a solo game turns down %s, and leaves nothing waiting', (order, reason) => {
  const game = soloGame();
  const [line] = game.check('Ash', order).lines;
  expect(line.verdict).toMatch(/failed|unreadable/);
  expect(line.answer).toMatch(reason);
  game.file('Ash', order);
  expect(bloodHorizon.sealed.unanswered(game.world)).toEqual([]);
  game.turn();
  expect(bloodHorizon.sealed.unanswered(game.world)).toEqual([]);
});

test('it does not suggest asking', () => {
  const suggested = ({ world }) => completeOrder(world, 'W1', 'as').map(({ text }) => text);
  expect(suggested(quietComplete())).toContain('ask:');
  expect(suggested(soloGame())).not.toContain('ask:');
});

test('friends who share a game with no referee may still write to each other', () => {
  const game = quietComplete({ settings: { solo: true } });
  expect(game.check('Ash', 'letter to Brand: Shall we be friends?').lines[0].verdict).toBe('letter');
});

test('rebels who win land make no deals, hold up no turn, and defend it', () => {
  const game = quietComplete({ settings: { solo: true }, Ash: { stock: RICH } });
  const lost = game.land('Ash', 'Scablands');
  game.province(lost).unrest = 20;
  game.turn();
  game.turn();
  expect(game.provinces('The Rebels')).toEqual([lost]);
  for (const order of ['give 1 Supplies to The Rebels', 'propose to The Rebels: peace for 5 turns']) {
    expect(game.check('Ash', order).lines[0].answer).toMatch(/will deal with nobody/);
  }
  game.resolve({ Ash: `train Militia\ndeclare war on The Rebels for ${lost}` });
  game.file('Ash', 'pass');
  expect(bloodHorizon.sealed.resolvesItself(game.world)).toBe(true);
  while (game.battles.length === 0 && game.world.turn < 12) game.resolve();
  expect(game.battles[0].defender.line.length).toBeGreaterThan(0);
});

test.each(SOLO.levels.map(({ value }) => value))(
  'Play solo on %s sets the level, and names no referee',
  async (level) => {
    const campaigns = await Campaigns.open();
    const { campaign } = await campaigns.createFromScript({ name: 'Solo', script: SOLO.script(level), seed: level });
    const me = player(SOLO.seat);
    const { world } = (await campaign.look(REFEREE)).view;
    expect(world.warlords.flatMap(({ computer }) => (computer ? [computer.level ?? 'normal'] : []))).toEqual([
      level,
      level,
      level,
    ]);
    expect(JSON.stringify(bloodHorizon.rulebook(world, me)).match(/.{0,60}referee.{0,40}/gi)).toBeNull();
    await expect(campaign.letters.send(me, { to: ['referee'], text: 'Hello?' })).rejects.toThrow(/reads letters/);
    await campaigns.close();
  },
);

test('the command line has the same game as Play solo', () => {
  expect(readFileSync('examples/solo.muster', 'utf8')).toContain(SOLO.script('normal'));
});
