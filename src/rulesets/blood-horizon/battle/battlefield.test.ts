import { describe, expect, it } from 'vitest';
import { RICH, Wasteland } from '../../../../test/support/wasteland.ts';
import { completePack } from '../content/complete/pack.ts';
import { bloodHorizon } from '../index.ts';
import { oddsOf } from '../odds/odds.ts';
import { foresee } from '../odds/upcoming-battle.ts';

const { grounds, weather } = completePack();
const view = (game, who) => bloodHorizon.view(game.world, game.viewer(who));

function withWeather(settings = {}) {
  const game = new Wasteland({
    settings: { protectLastHome: false, ...settings },
    Ash: { stock: RICH, units: ['Militia', 'Sharpshooters', 'Outriders', 'Outriders'] },
    Brand: { stock: RICH, units: ['Warriors', 'Warriors'] },
  });
  Object.assign(game.world.pack, { grounds, weather });
  return game;
}

const declared = (settings) => withWeather(settings).resolve({ Ash: 'declare war for P2' });

describe('ground and weather', () => {
  it('are drawn to suit the land, told before plans are filed, and forgotten after the battle', () => {
    const game = declared();
    const { ground, weather: sky } = game.world.battlefields.P2;
    expect(game.world.phase).toBe('plans');
    expect(grounds[ground].terrains ?? ['Scorched Hills']).toContain('Scorched Hills');
    expect(game.report('public').replaceAll(/\s+/g, ' ')).toMatch(new RegExp(`${ground}: .*${sky}: `));
    expect(game.resolve().battles[0].story.join(' ')).toContain(ground);
    expect(game.world.battlefields).toBeUndefined();
  });

  it('are not drawn for a battle whose sides could not hear of them first', () => {
    expect(declared({ battlePause: false }).battles[0].story).toEqual(['The battle is at P2.']);
    expect(declared({ battlePause: false, warLength: 1 }).world.battlefields.P2).toBeDefined();
  });

  it("are the referee's secret when chosen before the war is known", () => {
    const game = withWeather().referee('set the weather at P2 to Night');
    expect(view(game, 'Brand')).toEqual(view(withWeather().referee('set the weather at P2 to Heat'), 'Brand'));
    expect(game.notices('public')).toEqual([]);
    expect(game.resolve({ Ash: 'declare war for P2' }).world.battlefields.P2.weather).toBe('Moonless Night');
  });

  it('ask for plans again when the referee changes them in the pause', () => {
    const game = declared().file('Ash', 'stance Charge at P2', { ready: true });
    game.referee('set the ground at P2 to Dunes');
    expect(game.warlord('Ash').filing.ready).toBe(false);
  });

  it('change the figures of the battle, each under its name, and never below 1', () => {
    const game = declared().referee('set the ground at P2 to Dunes and the weather to Cloudburst');
    const [{ attacker, defender }] = game.resolve({ Ash: 'stance Charge at P2' }).battles;
    expect(attacker.line.map(({ strength }) => strength.value)).toEqual([1, 1, 1, 2]);
    expect(attacker.line[2].strength.terms.map(({ label }) => label)).toEqual(['Outriders', 'Dunes']);
    expect([attacker.edge, defender.edge]).toEqual([-2, 1]);
  });

  const everyKind = [
    ...Object.keys(grounds).map((ground) => [ground, 'Clear Sky']),
    ...Object.keys(weather).map((sky) => ['Open Flats', sky]),
  ];
  it.each(everyKind)('%s and %s are in the odds as they are in the battle', (ground, sky) => {
    const game = declared().referee(`set the ground at P2 to ${ground} and the weather to ${sky}`);
    const odds = oddsOf(foresee({ world: game.world, conflict: game.world.conflicts[0], seat: null, guesses: {} }));
    const [{ result, likelihood }] = game.resolve().battles;
    expect(likelihood.chance).toBeCloseTo({ attacker: odds.win, draw: odds.draw, defender: odds.lose }[result], 9);
  });
});

describe("an ally's own orders", () => {
  function line(orders, alliedOrders = true) {
    const game = new Wasteland({
      settings: { alliedOrders },
      Ash: { stock: RICH, units: ['Conscripts', 'Veterans'] },
      Cinder: { stock: RICH, units: ['Militia', 'Warriors'] },
    });
    game.resolve({ Ash: 'declare war for P2' }).resolve({ Cinder: `join Ash\n${orders}` });
    return game.battles[0].attacker.line.map(({ type }) => type).join(' ');
  }

  it("leave the commander's line alone until the ally speaks", () => {
    expect(line('')).toBe('Militia Conscripts Warriors Veterans');
  });

  it('reorder their units within their places, or take them all to one end', () => {
    expect(line('line Warriors, Militia at P2')).toBe('Warriors Conscripts Militia Veterans');
    expect(line('take the rear at P2')).toBe('Conscripts Veterans Militia Warriors');
    expect(line('take the front at P2\nline Warriors at P2')).toBe('Warriors Militia Conscripts Veterans');
  });

  it('count only where the game allows them', () => {
    expect(line('take the rear at P2\nline Warriors at P2', false)).toBe('Militia Conscripts Warriors Veterans');
  });
});
