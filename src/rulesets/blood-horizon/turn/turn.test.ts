import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { RICH, Wasteland } from '../../../../test/support/wasteland.ts';
import { upgradeGame } from '../../../engine/game.ts';
import { playScript } from '../../../script/play.ts';
import { PRESETS } from '../content/pack.ts';
import { bloodHorizon } from '../index.ts';

const play = (script) => playScript(bloodHorizon, script);

it('plays the ten-turn example, with no order refused', () => {
  const { game, complaints } = play(readFileSync('examples/ten-turns.muster', 'utf8'));
  expect([game.state.turn, complaints]).toEqual([11, []]);
});

describe('setting up', () => {
  it('a Stronghold in the Hills, a Militia, and 6 Supplies to spend', () => {
    const [ash] = play('referee: add warlord Ash, Scavvies, General\nreferee: start').game.state.warlords;
    expect(ash).toMatchObject({
      stock: { Supplies: 6 },
      units: [{ type: 'Militia' }],
      provinces: [{ id: 'P1', terrain: 'Scorched Hills', buildings: [{ type: 'Rural Stronghold' }] }],
    });
  });

  const join = (game, newcomer) => {
    const { seat, command } = bloodHorizon.openSeat(game.world);
    return game
      .do({ role: 'referee' }, command)
      .do({ role: 'player', seat }, { type: 'take seat', name: 'Dust', ...newcomer });
  };

  it('a player takes an open seat, names their home, and may share traits', () => {
    const game = join(new Wasteland(), { traits: ['Prophet', 'Scavvies'], homeName: 'The Pit' });
    expect(game.warlord('Dust')).toMatchObject({ traits: ['Scavvies', 'Prophet'], provinces: [{ name: 'The Pit' }] });
  });

  it.each([
    [{ traits: ['General', 'Builder'] }, /exactly one faction trait/],
    [{ traits: ['Scavvies', 'General'], terrain: 'Wasteland' }, /home cannot be in Wasteland/],
    [{ traits: ['Scavvies', 'General'], name: 'ASH' }, /already a warlord called Ash/],
  ])('refuses %j', (newcomer, reason) => {
    expect(() => join(new Wasteland(), newcomer)).toThrow(reason);
  });

  it('the as-written preset turns off the added rulings', () => {
    expect(PRESETS['as-written']).toEqual({
      guaranteedTerrain: null,
      firstWarTurn: 1,
      protectLastHome: false,
      hardshipRepair: false,
      duplicateCaps: false,
      warsPerTurn: null,
      raidsPerTurn: null,
      expeditionsPerTurn: null,
    });
  });

  it.each([
    'declare war for P2\ndeclare war for P3',
    'raid P2 with 1 Raiders\nraid P3 with 1 Raiders',
    'send 2 expeditions',
    'build Rural Stronghold in P1',
    'build 2 Scavenger Camps in P1',
    'build 2 Dirt Roads in P1',
    'build Palace in P4\nbuild Palace in P5',
  ])('a limit that the text lacks holds by default, and not as written: %j', (orders) => {
    const Ash = {
      stock: RICH,
      units: ['Raiders', 'Raiders'],
      traits: ['Scavvies', 'Explorer'],
      points: { Culture: 20 },
    };
    const game = new Wasteland({ Ash });
    for (const _ of ['P4', 'P5']) game.land('Ash', 'Scablands', 'Fortress');
    expect(game.answer('Ash', orders).verdict).toBe('failed');
    expect(game.referee('preset as-written').answer('Ash', orders).verdict).toBe('ok');
  });

  it('a game saved while those caps passed for the text has them marked, and no house rule', () => {
    const { game } = new Wasteland();
    const old = structuredClone({ ...game, version: 1 });
    for (const type of ['Rural Stronghold', 'Scavenger Camp', 'Dirt Roads']) {
      old.state.pack.buildings[type].perProvince.assumed = false;
    }
    expect(upgradeGame(bloodHorizon, old).state.pack).toEqual(game.state.pack);
    expect(game.state.pack.buildings['Scavenger Camp'].perProvince.assumed).toBe(true);
  });
});

describe('standings and the end', () => {
  it('counts 5 for a province or a public tier, and the list price of each building with its parent', () => {
    const game = new Wasteland({
      Ash: { home: ['Fortress', 'Outpost'], points: { Culture: 40, Faith: 99 }, stock: RICH },
    });
    const { scores } = game.turn().notice('public', 'standings').data;
    expect(scores.map(({ score }) => score)).toEqual([5 + 10 + 7 + 5, 9, 9]);
  });

  it('ends after a set turn, and then takes no orders', () => {
    const game = new Wasteland({ Brand: { home: ['Wells'] }, settings: { lastTurn: 5 } }).turn();
    expect(game.report('public')).toMatch(/ends on turn 5\. Brand wins/);
    expect(() => game.file('Ash', 'pass')).toThrow(/game is over/);
  });

  it('ends with the last warlord standing', () => {
    const game = new Wasteland({ Ash: { units: ['Militia'], stock: RICH }, settings: { lastStanding: true } });
    game.warlord('Cinder').retired = true;
    expect(game.turn({ Ash: 'declare war for P2' }, [6, 1, 6]).report('public')).toMatch(/Ash wins/);
  });
});

it('lets only the referee resolve or edit', () => {
  for (const type of ['resolve', 'open seat']) {
    expect(() => new Wasteland().do({ role: 'player', seat: 'W1' }, { type })).toThrow(/Only the referee/);
  }
});

it("a player's last report names the winner", () => {
  const game = new Wasteland({ settings: { lastTurn: 5 }, Brand: { home: ['Wells'] } }).resolve();
  expect(game.report('Ash')).toContain('The game ends on turn 5. Brand wins.');
});
