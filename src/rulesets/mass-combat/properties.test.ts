import fc from 'fast-check';
import { expect, test } from 'vitest';
import { WarTable } from '../../../test/support/mass-combat.ts';
import { newDiceBox } from '../../engine/dice.ts';
import { applyPatch } from '../../engine/patch.ts';
import { REFEREE } from '../../engine/people.ts';
import { attempt } from '../../engine/refusal.ts';
import { run } from '../../engine/run.ts';
import { standardPack } from './content/pack.ts';
import { massCombat } from './index.ts';

const pack = standardPack();
const names = (table) => pack[table].map(({ name }) => name);
const some = (table, maxLength) => fc.subarray(names(table), { maxLength });
const one = (table) => fc.constantFrom(...names(table));
const square = fc.record({ x: fc.nat(7), y: fc.nat(4) });

const design = fc.record({
  training: fc.constantFrom('regular', 'elite'),
  class: one('classes'),
  level: fc.integer({ min: 1, max: 9 }),
  headcount: fc.constantFrom(10, 50, 100, 200, 500),
  spellLevel: fc.nat(3),
  gear: some('gear', 3),
  abilities: some('abilities', 5),
  tactics: some('tactics', 3),
});

const battle = fc.record({
  seed: fc.string(),
  armies: fc.array(design, { minLength: 2, maxLength: 6 }),
  conditions: some('conditions', 2),
  ground: fc.array(fc.tuple(one('terrains'), square), { maxLength: 12 }),
  forts: fc.array(square, { maxLength: 2 }),
});

const COLONY = 'add colony North: ruler 12, population 20,000, edict Warlike, treasury 150, income 9';

function staged({ seed, armies, conditions, ground, forts }) {
  const war = new WarTable(`${COLONY}\nopen battle Test: 8 by 5`);
  war.game = { ...war.game, dice: newDiceBox(seed) };
  const designs = armies.map((army, index) => ({ ...army, name: `Army ${index}` }));
  war.send({ type: 'raise', colony: 'north', designs, free: true, overrule: 'testing' });
  for (const [terrain, at] of ground) war.send({ type: 'paint', terrain, squares: [at] });
  for (const at of forts) war.send({ type: 'fortify', squares: [at] });
  for (const name of conditions) war.send({ type: 'condition', name, on: true });
  for (const [index, { id }] of war.state.armies.entries()) war.send({ type: 'deploy', army: id, side: index % 2 });
  return war;
}

/** Everything that the view offers. */
function offers({ phase, pieces }) {
  if (phase === 'initiative') return [true, false].map((first) => ({ type: 'initiative', first }));
  const actions = pieces.flatMap(({ army, options, avoiding }) => {
    if (!options) return [];
    const { moves, strategies, tactics, attacks, marks, feints, drink, withdraw } = options;
    return [
      ...[moves[0], moves.at(-1)].filter(Boolean).map(({ x, y }) => ({ type: 'move', to: { x, y } })),
      ...strategies.slice(-1).map((strategy) => ({ type: 'strategy', strategy })),
      ...tactics.map((tactic) => ({ type: 'tactic', tactic })),
      ...attacks.map(({ target, weapon }) => ({ type: 'attack', target, ...(weapon && { weapon }) })),
      ...marks.map((target) => ({ type: 'mark', target })),
      ...feints.map((target) => ({ type: 'feint', target })),
      ...(drink === null ? [] : [{ type: 'drink' }]),
      ...(withdraw && moves.length < 4 ? [{ type: 'withdraw' }] : []),
      { type: 'avoid', avoiding: !avoiding },
    ].map((action) => ({ ...action, army }));
  });
  return [...actions, ...Array(1 + (actions.length >> 1)).fill({ type: 'done', automatic: true })];
}

function objectsIn(value) {
  return value !== null && typeof value === 'object' ? [value, ...Object.values(value).flatMap(objectsIn)] : [];
}

function expectSound({ state }) {
  expect(new Set(objectsIn(state)).size).toBe(objectsIn(state).length);
  expect(massCombat.stateSchema.parse(state)).toEqual(state);
  const standing = state.battle.pieces.filter(({ fate }) => fate === null);
  expect(new Set(standing.map(({ at }) => `${at.x} ${at.y}`)).size).toBe(standing.length);
  for (const piece of state.battle.pieces) {
    for (const enemy of piece.engaged.map((id) => standing.find(({ army }) => army === id))) {
      expect(enemy.engaged).toContain(piece.army);
      expect(Math.max(Math.abs(enemy.at.x - piece.at.x), Math.abs(enemy.at.y - piece.at.y))).toBe(1);
    }
  }
}

test('random automatic battles always end, and the same dice fight the same battle', () => {
  fc.assert(
    fc.property(battle, (plan) => {
      const war = staged(plan);
      const again = run(massCombat, war.game, REFEREE, { type: 'fight out' });
      expectSound(war.say('fight out'));
      expect(war.state).toEqual(again.game.state);
      expect(war.battle.phase).toBe('over');
      expect(war.battle.round).toBeLessThanOrEqual(20);
      for (const { hp, sheet, status } of war.view().armies) {
        expect(hp).toBeLessThanOrEqual(sheet.hp.value);
        expect(hp === 0).toBe(status === 'destroyed');
      }
    }),
    { numRuns: 80 },
  );
});

test('whatever the view offers is accepted, stored changes replay, and no die is ever rolled twice', () => {
  fc.assert(
    fc.property(battle, fc.array(fc.nat(), { minLength: 60, maxLength: 60 }), (plan, picks) => {
      const war = staged(plan).say('begin');
      const addresses = war.rolls.map(({ key, count }) => `${key} ${count}`);
      for (const pick of picks) {
        if (war.state.battle.phase === 'over') break;
        const open = offers(war.battle);
        const { game, patch, rolls } = run(massCombat, war.game, REFEREE, open[pick % open.length]);
        if (patch) expect(applyPatch(war.game, JSON.parse(JSON.stringify(patch))).state).toEqual(game.state);
        addresses.push(...rolls.map(({ key, count }) => `${key} ${count}`));
        war.game = game;
      }
      expectSound(war);
      expect(new Set(addresses).size).toBe(addresses.length);
    }),
    { numRuns: 30 },
  );
});

test('a day after any battle, no temporary modifier is left on a survivor', () => {
  const figures = (war, id) => {
    const { game } = war;
    const next = war.say('clear map\nopen battle Next').send({ type: 'deploy', army: id, side: 0 });
    const [{ ac, melee, ranged, weapons, strategy, tactic, states }] = next.battle.pieces;
    war.game = game;
    return {
      ac,
      melee,
      ranged,
      weapons,
      strategy,
      tactic,
      states: states.filter((state) => !/rout|rallies/.test(state)),
    };
  };
  fc.assert(
    fc.property(battle, (plan) => {
      const war = staged(plan);
      const before = new Map(war.state.armies.map(({ id }) => [id, figures(war, id)]));
      war.say('fight out\nadvance a day');
      for (const { id } of war.state.armies.filter(({ status }) => status === 'active'))
        expect(figures(war, id)).toEqual(before.get(id));
    }),
    { numRuns: 50 },
  );
});

const army = fc.nat(3).map((index) => `north/army-${index}`);
const deed = fc.oneof(
  fc.tuple(design, fc.nat(3)).map(([chosen, index]) => {
    const { abilities, tactics, gear, ...plain } = chosen;
    return { type: 'raise', colony: 'north', designs: [{ ...plain, level: 3, name: `Army ${index}` }] };
  }),
  fc.record({ type: fc.constant('advance'), days: fc.integer({ min: 1, max: 30 }) }),
  fc.record({ type: fc.constant('station'), army, post: fc.constantFrom('field', 'quarters') }),
  fc.record({ type: fc.constant('refit'), army, gear: some('gear', 2) }),
  fc.record({ type: fc.constantFrom('disband', 'return troops'), army }),
  fc.record({ type: fc.constant('book'), colony: fc.constant('north'), amount: fc.integer({ min: -150, max: 20 }) }),
  fc.constant({ type: 'pay arrears', colony: 'north' }),
  fc.tuple(army, army).map(([a, b]) => ({ type: 'side battle', armies: [[a], [b]] })),
);
const campaign = fc.array(deed, { minLength: 25, maxLength: 40 }).map((deeds) => ({ deeds }));

function played({ deeds }, afterEach = () => undefined) {
  const war = new WarTable(COLONY);
  for (const command of deeds) {
    const before = war.state;
    if (attempt(() => war.send(command)) === war) afterEach(command, before, war);
  }
  return war;
}

test('BP balance: the statements sent to the players run without a gap to the treasury, which never goes below 0', () => {
  fc.assert(
    fc.property(campaign, (plan) => {
      const war = played(plan);
      let balance = 150;
      for (const { opening, entries, closing } of war.told
        .flatMap(({ notice }) => notice.blocks)
        .filter(({ type }) => type === 'ledger')) {
        expect(opening).toBe(balance);
        balance = entries.reduce((sum, { amount }) => sum + amount, opening);
        expect(closing).toBe(balance);
        expect(closing).toBeGreaterThanOrEqual(0);
      }
      expect(war.books('North')).toMatchObject({ treasury: balance, ledger: { opening: 0 } });
    }),
    { numRuns: 60 },
  );
});

test('troops balance: the pool is the free, the serving and the unreturned dead', () => {
  fc.assert(
    fc.property(campaign, (plan) => {
      const free = { regular: 4000, elite: 1000 };
      played(plan, (command, before, war) => {
        for (const { id, status, design } of war.state.armies) {
          const was = before.armies.find((army) => army.id === id)?.status;
          const wentHome =
            (was === 'active' && status === 'disbanded') || (command.type === 'return troops' && command.army === id);
          if (was === undefined) free[design.training] -= design.headcount;
          if (wentHome) free[design.training] += design.headcount;
        }
        expect(war.books('North').limits.troops).toEqual(free);
        expect(Math.min(free.regular, free.elite)).toBeGreaterThanOrEqual(0);
      });
    }),
    { numRuns: 40 },
  );
});

test('four weeks cost what was forecast, whether they pass at once or day by day', () => {
  fc.assert(
    fc.property(campaign, (plan) => {
      const war = played(plan);
      const { game } = war;
      const { weeks } = war.books('North').forecast;
      const atOnce = war.say('advance 4 weeks').state;
      war.game = game;
      expect(war.say('advance a day\n'.repeat(28)).state).toEqual(atOnce);
      expect(atOnce.colonies[0].treasury).toBe(weeks.at(-1).treasury);
    }),
    { numRuns: 25 },
  );
});
