import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fight } from '../battle/fight.ts';
import { standardPack } from '../content/pack.ts';
import { noChances } from './chances.ts';
import { exactChances } from './exact.ts';

const { units, settings: rules } = standardPack();

function force(counts, { strength = 0, hp = 0, edge = 0 } = {}) {
  const line = Object.entries(counts).flatMap(([type, count]) => {
    const unit = units[type];
    const fighter = {
      strength: unit.strength + strength,
      hp: unit.hp + hp,
      snipes: unit.abilities.includes('snipes'),
      pillages: false,
    };
    return Array(count).fill(fighter);
  });
  return { line, edge, withdrawAfter: null, marks: 0 };
}

const FORTIFIED = { strength: 2, hp: 2 };

it.each([
  [force({ Militia: 1 }), force({ Militia: 1 }), '48.3188 3.3624 48.3188'],
  [force({ Warriors: 5 }), force({ Warriors: 5 }), '42.2190 15.5620 42.2190'],
  [force({ Conscripts: 5 }), force({ Fanatics: 5 }), '53.1886 0.3842 46.4272'],
  [force({ Warriors: 3, Sharpshooters: 2 }), force({ Warriors: 5 }), '41.2097 11.2402 47.5502'],
  [force({ Warriors: 5 }, { edge: 1 }), force({ Warriors: 5 }), '48.7344 15.2443 36.0213'],
  [force({ Warriors: 5 }, { strength: 1 }), force({ Warriors: 5 }), '69.1840 11.6730 19.1430'],
  [force({ Warriors: 5 }), force({ Militia: 1, Warriors: 2 }, FORTIFIED), '22.6267 13.1101 64.2632'],
  [force({ 'War Rig': 5 }, { strength: 1 }), force({ Militia: 1, Warriors: 5 }, FORTIFIED), '59.1477 13.3506 27.5017'],
])('gives the known odds of battle %#', (attacker, defender, percents) => {
  const { win, draw, lose } = exactChances({ attacker, defender, rules });
  expect([win, draw, lose].map((chance) => (chance * 100).toFixed(4)).join(' ')).toBe(percents);
});

/** Runs the real battle on every sequence of dice. */
function enumerated(profile) {
  const chances = noChances(profile);
  const sequences = [[]];
  for (let dice = sequences.pop(); dice; dice = sequences.pop()) {
    const events = [];
    let used = 0;
    const { result, hp, pillagers } = fight(profile, () => dice[used++]?.face ?? 1, events);
    if (used > dice.length) {
      sequences.push(...nextDice(events, dice.length, profile).map((more) => [...dice, ...more]));
      continue;
    }
    const chance = dice.reduce((product, die) => product * die.chance, 1);
    chances[{ attacker: 'win', draw: 'draw', defender: 'lose' }[result]] += chance;
    for (const role of ['attacker', 'defender']) {
      for (const [place, left] of hp[role].entries()) chances.deaths[role][place] += left === 0 ? chance : 0;
      for (const mark of pillagers[role].keys()) chances.loot[role][mark] += chance;
    }
  }
  return chances;
}

/** The ways in which the next die, or pair for precedence, can fall. Those with the same effect are taken together. */
function nextDice(events, used, { attacker, defender }) {
  const purposes = events.flatMap(({ type, dice }) =>
    type === 'pillage' || type === 'withdrawal' ? [] : Array(type === 'shot' ? 1 : Object.keys(dice).length).fill(type),
  );
  if (purposes[used] !== 'precedence') return [[{ face: 1, chance: 4 / 6 }], [{ face: 5, chance: 2 / 6 }]];
  const faces = [1, 2, 3, 4, 5, 6];
  const pairs = faces.flatMap((a) => faces.map((d) => [a, d]));
  return [-1, 0, 1].map((sign) => {
    const alike = pairs.filter(([a, d]) => Math.sign(a + attacker.edge - d - defender.edge) === sign);
    return alike[0].map((face, index) => ({ face, chance: index === 0 ? alike.length / 36 : 1 }));
  });
}

function figures({ win, draw, lose, deaths, loot }) {
  return [win, draw, lose, ...Object.values(deaths), ...Object.values(loot)].flat();
}

it('equals an enumeration of the real battle, where commanders and allies withdraw after losses', () => {
  const fighter = fc.record({
    strength: fc.constantFrom(0, 0, 1),
    hp: fc.integer({ min: 1, max: 2 }),
    snipes: fc.constantFrom(false, false, false, true),
    pillages: fc.constant(false),
    contingent: fc.nat(2),
  });
  const contingent = (commands) =>
    fc.record({
      afterRound: fc.constantFrom(null, null, commands ? null : 1),
      afterLosses: fc.constantFrom(null, 1, 1, 2),
      commands: fc.constant(commands),
    });
  const side = fc.record({
    line: fc.array(fighter, { minLength: 2, maxLength: 3 }),
    contingents: fc.tuple(contingent(true), contingent(false), contingent(false)),
  });
  const property = fc.property(side, side, fc.constantFrom(0, 50), (attack, defence, breakPercent) => {
    const [attacker, defender] = [attack, defence].map((own) => ({ ...force({}), ...own }));
    const profile = { attacker, defender, rules: { ...rules, breakPercent, battleRounds: 3 } };
    expect(figures(exactChances(profile))).toEqual(
      figures(enumerated(profile)).map((chance) => expect.closeTo(chance, 10)),
    );
  });
  fc.assert(property, { numRuns: 40 });
});

it('equals an enumeration of the real battle, with shots, pillagers and withdrawals', () => {
  const fighter = fc.record({
    strength: fc.nat(1),
    hp: fc.integer({ min: 1, max: 3 }),
    snipes: fc.boolean(),
    pillages: fc.boolean(),
  });
  const side = (minLength) =>
    fc.record({
      line: fc.array(fighter, { minLength, maxLength: 3 }),
      edge: fc.nat(1),
      withdrawAfter: fc.constantFrom(null, null, 1, 2),
      marks: fc.nat(2),
    });
  const settings = fc.record({ battleRounds: fc.constantFrom(1, 2), breakPercent: fc.constantFrom(0, 50) });

  const property = fc.property(side(1), side(0), settings, (attacker, defender, changed) => {
    const profile = { attacker, defender, rules: { ...rules, ...changed } };
    expect(figures(exactChances(profile))).toEqual(
      figures(enumerated(profile)).map((chance) => expect.closeTo(chance, 10)),
    );
  });
  fc.assert(property, { numRuns: 100 });
});
