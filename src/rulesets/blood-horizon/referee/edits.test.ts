import { describe, expect, test } from 'vitest';
import { RICH, Wasteland } from '../../../../test/support/wasteland.ts';
import { player, REFEREE } from '../../../engine/people.ts';
import { playScript } from '../../../script/play.ts';
import { bloodHorizon } from '../index.ts';
import { expectation } from './expect.ts';

function ruled(...commands) {
  const game = new Wasteland({ Ash: { stock: { Supplies: 5, Scrap: 2 }, units: ['Militia', 'Warriors'] } });
  for (const command of commands) game.referee(command);
  return game;
}

const WAR = 'start war by Ash for P2, battle on turn 7';

describe('each command changes what it names', () => {
  test.each([
    ['set Ash stock 10 Supplies, 5 Water', 'Ash stock 10 Supplies, 5 Water'],
    ['set Ash stock nothing', 'Ash stock nothing'],
    ["set Ash's scrap to 0", 'Ash stock 5 Supplies'],
    ['give 2 Fuel to Ash', 'Ash stock 5 Supplies, 2 Scrap, 2 Fuel'],
    ['take 1 Scrap, 1 Warriors from Ash', 'Ash stock 5 Supplies, 1 Scrap', 'Ash units 1 Militia'],
    ['give Ash 2 Veterans', 'Ash units 1 Militia, 1 Warriors, 2 Veterans', 'Ash stock 5 Supplies, 2 Scrap'],
    ['set Ash units 3 Militia, 9 War Rigs', 'Ash units 3 Militia, 9 War Rig'],
    ['set Ash science 40', 'Ash science 40', 'Ash science tier 2'],
    ['give Ash 25 Culture; take 3 Culture from Ash', 'Ash culture 22', 'Ash hand limit 6'],
    ['give Ash province Scablands', 'Ash provinces P1, P4', 'P4 terrain Scablands', 'Ash passive nothing'],
    ['setting handLimit 1; give Ash province Hills', 'Ash passive P4'],
    ['deactivate P1', 'Ash passive P1'],
    ['set P1 terrain Wasteland', 'P1 terrain Wasteland'],
    ['set P2 owner Ash', 'Ash provinces P1, P2', 'Brand provinces nothing'],
    ['take P1 from Ash', 'Ash provinces nothing'],
    ['name P1 Rust Hollow; rename Ash to Dr. Ash', 'Rust Hollow owner Dr. Ash'],
    ['place Palace, 3 Walls in P1', "P1 buildings Warlord's Palace, 3 Debris Wall", 'Ash army limit 6'],
    ['place Wells in P1; remove Stronghold in P1', 'P1 buildings Wells'],
    ['place 2 Wells in P1; pillage Wells in P1; pillage Wells in P1; repair Wells in P1', 'P1 pillaged Wells'],
    ['give Ash 2 Raiders on turn 7; resolve', 'Ash training 2 Raiders'],
    ['give Brand 1 Raiders on turn 9; move Brand Raiders to turn 6; resolve', 'Brand units 1 Raiders'],
    ['give Ash 1 Rig on turn 7; give Ash 2 Rigs on turn 8; cancel Ash Rigs due on turn 8', 'Ash training 1 War Rig'],
    ['give Brand 3 Fuel on turn 6; resolve', 'Brand stock 2 Supplies, 1 Scrap, 3 Fuel'],
    ['give Ash a discovery on turn 6; set Ash next discovery Wasteland; resolve', 'P4 terrain Wasteland'],
    ['for Ash: organize explorers; set P1 explored 2; resolve', 'Ash provinces P1, P4'],
    ['for Brand: choose Water; resolve', 'Brand stock 2 Supplies, 1 Water'],
    ['set Ash traits Expert, Buzzards; resolve', 'Ash science 3'],
    ['add warlord Dune, Builder, Doomsayers, Ruins', 'Dune stock 7 Supplies', 'P4 terrain Ruined Cityscape'],
    [WAR, 'wars P2', 'battle for P2 turn 7'],
    [`${WAR}; move battle for P2 to turn 9`, 'battle for P2 turn 9'],
    [`${WAR}; cancel war for P2`, 'wars nothing'],
    [`${WAR}; retire Brand`, 'wars nothing'],
    [`${WAR}; give Cinder P2`, 'wars nothing'],
    ['setting last turn 5; resolve', 'phase over'],
    ['end game', 'phase over'],
  ])('%s', (commands, ...expectations) => {
    const { world } = ruled(...commands.split('; '));
    for (const { expected, actual } of expectations.map((text) => expectation(world, text)))
      expect(actual).toBe(expected);
  });

  test('an expectation that is not met gives both sides', () => {
    expect(expectation(ruled().world, 'Ash stock 2 scrap')).toEqual({
      expected: '2 Scrap',
      actual: '5 Supplies, 2 Scrap',
    });
    expect(expectation(ruled().world, 'Ash provinces P3, P1')).toEqual({ expected: 'P1, P3', actual: 'P1' });
  });

  test('a preset changes only its own settings, and the standard one restores them all', () => {
    const game = ruled('setting armyLimit 9', 'preset as written');
    expect(game.world.pack.settings).toMatchObject({ armyLimit: 9, firstWarTurn: 1, guaranteedTerrain: null });
    expect(game.referee('preset standard').world.pack.settings).toEqual(new Wasteland().world.pack.settings);
  });

  test('an ally can be moved from one side to the other', () => {
    const [war] = ruled(WAR, 'add Cinder to attackers at P2', 'add Cinder to the defenders at P2').world.conflicts;
    expect([war.attacker.allies, war.defender.allies]).toEqual([[], ['W3']]);
  });

  test('a game taken up at a later turn has the stocks as entered, and its wars keep their dates', () => {
    const script = `
      referee: add warlord Ash, Buzzards, Builder
        add warlord Brand, Buzzards, General
        set Ash stock 3 Water
        start war by Ash for P2, battle on turn 9
        start at turn 8`;
    const { state } = playScript(bloodHorizon, script).game;
    expect([state.turn, state.warlords[0].stock]).toEqual([8, { Water: 3 }]);
    expect(expectation(state, 'battle for P2 turn 9').actual).toBe('turn 9');
  });

  test('a verdict overrules the dice, and its reason is in the battle report', () => {
    const game = ruled(
      'give Brand province Hills',
      'start war by Ash for P4',
      'verdict for P4: defender because of a flood',
    );
    game.resolve().resolve();
    expect(game.provinces('Brand')).toEqual(['P2', 'P4']);
    expect(game.report('public')).toContain('of a flood');
  });

  test.each(['verdict raid on P2: defender', 'verdict for P2: the defenders'])('"%s" decides a raid', (command) => {
    const game = ruled('give Ash 1 Raiders').resolve({ Ash: 'raid P2 with 1 Raiders' }).referee(command);
    expect(game.world.verdicts).toEqual([{ kind: 'raid', target: 'P2', result: 'defender', reason: null }]);
  });

  test('raiders who are called off are free again, and nobody is told whose they were', () => {
    const game = ruled('give Ash 1 Raiders')
      .resolve({ Ash: 'raid P2 with 1 Raiders' })
      .referee('cancel the raid on P2');
    expect(game.warlord('Ash').units.map(({ duty }) => duty)).toEqual([null, null, null]);
    expect(game.report('public')).not.toContain('Ash');
  });

  test('a turn resolves after the province that its orders name is removed', () => {
    const game = ruled('give Ash 1 Raiders', 'give Brand province Hills', 'place Wells in P4');
    game.resolve({ Ash: 'raid P2 with 1 Raiders. Pillage Wells in P4. Stance Charge at P4' }).referee('remove P4');
    expect(game.resolve().world.turn).toBe(6);
  });
});

describe('filed orders', () => {
  const filed = (text) => new Wasteland({ Ash: { stock: RICH } }).file('Ash', text);

  test('a veto strikes out one order, outlasts a refiling and gives its reason in the report', () => {
    const game = filed('build wells').referee('veto Ash: dig a well because the ground is salted');
    game.file('Ash', 'build Wells in P1 and train militia', { replace: true }).resolve();
    expect(game.verdicts('Ash')).toEqual(['vetoed', 'ok']);
    expect(game.report('Ash')).toContain('the ground is salted');
  });

  test('a lifted veto lets the order run', () => {
    const game = filed('build wells').referee('veto Ash: build wells').referee('unveto Ash: build wells in P1');
    expect(game.resolve().verdicts('Ash')).toEqual(['ok']);
  });

  test('a standing order is vetoed for one turn only', () => {
    const game = filed('every turn: train militia').resolve().referee('veto Ash: train militia');
    expect(game.resolve().units('Ash')).toEqual({ Militia: 1 });
    expect(game.resolve().units('Ash')).toEqual({ Militia: 2 });
  });

  test('a rewrite takes the place of an order or of an unreadable sentence', () => {
    const game = filed('build wells\nbiuld a markit!\npass');
    game
      .referee('rewrite Ash: build Wells in P1 => train 2 militia')
      .referee('rewrite Ash: biuld a markit -> build market');
    expect(
      game
        .resolve()
        .entries('Ash')
        .map(({ reading }) => reading),
    ).toEqual(['train 2 Militia', 'build Marketplace in P1', 'pass']);
  });

  test('cleared orders do not run', () => {
    expect(filed('build wells').referee('clear Ash orders').resolve().buildings('P1')).toEqual(['Rural Stronghold']);
  });

  test('an answer reaches only the asker, and cannot land on another question', () => {
    const game = filed('ask: Is it safe?\nask: Is it far?').resolve();
    expect(() => game.referee('answer Ash: yes')).toThrow(/Question 2: "Is it far\?"/);
    const answer = bloodHorizon.read(game.world, REFEREE, 'answer Ash question 1: No, because of the storm.');
    game.do(REFEREE, answer);
    expect(game.told).toMatchObject([{ audience: ['W1'] }]);
    expect(game.report('Ash')).toContain('No, because of the storm.');
    expect(() => game.do(REFEREE, answer)).toThrow(/no longer waiting/);
    expect(game.referee('dismiss Ash').world.questions).toEqual([]);
  });
});

describe('the log', () => {
  test.each([
    ['place Wells in P1', 'public'],
    ['give Ash P2', 'public'],
    ['give Ash 1 Scrap', ['W1']],
    ['setting openBooks on; give Ash 1 Scrap', 'public'],
    ['set Ash science 3', ['W1']],
    ['set Ash handles dustqueen', ['W1']],
    ['set Ash faith 3', []],
    ['verdict for P2: draw', []],
    ['give Ash 1 Scrap (tell everyone)', 'public'],
    ['place Wells in P1 (secret)', []],
    ['give Ash 1 Scrap (tell Brand and Cinder) because they saw it', ['W2', 'W3']],
    ['narrate: Rain (tell nobody) because of clouds', 'public'],
    ['tell Brand: hello', ['W2']],
    ['note: hello', []],
  ])('%s is told to %j', (commands, audience) => {
    expect(ruled(...commands.split('; ')).told.map((told) => told.audience)).toEqual([audience]);
  });

  test.each([
    { type: 'set warlord', seat: 'W1', name: 'Ember', handles: ['dustqueen'] },
    { type: 'set province', province: 'P1', name: 'Rust Hollow', explored: 2 },
  ])('a $type edit that is partly private is told in private', (edit) => {
    expect(ruled().do(REFEREE, edit).told).toMatchObject([{ audience: ['W1'] }]);
  });

  test('a reason is in the notice and in the ledger', () => {
    const game = ruled('give Ash 1 Scrap because a convoy was found');
    expect(game.report('Ash')).toContain('Reason: a convoy was found');
    expect(game.resolve().report('Ash')).toContain('Referee: a convoy was found');
  });

  test.each([
    'take 1 Scrap from Ash',
    'set Ash science 4',
    'give Ash 1 Fuel on turn 6',
    'veto Ash: build wells',
    'verdict for P2: draw',
  ])('the reason for "%s" reaches no player who is left out of its audience', (command) => {
    const game = ruled('start war by Ash for P2')
      .file('Ash', 'build wells')
      .referee(`${command} because of a mole (tell nobody)`);
    const seen = () =>
      [game.report('Ash'), game.report('public'), JSON.stringify(bloodHorizon.view(game.world, player('W1')))].join();
    expect(game.report('referee')).toContain('a mole');
    expect(seen()).not.toContain('a mole');
    game.resolve();
    expect(seen()).not.toContain('a mole');
    game.resolve();
    expect(seen()).not.toContain('a mole');
  });
});

test.each([
  ['giev Ash 1 Scrap', /Did you mean give/],
  ['give Ahs 1 Scrap', /Did you mean Ash\?/],
  ['give Ash 2 Vetrans', /Did you mean Veterans\?/],
  ['give Ash province Scabland s', /Did you mean Scablands\?/],
  ['give Ash 5000 Militia', /at most 1000 units/],
  ['give Ash P1', /already Ash's/],
  ['give Ash 1 Fuel on turn 5', /already opened/],
  ['give Ash 1 Scrap (tell Brnd)', /Did you mean Brand\?/],
  ['set Ash stock 10 Suplies', /Did you mean Supplies\?/],
  ['set Ash sience 40', /Did you mean Science\?/],
  ['set Ash science -1', /too few/],
  ['take 9 Scrap from Ash', /has only 5 Supplies, 2 Scrap/],
  ['take 1 Raiders from Ash', /has only 1 Militia, 1 Warriors/],
  ['take 1 Faith from Ash', /has only 0 Faith/],
  ['take P2 from Ash', /belongs to Brand/],
  ['place Wells in P9', /no province P9/],
  ['repair Stronghold in P1', /has not been pillaged/],
  ['add warlord ash, Buzzards, Builder', /already a warlord called Ash/],
  ['add warlord Dune, Buzzards, Scavvies', /exactly one faction trait/],
  ['add warlord Dune, Buzzards, Builder, Scorchd Hills', /Did you mean Scorched Hills\?/],
  ['add warlord Dune', /NAME, FACTION TRAIT/],
  ['set Ash handles dq; set Brand handles DQ', /already posts for Ash/],
  ['remove warlord Ash', /retire Ash instead/],
  ['setting armyLimt 3', /Did you mean armyLimit\?/],
  ['setting hitRoll 9', /not a value for hitRoll/],
  ['setting openBooks maybe', /on or off/],
  ['start', /already started/],
  ['veto Ash: 1 Militia', /"1 Militia" is not an order\./],
  ['resolve (tell nobody)', /cannot choose who is told/],
  ['move Ash Veterans to turn 9', /waiting for no Veterans/],
  ['veto Ash: build wells', /has not ordered "build Wells"/],
  ['for Ash: build wells', /File it as an order/],
  [`${WAR}; verdict for P2: draw`, /on turn 7/],
  [`${WAR}; remove Ash from the war for P2`, /leads a side/],
])('"%s" is refused', (commands, reason) => {
  expect(() => ruled(...commands.split('; '))).toThrow(reason);
});

test.each([
  [{ type: 'set stock', seat: 'W1', stock: { Gold: 1 } }, /no resource called "Gold"/],
  [{ type: 'set units', seat: 'W1', units: { Tanks: 1 } }, /no unit called "Tanks"/],
  [{ type: 'place', province: 'P1', buildings: ['Wells', 'Moat'] }, /no building called "Moat"/],
  [{ type: 'setting', name: 'drainInto', value: 'Swamp' }, /no terrain called "Swamp"/],
  [{ type: 'preset', name: 'constructor' }, /no preset/],
  [{ type: 'set province', province: 'P1' }, /Say what changes/],
  [{ type: 'narrate', text: 'Rain.', audience: ['W9'] }, /Nobody sits in seat W9/],
])('the JSON edit %j is refused', (edit, reason) => {
  expect(() => ruled().do(REFEREE, edit)).toThrow(reason);
});

describe('identical orders', () => {
  const twice = () =>
    new Wasteland({ Ash: { stock: RICH } }).file('Ash', 'train 1 Militia\nbuild Wells\ntrain 1 Militia');
  const veto = 'veto Ash: train 1 Militia';

  test('a veto strikes out the last of them, and another veto the one before', () => {
    expect(twice().referee(veto).resolve().verdicts('Ash')).toEqual(['ok', 'ok', 'vetoed']);
    expect(twice().referee(veto).referee(veto).resolve().verdicts('Ash')).toEqual(['vetoed', 'ok', 'vetoed']);
  });

  test('the draft names each, so that either can be vetoed, let off or rewritten', () => {
    const [first, , last] = twice().resolve().entries('Ash');
    const about = (type, { order, occurrence }, more) => ({ type, seat: 'W1', order, occurrence, ...more });
    const game = twice().do(REFEREE, about('veto', first)).do(REFEREE, about('veto', last));
    expect(game.do(REFEREE, about('lift veto', last)).resolve().verdicts('Ash')).toEqual(['vetoed', 'ok', 'ok']);
    const rewritten = twice().do(REFEREE, about('rewrite', last, { as: 'train 2 Militia' }));
    const readings = rewritten.resolve().entries('Ash');
    expect(readings.map(({ reading }) => reading)).toEqual(['train 1 Militia', 'build Wells in P1', 'train 2 Militia']);
  });
});

describe('proposals', () => {
  const filed = () => new Wasteland({ Ash: { stock: RICH } }).file('Ash', 'Maybe build Wells.\nMaybe train 2 Militia.');
  const ran = (game) => game.entries('Ash').flatMap(({ reading }) => reading ?? []);

  test.each([
    ['accept all', ['build Wells in P1', 'train 2 Militia']],
    ['accept Ash', ['build Wells in P1', 'train 2 Militia']],
    ['accept Ash: train two militia', ['train 2 Militia']],
    ['accept Ash: maybe build wells', ['build Wells in P1']],
  ])('%s', (command, expected) => {
    expect(ran(filed().referee(command).resolve())).toEqual(expected);
  });

  test('an alternative is accepted by naming it', () => {
    const game = filed();
    game.warlord('Ash').filing.posts[0].sentences[1].alternatives = [[{ type: 'train', unit: 'Raiders', count: 2 }]];
    expect(ran(game.referee('accept Ash: train 2 Raiders').resolve())).toEqual(['train 2 Raiders']);
  });

  test('one that was never made is refused, and the open ones are named', () => {
    expect(() => filed().referee('accept Ash: build Forge')).toThrow(/only "build Wells.*" and "train 2 Militia"/);
    expect(() => filed().referee('accept Brand')).toThrow('Brand has no open proposals.');
  });

  test('the reports name those left open, and tell the player of those dismissed', () => {
    const game = filed().referee('dismiss Ash: build Wells').resolve();
    const open = /Maybe train 2 Militia.*may mean "train 2 Militia"/;
    expect(game.report('Ash')).toMatch(open);
    expect(game.report('Ash')).toMatch(/Dismissed.*Maybe build Wells/);
    expect(game.report('referee')).toMatch(open);
    expect(game.report('Brand') + game.report('public')).not.toContain('Maybe');
  });
});

describe('phrases', () => {
  const taught = () => new Wasteland().referee('teach "the Pit" means P1').referee('teach dig deep => build Wells');

  test('are taught, taught again and forgotten', () => {
    const game = taught().referee('teach The Pit means P2').referee('forget phrase "dig deep"');
    expect(game.world.phrases).toEqual([{ phrase: 'The Pit', means: 'P2' }]);
    expect(() => game.referee('forget phrase dig deep')).toThrow(/not been taught/);
  });

  test('a post that is already filed is read again with a new one', () => {
    const game = new Wasteland({ Ash: { stock: RICH } }).file('Ash', 'Ring the bell.').file('Brand', 'pass');
    game.referee('teach ring the bell means train 1 Militia');
    expect(game.resolve().units('Ash')).toEqual({ Militia: 1 });
  });

  test.each(['Wells', 'brand', 'P2', '...'])('cannot take the place of %s', (name) => {
    expect(() => taught().referee(`teach ${name} means Militia`)).toThrow(/already|letter/);
  });
});
