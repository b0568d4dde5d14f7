import { expect, test } from 'vitest';
import { RICH, Wasteland } from '../../../../test/support/wasteland.ts';
import { Campaigns } from '../../../campaign/index.ts';
import { player, REFEREE } from '../../../engine/people.ts';
import { SOLO } from '../../../web/blood-horizon/game.ts';
import { bloodHorizon } from '../index.ts';

const statuses = ({ world }) => bloodHorizon.seats(world).map(({ status }) => status);
const readings = (game, name) => game.entries(name).map(({ reading }) => reading);
const rich = () => new Wasteland({ Ash: { stock: RICH } });

test('a computer seat is never awaited, and the referee reads its orders', () => {
  const game = rich().referee('hand Ash to the computer');
  expect(statuses(game)).toEqual(['ready', 'missing', 'missing']);
  expect(bloodHorizon.view(game.world, game.viewer('Brand')).awaited).toEqual(['W2', 'W3']);
  expect(game.resolve().report('referee')).toMatch(/Ash: build /);
  expect(statuses(game.referee('hand Ash back'))[0]).toBe('missing');
});

test('it takes an open seat, or a new one, under a name that is free', () => {
  const game = new Wasteland().referee('rename Ash to Gristle').referee('open seat');
  game.referee('add computer raider in seat W4').referee('add a computer Conqueror named Old Crow');
  expect(game.world.warlords.slice(3).map(({ seat, name, computer }) => [seat, name, computer.temperament])).toEqual([
    ['W4', 'Harrow', 'raider'],
    ['W5', 'Old Crow', 'conqueror'],
  ]);
  expect(() => game.referee('add computer poet')).toThrow(/temperament/);
});

test('cover lasts through the pause and ends with the turn, and rivals are not told', () => {
  const game = new Wasteland({ Brand: { units: ['Militia'] } });
  game.do(REFEREE, bloodHorizon.sealed.cover(game.world, 'W1'));
  expect(game.notices('public')).toEqual([]);
  game.resolve({ Brand: 'declare war for P1' });
  expect(statuses(game)).toEqual(['ready', 'missing', 'idle']);
  expect(readings(game.resolve(), 'Ash')).toEqual([expect.stringMatching(/^stance \w+ at P1$/)]);
  expect(statuses(game)[0]).toBe('missing');
});

test('a player who turns up after all overrides the cover', () => {
  const game = rich().referee('cover for Ash').resolve({ Ash: 'build Wells' });
  expect(readings(game, 'Ash')).toEqual(['build Wells in P1']);
});

test("cover leaves the player's policy running, even one that it would stop", () => {
  const game = rich().erect('P1', "Warlord's Palace").referee('for Ash: policy Let Water Flow in P1');
  expect(game.referee('cover for Ash').resolve().province('P1').policy.name).toBe('Let Water Flow');
  expect(game.referee('hand Ash to the computer').resolve().province('P1').policy?.name).not.toBe('Let Water Flow');
});

test('the referee can veto an order seen in the draft', () => {
  const seated = () => rich().referee('hand Ash to the computer');
  const order = readings(seated().resolve(), 'Ash').find((reading) => reading.startsWith('build'));
  const game = seated().referee(`veto Ash: ${order}`).resolve();
  expect(game.entries('Ash').find(({ reading }) => reading === order).verdict).toBe('vetoed');
});

test('a solo game moves on when its player is ready and not before, and plays to its end', async () => {
  const campaigns = await Campaigns.open();
  const { campaign } = await campaigns.createFromScript({ name: 'Solo', script: SOLO.script('normal'), seed: 'solo' });
  const me = player(SOLO.seat);
  await campaign.submit(REFEREE, { text: 'setting lastTurn 7' });
  expect((await campaign.file(me, { post: { text: 'build Wells', ready: false } })).stage.title).toBe('Turn 1');
  expect((await campaign.file(me, { post: { text: '' } })).stage.title).toBe('Turn 2');
  for (let step = 0; step < 12 && (await campaign.look(me)).view.world.phase !== 'over'; step += 1) {
    expect((await campaign.look(me)).view.status).toBe('missing');
    await campaign.file(me, { post: { text: 'pass' } });
  }
  expect((await campaign.look(me)).stage.title).toBe('Turn 7: the end');
  await campaigns.close();
});

test('a solo game with no player left does not run on by itself', () => {
  const game = new Wasteland({ settings: { solo: true } });
  for (const name of ['Ash', 'Brand', 'Cinder']) game.referee(`hand ${name} to the computer`);
  expect(bloodHorizon.sealed.resolvesItself(game.world)).toBe(false);
});
