import { describe, expect, it } from 'vitest';
import { RICH, Wasteland } from '../../../../test/support/wasteland.ts';
import { bloodHorizon } from '../index.ts';
import { score, standings } from './standings.ts';

const terms = (game, name) =>
  Object.fromEntries(score(game.world, game.warlord(name)).terms.map(({ label, value }) => [label, value]));
const host = { stock: RICH, units: ['Imperators', 'Imperators'] };
const conquer = (game) => game.resolve({ Ash: 'declare war for P2' }).referee('verdict for P2: attacker').resolve();

describe('the standings', () => {
  it('count only bricks, land and tiers in a standard game', () => {
    expect(Object.keys(terms(conquer(new Wasteland({ Ash: host })), 'Ash'))).toEqual([
      'provinces',
      'tiers',
      'buildings',
    ]);
  });

  it('count victories, up to a limit for each rival, so that a weak neighbour cannot be farmed', () => {
    const game = new Wasteland({ settings: { victoryPoints: 3, victoriesPerRival: 2 }, Ash: host });
    expect([1, 2, 3].map(() => terms(conquer(game), 'Ash').victories)).toEqual([3, 6, 6]);
  });

  it('give an ally a victory only for bringing a unit, and a raider none', () => {
    const game = new Wasteland({
      settings: { victoryPoints: 3 },
      Ash: host,
      Cinder: { stock: RICH, units: ['Raiders'] },
    });
    game.resolve({ Ash: 'declare war for P2', Cinder: 'raid P2 with 1 Raiders' });
    game.referee('verdict for P2: attacker').referee('verdict raid on P2: attacker').resolve({ Cinder: 'join Ash' });
    expect(['Ash', 'Cinder'].map((name) => terms(game, name).victories)).toEqual([3, 0]);
  });

  it('count the influence of a kingdom and of working buildings, and read the same to everyone', () => {
    const game = conquer(
      new Wasteland({ settings: { kingdomPoints: 5, victoryPoints: 3 }, Ash: { ...host, home: ['Shrine'] } }),
    );
    game.world.pack.buildings.Shrine.influence = 2;
    game.warlord('Ash').kingdom = 'Rust';
    expect(terms(game, 'Ash').influence).toBe(7);
    const scores = (world) => standings(world).map(({ score }) => score);
    expect(scores(bloodHorizon.view(game.world, game.viewer('Cinder')).world)).toEqual(scores(game.world));
    game.province('P1').buildings[1].pillagedOn = 5;
    expect(terms(game, 'Ash').influence).toBe(5);
  });
});

describe('treaties in the standings', () => {
  const settings = { vassalPoints: 10, allyPoints: 3, betrayalPoints: 4 };
  const signed = (treaty) =>
    new Wasteland({ settings }).turn({ Ash: `propose to ${treaty}`, Brand: 'sign treaty with Ash' });

  it('count a vassal and an ally, and take off for a broken word', () => {
    expect(terms(signed('Brand: Brand becomes a vassal'), 'Ash').vassals).toBe(10);
    const game = signed('Brand: alliance');
    expect(['Ash', 'Brand'].map((name) => terms(game, name).influence)).toEqual([3, 3]);
    game.turn({ Ash: 'renounce treaty with Brand' });
    expect(['Ash', 'Brand'].map((name) => terms(game, name).influence)).toEqual([-4, 0]);
  });

  it('count nothing that is secret', () => {
    const game = signed('Brand in secret: alliance and Brand becomes a vassal');
    expect(terms(game, 'Ash')).toMatchObject({ vassals: 0, influence: 0 });
    expect(terms(game.turn({ Ash: 'renounce treaty with Brand' }), 'Ash').influence).toBe(0);
  });
});

describe('the title', () => {
  function claimed() {
    const game = new Wasteland({ settings: { titleScore: 14, titleLead: 50, titleTurns: 2 }, Brand: host });
    game.land('Ash', 'Scablands');
    return game.turn();
  }

  it('is claimed in public, and ends the game once it has been held', () => {
    const game = claimed();
    expect(game.report('public').replaceAll(/\s+/g, ' ')).toMatch(
      /Ash claims the title, and wins at the end of turn 7/,
    );
    expect(game.turn().world.phase).toBe('orders');
    expect(game.turn().world).toMatchObject({ phase: 'over', turn: 7 });
    expect(game.report('public')).toMatch(/Ash wins/);
  });

  it('can be broken by a battle on its very last turn', () => {
    const game = claimed().turn().turn({ Brand: 'declare war for P4' });
    expect(game.world).toMatchObject({ phase: 'orders', turn: 8, claim: { seat: 'W2', turn: 8 } });
  });

  it('needs both the score and the lead', () => {
    for (const settings of [{ titleScore: 15 }, { titleScore: 14, titleLead: 60 }]) {
      const game = new Wasteland({ settings });
      game.land('Ash', 'Scablands');
      expect(game.turn().world.claim).toBeUndefined();
    }
  });
});

it('the last turn is counted down from five turns away', () => {
  const game = new Wasteland({ settings: { lastTurn: 11 } });
  expect(game.turn().report('public')).not.toMatch(/after turn 11/);
  expect(game.turn().report('Ash')).toMatch(/The game ends after turn 11/);
});
