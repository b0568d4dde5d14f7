import { expect, test } from 'vitest';
import { Wasteland } from '../../../../test/support/wasteland.ts';
import { battleOdds } from '../adviser/calculator.ts';
import { knownWorld } from '../knowledge/known.ts';
import { updateMap } from '../map/layout.ts';
import { isNear } from '../map/places.ts';
import { newConflict } from '../war/conflicts.ts';
import { oddsOf } from './odds.ts';
import { firstGuess, foresee } from './upcoming-battle.ts';

const many = (count, type) => Array(count).fill(type);
const types = ({ line }) => line.map(({ type }) => type);

function outlookOf(game, name, guesses) {
  const world = knownWorld(game.world, game.viewer(name));
  const conflict = world.conflicts[0] ?? newConflict(world, 'war', 'P2', 'W1', 'W2');
  const seat = game.warlord(name)?.seat ?? null;
  const guess = (role) => {
    const units = firstGuess(world, conflict, role, seat);
    return units ? { [role]: { units } } : {};
  };
  return { world, conflict, seat, guesses: guesses ?? { ...guess('attacker'), ...guess('defender') } };
}

function atWar(brand = {}, plan = 'pass') {
  const game = new Wasteland({
    Ash: { traits: ['Scavvies', 'General'], units: many(4, 'Warriors') },
    Brand: { home: ['Debris Wall'], units: ['Veterans', 'Militia'], ...brand },
  });
  return game.resolve({ Ash: 'declare war on Brand for P2\nstance Charge', Brand: plan });
}

test('with a right guess, the odds beforehand are those that the report gives afterwards', () => {
  const game = atWar({}, 'stance Flank');
  const guesses = { defender: { units: ['Militia', 'Veterans'], stance: 'Flank' } };
  const odds = oddsOf(foresee(outlookOf(game, 'Ash', guesses)));
  const described = { attacker: '4 Warriors', defender: 'Militia, Veterans', garrison: 'Militia', fortification: 1 };
  expect(odds).toEqual(battleOdds({ ...described, general: 'attacker', edge: 'attacker' }));
  expect(oddsOf(foresee(outlookOf(game, 'referee', {})))).toEqual(odds);

  const [{ result, likelihood }] = game.resolve().battles;
  expect(likelihood.chance).toBe({ attacker: odds.win, draw: odds.draw, defender: odds.lose }[result]);
  expect(game.report('public')).toMatch(/As the lines stood, the chance of a .* was \d+\.\d%/);
});

test.each(['Ash', 'Cinder', 'public'])('a secret army and plan change nothing for %s', (name) => {
  const other = atWar({ units: many(5, 'War Rig') }, 'stance Flank\nwithdraw after round 1');
  expect(foresee(outlookOf(other, name))).toEqual(foresee(outlookOf(atWar(), name)));
});

test('a withdrawal that never came leaves the report alone', () => {
  const [plain, cautious] = ['pass', 'withdraw after round 9'].map((plan) => atWar({}, plan).resolve().battles);
  expect(plain[0].likelihood.chance).toBeGreaterThan(0);
  expect(cautious).toEqual(plain);
});

test('the defender of a raid has odds, which are the same whoever raids', () => {
  const raidBy = (name, count) => {
    const game = new Wasteland({ [name]: { units: many(count, 'Raiders') }, Brand: { units: ['Warriors'] } });
    return foresee(outlookOf(game.resolve({ [name]: `raid P2 with ${count} Raiders` }), 'Brand'));
  };
  expect(raidBy('Ash', 1)).toMatchObject({ attacker: { withdrawAfter: 1, line: { length: 2 } } });
  expect(types(raidBy('Ash', 1).defender)).toEqual(['Militia', 'Warriors']);
  expect(raidBy('Cinder', 4)).toEqual(raidBy('Ash', 1));
});

test('under open books the first guess is the real army, counted once', () => {
  const game = new Wasteland({
    settings: { openBooks: true },
    Ash: { units: ['Militia'] },
    Brand: { units: ['Veterans'] },
  });
  expect(types(foresee(outlookOf(game, 'Ash')).defender)).toEqual(['Militia', 'Veterans']);
});

test('units count if their training ends by the battle', () => {
  const game = new Wasteland({ settings: { warLength: 1 }, Ash: { units: ['Warriors', 'Veterans'] } });
  for (const [index, unit] of game.warlord('Ash').units.entries()) unit.arrives = game.world.turn + 1 + index;
  expect(types(foresee(outlookOf(game, 'Ash')).attacker)).toEqual(['Warriors']);
});

test('on the strategic map, units count if they are in reach or will have marched there', () => {
  const game = new Wasteland({
    settings: { warLength: 9, strategicMap: true },
    Ash: { units: ['Warriors', 'Veterans', 'Militia'] },
  });
  for (let count = 0; count < 12; count += 1) game.land('Ash', 'Scablands');

  updateMap(game.world);
  const far = game.provinces('Ash').find((id) => !isNear(game.world, id, 'P2'));
  const [warriors, veterans, militia] = game.warlord('Ash').units;
  Object.assign(warriors, { at: far });
  Object.assign(veterans, { at: far, boundFor: 'P2' });
  Object.assign(militia, { at: 'P2' });
  expect(types(foresee(outlookOf(game, 'Ash')).attacker)).toEqual(['Militia', 'Veterans']);
});
