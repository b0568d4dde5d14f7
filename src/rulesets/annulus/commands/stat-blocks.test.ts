import { describe, expect, test } from 'vitest';
import { ASH, emptyBase, fight, keep } from '../../../../test/support/annulus.ts';

const profile = (table, name) => table.view().bases[0].soldiers.find((soldier) => soldier.name === name).profile;

describe('stat blocks', () => {
  test.each([
    [
      'add troop Mages: Wizard 5',
      /^Archetypes: Wizard is not unlocked. Choose from Archer, Commander, Fighter or Oracle/,
    ],
    ['add troop Seers: Oracle 5', /^Archetypes: the referee finds Oracle implausible/],
    ['add officer Seer: Commander 1, Oracle 4', /^Archetypes: the referee finds Oracle implausible/],
    ['add troop Bosses: Commander 1, Fighter 4', /^Archetypes: a squad cannot take Commander/],
    ['track Axemen level 6: Commander', /^Archetypes: a squad cannot take Commander/],
    ['add troop Cadets: Fighter 4', /^Soldier stats: archetype levels must add up to 5, and these make 4/],
    ['add officer Sergeant: Fighter 5', /^Officers: an officer needs at least one level of Commander/],
    ['add troop Titans: Fighter 5, size 9', /^Space: .* size 8 at most/],
    ['add troop Imps: Fighter 5, attack Spit reach 1 cone 2 damage 1', /^Lines and cones: Spit is shorter than a hex/],
    ['add troop axeman: Fighter 5\nadd troop AXEMEN: Fighter 5', /Another needs Influence 6/],
    ['add troop the axemen: Fighter 5', /The name Axemen is taken/],
    ['add creature Wren: Wizard 3', /^Archetypes: Wizard is not unlocked/],
  ])('"%s" is refused', (line, message) => {
    expect(keep().say('mark Oracle implausible').refusal(line, ASH)).toMatch(message);
  });

  test('without Diversified all soldiers share one block, and so do all officers', () => {
    const table = emptyBase('Vitality 2, Influence 4, Barracks, Lieutenants');
    table.say('add troop Guards: Fighter 5\nadd officer Captain: Commander 5');
    for (const line of ['add troop Scouts: Archer 5', 'add officer Major: Commander 5']) {
      expect(table.refusal(line)).toMatch(/^Diversified: .* Another needs Diversified and Influence 2/);
    }
  });

  test('officers need Lieutenants', () => {
    expect(emptyBase('Influence 2, Barracks').refusal('add officer Major: Commander 5')).toMatch(/no Lieutenants/);
  });

  test('an archetype or a type that is in use cannot be taken away', () => {
    expect(keep().refusal('lock Archer')).toMatch(/Archer is used by Amazons/);
    expect(keep().refusal('remove type Axemen')).toMatch(/Axemen and Axemen 2/);
  });

  test('the living keep their wounds when their pools are edited', () => {
    keep()
      .say('add creature Ogre: pools 5/5/10\ndamage Ogre for 13\nedit Ogre: pools 5/9/20')
      .expect('Ogre pools 0/4/17');
  });

  test('a piece cannot grow into its neighbours', () => {
    const table = fight('place Axemen at C3\nplace Amazons at C4');
    expect(table.refusal('edit Axemen: mounted on size 6')).toMatch(/^Space: C4 has no room for Axemen/);
  });
});

describe('retraining', () => {
  test('costs 5 Dosh a level, once, and changes every squad of the type', () => {
    const table = keep().say('retrain Axemen: Fighter 3, Archer 2', ASH).expect('Keep dosh 30');
    for (const name of ['Axemen', 'Axemen 2'])
      expect(profile(table, name).archetypes[1]).toEqual({ name: 'Archer', levels: 2 });
    expect(profile(table, 'Amazons').archetypes).toEqual([{ name: 'Archer', levels: 5 }]);
  });

  test('an ability or a rating counts as one level, unless more are declared', () => {
    const table = keep().say('retrain Axemen: ability Cleave', ASH).expect('Keep dosh 35');
    table.say('retrain 3 levels of Axemen: rating Might 2, without Cleave', ASH).expect('Keep dosh 20');
    expect(profile(table, 'Axemen')).toMatchObject({ abilities: [], ratings: [{ name: 'Might', value: 2 }] });
    expect(table.refusal('retrain 1 level of Axemen: Archer 5', ASH)).toMatch(/changes 5 levels/);
    expect(table.refusal('retrain Axemen: Fighter 5', ASH)).toMatch(/changes nothing/);
  });

  test('needs Diversified', () => {
    expect(keep().say('demolish Diversified').refusal('retrain Axemen: armour 1')).toMatch(
      /^Retraining: .*no Diversified/,
    );
  });

  test('editing is free before the first session and for the referee, and not otherwise', () => {
    emptyBase('Vitality 1, Barracks').say('add troop Guards: Fighter 5\nraise Guards\nedit Guards: Archer 5', ASH);
    const table = keep().say('edit Axemen: armour 2').expect('Keep dosh 40');
    expect(table.refusal('edit Axemen: armour 3', ASH)).toMatch(/^Retraining: Axemen are in service/);
  });
});

describe('tracks', () => {
  test('the track belongs to the type, and the level to each squad', () => {
    const table = keep().say(
      'track Axemen level 6: Archer, ability Volley, rating Aim 1, armour 1, damage +2\ndrill Axemen\ndrill Amazons',
      ASH,
    );
    expect(profile(table, 'Axemen')).toMatchObject({
      archetypes: [{ levels: 5 }, { name: 'Archer', levels: 1 }],
      abilities: ['Volley'],
      ratings: [{ name: 'Aim', value: 1 }],
      armour: 1,
      attacks: [{ damage: '7' }, { damage: '3' }],
    });
    for (const name of ['Axemen 2', 'Amazons'])
      expect(profile(table, name)).toMatchObject({ abilities: [], armour: 0 });
  });

  test('a step is free to change until somebody has taken it', () => {
    const table = keep().say('track Axemen level 6: Archer\ntrack Axemen level 6: Fighter\ndrill Axemen', ASH);
    expect(table.refusal('track Axemen level 6: Archer', ASH)).toMatch(/^Retraining:/);
    expect(table.refusal('track Axemen level 8: Archer', ASH)).toMatch(/The next for Axemen is 7/);
  });
});
