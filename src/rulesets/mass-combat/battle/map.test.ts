import { describe, expect, test } from 'vitest';
import { duel, facing, melee, SOLDIERS } from '../../../../test/support/mass-combat.ts';
import { RollNeeded } from '../../../engine/dice.ts';
import { attempt } from '../../../engine/refusal.ts';
import { run } from '../../../engine/run.ts';
import { massCombat } from '../index.ts';

const ARCHERS = `${SOLDIERS}, Ranged (Sniper) with 2 shots`;

/** Ann runs Red, on B2. Blue is on H2, and the referee also has Lurkers, who start off the map. */
function watched(setup, red = ARCHERS) {
  const lines = `add player Ann\nassign Red to Ann\ngive South army Lurkers: ${ARCHERS} anyway\n${setup}`;
  return duel(red, SOLDIERS, { apart: 6, setup: lines });
}

const allOf = (war) =>
  [war.actor('Ann'), { role: 'spectator' }].map((viewer) => [
    massCombat.view(war.state, viewer),
    massCombat.known(war.state, viewer),
    massCombat.stage(war.state),
    war.heardBy('Ann'),
  ]);

describe('hidden armies', () => {
  test.each([
    [
      'told to hide within shot of Red',
      'deploy Lurkers for South at E4 in hiding\ngeneral Lurkers',
      'move Lurkers to E5',
    ],
    [
      'under fog, behind a wall',
      'deploy Lurkers for South at F5\npaint Wall on E4-E5\nfortify F5',
      'move Lurkers to F4',
    ],
  ])('an army %s changes nothing for a player through a whole round', (_, secret, secretMove) => {
    const [plain, hidden] = [false, true].map((isThere) => {
      const war = watched(
        `rule Red max HP +90 because no side may fall\nrule Blue max HP +90 because no side may fall\nfog E4-F5\n${isThere ? secret : ''}`,
      );
      const seen = [allOf(war)];
      if (isThere) war.say(`${secretMove}\ncondition Darkness for Lurkers\nset Lurkers hp 9\nrefresh Lurkers`);
      war.as('Ann', 'move Red to D2');
      while (war.state.battle.round === 1) seen.push(allOf(war.say('auto')));
      return [...seen, allOf(war.say('end battle')), allOf(war.say('clear map'))];
    });
    expect(hidden).toEqual(plain);
  });

  test('an army that is hidden again vanishes, and is refused like one that does not exist', () => {
    const war = watched('deploy Lurkers for South at D2\ndeploy Blue for South at F2')
      .say('hide Lurkers')
      .until('ranged');
    expect(war.view('Ann').armies.map(({ name }) => name)).toEqual(['Red', 'Blue']);
    for (const target of ['south/lurkers', 'south/nobody']) {
      const order = { type: 'group', pieces: ['north/red'], order: 'attack', target };
      expect(() => war.send(order, { as: 'Ann' })).toThrow('There is no such army.');
    }
  });

  test('shooting from fog, out of turn, reveals the army and its square', () => {
    const war = watched('fog D3-D4\ndeploy Lurkers for South at D3\ndeploy Blue for South at E2').until('ranged');
    expect(war.say('shoot Red with Lurkers').said).toContain('Lurkers comes into sight on D3.');
    expect(war.view('Ann').battle.scenery.fog).toEqual(['D4']);
  });

  test("a player's army stops short of what it could not see", () => {
    const ambush = watched('deploy Lurkers for South at D2 in hiding').as('Ann', 'move Red to F2');
    expect(ambush.said).toBe('Red moves from B2 to C2.\nRed stops short of F2.\nLurkers comes into sight on D2.');
    const wall = watched('fog C1-F5\npaint Wall on D1-D5').as('Ann', 'move Red to E2');
    expect(wall.view('Ann').battle.ground).toMatchObject([{ x: 3, y: 1, terrain: 'Wall' }]);
    expect(wall.piece('Red').at).toEqual({ x: 2, y: 1 });
  });

  test.each([
    ['springs on an enemy beside it', '', ['south/lurkers']],
    ['lies low if it is avoiding melee', 'avoid melee with Lurkers', []],
  ])('a hidden army %s', (_, orders, engaged) => {
    const war = watched(`deploy Lurkers for South at B3 in hiding\ndeploy Blue for South at E2\n${orders}`);
    war.until('ranged').say('done');
    expect(war.piece('Red').engaged).toEqual(engaged);
    expect(war.piece('Lurkers').hidden).toBe(engaged.length === 0);
  });

  test('a battle between hidden sides waits for the referee, and can still be fought out', () => {
    const war = facing().say('fog everything\nbegin\nmove first');
    expect(war.battle).toMatchObject({ round: 1, phase: 'maneuver', yourTurn: true });
    expect(war.say('fight out').battle.pieces.some(({ fate }) => fate !== null)).toBe(true);
  });
});

test('wounds are words to those who do not run the army, until the referee opens them', () => {
  const [one, other] = [13, 18].map((hp) => watched('').say(`set Blue hp ${hp}`));
  expect(allOf(one)).toEqual(allOf(other));
  expect(one.view('Ann').battle.pieces).toMatchObject([{ wounds: null }, { wounds: 'hurt', hp: 16 }]);
  expect(one.say('setting openWounds on').view('Ann').battle.pieces[1]).toMatchObject({ wounds: null, hp: 13 });

  const war = watched('deploy Blue for South at C2').say('fight out');
  expect(war.heardBy('Ann')).toMatch(/Red: \d+ of 25 HP/);
  expect(war.heardBy('Ann')).not.toMatch(/Blue: \d+ of|\d \/ 25/);
});

test('a wall stops a shot unless the setting is off, and the automatic commander goes round it', () => {
  const targets = (setup) => duel(ARCHERS, SOLDIERS, { apart: 3, setup }).say('done\ndone').battle.phase;
  expect([targets('paint Wall on C2'), targets('paint Wall on C2\nsetting wallsStopShots off')]).toEqual([
    'initiative',
    'ranged',
  ]);
  expect(duel(ARCHERS, SOLDIERS, { apart: 3, setup: 'paint Wall on C2' }).say('auto').said).toContain('Red moves');
});

describe('one order for several armies', () => {
  const pair = () =>
    duel(SOLDIERS, SOLDIERS, { apart: 4, setup: `give North army Pink: ${ARCHERS} anyway\ndeploy Pink at A4` });

  test('to attack, each closes to its own range and then strikes in its own phase', () => {
    const war = pair().say('have Red, Pink attack Blue');
    expect(['Red', 'Pink'].map((name) => war.piece(name).at.x)).toEqual([4, 1]);
    war.until('ranged').say('have Red and Pink attack Blue');
    expect(war.said).toMatch(/^Red has no ranged attack\.\nPink shoots at Blue/);
  });

  test('an order that nobody can obey is refused', () => {
    const war = pair().say('have North hold');
    expect(() => war.say('have Red advance to D4')).toThrow('Red has had its turn in this phase.');
  });
});

describe('the automatic commander disengages', () => {
  const engaged = (red, setup) => melee(red, SOLDIERS, { setup }).endPhase(20, 1).say('move first');

  test('an army that is near a rout, while allies fight on', () => {
    const war = engaged(SOLDIERS, `give North army Pink: ${SOLDIERS} anyway\ndeploy Pink at L5`);
    expect(war.say('hold Pink\nset Red hp 4').roll('auto', 20).piece('Red').engaged).toEqual([]);
  });

  test('an army that shoots much better than it strikes, and no other', () => {
    const shooters = engaged(ARCHERS, 'rule Red ranged +8 because they are marksmen').roll('auto', 20);
    expect(shooters.piece('Red').engaged).toEqual([]);
    expect(engaged(ARCHERS, '').roll('auto').piece('Red').engaged).toEqual(['south/blue']);
  });
});

test('a player is asked only for their own real dice, whatever is hidden', () => {
  const asked = (setup) => {
    const war = watched(`deploy Blue for South at C2\nautomate South\n${setup}`, SOLDIERS).as('Ann', 'done');
    const purposes = [];
    for (;;) {
      const options = { dice: purposes.map(() => 12), ownDiceOnly: true };
      const result = attempt(() => run(massCombat, war.game, war.actor('Ann'), { type: 'done' }, options));
      if (!(result instanceof RollNeeded))
        return { purposes, drawn: result.rolls.filter(({ source }) => !source).length };
      purposes.push(result.purpose);
    }
  };
  const plain = asked('');
  expect(plain.purposes).toEqual(["Red's attack at Blue", 'the initiative of North']);
  expect(plain.drawn).toBe(2);
  expect(asked('deploy Lurkers for South at D4 in hiding').purposes).toEqual(plain.purposes);
});
