import { sentenceOf } from '../../../commands/read.ts';
import { REFEREE } from '../../../engine/people.ts';
import type { Expectation } from '../../../engine/ruleset.ts';
import { Grammar, phrasingsWith } from '../../../language/grammar.ts';
import { limitsOf } from '../base/books.ts';
import { battlefieldOf, combatant, depthBetween } from '../fight/battlefield.ts';
import { writePools } from '../health.ts';
import { asKind, baseWithId, currentFight, headcount, pieceOf, soldiersAt, unitWithId } from '../lookup.ts';
import { DEPTH_NAMES } from '../scale/ladder.ts';
import type { AnnulusState, Soldier } from '../state.ts';
import { READERS, type Speaker, speakerOf } from './readers.ts';

const say = phrasingsWith<Speaker, Expectation>()(READERS);

function compare(expected: string | number, actual: string | number): Expectation {
  return { expected: `${expected}`, actual: `${actual}` };
}

function soldier(game: AnnulusState, id: string): Soldier {
  return asKind(unitWithId(game, id), 'squad', 'officer');
}

const LIMITS = [
  ['squads', 'squads'],
  ['troop types', 'troopTypes'],
  ['officers', 'officers'],
  ['officer types', 'officerTypes'],
  ['level', 'maxLevel'],
  ['refills', 'refills'],
  ['reserves', 'reserves'],
] as const;

// A script's `expect` has no verb of its own, so the keyword is put back to serve as one.
const EXPECTATIONS = new Grammar([
  say('expect session {number}', ({ number }, { game }) => compare(number, game.session)),
  say('expect round {number}', ({ number }, { game }) => compare(number, currentFight(game).round)),
  say('expect turn {unit}', ({ unit }, { game }) => {
    const { acting } = battlefieldOf(game);
    return compare(unitWithId(game, unit).name, acting === null ? 'nobody' : unitWithId(game, acting).name);
  }),
  say('expect {base} dosh {number}', ({ base, number }, { game }) => compare(number, baseWithId(game, base).dosh)),
  ...LIMITS.map(([words, limit]) =>
    say(`expect {base} allows ${words} {number}`, ({ base, number }, { game }) =>
      compare(number, limitsOf(baseWithId(game, base), game.pack.settings)[limit].value),
    ),
  ),
  ...(['squad', 'officer'] as const).map((kind) =>
    say(`expect {base} ${kind}s {number}`, ({ base, number }, { game }) =>
      compare(
        number,
        soldiersAt(game, baseWithId(game, base), kind).filter((each) => !each.mothballed && headcount(each) > 0).length,
      ),
    ),
  ),
  say('expect {unit} pools {pools}', ({ unit, pools }, { game }) =>
    compare(writePools(pools), writePools(unitWithId(game, unit).pools)),
  ),
  say('expect {unit} members {number}', ({ unit, number }, { game }) =>
    compare(number, headcount(unitWithId(game, unit))),
  ),
  say('expect {unit} level {number}', ({ unit, number }, { game }) => compare(number, soldier(game, unit).level)),
  say('expect {unit} {resource} {number}', ({ unit, resource, number }, { game }) =>
    compare(number, unitWithId(game, unit).stock[resource]),
  ),
  say('expect {unit} at {hex}', ({ unit, hex }, { game }) => compare(hex, pieceOf(game, unit)?.hex ?? 'off the map')),
  ...(['home', 'afield'] as const).map((place) =>
    say(`expect {unit} ${place}`, ({ unit }, { game }) =>
      compare(place, soldier(game, unit).afield ? 'afield' : 'home'),
    ),
  ),
  ...DEPTH_NAMES.map((depth) =>
    say(`expect ${depth} between {one:unit} and {other:unit}`, ({ one, other }, { game }) => {
      const field = battlefieldOf(game);
      return compare(depth, DEPTH_NAMES[depthBetween(field, combatant(field, one), combatant(field, other))]);
    }),
  ),
]);

export function expectation(game: AnnulusState, text: string): Expectation {
  return EXPECTATIONS.read(`expect ${sentenceOf(text)}`, speakerOf(game, REFEREE));
}
