import { describe, expect, test } from 'vitest';
import { ASH, BRIAR, emptyBase, keep } from '../../../../test/support/annulus.ts';
import { limitsOf } from '../base/books.ts';

const limits = (details) => {
  const { state } = emptyBase(details);
  return Object.values(limitsOf(state.bases[0], state.pack.settings)).map(({ value }) => value);
};

describe('facilities', () => {
  test.each([
    ['Vitality 3, Influence 4, Economy 2', [0, 0, 0, 0, 5, 0, 0]],
    ['Vitality 3, Influence 4, Economy 2, Barracks', [3, 1, 0, 0, 5, 0, 0]],
    ['Vitality 3, Influence 4, Economy 2, Barracks, Lieutenants', [3, 1, 4, 1, 5, 0, 0]],
    ['Vitality 3, Influence 4, Economy 2, every facility', [3, 3, 4, 3, 6, 2, 3]],
    ['Vitality 1, Influence 1, every facility', [1, 1, 1, 1, 5, 0, 1]],
    ['Vitality 4, Influence 5, every facility', [4, 3, 5, 3, 6, 0, 4]],
    ['Vitality 4, Influence 6, every facility', [4, 4, 6, 4, 7, 0, 4]],
  ])('%s allows squads, types, officers, officer types, level, refills and reserves of %j', (details, expected) => {
    expect(limits(details)).toEqual(expected);
  });

  test('each needs the Barracks first', () => {
    expect(emptyBase('Vitality 1').refusal('build Reserves')).toMatch(/^Facilities: a base needs the Barracks/);
    expect(keep().refusal('demolish Barracks')).toMatch(/^Facilities:/);
  });

  test('only the referee enters ratings, facilities and income', () => {
    for (const line of ['set Vitality 9', 'demolish Reserves', 'give Keep 5 Dosh']) {
      expect(keep().refusal(line, ASH)).toMatch(/^Only the referee may/);
    }
  });
});

describe('the roster', () => {
  test('a base keeps one squad for each point of Vitality, of any type that it has', () => {
    const table = keep();
    expect(table.refusal('raise Amazons', ASH)).toBe('Barracks: Keep has Vitality 3, and 4 squads would need 4.');
    table.say('set Vitality 4').say('raise Amazons called Night Watch', ASH);
    table.expect('Night Watch pools 50/50/50', 'Night Watch level 5', 'Keep squads 4', 'Keep dosh 40');
  });

  test('it keeps one officer for each point of Influence, alive or dead', () => {
    expect(keep().say('kill Captain 4').refusal('raise Captain')).toMatch(/^Lieutenants: Keep has Influence 4/);
  });

  test('when a rating falls the excess is mothballed, and keeps its level', () => {
    const table = keep().say('drill Amazons');
    expect(table.refusal('mothball Amazons', ASH)).toMatch(/only an excess/);
    table.say('set Vitality 2\nset Influence 0');
    expect(table.refusal('send Axemen afield', ASH)).toBe('Changing ratings: Keep must first mothball 1 squad.');
    table.say('mothball Amazons\nsend Axemen afield', ASH).expect('Keep squads 2');
    expect(table.refusal('send Amazons afield', ASH)).toMatch(/recall Amazons/);
    expect(table.refusal('recall Amazons', ASH)).toMatch(/Vitality 3/);
    table.say('set Vitality 3');
    expect(table.refusal('raise Axemen', ASH)).toMatch(/^Barracks:/);
    table.say('recall Amazons', ASH).expect('Amazons level 6', 'Keep squads 3');
  });

  test('any officer may join any squad, one to a squad, and then travels with it', () => {
    const table = keep().say('add officer Ranger: Commander 5\nset Influence 5\nraise Ranger\nembed Ranger in Axemen');
    expect(table.refusal('embed Captain 2 in Axemen')).toBe('Embedded officers: one to a squad. Detach Ranger first.');
    table.say('send Axemen afield').expect('Ranger afield');
    expect(table.refusal('send Ranger home')).toMatch(/travels with Axemen/);
    table.say('detach Ranger\nsend Ranger home').expect('Ranger home', 'Axemen afield');
  });

  test('the referee may bar a squad from taking the field', () => {
    const table = keep().say('bar Axemen because this is a dungeon');
    expect(table.refusal('send Axemen afield', ASH)).toMatch(/^Barred: .*this is a dungeon/);
    table.say('unbar Axemen').say('send Axemen afield', ASH).expect('Axemen afield');
  });

  test('players run their own base and no other', () => {
    const table = keep();
    const drill = (unit) => () => table.send({ type: 'drill', unit }, BRIAR);
    expect(drill(table.unit('Axemen').id)).toThrow('You command no such unit.');
    expect(drill('b1-99')).toThrow('You command no such unit.');
    table.say('assign Keep to Ash and Briar').say('drill Axemen', BRIAR).expect('Axemen level 6');
  });

  test('removing a base takes its soldiers and types with it', () => {
    expect(keep().say('remove base Keep').state).toMatchObject({ bases: [], types: [], units: [] });
  });
});

describe('restoration', () => {
  test('a member costs 2 Dosh, up to ten members', () => {
    const table = keep().say('damage Axemen for 60').say('restore 3 Axemen', ASH);
    table.expect('Axemen pools 45/45/45', 'Keep dosh 34');
    expect(table.refusal('restore 2 Axemen', ASH)).toMatch(/restore at most 1/);
    expect(table.say('restore Axemen', ASH).refusal('restore Axemen', ASH)).toMatch(/already have all 10/);
  });

  test('the squad and the payer must both be at home', () => {
    const table = keep().say('damage Axemen for 15\nsend Axemen afield');
    expect(table.refusal('restore Axemen', ASH)).toBe('Restoration: Axemen must be at Keep. Send them home first.');
    table.say('send Axemen home\ngo afield', ASH);
    expect(table.refusal('restore Axemen', ASH)).toMatch(/whoever pays must be at Keep/);
    table.say('go home\nrestore Axemen', ASH).expect('Axemen members 10');
  });

  test('a wiped-out squad is at home, keeps its level, and is rebuilt for 20 Dosh', () => {
    const table = keep().say('set Axemen level 6\nsend Axemen afield\nkill Axemen').expect('Axemen home');
    expect(table.refusal('send Axemen afield')).toMatch(/^Wiped out:/);
    table.say('restore Axemen', ASH).expect('Axemen pools 50/50/50', 'Axemen level 6', 'Keep dosh 20');
  });

  test('a dead officer is replaced for 5 Dosh, at the same level', () => {
    const table = keep().say('set Captain level 6');
    expect(table.refusal('replace Captain')).toMatch(/is alive/);
    table
      .say('kill Captain')
      .say('replace Captain', ASH)
      .expect('Captain pools 5/5/5', 'Captain level 6', 'Keep dosh 35');
  });

  test('a price that cannot be met spends nothing', () => {
    const table = keep().say('kill Axemen\nspend 25 Dosh on Feasting');
    expect(table.refusal('restore Axemen')).toBe('Restoration: that costs 20 Dosh, and Keep has 15. Find 5 more.');
    table.expect('Keep dosh 15', 'Axemen members 0');
  });
});

describe('quartermastery', () => {
  test('a point gives every member one, Economy times a session across the base', () => {
    const table = keep().say('give Mojo to Axemen\ngive Provisions to Amazons', ASH);
    table.expect('Axemen Mojo 1', 'Amazons Provisions 1', 'Amazons Mojo 0');
    expect(table.refusal('give Mojo to Axemen 2', ASH)).toMatch(/^Quartermastery: Keep has had its 2 uses/);
    table.say('end session\nstart session').say('give Mojo to Axemen', ASH).expect('Axemen Mojo 2');
  });

  test('it needs the facility, and works wherever the squad and the giver are', () => {
    expect(keep().say('demolish Quartermastery').refusal('give Mojo to Axemen')).toMatch(/no Quartermastery/);
    keep().say('send Axemen afield\ngo afield\ngive Mojo to Axemen', ASH).expect('Axemen Mojo 1');
  });

  test('a named giver pays the point', () => {
    const table = keep()
      .say('add creature Wren for Ash: size 5\nset Wren Mojo 1')
      .say('give Mojo to Axemen from Wren', ASH);
    table.expect('Wren Mojo 0', 'Axemen Mojo 1');
    expect(table.refusal('give Mojo to Axemen from Wren', ASH)).toMatch(/^Resources:/);
  });

  test('a squad spends its own resources, and never shares them', () => {
    const table = keep().say('set Axemen Mojo 2').say('spend 1 Mojo of Axemen', ASH).expect('Axemen Mojo 1');
    expect(table.refusal('take 1 Mojo from Axemen', ASH)).toMatch(/^No sharing:/);
    expect(table.refusal('give Mojo to Amazons from Axemen', ASH)).toMatch(/^No sharing:/);
  });
});

describe('an overrule', () => {
  test('sets the rules aside, and tells the owners why', () => {
    const table = keep().say('kill Axemen\nspend 40 Dosh on Debts\noverrule restore Axemen because the duke pays');
    table.expect('Axemen members 10', 'Keep dosh 0');
    expect(table.heard(ASH)).toMatch(/The fee was waived.\nThe referee overruled: the duke pays$/);
    expect(table.heard()).toContain('Set aside. Restoration: that costs 20 Dosh');
    expect(table.heard(BRIAR)).toBe('');
  });

  test("is the referee's alone, and needs a reason", () => {
    expect(keep().refusal('overrule raise Axemen because I say so', ASH)).toBe('Only the referee may overrule.');
    expect(keep().refusal('overrule raise Axemen')).toMatch(/needs its reason/);
  });
});
