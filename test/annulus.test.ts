import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyPatch } from '../src/engine/patch.ts';
import { REFEREE } from '../src/engine/people.ts';
import { attempt, Refusal } from '../src/engine/refusal.ts';
import { run } from '../src/engine/run.ts';
import { annulus } from '../src/rulesets/annulus/index.ts';
import { allHexes, distance } from '../src/rulesets/annulus/scale/hex.ts';
import { playScript } from '../src/script/play.ts';
import { keep } from './support/annulus.ts';

const play = (file) => playScript(annulus, readFileSync(new URL(`../examples/${file}`, import.meta.url), 'utf8'));

test('the three-session example runs, with only its four refusals', () => {
  const { complaints, game } = play('three-sessions.muster');
  expect(complaints.map((complaint) => complaint.split(': ')[1])).toEqual([
    'Quartermastery',
    'Restoration',
    'Level cap',
    'Hard Drilling',
  ]);
  expect(game.state.session).toBe(3);
});

test('the sample campaign is in the middle of a fight', () => {
  const { complaints, game } = play('samples/annulus.muster');
  expect([complaints, game.state.fight.round]).toEqual([[], 2]);
});

test("the guide's script runs as it is printed", () => {
  const guide = readFileSync(new URL('../docs/annulus/guide.md', import.meta.url), 'utf8');
  const { complaints, rolls } = playScript(annulus, /```text\n(.*?)```/s.exec(guide)[1]);
  expect([complaints, rolls.length]).toEqual([[], 2]);
});

const MAP = { columns: 6, rows: 5 };
const CROWDED = `
  add base Camp: Vitality 4, Influence 4, Economy 1, 9 Dosh, every facility
  add troop Goblins at Camp: Fighter 5, size 4, attack Pot reach 10 burst 5 damage 1
  add troop Riders at Camp: Fighter 5, mounted on size 6, attack Lance reach 2 damage 1d6 hit 1d20 against 8
  raise 3 Goblins
  raise Riders
  add creature Ogre: size 6, attack Roar reach 5 cone 10 damage 1d4
  start fight on ${MAP.columns} by ${MAP.rows}
  mark threat appropriate
  place Riders at E3
  place Axemen 2 at B2
  place Goblins at C2
  place Ogre at C3
  place Captain 2 at C3
  place Amazons at B3
  begin`;

const NAMES = [
  'Axemen',
  'Axemen 2',
  'Amazons',
  'Captain',
  'Captain 2',
  'Goblins',
  'Goblins 2',
  'Goblins 3',
  'Riders',
  'Ogre',
];
const unit = fc.constantFrom(...NAMES);
const hex = fc.constantFrom(...allHexes(MAP));
const number = fc.integer({ min: 1, max: 8 });
const typed = (strings, ...slots) => fc.tuple(...slots).map((values) => String.raw(strings, ...values));

const fighting = fc.oneof(
  typed`place ${unit} at ${hex}`,
  typed`move to ${hex}`,
  typed`dash to ${hex}`,
  typed`engage ${unit}`,
  typed`attack ${unit}`,
  typed`blast ${hex} radius ${number} for 1d6`,
  typed`damage ${unit} for ${number}x${number}`,
  fc.constantFrom('disengage', 'end turn'),
);
const keeping = fc.oneof(
  typed`${fc.constantFrom('restore', 'restore 1', 'replace', 'drill', 'kill', 'withdraw', 'detach', 'mothball', 'recall', 'remove', 'order')} ${unit}`,
  typed`${fc.constantFrom('edit', 'retrain')} ${unit}: size ${number}`,
  typed`embed Captain 3 in ${unit}`,
  typed`heal ${unit} for ${number} Flesh`,
  typed`send ${unit} home`,
  typed`set Keep Vitality ${number}`,
  typed`give Camp ${number} Dosh`,
  typed`spend ${number} Dosh at Keep on Ale`,
  typed`overrule restore ${unit} because of luck`,
  fc.constantFrom('end session afield', 'start session', 'start session', 'setting stackedHealth spill'),
);

/** Plays random lines on a crowded map, and checks the game after each one that is not refused. */
function always(check) {
  const start = keep().say(CROWDED).game;
  const played = new Set();
  fc.assert(
    fc.property(fc.array(fc.oneof(fighting, keeping), { minLength: 40, maxLength: 80 }), (lines) => {
      let game = start;
      for (const line of lines) {
        const outcome = attempt(() => run(annulus, game, REFEREE, annulus.read(game.state, REFEREE, line)));
        if (outcome instanceof Refusal) continue;
        check(annulus.view(outcome.game.state, REFEREE), outcome, game);
        played.add(outcome.command.type);
        game = outcome.game;
      }
    }),
    { numRuns: 30 },
  );
  expect([...played]).toEqual(
    expect.arrayContaining(['place', 'move', 'dash', 'attack', 'restore', 'retrain', 'drill']),
  );
}

test('no side ever overfills a hex', () => {
  always(({ fight }) => {
    const filled = (hex, side) =>
      fight.combatants
        .filter((piece) => piece.side === side && distance(piece.hex, hex) <= piece.radius)
        .reduce((sum, { share }) => sum + share, 0);
    const sides = [...new Set(fight.combatants.map(({ side }) => side))];
    expect(allHexes(MAP).filter((hex) => sides.some((side) => filled(hex, side) > 20))).toEqual([]);
  });
});

test('pools stay within bounds, and only the living are on the map', () => {
  always(({ bases, creatures }) => {
    const units = [...bases.flatMap(({ soldiers }) => soldiers), ...creatures];
    const outOfBounds = ({ pools, fullPools }) =>
      Object.keys(pools).some((pool) => pools[pool] < 0 || pools[pool] > fullPools[pool]);
    expect(units.filter((each) => outOfBounds(each) || (each.onMap && each.members === 0))).toEqual([]);
  });
});

test('Dosh always equals its ledger, and is never owed', () => {
  always(({ bases }) => {
    for (const { dosh, ledger } of bases) {
      expect(ledger.reduce((sum, { amount }) => sum + amount, 0)).toBe(dosh);
      expect(dosh).toBeGreaterThanOrEqual(0);
    }
  });
});

test('every state can be stored, and its patch rebuilds it', () => {
  always((_view, { game, patch }, before) => {
    const stored = JSON.stringify(game.state);
    expect(annulus.stateSchema.safeParse(JSON.parse(stored)).error).toBeUndefined();
    if (patch) expect(JSON.stringify(applyPatch(before, JSON.parse(JSON.stringify(patch))).state)).toBe(stored);
  });
});
