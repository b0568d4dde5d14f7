import { describe, expect, test } from 'vitest';
import { ASH, fight } from '../../../../test/support/annulus.ts';
import { REFEREE } from '../../../engine/people.ts';
import { run } from '../../../engine/run.ts';
import { annulus } from '../index.ts';
import { templateOf } from './templates.ts';

const facing = (raiders, more = '') => fight(`${more}\nplace Raiders at C3\nplace Axemen at C5`, raiders);

describe('reach', () => {
  test('20 m is 5 hexes', () => {
    fight('place Amazons at C3\nplace Raiders at C8').say('attack Raiders').expect('Raiders members 9');
    expect(fight('place Amazons at C3\nplace Raiders at C9').refusal('attack Raiders')).toBe(
      'Reach: Bow (20 m) reaches 5 hexes, and it is 6 to Raiders. Move 1 closer.',
    );
  });

  test('is measured between the nearest hexes, and rounded as the campaign says', () => {
    const far = () => fight('place Raiders at C3\nplace Axemen at C10', 'size 6, attack Bow reach 30 damage 2');
    expect(far().refusal('attack Axemen')).toMatch(/30 m, rounded to 20 m\) reaches 5 hexes, and it is 6/);
    far().say('move to C4\nattack Axemen').expect('Axemen members 9');
    far().say('setting offLadder up\nattack Axemen').expect('Axemen members 9');
  });

  test('2 m needs partial engagement, and 1 m needs full', () => {
    const table = fight('place Axemen at C3\nplace Raiders at C4\nsetting actionsPerRound 4');
    expect(table.refusal('attack Raiders with Spear')).toMatch(
      /needs partial engagement or a shared space. Engage Raiders once/,
    );
    table.say('engage Raiders\nattack Raiders with Spear').expect('Raiders pools 45/45/50');
    expect(table.refusal('attack Raiders with Axe')).toMatch(/needs full engagement/);
    table.say('engage Raiders\nattack Raiders with Axe').expect('Raiders members 6');
  });

  test('a shared space needs no engagement', () => {
    fight('add creature Spy: size 5\nplace Captain 2 at C3\nplace Spy at C3')
      .say('attack Spy')
      .expect('Spy pools 1/5/5');
  });

  test("an embedded officer fights within the squad's engagement", () => {
    fight('place Axemen 2 at C3\nplace Raiders at C4')
      .say('engage Raiders\nengage Raiders\nattack Raiders', ASH)
      .expect('Raiders pools 46/50/50');
  });
});

describe('multiattack', () => {
  test('each living member deals a hit', () => {
    const table = facing('attack Bow reach 20 damage 2').say('damage Raiders for 45\nattack Axemen');
    expect(table.heard(ASH)).toContain('Axemen took 7 hits of 2: scratched.\nAxemen: 50/50/50 became 45/45/46.');
  });

  test('armour comes off every hit, down to 0', () => {
    facing('attack Bow reach 20 damage 3', 'edit Axemen: armour 2')
      .say('attack Axemen')
      .expect('Axemen pools 45/45/50');
    facing('attack Bow reach 20 damage 3', 'edit Axemen: armour 9')
      .say('attack Axemen')
      .expect('Axemen pools 50/50/50');
  });

  test('one roll to hit and one for damage serve the whole squad', () => {
    const table = facing('attack Bow reach 20 damage 1d6+1 hit 1d20+2 against 12');
    table.say('attack Axemen', REFEREE, [9]).expect('Axemen pools 50/50/50');
    expect(table.heard()).toContain('To hit: 11 (d20 9, bonus +2) against 12, a miss.');
    table.say('attack Axemen', REFEREE, [10, 2]).expect('Axemen pools 40/40/40');
  });

  test('the same attack repeats its dice, and the next has its own', () => {
    const table = facing('attack Bow reach 20 damage 8d6', 'edit Axemen: armour 99');
    const rolls = () =>
      run(annulus, table.game, REFEREE, annulus.read(table.state, REFEREE, 'attack Axemen')).rolls.map(
        ({ value }) => value,
      );
    const first = rolls();
    expect(rolls()).toEqual(first);
    table.say('attack Axemen');
    expect(rolls()).not.toEqual(first);
  });

  test('members die without a roll, and a wiped-out squad leaves the map', () => {
    const table = facing('attack Bow reach 20 damage 15').say('attack Axemen', REFEREE, []);
    expect(table.heard(ASH)).toContain('Axemen were wiped out.');
    expect(table.piece('Axemen')).toBeUndefined();
  });

  test("only the referee changes an attack's figures, or enters damage", () => {
    const table = fight('place Amazons at C3\nplace Raiders at C5', 'armour 1');
    expect(table.refusal('attack Raiders for 9', ASH)).toMatch(/^Only the referee/);
    expect(table.refusal('damage Raiders for 9', ASH)).toMatch(/^Only the referee/);
    table.say('attack Raiders for 4').expect('Raiders pools 40/40/40');
    table.say('damage Raiders for 3\ndamage Raiders for 2x2 less armour').expect('Raiders pools 35/40/40');
  });

  test('any other action is multiplied by the members, for the table to work out', () => {
    expect(fight('place Axemen at C3').say('act: Dig a trench').heard()).toContain('multiplied by 10 members');
  });
});

describe('areas', () => {
  test.each([
    [1, 0, '5 hits', '40/45/45'],
    [2, 0, '10 hits', '35/35/40'],
    [1, 45, '4 hits', '29/30/30'],
    [1, 135, '1 hit', '1/5/5'],
  ])('a 4-damage blast of radius %i on a squad that has taken %i deals %s', (radius, before, hits, pools) => {
    const table = fight(`place Axemen at C3\ndamage Axemen for ${before}`).say(`blast C3 radius ${radius} for 4`);
    expect(table.expect(`Axemen pools ${pools}`).heard()).toContain(`took ${hits} of 4`);
  });

  test.each(['stack', 'spill'])('under %s, only those caught can fall, however heavy the blow', (reading) => {
    const struck = (lines, blow) =>
      fight(`setting stackedHealth ${reading}\n${lines}`, 'size 6, attack Pot reach 20 burst 1 damage 99').say(blow);
    struck('place Axemen at C3', 'blast C3 radius 1 for 999').expect('Axemen members 5');
    struck('place Axemen at C3\nset Axemen pools 31/35/35', 'blast C3 radius 1 for 999').expect('Axemen members 3');
    struck('place Raiders at E5', 'blast E4 radius 2 for 999').expect('Raiders members 8');
    struck('place Raiders at E5\nplace Axemen at E9', 'attack E9').expect('Axemen members 5');
    struck('place Axemen at C3', 'blast C3 radius 2 for 999').expect('Axemen members 0');
  });

  test.each([
    ['a half space', 'burst 5', 'C4'],
    ['a full space', 'burst 10', 'C4'],
    ['its own space', 'burst 2', 'C3'],
  ])('an attacker in %s is spared by its own burst, unless the referee picks it', (_, area, hex) => {
    const weapon = `attack Roar reach 5 ${area} damage 1`;
    const ogre = () => fight(`add creature Ogre: size 6, ${weapon}\nplace Ogre at C3\nplace Captain 2 at C3`);
    ogre().say(`attack ${hex}`).expect('Ogre pools 5/5/5', 'Captain 2 pools 4/5/5');
    ogre().say(`attack ${hex} catching Ogre, Captain 2`).expect('Ogre pools 4/5/5', 'Captain 2 pools 4/5/5');
    fight('place Raiders at C3', weapon).say(`attack ${hex}`).expect('Raiders pools 50/50/50');
  });

  test('a squad on several hexes is caught in proportion, rounded up', () => {
    const blasted = (line) => fight('place Raiders at E5', 'size 6').say(`blast ${line} for 1`).heard();
    expect(blasted('E4 radius 2')).toContain('2 hits');
    expect(blasted('E5 radius 5')).toContain('6 hits');
    expect(blasted('E5 radius 10')).toContain('10 hits');
    expect(blasted('E3 radius 2')).toContain('Nobody in sight was caught.');
  });

  test("a squad's area attack hits everyone caught once for each attacker, friend or foe", () => {
    const table = fight(
      'place Raiders at C3\nplace Axemen at C6\nplace Raiders 2 at C7',
      'attack Pot reach 20 burst 5 damage 1',
    );
    expect(table.refusal('attack C9')).toMatch(/^Reach:/);
    table.say('attack C6').expect('Axemen pools 15/15/20', 'Raiders 2 pools 30/35/35');
  });

  test('a burst of short reach needs engagement with whoever it is aimed at', () => {
    const table = fight('place Raiders at C3\nplace Axemen at C4', 'attack Stomp reach 2 burst 1 damage 1');
    expect(table.refusal('attack C4')).toMatch(/needs partial engagement/);
    table.say('engage Axemen\nattack C4').expect('Axemen pools 30/35/35');
  });

  test('a half space catches either a size 6 or the two humans beside it', () => {
    const crowd = () =>
      fight('add creature Ogre: size 6\nplace Ogre at C3\nplace Captain 2 at C3\nplace Captain 3 at C3');
    const blast = 'blast C3 radius 1 for 1';
    crowd().say(blast).expect('Ogre pools 4/5/5', 'Captain 2 pools 5/5/5');
    crowd()
      .say(`${blast} catching Captain 2 and Captain 3`)
      .expect('Ogre pools 5/5/5', 'Captain 2 pools 4/5/5', 'Captain 3 pools 4/5/5');
    expect(crowd().refusal(`${blast} catching Captain 2`)).toMatch(/pick at least half/);
    expect(crowd().refusal(`${blast} catching Ogre, Captain 2, Captain 3`)).toMatch(/stop picking/);
  });

  test('a creature alone in a half space is caught, and an embedded officer only in a full one', () => {
    fight('place Captain 2 at C3').say('blast C3 radius 1 for 1').expect('Captain 2 pools 4/5/5');
    const table = fight('place Axemen 2 at C3').say('blast C3 radius 1 for 1').expect('Captain pools 5/5/5');
    table.say('blast C3 radius 2 for 1').expect('Captain pools 4/5/5');
  });

  test.each([
    ['line', 20, ['E10', 'E6', 'E7', 'E8', 'E9']],
    ['line', 5, ['E6']],
    ['cone', 10, ['D6', 'E6', 'E7', 'F6']],
  ])('a %s of %i m drops two steps', (shape, metres, hexes) => {
    const table = fight('place Raiders at E5');
    const { full, half } = templateOf(table.view().fight, table.piece('Raiders'), { shape, metres }, 'E6');
    expect([full.sort(), half]).toEqual([hexes, []]);
  });

  test('a line strikes everyone along it but the attacker', () => {
    const table = fight(
      'place Raiders at C3\nplace Axemen at C4\nplace Amazons at C5',
      'attack Jet reach 10 line 10 damage 1',
    );
    expect(table.refusal('attack C3')).toMatch(/^Lines and cones:/);
    table.say('attack Axemen').expect('Axemen members 4', 'Amazons members 4', 'Raiders members 10');
  });
});
