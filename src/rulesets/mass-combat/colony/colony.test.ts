import { describe, expect, test } from 'vitest';
import { WarTable } from '../../../../test/support/mass-combat.ts';
import { newGame } from '../../../engine/game.ts';
import { massCombat } from '../index.ts';

const ASHFORD = `add player Ann
  add player Bo
  add colony Ashford: ruler 10, population 5,000, treasury 50, alignment LG, run by Ann`;
const colony = (more = '') => new WarTable(`${ASHFORD}\n${more}`);
/** Town Levy has Consumption 2 and 15 HP, and leaves 48 BP. */
const levied = (more = '') => colony(`raise Town Levy: 100 Regular Soldier 3\n${more}`);
const treasury = (war) => war.books('Ashford').treasury;
const free = (war) => Object.values(war.books('Ashford').troops).map((troops) => troops.free.value);

describe('troop pools', () => {
  test.each([
    ['Pacifist', 50, 0],
    ['Peaceful', 254, 0],
    ['Normal', 509, 50],
    ['Aggressive', 764, 152],
    ['Warlike', 1019, 254],
  ])('the %s edict gives its share, rounded down', (edict, ...pools) => {
    expect(free(colony('set Ashford population 5099').as('Ann', `edict ${edict}`))).toEqual(pools);
  });

  test('the referee may type them in, and go back to the edict', () => {
    const war = colony('set Ashford elites 7');
    expect([free(war), free(war.say('set Ashford pools by edict'))]).toEqual([
      [500, 7],
      [500, 50],
    ]);
  });

  test('raising takes the headcount and disbanding returns it, for creatures too', () => {
    const war = levied('raise Trolls: 25 Elite Trolls CR 5 d8');
    expect([free(war), free(war.say('disband Trolls'))]).toEqual([
      [400, 25],
      [400, 50],
    ]);
  });

  test('with no troops left, recruiting takes more people or another edict', () => {
    const host = 'raise Host: 500 Regular Soldier 1';
    expect(() => levied(host)).toThrow('It needs 500 Regulars, and the colony has 400 to draft');
    expect(free(levied(`edict Aggressive\n${host}`))[0]).toBe(150);
    expect(free(levied(`set Ashford population 6000\n${host}`))[0]).toBe(0);
  });
});

describe('raising', () => {
  test("an army starts whole, at Morale 0, with its colony's alignment, and pays its levy once", () => {
    const war = colony().as('Ann', 'raise Host: 500 Regular Soldier 3, Masterwork armor');
    expect(war.army('Host')).toMatchObject({
      hp: 35,
      morale: { value: 0 },
      design: { alignment: 'LG' },
      hidden: false,
    });
    expect(war.books('Ashford').ledger).toEqual({
      opening: 0,
      entries: [
        { day: 0, label: 'Opening treasury', amount: 50 },
        { day: 0, label: 'Host, levy', amount: -8 },
      ],
    });
  });

  test('only the referee may allow what the rules forbid, and the reason is logged', () => {
    const trolls = 'raise Trolls: 25 Regular Trolls CR 5 d8';
    expect(() => colony().as('Ann', trolls)).toThrow(
      /Trolls, creature CR: CR 5 is above the level cap of 3.*\nThe referee may allow it anyway/,
    );
    expect(() => colony().as('Ann', `${trolls} anyway`)).toThrow('Only the referee');
    expect(colony(`${trolls} anyway because they owe a debt`).said).toMatch('The referee overruled: they owe a debt');
  });

  test('of several armies, all are raised or none, and every fault is named', () => {
    const good = { name: 'Good', training: 'regular', class: 'Soldier', level: 1, headcount: 10 };
    const designs = [good, { ...good, name: 'Bad', level: 9 }, { ...good, name: 'Town levy', class: 'Bard' }];
    expect(() => levied().send({ type: 'raise', colony: 'ashford', designs })).toThrow(
      /^Bad, level.*\nTown levy, name.*\nTown levy, class[^\n]*$/,
    );
  });

  test('level caps apply when an army is raised, and not later', () => {
    expect(levied('set Ashford ruler 1\nbuy Mounts for Town Levy').army('Town Levy').sheet.level).toBe(3);
  });

  test('a player cannot mint BP, take a free army or touch a colony that is not theirs', () => {
    for (const text of [
      'give Ashford 5 BP',
      'give Ashford army X: 1 Regular Soldier 1',
      'set Ashford ruler 20',
      'advance a day',
    ]) {
      expect(() => colony().as('Ann', text)).toThrow('Only the referee');
    }
    expect(() => levied('assign Town Levy to Bo').as('Bo', 'buy Mounts for Town Levy')).toThrow(
      'for those who run Ashford',
    );
    expect(() => colony().as('Ann', 'spend 51 BP')).toThrow('only 50 BP');
  });
});

describe('commanders', () => {
  const led = (more = '') =>
    levied(
      `commission Mara: Cha +3, 8 ranks, player\nappoint Mara to Town Levy\nraise Guard: 50 Regular Soldier 3\n${more}`,
    );

  test('a character leads one army, and generic commanders any number', () => {
    expect(() => led('appoint Mara to Guard')).toThrow('Mara already leads Town Levy');
    expect(() => led('raise Third: 10 Regular Soldier 1, led by Mara')).toThrow('Mara already leads Town Levy');
    expect(led('appoint generic to Town Levy\nappoint Mara to Guard').army('Guard').sheet.command.value).toBe(5);
  });

  test('a change to a commander reaches their army, and they outlive it', () => {
    const war = led('commission mara: Cha +3, 12 ranks');
    expect(war.army('Town Levy').sheet.command.value).toBe(4);
    expect(war.say('disband Town Levy').books('Ashford').commanders).toMatchObject([{ ranks: 12, army: null }]);
    expect(led('dismiss Mara').books('Ashford').commanders).toEqual([]);
  });
});

describe('the calendar', () => {
  test('quarters are paid as the month ends', () => {
    const war = levied('advance 27 days');
    expect([treasury(war), treasury(war.say('advance a day')), war.view().date.text]).toEqual([
      48,
      46,
      'Month 2, week 1, day 1',
    ]);
  });

  test.each([
    [1, 4],
    [2, 6],
    [3, 8],
    [4, 8],
  ])('%i weeks in the field make a month cost %i', (weeks, cost) => {
    const war = levied(`field Town Levy\nadvance ${weeks} weeks`);
    expect(treasury(war)).toBe(48 - 2 * weeks);
    if (weeks < 4) war.say(`quarter Town Levy\nadvance ${4 - weeks} weeks`);
    expect(treasury(war)).toBe(48 - cost);
  });

  test('one day in the field makes a field week', () => {
    expect(treasury(levied('field Town Levy\nadvance a day\nquarter Town Levy\nadvance 6 days'))).toBe(46);
  });

  test('a missed payment costs 2 Morale until it is paid, and a third disbands the army', () => {
    const war = levied('field Town Levy\nset Ashford treasury 1\nadvance 2 weeks');
    expect(war.army('Town Levy')).toMatchObject({ morale: { value: -4 }, service: { arrears: [2, 2] } });
    expect(() => war.as('Ann', 'pay arrears')).toThrow('too little');
    expect(war.say('give Ashford 2 BP').as('Ann', 'pay arrears').army('Town Levy').morale.value).toBe(-2);
    expect(war.say('advance 2 weeks').army('Town Levy').status).toBe('disbanded');
    expect(free(war)[0]).toBe(500);
  });

  test("the month's income arrives in time to pay the month's bill", () => {
    expect(levied('set Ashford treasury 0, income 2\nadvance a month').books('Ashford')).toMatchObject({
      treasury: 0,
      arrears: 0,
    });
  });

  test('the forecast says what will go unpaid', () => {
    const { forecast } = levied('field Town Levy\nset Ashford treasury 5').books('Ashford');
    expect(forecast.weeks.map(({ treasury, unpaid }) => [treasury, unpaid])).toEqual([
      [3, []],
      [1, []],
      [1, ['Town Levy']],
      [1, ['Town Levy']],
    ]);
  });

  test('an army marches its Maneuver in hexes a day, and heals its ACR only on days of rest', () => {
    const war = levied('set Town Levy hp 1').as('Ann', 'march Town Levy 9 hexes to the Ford');
    expect(war.army('Town Levy').service).toMatchObject({ post: 'field', march: { days: 3 }, daysToHeal: 5 });
    expect(war.say('advance 3 days').army('Town Levy')).toMatchObject({
      hp: 1,
      service: { place: 'the Ford', march: null },
    });
    expect([war.say('advance 2 days').army('Town Levy').hp, war.say('advance 9 days').army('Town Levy').hp]).toEqual([
      7, 15,
    ]);
  });
});

describe('refitting and learning', () => {
  test('a refit pays for what is new, in quarters', () => {
    const war = levied().as('Ann', 'refit Town Levy: Masterwork armor, Healing potion');
    expect(treasury(war)).toBe(35);
    expect(treasury(war.as('Ann', 'buy a Healing potion for Town Levy'))).toBe(25);
    expect(treasury(war.as('Ann', 'refit Town Levy: Magic armor'))).toBe(10);
    expect(war.army('Town Levy').sheet).toMatchObject({ ac: { value: 15 }, potions: 0, consumption: { value: 4 } });
    expect(() => war.say('field Town Levy\nbuy Magic weapons for Town Levy')).toThrow(/in the field.*\n.*costs 50 BP/);
  });

  test('a player spends only tactical actions that were earned, and the limit is half ACR', () => {
    const war = colony('raise Guard: 50 Elite Soldier 6').as('Ann', 'teach Guard Skirmish');
    expect(() => war.as('Ann', 'teach Guard Full Defense')).toThrow('has earned no new');
    expect(() => war.say('teach Guard Full Defense\nteach Guard Defensive Wall')).toThrow('up to 2');
    expect(war.say('teach Guard Defensive Wall in place of Skirmish').army('Guard').design.tactics).toEqual([
      'Full Defense',
      'Defensive Wall',
    ]);
  });
});

describe("the referee's word", () => {
  test('a ruling is a term with its reason, and what follows from the figure follows it', () => {
    const { sheet, hp } = levied('rule Town Levy ACR +2 because of the relic').army('Town Levy');
    expect([sheet.acr.terms.at(-1).label, sheet.ac.value, hp]).toEqual(['Referee: of the relic', 15, 25]);
  });

  test('a ruling, a new level and lifting the ruling are the same as the new level alone', () => {
    const levelUp = 'redesign Town Levy: 100 Regular Soldier 4';
    expect(levied(`rule Town Levy max hp -9 because plague\n${levelUp}\nlift rulings on Town Levy`).state).toEqual(
      levied(levelUp).state,
    );
  });

  test('a redesign keeps what it does not mention', () => {
    const war = levied('buy Mounts for Town Levy\nredesign Town Levy: 200 Regular Wolves CR 1 d8');
    expect(war.army('Town Levy').design).toMatchObject({ class: null, headcount: 200, gear: [{ name: 'Mounts' }] });
  });

  test('HP of 0 destroys an army, and more brings it back', () => {
    const war = levied('set Town Levy hp 0');
    expect([war.army('Town Levy').status, war.say('set Town Levy hp 3').army('Town Levy').status]).toEqual([
      'destroyed',
      'active',
    ]);
  });

  test('a change to the tables reaches the armies and the rulebook, and not other campaigns', () => {
    const war = levied('change class soldiers: consumption: 2, hpPerAcr: 4');
    expect(war.army('Town Levy')).toMatchObject({ hp: 12, sheet: { consumption: { value: 3 } } });
    expect(JSON.stringify(massCombat.rulebook(war.state, war.actor()))).toMatch(
      '["Soldier","Consumption 2; 4 HP per ACR; Morale checks +2; Elites may pick Aura of courage, Bleed, Grab, Powerful charge or a racial ability.","house"]',
    );
    expect(newGame(massCombat, 'other').state.pack.classes[0].hpPerAcr).toBe(5);
  });

  test('content that is in use cannot be removed, and bad content names every fault', () => {
    expect(() => levied('remove class Soldier')).toThrow('in use by Town Levy');
    expect(() => levied('remove gear Mounts')).toThrow('in use by classes.Cowboy.grants');
    expect(levied('remove class Ninja').state.pack.classes).toHaveLength(11);
    expect(() => levied('add gear Pikes: effects: { meele: 1 }')).toThrow(
      /effects.meele: .*Did you mean melee\?\n.*cost: /,
    );
    expect(() => levied('add class Lancer: consumption: 1, hpPerAcr: 5, grants: [{ name: Lances }]')).toThrow(
      'no gear called "Lances"',
    );
    expect(() => levied('setting lastRound 0')).toThrow('not a value for lastRound');
  });

  test('an effect that could do nothing is refused, and names in effects are read as any other', () => {
    expect(() => levied('add condition Blessed: effects: { acr: 1 }')).toThrow(
      'works only in a class, gear or an ability',
    );
    expect(() => levied('add gear Lamps: cost: 1, effects: { ignores: [darknes] }')).toThrow('Did you mean Darkness?');
    expect(
      levied('add gear Lamps: cost: 1, effects: { ignores: [dim LIGHT] }').state.pack.gear.at(-1).effects.ignores,
    ).toEqual(['Dim light']);
  });

  test('another strategy leaves Standard the standard one', () => {
    const war = levied('add strategy Berserk: effects: { attacks: 6 }\nopen battle\ndeploy Town Levy for Attackers');
    expect(war.piece('Town Levy').strategy).toBe('Standard');
  });

  test('a saved war whose army has lost its colony is not accepted', () => {
    expect(massCombat.stateSchema.safeParse({ ...levied().state, colonies: [] }).error.message).toMatch(
      'An army has no colony',
    );
  });

  test("a campaign's own tactical action, condition and ability work in battle", () => {
    const war = levied(`add tactic Shield Wall: effects: { ac: 3 }
      add condition Mud: effects: { maneuver: -3 }
      add ability Horns: effects: { melee: 2 }
      raise Guard: 50 Elite Soldier 6, Horns, Shield Wall
      open battle
      deploy Guard for Attackers
      deploy Town Levy for Defenders
      condition Mud
      begin`)
      .until('maneuver')
      .say('tactic Shield Wall for Guard');
    expect(war.piece('Guard')).toMatchObject({
      ac: { value: 17 },
      melee: { value: 6 },
      options: { moves: { length: 8 } },
    });
  });
});

describe('players', () => {
  test('an open seat is taken by naming it, and a removed player can do nothing', () => {
    const war = levied();
    const { seat, command } = massCombat.openSeat(war.state);
    expect(massCombat.seats(war.send(command).state).at(-1)).toMatchObject({ id: seat, status: 'open' });
    expect(massCombat.seats(war.say(`rename player ${seat} to Cy`).state).at(-1)).toMatchObject({
      name: 'Cy',
      status: 'idle',
    });
    expect(() => war.as('Cy', 'join as ann')).toThrow('already a player called Ann');
    expect(() => war.say('remove player Ann').as('Ann', 'join as Anne')).toThrow('no such player');
  });
});
