import { expect, test } from 'vitest';
import { ASH, BRIAR, fight, keep } from '../../../../test/support/annulus.ts';
import { REFEREE } from '../../../engine/people.ts';
import { annulus } from '../index.ts';

test.each([
  ['restore 3 Axemen', '\uFEFFRestore\u00a0three  the axemen.\r'],
  ['attack Raiders with Axe', 'ATTACK raider with axes!'],
  ['move Axemen to C4', 'move to c4'],
  ['damage Raiders for 10x3', 'damage Raiders by 10 hits of 3'],
  ['damage Raiders for 1000', 'damage Raiders for 1,000'],
  ['damage Raiders for 3 4 12', 'damage Raiders for 3,4,12'],
  ['add base Fort: Vitality 3, 1200 Dosh', 'add base Fort: Vitality: 3, Dosh: 1,200'],
  ['give Keep 1000 Dosh for loot', 'give 1,000 Dosh to Keep for loot'],
  ['give Mojo to Axemen', 'give Axemen 1 Mojo'],
  ['start fight Ford on 12 by 8', 'start fight Ford on 12x8'],
  ['edit Axemen: attack Gun reach 1000 damage 5', 'edit Axemen: attack Gun, range 1,000m, damage 5'],
  ['blast C3 radius 1500 for 2', 'blast C3 radius 1,5 km for 2'],
  ['edit Axemen: Fighter 3, Archer 2', 'edit Axemen: 3 levels of Fighter, and Archer level 2'],
  ['setting stackedHealth spill', 'setting stacked health to SPILL'],
  [
    'edit Axemen: armour 1, attack Axe reach 2 damage 1d6+1',
    'edit Axemen of Keep : armor 1; attack Axe reach 2 m damage D6 + 1',
  ],
])('"%s" may be typed as %j', (clean, typed) => {
  const { state } = fight('place Axemen at C3\nplace Raiders at C5');
  expect(annulus.read(state, REFEREE, typed)).toEqual(annulus.read(state, REFEREE, clean));
});

test.each([
  ['restor Axemen', 'Did you mean restore?'],
  ['drill Axmen', 'Did you mean Axemen?'],
  ['add base Fort for Asj: Vitality 1', 'Did you mean Ash?'],
  ['add base Fort: Vitalty 1', 'Did you mean Vitality?'],
  ['add base Fort: Vitality 1.5', 'not a whole number'],
  ['add troop Pikes at Kep: Fighter 5', 'Did you mean Keep?'],
  ['add troop Pikes: Fighter 5', 'Say which base'],
  ['add troop Pikes at Keep: Fighter', 'neither an archetype and its levels'],
  ['add creature Moon: size 12', 'Size: the most is 10.'],
  ['damage Raiders for 3,120', 'Write 3120, or 3 120.'],
  ['give 2 Mojo to Axemen', 'Quartermastery: each use is one point.'],
  ['move to 4C', 'not a hex'],
  ['attack Raiders', 'Say which attack: "with Axe" or "with Spear".'],
  ['attack Raiders with Ax e', 'Did you mean Axe?'],
  ['setting stackedHealth heap', 'Choose from stack or spill'],
  ['set Axemen pools 60/50/50', 'stop at 50/50/50'],
  ['bar Axemen', 'bar UNIT because REASON'],
  ['drill Captain', 'That takes a squad'],
])('"%s" is answered with "%s"', (line, message) => {
  expect(fight('place Axemen at C3\nplace Raiders at C5').refusal(line)).toContain(message);
});

test('two bases may use one name', () => {
  const table = keep().say(
    'add base Camp: Vitality 1, Barracks\nadd troop Axemen at Camp: Fighter 5\nraise Axemen of Camp',
  );
  expect(table.refusal('kill Axemen')).toBe('"Axemen" could be Axemen of Keep or Axemen of Camp.');
  table
    .say('kill Axemen of Camp')
    .say('drill Axemen', ASH)
    .expect('Axemen of Keep level 6', 'Axemen of Camp members 0');
});

test('a name may hold a keyword', () => {
  const table = keep().say('add base "Hope at Last" for Briar: Barracks\nrename Amazons to Death to Tyrants');
  table.say('send Death to Tyrants afield').expect('Death to Tyrants afield', 'Hope at Last dosh 0');
});

test('a player is offered no name that they may not know', () => {
  expect(fight('place Axemen at C3').refusal('drill Raider', BRIAR)).not.toContain('Raiders');
});

test('a player takes an open seat by giving a name', () => {
  const table = keep();
  const { seat, command } = annulus.openSeat(table.state);
  expect(annulus.seats(table.send(command).state).at(-1)).toMatchObject({ id: seat, status: 'open' });
  expect(table.refusal('call me ash', { role: 'player', seat })).toMatch(/The name Ash is taken/);
  table.say('call me Cinder', { role: 'player', seat });
  expect(annulus.seats(table.state).at(-1)).toMatchObject({ name: 'Cinder', status: 'idle' });
});

test('the game awaits whoever runs the piece that is to act', () => {
  const { state } = fight('place Axemen at C3');
  expect(annulus.seats(state).map(({ status }) => status)).toEqual(['missing', 'idle']);
});

test('an expectation that does not hold shows both sides', () => {
  expect(annulus.expect(keep().state, 'Axemen pools 1/2/3')).toEqual({ expected: '1/2/3', actual: '50/50/50' });
});
