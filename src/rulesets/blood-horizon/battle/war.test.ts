import { describe, expect, it } from 'vitest';
import { RICH, Wasteland } from '../../../../test/support/wasteland.ts';

const WAR = 'declare war on Brand for P4';
const GENERAL = ['Scavvies', 'General'];

/** Ash faces Brand, who also holds P4. Brand's home is P2. */
function front({ ash = [], brand = [], cinder = [], target = [], Ash = {}, Brand = {}, Cinder = {}, ...rest } = {}) {
  const game = new Wasteland({
    Ash: { stock: RICH, units: ash, ...Ash },
    Brand: { stock: RICH, units: brand, ...Brand },
    Cinder: { stock: RICH, units: cinder, ...Cinder },
    ...rest,
  });
  game.land('Brand', 'Scablands', ...target);
  return game;
}

const battle = (setUp, orders = {}, dice = undefined) =>
  front(setUp).turn({ ...orders, Ash: `${WAR}\n${orders.Ash ?? ''}` }, dice).battles[0];

const figures = ({ line }) =>
  line.map(({ type, note, strength, hp }) => `${type}${note ? ` (${note})` : ''} ${strength.value}/${hp.value}`);
const many = (count, item) => Array(count).fill(item);

describe('declaring', () => {
  it('the turn pauses for plans, takes nothing else, and ends with the battle', () => {
    const game = front({ ash: ['Militia'] }).resolve({ Ash: WAR });
    expect(game.world).toMatchObject({ turn: 5, phase: 'plans' });
    expect(game.resolve({ Brand: 'train Militia\nstance Flank at P4' }).verdicts('Brand')).toEqual(['failed', 'ok']);
    expect(game.world).toMatchObject({ turn: 6, phase: 'orders', conflicts: [] });
  });

  it('with the pause off, one resolve fights the battle', () => {
    expect(front({ ash: ['Militia'], settings: { battlePause: false } }).resolve({ Ash: WAR }).battles).toHaveLength(1);
  });

  it('two like battles in one turn get different dice, and calling one off leaves the other its own', () => {
    const army = many(5, 'Warriors');
    function diceAt(target, orders) {
      const game = front({ ash: army, brand: [...army, ...army], cinder: army });
      game.land('Brand', 'Scablands');
      const { rolls } = game.turn({ ...orders, Brand: 'assign 5 Warriors to P5' });
      return rolls.filter(({ key }) => key === `turn 5 battle for ${target}`).map(({ value }) => value);
    }
    const second = { Cinder: 'declare war on Brand for P5' };
    const both = { Ash: WAR, ...second };
    expect(diceAt('P5', both).slice(0, 10)).toHaveLength(10);
    expect(diceAt('P5', both).slice(0, 10)).not.toEqual(diceAt('P4', both).slice(0, 10));
    expect(diceAt('P5', second).slice(0, 10)).toEqual(diceAt('P5', both).slice(0, 10));
  });

  it('there is a truce until turn 4', () => {
    const verdict = (turn, order) => front({ turn, ash: ['Raiders'] }).answer('Ash', order).verdict;
    expect([verdict(3, WAR), verdict(3, 'raid P4 with 1 Raiders'), verdict(4, WAR)]).toEqual([
      'failed',
      'failed',
      'ok',
    ]);
  });

  it('one war and one raid a turn, and a raid blocks no war', () => {
    const orders = `raid P4 with 1 Raiders\nraid P3 with 1 Raiders\n${WAR}\ndeclare war for P3`;
    expect(
      front({ ash: many(2, 'Raiders') })
        .resolve({ Ash: orders })
        .verdicts('Ash'),
    ).toEqual(['ok', 'failed', 'ok', 'failed']);
  });

  it('two who declare for one province roll for it, again on a tie', () => {
    const game = front({ ash: ['Militia'], cinder: ['Militia'] }).resolve({ Ash: WAR, Cinder: WAR }, [4, 4, 2, 5]);
    expect([game.verdicts('Ash'), game.verdicts('Cinder')]).toEqual([['failed'], ['ok']]);
  });

  it.each([
    [0, 7],
    [1, 6],
    [3, 5],
  ])('two Fortresses extend and %i Rigs hasten, to turn %i', (rigs, turn) => {
    const game = front({ ash: many(3, 'War Rig'), target: ['Fortress'], Brand: { home: ['Fortress'] } });
    game.turn({ Ash: `${WAR}\n${rigs ? `hasten war at P4 by ${rigs}` : ''}`, Brand: 'extend war at P4 by 2' });
    while (game.battles.length === 0) game.turn();
    expect(game.battles[0].turn).toBe(turn);
  });

  it('no more turns than Fortresses or Rigs, and no extending after the first turn', () => {
    const game = front({ ash: ['War Rig'], target: ['Fortress'], Brand: { home: ['Fortress'] } }).resolve({ Ash: WAR });
    game.resolve({ Ash: 'hasten war by 2', Brand: 'extend war by 3\nextend war by 1' });
    expect([game.verdicts('Ash'), game.verdicts('Brand')]).toEqual([['failed'], ['failed', 'ok']]);
    expect(game.answer('Brand', 'extend war by 1').answer).toMatch(/only in the turn that it is declared/);
  });
});

describe('the prize', () => {
  it('an undefended province falls without a roll, with its buildings', () => {
    const game = front({ ash: ['Militia'], target: ['Wells'] }).turn({ Ash: WAR }, []);
    expect([game.provinces('Ash'), game.buildings('P4')]).toEqual([['P1', 'P4'], ['Wells']]);
  });

  it('Militia who kill each other draw, refund nothing, and take no land', () => {
    const game = front({ ash: ['Militia'], brand: ['Militia'] }).turn({ Ash: WAR }, [3, 3, 5, 6]);
    expect(game.battles[0]).toMatchObject({ result: 'draw', ending: 'wiped out' });
    expect([game.units('Ash'), game.units('Brand'), game.provinces('Brand')]).toEqual([{}, {}, ['P2', 'P4']]);
    expect(game.report('public')).toMatch(/precedence 3 against 3[\s\S]*roll 5: 1 hit[\s\S]*roll 6: 1 hit/);
  });

  const sack = (settings) =>
    front({ ash: ['Militia'], Cinder: { stock: { Fuel: 7, Luxuries: 1 } }, settings }).turn(
      { Ash: 'declare war for P3' },
      [6, 1, 6],
    );

  it('a last Stronghold stays, and the victor takes half of each stock, rounded down', () => {
    const game = sack({});
    expect(game.provinces('Cinder')).toEqual(['P3']);
    expect([game.stock('Cinder'), game.stock('Ash')]).toMatchObject([
      { Fuel: 4, Luxuries: 1 },
      { Fuel: 53, Luxuries: 50 },
    ]);
  });

  it.each([{ protectLastHome: false }, { lastStanding: true }])('with %j it falls', (settings) => {
    expect(sack(settings).provinces('Cinder')).toEqual([]);
  });

  it('an attack with no units lapses', () => {
    const game = front().turn({ Ash: WAR });
    expect([game.battles, game.provinces('Brand')]).toEqual([[], ['P2', 'P4']]);
  });

  it('a war lapses when its target changes hands', () => {
    const game = front({ ash: ['Militia'], settings: { warLength: 2 } }).turn({ Ash: WAR });
    game.province('P4').approved = true;
    expect(game.turn({ Brand: 'give P4 to Cinder' }).news('target changes hands')).toMatchObject([{ place: 'P4' }]);
  });
});

describe('the site', () => {
  const guard = (target, setUp = {}) =>
    figures(battle({ ash: ['Militia'], brand: ['Militia'], target, ...setUp }).defender);

  it.each([
    [['Rural Stronghold'], ['Militia (garrison) 1/1', 'Militia 1/1']],
    [
      ['Township', 'Barracks', 'Rural Stronghold'],
      ['Militia (garrison) 1/1', 'Conscripts (levy) 1/2', 'Warriors (levy) 2/2', 'Militia 1/1'],
    ],
    [['Fortress'], ['Militia 3/3']],
    [
      ['Rural Stronghold', 'Fortress'],
      ['Militia (garrison) 3/3', 'Militia 3/3'],
    ],
    [['Debris Wall'], ['Militia 2/2']],
    [['Monastery'], ['Militia 2/2']],
    [['Bunkers'], ['Militia 3/3']],
    [['Fortress', 'Debris Wall', 'Debris Wall', 'Monastery', 'Bunkers'], ['Militia 8/8']],
  ])('%j are defended by %j', (target, line) => {
    expect(guard(target)).toEqual(line);
  });

  it('a setting caps the defences', () => {
    expect(guard(['Fortress', 'Bunkers'], { settings: { fortificationCap: 3 } })).toEqual(['Militia 4/4']);
  });

  it('a passive province defends itself, and a pillaged building does not', () => {
    const game = front({ ash: ['Militia'], target: ['Rural Stronghold', 'Debris Wall', 'Barracks'] });
    game.province('P4').active = false;
    game.province('P4').buildings[2].pillagedOn = 4;
    expect(figures(game.turn({ Ash: WAR }).battles[0].defender)).toEqual(['Militia (garrison) 2/2']);
  });

  it('sallying from the target Fortress is open ground', () => {
    const setUp = { ash: ['Militia'], brand: ['Militia'], target: ['Rural Stronghold', 'Fortress'] };
    expect(figures(battle(setUp, { Brand: 'sally at P4' }).defender)).toEqual(['Militia 1/1']);
  });

  it.each([
    ['sally', '', ['Conscripts (levy) 1/2', 'Warriors 2/2']],
    ['hold the Fortress in P2', '', ['Conscripts (levy) 1/2']],
    ['hold the Fortress in P2', 'storm at P4', ['Militia (garrison) 3/3', 'Conscripts (levy) 3/4', 'Warriors 4/4']],
  ])('"%s" against "%s" is met by %j, and the prize is still the target', (plan, answer, line) => {
    const setUp = {
      ash: many(5, 'Imperators'),
      brand: ['Warriors'],
      target: ['Township'],
      Brand: { home: ['Fortress'] },
    };
    const fought = battle(setUp, { Ash: answer, Brand: `${plan} at P4` });
    expect(figures(fought.defender)).toEqual(line);
    expect(fought.prize).toBe('Ash takes P4.');
  });
});

describe('Generals', () => {
  const setUp = { ash: ['Militia', 'Warriors'], brand: ['Militia'], target: ['Debris Wall'] };

  it('add 1 Strength to each unit, and do nothing more unless the plan says so', () => {
    const { attacker, defender } = battle({ ...setUp, Ash: { traits: GENERAL } });
    expect([figures(attacker), attacker.stance, figures(defender)]).toEqual([
      ['Militia 2/1', 'Warriors 3/2'],
      'Hold',
      ['Militia 2/2'],
    ]);
  });

  it('redeploy into the better stance, and the line filed for that case', () => {
    const orders = { Ash: 'redeploy at P4\nline Warriors, Militia against Flank at P4', Brand: 'stance Flank at P4' };
    const { attacker } = battle({ ...setUp, Ash: { traits: GENERAL } }, orders);
    expect([attacker.stance, attacker.edge, figures(attacker)]).toEqual(['Charge', 1, ['Warriors 3/2', 'Militia 2/1']]);
  });

  it('an attacker moves the battle to open ground, but not from a Fortress', () => {
    const met = (target) =>
      figures(
        battle({ ...setUp, target, Ash: { traits: GENERAL } }, { Ash: 'change site to open ground at P4' }).defender,
      );
    expect([met(['Debris Wall']), met(['Fortress'])]).toEqual([['Militia 1/1'], ['Militia 3/3']]);
  });

  it.each([
    ['an attacker picks open ground', { Ash: { traits: GENERAL } }, { Ash: 'change site to open ground at P4' }, []],
    ['the defenders sally', { target: ['Township', 'Fortress'] }, { Brand: 'sally at P4' }, []],
    [
      'a defender picks another province',
      { Brand: { traits: GENERAL, home: ['Barracks'] } },
      { Brand: 'change site to P2 at P4' },
      ['Militia (garrison)'],
    ],
  ])("the target's levies rally when %s", (_, sides, orders, garrison) => {
    const { defender } = battle({ ash: ['Militia'], target: ['Rural Stronghold', 'Township'], ...sides }, orders);
    expect(defender.line.map(({ type, note }) => `${type} (${note})`)).toEqual([...garrison, 'Conscripts (levy)']);
  });

  it('a defender moves it to another province, unless a General opposes them', () => {
    const met = (Ash) =>
      figures(battle({ ...setUp, Ash, Brand: { traits: GENERAL } }, { Brand: 'change site to P2 at P4' }).defender);
    expect([met({}), met({ traits: GENERAL })]).toEqual([['Militia (garrison) 2/1', 'Militia 2/1'], ['Militia 3/2']]);
  });
});

describe('allies', () => {
  const allies = { ash: ['Warriors'], cinder: ['Militia'], brand: ['Militia'], Cinder: { traits: GENERAL } };

  it("stand in the commander's line, cheapest first, and an allied General adds nothing", () => {
    expect(figures(battle(allies, { Cinder: 'join Ash at P4' }).attacker)).toEqual([
      'Militia (Cinder) 1/1',
      'Warriors (Ash) 2/2',
    ]);
  });

  it('command if named and if they field a unit, and the declarer takes the prize', () => {
    const orders = { Ash: 'commander Cinder at P4\nstance Flank at P4', Cinder: 'join Ash at P4\nstance Charge at P4' };
    expect(battle({ ...allies, brand: [] }, orders)).toMatchObject({
      attacker: { stance: 'Charge' },
      prize: 'Ash takes P4.',
    });
    expect(battle({ ...allies, cinder: [] }, orders).attacker.stance).toBe('Flank');
  });

  it('can be barred', () => {
    expect(figures(battle(allies, { Ash: 'bar Cinder at P4', Cinder: 'join Ash at P4' }).attacker)).toEqual([
      'Warriors 2/2',
    ]);
  });

  it("share the defender's walls", () => {
    const { defender } = battle({ ...allies, target: ['Debris Wall'] }, { Cinder: 'join Brand at P4' });
    expect(figures(defender)).toEqual(['Militia (Brand) 2/2', 'Militia (Cinder) 2/2']);
  });

  it('a unit fights where assigned, else for its own land, and the order of battles is rolled', () => {
    const game = front({ ash: ['Warriors', 'Militia'], cinder: ['Militia'] });
    game.turn({ Ash: `${WAR}\nassign 1 Warriors to P4`, Cinder: 'declare war for P1' });
    const at = (id) => game.battles.find(({ target }) => target === id);
    expect([figures(at('P4').attacker), figures(at('P1').defender)]).toEqual([
      ['Warriors 2/2'],
      ['Militia (garrison) 1/1', 'Militia 1/1'],
    ]);
    const [first, second] = game.battles.map(({ orderRolls }) => orderRolls.at(-1));
    expect(first).toBeGreaterThan(second);
    expect(at('P4').dice).not.toBe(at('P1').dice);
  });
});

describe('plans', () => {
  it("a standing plan draws a warning where a battle's own plan overrides it", () => {
    const game = new Wasteland({ Ash: { units: ['Raiders', 'Militia'] } });
    const warnings = (text) => game.answer('Ash', text).warnings;
    const overridden = [expect.stringContaining('Add "at P2"')];
    expect(warnings('declare war for P2. stance Hold at P2. stance Flank')).toEqual(overridden);
    expect(warnings('raid P2 with 1 Raiders. fight to the end')).toEqual(overridden);
    expect(warnings('declare war for P2. stance Flank at P2. stance Flank')).toEqual([]);
    expect(warnings('declare war for P2. stance Hold at P2. line Militia')).toEqual([]);
  });

  it('a standing plan serves an absent player, and a plan for the battle comes before it', () => {
    const game = front({ ash: ['Militia'], brand: ['Militia', 'Veterans'] }).turn({
      Brand: 'stance Flank\nline Veterans',
    });
    const { defender } = game.turn({ Ash: WAR, Brand: 'stance Charge at P4' }).battles[0];
    expect([defender.stance, figures(defender)]).toEqual(['Charge', ['Veterans 2/4', 'Militia 1/1']]);
  });

  it('a side that withdraws loses, and its wounded go home whole', () => {
    const game = front({ ash: ['War Rig'], brand: ['Militia'] }).turn(
      { Ash: `${WAR}\nwithdraw after round 1 at P4` },
      [1, 2, 6, 1, 1, 1],
    );
    expect(game.battles[0]).toMatchObject({
      result: 'defender',
      ending: 'withdrew',
      attacker: { line: [{ left: 5 }] },
    });
    expect(figures(game.turn({ Ash: WAR }).battles[0].attacker)).toEqual(['War Rig 3/6']);
  });
});

describe('raids and pillage', () => {
  const RAID = 'raid P4 with 1 Raiders\npillage Archive in P4';
  const raid = (setUp, dice, orders = RAID) =>
    front({ ash: ['Raiders'], target: ['Archive'], ...setUp }).turn({ Ash: orders }, dice);
  const looted = (game) => game.province('P4').buildings[0].pillagedOn !== null;

  it('an unopposed raid loots without a roll, takes no land, and costs its victim no stock', () => {
    const game = raid({}, []);
    expect([looted(game), game.provinces('Brand')]).toEqual([true, ['P2', 'P4']]);
    expect(game.report('Ash')).toMatch(/You loot 2 Supplies, 1 Scrap/);
    expect(game.stock('Brand').Scrap).toBe(51);
  });

  it('Raiders pillage in place of striking, and keep the loot though they die', () => {
    const game = raid({ brand: ['Militia'] }, [4, 1, 6]);
    expect([looted(game), game.units('Ash')]).toEqual([true, {}]);
  });

  it('Raiders killed before they act loot nothing', () => {
    expect(looted(raid({ brand: ['Militia'] }, [1, 4, 6]))).toBe(false);
  });

  it('with no target they strike, have no General, and withdraw after round 1', () => {
    const [fought] = raid(
      { brand: ['Veterans'], Ash: { traits: GENERAL } },
      [4, 1, 6, 1, 1],
      'raid P4 with 1 Raiders',
    ).battles;
    expect(fought).toMatchObject({ ending: 'withdrew', defender: { line: [{ left: 3 }] } });
  });

  it("in a war the defenders' Raiders may pillage too", () => {
    const game = front({ ash: ['Veterans'], brand: ['Raiders'], Ash: { home: ['Wells'] } });
    game.turn({ Ash: WAR, Brand: 'pillage Wells in P1' }, [1, 4, 6, 1]);
    expect(game.province('P1').buildings[1].pillagedOn).toBe(5);
  });

  it('nothing at a Fortress, nothing twice, and no other unit in a raid', () => {
    const game = front({ ash: ['Raiders', 'Militia'], target: ['Fortress', 'Wells'] });
    game.province('P3').buildings[0].pillagedOn = 4;
    game.resolve({ Ash: 'pillage Wells in P4\npillage Stronghold in P3\nraid P2 with 1 Militia' });
    expect(game.verdicts('Ash')).toEqual(['failed', 'failed', 'failed']);
  });

  it('only the referee is told who it was', () => {
    const game = front({ ash: ['Raiders'], target: ['Archive'] }).resolve({ Ash: RAID });
    expect(game.report('referee')).toMatch(/Ash is behind the raid on P4/);
    expect(game.report('public') + game.report('Brand')).not.toMatch(/Ash/);
  });
});
