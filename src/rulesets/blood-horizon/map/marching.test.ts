import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { RICH, Wasteland } from '../../../../test/support/wasteland.ts';
import { parseScript } from '../../../script/parse.ts';
import { playUntilFailure } from '../../../script/play.ts';
import { bloodHorizon } from '../index.ts';
import { completeOrder } from '../orders/complete.ts';

/** One row from west to east: Ash's P1, P4, P5 and P6, Brand's P7 and P2, and Cinder's P3. */
function valley(units, { roads = [], Brand = [], settings = {} } = {}) {
  const game = new Wasteland({ settings, Ash: { stock: RICH, units }, Brand: { stock: RICH, units: Brand } });
  for (const name of ['Ash', 'Ash', 'Ash', 'Brand']) game.land(name, 'Scablands');
  for (const id of roads) game.erect(id, 'Dirt Roads');
  const row = ['P1', 'P4', 'P5', 'P6', 'P7', 'P2', 'P3'];
  game.world.map.places = Object.fromEntries(row.map((id, q) => [id, { q, r: 0 }]));
  return game.referee('setting strategicMap on');
}

const places = (game, name = 'Ash') => game.warlord(name).units.map(({ at }) => at);
const lines = (game, role) => game.battles.map((battle) => battle[role].line.map(({ type }) => type));

describe('a march', () => {
  test.each([
    ['Militia', [], 'P4'],
    ['Outriders', [], 'P5'],
    ['War Rig', [], 'P5'],
    ['Militia', ['P4'], 'P5'],
    ['Militia', ['P1'], 'P4'],
    ['Militia', ['P5'], 'P4'],
    ['Militia', ['P4', 'P5'], 'P5'],
    ['Outriders', ['P4'], 'P6'],
    ['Outriders', ['P5'], 'P6'],
    ['Outriders', ['P4', 'P5', 'P6'], 'P6'],
  ])('takes %s, with roads in %j, as far as %s', (unit, roads, end) => {
    expect(places(valley([unit], { roads }).turn({ Ash: `move ${unit} to P3` }))).toEqual([end]);
  });

  test("uses a rival's road, and not a pillaged one", () => {
    const game = valley(['Militia'], { roads: ['P7'] }).referee('station Ash everything in P6');
    expect(game.answer('Ash', 'move to P2').answer).toBe('1 Militia: P6 → P7 → P2, by the road in P7.');
    expect(game.referee('pillage Roads in P7').answer('Ash', 'move to P2').answer).toMatch(
      /reach P2 by the time turn 7 opens, in time for the battles that end turn 6/,
    );
  });

  test('takes its speeds and roads from the tables', () => {
    const game = valley(['Militia']);
    game.world.pack.units.Militia.speed = 2;
    game.world.pack.buildings.Wells.effects.push({ type: 'road', extra: 2 });
    expect(places(game.erect('P4', 'Wells').turn({ Ash: 'move to P3' }))).toEqual(['P7']);
  });

  test('goes on each turn until it arrives, is halted or is cut off', () => {
    const game = valley(['Militia', 'Warriors', 'Veterans']).turn({ Ash: 'move everything to P7' });
    expect(places(game.turn({ Ash: 'halt Militia in P4. Move Veterans to P5' }).turn())).toEqual(['P4', 'P6', 'P5']);
    game.referee('unlink P6 and P7').turn();
    expect(game.report('Ash')).toContain('There is no way for 1 Warriors from P6 to P7. The march ends.');
  });

  test.each([
    ['move 3 Militia to P4', /takes 3 Militia, and there are 2/],
    ['move 1 Militia to P4', /Say which Militia: from P1 or from P5/],
    ['move 1 Militia from P1 to P4\nmove 1 Militia from P4 to P5', /0 in play and yet to move in P4/],
    ['move Militia to P99', /no province P99/],
    ['move 1 Militai to P4', /Did you mean Militia/],
    ['train 1 Militia in P2', /not one of your provinces/],
  ])('is refused for "%s"', (text, reason) => {
    const game = valley(['Militia', 'Militia']).referee('station Ash 1 Militia in P5');
    expect(game.answer('Ash', text).answer).toMatch(reason);
  });

  test.each([
    ['We march all our Militia and 1 Raider into P4.', 'move Militia, 1 Raiders to P4'],
    ['Send the army from P1 to P5', 'move everything from P1 to P5'],
    ['move two militia to P4 from P1', 'move 2 Militia from P1 to P4'],
    ['halt in P1', 'halt everything in P1'],
    ['Recruit a militia at P5', 'train 1 Militia in P5'],
    ['send 2 Scrap to Brand', 'give 2 Scrap to Brand'],
  ])('may be written "%s"', (text, reading) => {
    expect(valley(['Militia', 'Militia', 'Raiders']).answer('Ash', text)).toMatchObject({ reading, verdict: 'ok' });
  });

  test("is completed from the writer's own units", () => {
    const offers = (line) => completeOrder(valley(['Veterans']).world, 'W1', line).map(({ text }) => text);
    expect(offers('mo')).toContain('move');
    expect(offers('move 1 V')).toEqual(['Veterans']);
    expect(offers('move Veterans to P')).toContain('P7');
  });

  test('is not made in the pause for plans', () => {
    const game = valley(['Militia']).resolve({ Ash: 'declare war for P7' });
    expect(game.answer('Ash', 'move to P4').answer).toMatch(/paused for battle plans/);
  });

  test('starts where a unit was trained or traded', () => {
    const game = valley([], { Brand: ['Warriors'] });
    game.turn({ Ash: 'train 1 Militia in P6. Accept 1 Warriors from Brand', Brand: 'give 1 Warriors to Ash' });
    expect(places(game)).toEqual(['P2', 'P6']);
  });
});

describe('a battle', () => {
  test('has only the units in or next to its province', () => {
    const game = valley(['Militia', 'Veterans'], { Brand: ['Warriors', 'Conscripts'] });
    game.referee('station Ash Veterans in P6').referee('station Brand Conscripts in P3');
    expect(game.answer('Ash', 'declare war for P7').warnings).toEqual([
      expect.stringMatching(/^Too far to fight: 1 Militia/),
    ]);
    game.resolve({ Ash: 'declare war for P7' });
    expect(game.report('Brand')).toContain('The war for P7. In reach: 1 Warriors. Too far: 1 Conscripts.');
    game.resolve();
    expect([lines(game, 'attacker'), lines(game, 'defender')]).toEqual([[['Veterans']], [['Warriors']]]);
  });

  test('lapses if no attacker is near, and a raid from afar is refused', () => {
    const game = valley(['Raiders']);
    expect(game.answer('Ash', 'raid P7 with 1 Raiders').answer).toMatch(/0 in or next to P7/);
    expect(game.turn({ Ash: 'declare war for P7' }).news('attack lapses')).toMatchObject([{ place: 'P7' }]);
  });

  test('cannot be drawn to a far fortress, nor pillage far away', () => {
    const game = valley(['Raiders']).referee('give Brand P3').referee('station Ash Raiders in P6');
    game.land('Brand', 'Scablands', 'Wells');
    game.erect('P3', 'Fortress').referee('give Brand 1 Militia').referee('move P8 east of P3');
    expect(game.answer('Brand', 'hold the Fortress in P3 at P7').answer).toMatch(/P3 is not next to P7/);
    game.turn({ Ash: 'declare war for P7. Pillage Wells in P8', Brand: 'hold the Fortress in P3' });
    expect(game.report('public')).toContain('The battle is at P7.');
    expect(game.province('P8').buildings[0].pillagedOn).toBe(null);
  });

  test('is reached by invaders from anywhere', () => {
    const game = valley([], { Brand: ['Militia'] });
    Object.assign(game.warlord('Cinder'), { foreign: true, units: [{ type: 'Veterans', arrives: null, duty: null }] });
    game.referee('start war by Cinder for P1').turn();
    expect(lines(game, 'attacker')).toEqual([['Veterans']]);
  });
});

describe('the example', () => {
  const script = readFileSync('examples/the-long-road.muster', 'utf8');
  const play = (text) => playUntilFailure(bloodHorizon, parseScript(text, { name: 'example' }));
  const ownerAfterBattle = (text) => {
    const { game, complaints } = play(text.replace(/^expect .*/gm, ''));
    expect(complaints).toEqual([]);
    return game.state.warlords.find(({ provinces }) => provinces.some(({ id }) => id === 'P2')).name;
  };

  test('meets its expectations, with no order refused', () => {
    const { failure, complaints, game } = play(script);
    expect([failure ?? null, complaints, game.state.turn]).toEqual([null, [], 7]);
  });

  test('is decided by the roads', () => {
    expect(ownerAfterBattle(script)).toBe('Ash');
    expect(ownerAfterBattle(script.replace('Build Dirt Roads in Dry Ford. ', ''))).toBe('Brand');
    expect(ownerAfterBattle(script.replace('referee: start', 'referee: place Dirt Roads in P6\n$&'))).toBe('Brand');
  });
});

describe('without the strategic map', () => {
  test('a move is answered, and talk of marching is story', () => {
    const game = new Wasteland({ Ash: { units: ['Militia'] } });
    expect(game.answer('Ash', 'move 1 Militia to P2')).toMatchObject({
      verdict: 'failed',
      answer: expect.stringMatching(/no strategic map/),
    });
    expect(game.answer('Ash', 'We march at dawn.').verdict).toBe('story');
    expect(() => game.referee('station Ash Militia in P2')).toThrow(/no strategic map/);
  });

  test('the rulebook says nothing of it, and only there are roads a poor buy', () => {
    const [off, on] = [new Wasteland({ Ash: { stock: RICH } }), valley([])].map((game) => {
      game.referee('set Ash culture 20');
      const book = JSON.stringify(bloodHorizon.rulebook(game.world, game.viewer('Ash')));
      return [book.includes('Moves 2 provinces a turn'), game.answer('Ash', 'build Roads in P1').warnings.length];
    });
    expect([off, on]).toEqual([
      [false, 1],
      [true, 0],
    ]);
  });
});
