import { describe, expect, test } from 'vitest';
import { BEASTS, duel, facing, INITIATIVE, melee, SOLDIERS } from '../../../../test/support/mass-combat.ts';
import { standardPack } from '../content/pack.ts';

const classed = (name, more = '') => `100 Elite ${name} 5${more && `, ${more}`}`;
const beasts = (ability) => `${BEASTS}, ${ability}`;
const ARCHERS = `${SOLDIERS}, Ranged (Sniper) with 2 shots`;
const BLUE = 'south/blue';

/** Red's attack, Blue's AC against it, and what is added to its damage. */
function figures(war, name = 'Red') {
  const { bonus, ac, damage } = war.offer(name);
  return [bonus.value, ac.value, damage.value];
}

/** The same for Blue's attack on Red, once Red has attacked and missed. */
function reply(war) {
  return figures(war.roll('attack Blue with Red', 2).say('done'), 'Blue');
}

const shooting = (red, options) =>
  duel(red, SOLDIERS, options)
    .say(options?.orders ?? '')
    .until('ranged');
const costTo = (war, x, y = 1) => war.piece('Red').options.moves.find((move) => move.x === x && move.y === y)?.cost;
const across = (terrain, red) => duel(red, SOLDIERS, { apart: 9, setup: `paint ${terrain} on C1-C5` });

/** Red hits Blue for 4, and the Melee phase ends with these dice. */
const wound = (war, ...dice) => war.roll('attack Blue with Red', 14).endPhase(...dice);
const nextRound = (war) => war.endPhase(...INITIATIVE).until('maneuver');

function each(table, cases) {
  describe(table, () => {
    test('every entry has a test', () => {
      expect(Object.keys(cases).sort()).toEqual(
        standardPack()
          [table].map(({ name }) => name)
          .sort(),
      );
    });
    for (const [name, check] of Object.entries(cases)) test(name, () => check(name));
  });
}

each('classes', {
  Soldier() {
    expect(duel(SOLDIERS).piece('Red').moraleCheck.value - duel(BEASTS).piece('Red').moraleCheck.value).toBe(2);
  },
  Alchemist(name) {
    const war = shooting(classed(name));
    expect(war.piece('Red').weapons).toEqual([{ name: 'Bombs', range: 1, shotsLeft: 2 }]);
    expect(war.roll('attack Blue with Red', 14, 3).piece('Blue').incoming).toBe(7);
  },
  'Battle Sage'(name) {
    const { sheet, service } = facing(`100 Regular ${name} 1`).army('Red');
    expect([service.lessons, sheet.tacticLimit.value]).toEqual([1, 1]);
  },
  Bladesinger(name) {
    const war = melee(classed(name, 'spell level 2, Ranged (1)'));
    expect(war.piece('Red')).toMatchObject({ melee: { value: 7 }, ac: { value: 17 }, ranged: { value: 5 } });
  },
  'Bounty Hunter'(name) {
    const ranges = ['1', '2', 'Sniper'].map(
      (bow) => duel(classed(name, `Ranged (${bow})`)).piece('Red').weapons[0].range,
    );
    expect(ranges).toEqual([2, 3, 4]);
  },
  'Choir Magus'(name) {
    const choirAt = (square) => `give North army Choir: ${classed(name)}\ndeploy Choir for North at ${square}`;
    const beside = melee(SOLDIERS, SOLDIERS, { setup: choirAt('A1') });
    expect([figures(beside)[0], beside.piece('Choir').melee.value]).toEqual([6, 5]);
    expect(figures(melee(SOLDIERS, SOLDIERS, { setup: choirAt('A4') }))[0]).toBe(5);
  },
  Cowboy(name) {
    const war = duel(classed(name), SOLDIERS, { apart: 9 });
    expect([costTo(war, 6), war.piece('Red').melee.value, war.piece('Red').ac.value]).toEqual([5, 7, 17]);
  },
  Gunslinger(name) {
    const war = shooting(classed(name));
    expect([figures(war)[0], war.piece('Red').weapons]).toEqual([6, [{ name: 'Ranged (1)', range: 1, shotsLeft: 2 }]]);
  },
  Haemotheurge(name) {
    const war = shooting(classed(name), { apart: 3 });
    expect(war.piece('Red').weapons).toEqual([{ name: 'Spells', range: 3, shotsLeft: 2 }]);
    expect(
      war
        .roll('attack Blue with Red', 2)
        .endPhase(...INITIATIVE)
        .army('Red').hp,
    ).toBe(18);
  },
  Ninja(name) {
    expect(
      nextRound(melee(classed(name)))
        .roll('move Red to A4')
        .piece('Red').engaged,
    ).toEqual([]);
    expect(
      duel(classed(name))
        .say('avoid melee with Red\ndone')
        .roll('done', ...INITIATIVE).said,
    ).toMatch('Red avoids melee');
    const hunted = nextRound(melee(SOLDIERS, classed(name)));
    expect(hunted.piece('Red').options.disengageChance).toBeCloseTo(0.55 ** 2);
    expect(hunted.roll('move Red to A4', 20, 9).piece('Red').engaged).toEqual([BLUE]);
    expect(
      duel(SOLDIERS, classed(name)).say('avoid melee with Red\ndone').roll('done', 9, 20).piece('Red').engaged,
    ).toEqual([BLUE]);
  },
  Psychochemist(name) {
    expect(wound(melee(classed(name)), ...INITIATIVE).army('Blue').morale.value).toBe(-1);
    const broken = wound(melee(classed(name), SOLDIERS, { setup: 'set Blue morale -4' }));
    expect(broken.army('Blue').status).toBe('disbanded');
  },
  Reverend(name) {
    const war = melee(classed(name));
    expect([figures(war)[0], figures(war.say('mark Blue with Red'))[0]]).toEqual([5, 6]);
    expect(() => war.say('mark Blue with Red')).toThrow('has marked Blue');
  },
});

const strategy = (attack, damage, ac) => (name) => {
  const war = melee(SOLDIERS, SOLDIERS, { orders: `strategy ${name} for Red` });
  expect([...figures(war), reply(war)[1]]).toEqual([5 + attack, 15, damage, 15 + ac]);
};

each('strategies', {
  Defensive: strategy(-4, -6, 4),
  Cautious: strategy(-2, -3, 2),
  Standard: strategy(0, 0, 0),
  Aggressive: strategy(2, 3, -2),
  Reckless: strategy(4, 6, -4),
});

const using = (name, gear = '', blue = SOLDIERS) =>
  melee(`${SOLDIERS}, ${name}${gear}`, blue, { orders: `tactic ${name} for Red` });
const tactic = (attack, ac) => (name) => {
  const war = using(name);
  expect([figures(war)[0], reply(war)[1]]).toEqual([5 + attack, 15 + ac]);
};

each('tactics', {
  'Cautious Combat'(name) {
    tactic(-2, 0)(name);
    expect(using(name).piece('Red').moraleCheck.value).toBe(5);
  },
  'Cavalry Charge'(name) {
    expect(figures(using(name, ', Mounts'))[0]).toBe(9);
    expect(figures(using(name, ', Mounts', `${SOLDIERS}, Mounts`))[0]).toBe(7);
    expect(() => using(name)).toThrow('Cavalry Charge needs Mounts');
  },
  'Defensive Wall': tactic(-2, 2),
  'Dirty Fighting'(name) {
    const war = using(name);
    expect(figures(war)[0]).toBe(11);
    expect(figures(nextRound(war.roll('attack Blue with Red', 2)).until('melee'))[0]).toBe(5);
  },
  'Expert Flanking': tactic(2, -2),
  'False Retreat'(name) {
    const war = nextRound(using(name).roll('lure Blue with Red'));
    war.roll('move Red to B5').say('done');
    expect(() => war.say('move Blue to F2')).toThrow('must chase Red');
    war.say('done');
    expect(war.piece('Blue')).toMatchObject({ at: { y: 3 }, engaged: ['north/red'] });
    expect(() => war.say('lure Blue with Red')).toThrow('its one false retreat');
    expect([figures(war)[0], reply(war)[1]]).toEqual([11, 21]);
    expect(figures(nextRound(war).until('melee'))[0]).toBe(5);
  },
  'Frenzied Assault': tactic(4, -4),
  'Full Defense': tactic(-4, 4),
  Skirmish(name) {
    tactic(-2, -2)(name);
    expect(figures(shooting(`${ARCHERS}, ${name}`, { orders: `tactic ${name} for Red` }))[0]).toBe(7);
    const war = duel(`${SOLDIERS}, ${name}`).say(`tactic ${name} for Red\navoid melee with Red\ndone`);
    expect(war.roll('done', 8, ...INITIATIVE).said).toMatch('14 (d20 8, Maneuver +4, Skirmish +2) against DC 14');
  },
  'Sniper Support'(name) {
    const damage = (d20) => using(name, ', Ranged (1)').roll('attack Blue with Red', d20).piece('Blue').incoming;
    expect([damage(10), damage(11)]).toEqual([0, 3]);
  },
});

const under = (name, red = SOLDIERS) => melee(red, SOLDIERS, { setup: `condition ${name}` });
const rangeIn = (name) => duel(ARCHERS, SOLDIERS, { setup: `condition ${name}` }).piece('Red').weapons[0].range;

function fog(name) {
  const damage = (d20) => under(name).roll('attack Blue with Red', d20).piece('Blue').incoming;
  expect([damage(10), damage(11), damage(19), rangeIn(name)]).toEqual([0, 1, 4, 1]);
  expect(nextRound(under(name)).piece('Red').options.disengageChance).toBeCloseTo(0.65);
}

each('conditions', {
  'Advantageous terrain'(name) {
    expect(figures(under(`${name} for Blue`))).toEqual([5, 17, 0]);
  },
  Ambush() {
    const sprung = (d20) =>
      facing(SOLDIERS, `${SOLDIERS}, Skirmish`, { setup: 'ambush Blue with Red' })
        .roll('begin', d20, ...INITIATIVE)
        .say('move last');
    expect(sprung(10).piece('Blue').options).toMatchObject({ strategies: ['Standard'], tactics: [] });
    expect(() => sprung(10).say('strategy Cautious for Blue')).toThrow('Ambushed');
    expect(sprung(9).piece('Blue').options.tactics).toEqual(['Skirmish']);
  },
  'Battlefield advantage'(name) {
    const war = under(`${name} for North`);
    expect(reply(war)[1]).toBe(17);
    expect(nextRound(war).piece('Red').options.disengageChance).toBeCloseTo(0.65);
  },
  Darkness(name) {
    expect(figures(under(name))).toEqual([1, 11, 0]);
  },
  'Dim light'(name) {
    expect(figures(under(name))).toEqual([3, 15, 0]);
  },
  Fog: fog,
  Fortification(name) {
    expect(figures(under(`${name} for Blue`))[1]).toBe(23);
  },
  Rain(name) {
    expect([rangeIn(name), figures(shooting(ARCHERS, { setup: `condition ${name}` }))[0]]).toEqual([2, 4]);
  },
  Roads(name) {
    expect(costTo(duel(SOLDIERS, SOLDIERS, { apart: 10, setup: `condition ${name}` }), 9)).toBe(4);
  },
  Sandstorm(name) {
    fog(name);
    expect(nextRound(under(name)).battle.pieces.map(({ hp }) => hp)).toEqual([23, 23]);
  },
  Snow(name) {
    fog(name);
    expect(costTo(duel(SOLDIERS, SOLDIERS, { apart: 9, setup: `condition ${name}` }), 3)).toBe(4);
  },
  Wind(name) {
    expect(figures(shooting(ARCHERS, { setup: `condition ${name}` }))[0]).toBe(3);
  },
});

const ground = (cost) => (name) => expect(costTo(across(name, SOLDIERS), 2)).toBe(cost);

each('terrains', {
  Clear: ground(1),
  Road: ground(0.5),
  Rough: ground(2),
  Forest: ground(2),
  'High ground'(name) {
    expect(figures(melee(SOLDIERS, SOLDIERS, { setup: `paint ${name} on C2` }))[1]).toBe(17);
  },
  Water: ground(undefined),
  Wall: ground(undefined),
  Cliff: ground(undefined),
});

function lingers(name) {
  const war = wound(melee(beasts(name)), 5, ...INITIATIVE);
  expect(war.said).toMatch(`Blue takes 5 damage from ${name} (d6)`);
  expect(nextRound(war.until('melee')).army('Blue').hp).toBe(16);
  expect(
    shooting(beasts(`${name}, Ranged (1)`))
      .roll('attack Blue with Red', 14)
      .endPhase()
      .endPhase(...INITIATIVE)
      .army('Blue').hp,
  ).toBe(21);
}

const meleeBonus = (name) => expect(figures(melee(beasts(name)))).toEqual([6, 15, 0]);
const damageBonus = (name) => expect(figures(melee(beasts(name)))).toEqual([5, 15, 1]);

function saps(name) {
  const war = wound(wound(melee(beasts(name)), ...INITIATIVE).until('melee'), ...INITIATIVE);
  expect(war.piece('Blue').ac.value).toBe(13);
}

function regenerates(name) {
  const war = melee(beasts(`${name} 5`)).say('set Red hp 10');
  expect(war.endPhase(...INITIATIVE).army('Red').hp).toBe(12);
}

each('abilities', {
  'Ability damage': lingers,
  Bleed: lingers,
  Burn: lingers,
  Poison: lingers,
  Pounce: meleeBonus,
  'Powerful charge': meleeBonus,
  Trample: meleeBonus,
  Rake: damageBonus,
  Rend: damageBonus,
  Paralysis: saps,
  Petrification: saps,
  'Fast healing': regenerates,
  Regeneration: regenerates,
  Amphibious(name) {
    expect([costTo(across('Water', beasts(name)), 2), costTo(across('Wall', beasts(name)), 2)]).toEqual([1, undefined]);
  },
  Climb(name) {
    expect(['Wall', 'Cliff', 'Water'].map((terrain) => costTo(across(terrain, beasts(name)), 2))).toEqual([
      2,
      2,
      undefined,
    ]);
  },
  'Aura of courage'(name) {
    const war = wound(melee(beasts('Fear'), beasts(name), { setup: 'set Blue hp 6' }), ...INITIATIVE);
    expect(war.piece('Blue')).toMatchObject({ hp: 2, fate: null });
  },
  'Breath weapon'(name) {
    const war = shooting(beasts(`${name} 2`), { apart: 2 });
    expect(war.roll('attack Blue with Red', 14, 4).piece('Blue').incoming).toBe(8);
    war.endPhase(...INITIATIVE).until('ranged');
    expect(war.battle.round).toBe(3);
  },
  Darkvision(name) {
    expect([figures(under('Darkness', beasts(name))), figures(under('Dim light', beasts(name)))]).toEqual([
      [5, 11, 0],
      [5, 15, 0],
    ]);
  },
  'Low-light vision'(name) {
    expect([figures(under('Darkness', beasts(name)))[0], figures(under('Dim light', beasts(name)))[0]]).toEqual([1, 5]);
  },
  'Energy drain'(name) {
    const war = wound(melee(beasts(name)), ...INITIATIVE);
    expect(war.piece('Blue')).toMatchObject({ melee: { value: 4 }, ac: { value: 14 } });
    expect(war.say('end battle').piece('Blue').ac.value).toBe(14);
    expect(war.say('advance a day').piece('Blue').ac.value).toBe(15);
  },
  Fear(name) {
    expect(wound(melee(beasts(name)), 12, ...INITIATIVE).piece('Blue').states).toEqual(['Engaged']);
    const war = wound(melee(beasts(name)), 11, ...INITIATIVE).until('melee');
    expect(war.piece('Blue').states).toEqual(['Engaged', 'Afraid', 'Loses its next attack']);
    war.roll('attack Blue with Red', 14).roll('done', 11, 2);
    expect(war.said).toMatch(/Blue loses this attack.*Blue is Routed/s);
  },
  Ferocity(name) {
    const war = wound(melee(SOLDIERS, beasts(name), { setup: 'set Blue hp 4' }), ...INITIATIVE).until('melee');
    expect(war.piece('Blue')).toMatchObject({ hp: 0, fate: null, melee: { value: 1 }, ac: { value: 11 } });
    war.say('hold Red\ndone').roll('attack Red with Blue', 19).roll('done');
    expect([war.army('Red').hp, war.army('Blue').status, war.battle.winner]).toEqual([20, 'destroyed', 0]);
  },
  Flight(name) {
    expect(['Water', 'Wall', 'Rough'].map((terrain) => costTo(across(terrain, beasts(name)), 2))).toEqual([1, 1, 1]);
    expect(wound(melee(SOLDIERS, beasts(name)), ...INITIATIVE).army('Blue').hp).toBe(22);
    expect(wound(melee(beasts(name), beasts(name)), ...INITIATIVE).army('Blue').hp).toBe(18);
    const swooping = melee(SOLDIERS, beasts(name))
      .roll('attack Blue with Red', 14)
      .say('done')
      .roll('attack Red with Blue', 2);
    expect(swooping.roll('done', ...INITIATIVE).army('Blue').hp).toBe(18);
  },
  Grab(name) {
    expect(nextRound(melee(SOLDIERS, beasts(name))).piece('Red').options.disengageChance).toBeCloseTo(0.45);
    expect(wound(melee(beasts(name), SOLDIERS, { setup: 'set Blue hp 6' }), 13, 2).said).toMatch(
      'Grab -2) against DC 15',
    );
  },
  Invisibility(name) {
    const war = melee(beasts(name));
    expect([figures(war), reply(war)]).toEqual([
      [5, 13, 0],
      [3, 15, 0],
    ]);
  },
  Mindless(name) {
    expect(duel(beasts(`${name}, Skirmish`)).piece('Red').options).toMatchObject({
      strategies: ['Standard'],
      tactics: [],
    });
    expect(
      wound(melee(SOLDIERS, beasts(name), { setup: 'set Blue hp 6' }), ...INITIATIVE).piece('Blue').fate,
    ).toBeNull();
  },
  'Rock throwing'(name) {
    const war = shooting(beasts(name));
    expect([figures(war), war.piece('Red').weapons[0].range, figures(melee(beasts(name)))[2]]).toEqual([
      [5, 15, 4],
      1,
      0,
    ]);
  },
  'Significant defense'(name) {
    expect([SOLDIERS, `${SOLDIERS}, Magic weapons`].map((red) => figures(melee(red, beasts(name)))[1])).toEqual([
      25, 15,
    ]);
  },
  'Spell resistance'(name) {
    const reds = [SOLDIERS, classed('Haemotheurge'), beasts('Spellcasting')];
    expect(reds.map((red) => figures(melee(red, beasts(name)))[1])).toEqual([15, 21, 21]);
  },
  Spellcasting(name) {
    const war = melee(beasts(`${name}, spell level 3`));
    expect([figures(war)[0], reply(war)[1]]).toEqual([8, 18]);
  },
  Undead(name) {
    const war = wound(melee(beasts('Fear, Poison, Paralysis'), beasts(name)), ...INITIATIVE);
    expect(war.piece('Blue')).toMatchObject({ hp: 20, ac: { value: 17 }, states: ['Engaged'] });
  },
});
