import { expect, test } from 'vitest';
import { quietComplete, RICH } from '../../../../test/support/wasteland.ts';
import { completePack } from '../content/complete/pack.ts';
import { knownWorld } from '../knowledge/known.ts';
import { oddsOf } from '../odds/odds.ts';
import { foresee } from '../odds/upcoming-battle.ts';

const many = (count, type) => Array(count).fill(type);
const { omens } = completePack();

/** Ash is sure to have this omen as the next turn opens. */
function foretold(name, realms = {}) {
  const game = quietComplete({ Ash: { stock: RICH }, ...realms });
  game.world.pack.omens = { [name]: omens[name] };
  game.world.pack.favour.omenPercent = 100;
  game.warlord('Ash').favour = omens[name].from < 0 ? -5 : 14;
  return game;
}

test('favour moves a step a turn towards what Faith and Shrines give, and sacrilege costs it', () => {
  const game = quietComplete({ Ash: { traits: ['Scavvies', 'Builder'], points: { Faith: 8 }, home: ['Shrine'] } });
  const favours = many(4).map(() => game.turn().warlord('Ash').favour);
  expect(favours).toEqual([1, 2, 3, 3]);
  expect(game.turn({ Ash: 'raze Shrine' }).warlord('Ash').favour).toBe(0);
});

test('an omen tells its story and its gift, but neither its name nor any favour', () => {
  const game = foretold('Offerings').turn();
  expect(game.report('Ash')).toContain(`An omen: ${omens.Offerings.story} You gain 3 Supplies.`);
  expect(game.stock('Ash').Supplies).toBe(55);
  expect(JSON.stringify([game.notices('Ash'), knownWorld(game.world, game.viewer('Ash')).warlords])).not.toMatch(
    /Offerings|favour|Faith/,
  );
});

test('omens bring land, visions and, to the faithless, unrest', () => {
  expect(foretold("The Pilgrims' Land").turn().turn().provinces('Ash')).toEqual(['P1', 'P4']);
  const vision = foretold('Smoke Vision', { Cinder: { stock: RICH, units: ['Veterans'] } }).turn();
  expect(vision.report('Ash')).toContain('The vision tells of Cinder. Army: 1 Veterans.');
  expect(foretold('Ash Fall').turn().province('P1').unrest).toBe(3);
});

test('favour calms unrest, and turns agitators away', () => {
  const game = quietComplete({ Ash: { stock: RICH }, settings: { inciteRisk: 0 } });
  Object.assign(game.world.pack.favour, { calmPercent: 100, resistPercent: 100 });
  game.warlord('Brand').favour = 5;
  game.province('P2').unrest = 5;
  game.turn({ Ash: 'incite P2' });
  expect(game.province('P2').unrest).toBe(1);
  expect(game.report('Ash')).toContain('will not listen');
});

test("zeal, speed and drawn tiers count in everyone's odds just as in the battle", () => {
  const game = foretold('Red Dawn', {
    tiers: ['Sworn Shields'],
    Ash: { stock: RICH, units: ['Warriors', 'Outriders'] },
    Brand: { stock: RICH, units: many(2, 'Warriors'), points: { Culture: 80 } },
  });
  game.turn().resolve({ Ash: 'declare war on Brand for P2' });
  const guesses = { attacker: { units: ['Warriors', 'Outriders'] }, defender: { units: many(2, 'Warriors') } };
  const world = knownWorld(game.world, game.viewer('Cinder'));
  const odds = oddsOf(foresee({ world, conflict: world.conflicts[0], seat: 'W3', guesses }));
  expect(odds.attacker.line.map(({ strength }) => strength)).toEqual([3, 4]);
  expect(odds.defender.line.map(({ hp }) => hp)).toEqual([1, 3, 3]);

  const [{ result, likelihood }] = game.resolve().battles;
  expect(likelihood.chance).toBe({ attacker: odds.win, draw: odds.draw, defender: odds.lose }[result]);
});

test('zeal does not give raiders away', () => {
  const [zealous, plain] = [9, undefined].map((zealUntil) => {
    const game = quietComplete({ Ash: { stock: RICH, units: ['Raiders'] } });
    Object.assign(game.warlord('Ash'), zealUntil && { zealUntil });
    return game.turn({ Ash: 'raid P2 with 1 Raiders' }).battles;
  });
  expect(zealous).toHaveLength(1);
  expect(zealous).toEqual(plain);
});
