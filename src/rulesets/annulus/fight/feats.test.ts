import { describe, expect, test } from 'vitest';
import { ASH, BRIAR, fight, keep } from '../../../../test/support/annulus.ts';
import { annulus } from '../index.ts';
import { profileOf } from '../lookup.ts';

describe('a multiplied action', () => {
  const medics = (hex = 'C4') =>
    fight(`edit Amazons: action Bandage reach 1 heals 1d2 energy, action Dig for 3
      place Amazons at C3\nplace Axemen at ${hex}\nplace Raiders at H8`);

  test('heals once for each living member, and raises no dead', () => {
    const table = medics().say('set Axemen pools 20/10/40\ndamage Amazons for 45');
    table.say('use Bandage on Axemen', ASH, [2]).expect('Axemen pools 20/24/40');
    expect(table.heard(ASH)).toMatch(/for each of 7 members makes 14 Energy of healing/);
    table.say('set Axemen pools 20/39/40').say('use bandage on Axemen', ASH, [1]).expect('Axemen pools 20/40/40');
  });

  test('needs its target within reach, and spends an action', () => {
    expect(medics('C6').refusal('use Bandage on Axemen', ASH)).toMatch(/needs Axemen in the same or the next hex/);
    expect(medics().refusal('use Dig on Axemen', ASH)).toMatch(/works only on Amazons/);
    medics().say('use Dig\nuse Dig', ASH).expect('turn Axemen');
  });

  test('gives the table the product of any figure that it names', () => {
    expect(medics().say('act: haul rubble for 1d6+1 each', ASH, [4]).heard(BRIAR)).toMatch(/10 members makes 50\./);
  });
});

describe('an officer', () => {
  const led = () =>
    fight(`edit Captain: gives armour 1, gives damage +2, gives ability Steadfast
      place Axemen 2 at C3\nplace Raiders at C3`);

  test('gives their squad, and no other, what their stat block says', () => {
    const table = led();
    expect(profileOf(table.state, table.unit('Axemen 2'))).toMatchObject({ armour: 1, abilities: ['Steadfast'] });
    expect(profileOf(table.state, table.unit('Axemen')).armour).toBe(0);
    table.say('attack Raiders with Spear').expect('Raiders members 8');
  });

  test('takes it to the grave', () => {
    led().say('damage Captain for 99\nattack Raiders with Spear by Axemen 2').expect('Raiders members 10');
  });

  test('is the only one who can', () => {
    expect(keep().refusal('edit Axemen: gives armour 1')).toMatch(/only an officer/);
  });
});

describe('loads and vehicles', () => {
  test('a squad carries as a creature two sizes larger', () => {
    const table = keep().say('size 5 carries 50\nsize 7 carries 200').say('load Axemen with Tents weighing 150', ASH);
    expect(table.refusal('load Axemen with Ram weighing 51', ASH)).toMatch(/201 of the 200 that a creature of size 7/);
    expect(table.refusal('load Captain 2 with Tents weighing 150', ASH)).toMatch(/150 of the 50/);
    table.say('unload tents from Axemen\nload Axemen with Ram weighing 200', ASH);
    expect(table.unit('Axemen').load).toEqual([{ name: 'Ram', weight: 200 }]);
  });

  const ballista = (more) =>
    fight(`add creature Ballista for Ash: size 7, crew size 7, attack Bolt reach 50 damage 15
      place Ballista at C3\nplace Raiders at C9\n${more}`);

  test('a vehicle acts only with a living crew of its size, aboard or beside it', () => {
    expect(ballista('').refusal('attack Raiders', ASH)).toMatch(/has no crew/);
    expect(ballista('').refusal('crew Ballista with Captain 2', ASH)).toMatch(/needs a crew of size 7.*as size 5/);
    for (const where of ['', 'place Axemen at C4']) {
      ballista(`crew Ballista with Axemen\n${where}`).say('attack Raiders', ASH).expect('Raiders members 9');
    }
    for (const mishap of ['place Axemen at C6', 'damage Axemen for 150', 'abandon Ballista']) {
      expect(ballista(`crew Ballista with Axemen\n${mishap}`).refusal('attack Raiders', ASH)).toMatch(/has no crew/);
    }
  });

  test("a load and a crew are their owner's secret", () => {
    const [plain, laden] = ['', 'crew Ballista with Amazons\nload Ballista with Gold weighing 9'].map(ballista);
    expect(laden.view(BRIAR)).toEqual(plain.view(BRIAR));
    expect(annulus.known(laden.state, BRIAR)).toEqual(annulus.known(plain.state, BRIAR));
  });
});
