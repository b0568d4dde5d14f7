import { describe, expect, test } from 'vitest';
import { ASH, fight, keep } from '../../../../test/support/annulus.ts';
import { attempt, Refusal } from '../../../engine/refusal.ts';
import { run } from '../../../engine/run.ts';
import { annulus } from '../index.ts';
import { allHexes } from '../scale/hex.ts';
import { destinations } from './movement.ts';

const humans = (count) =>
  Array.from({ length: count }, (_, index) => `add creature Guest ${index + 1}: size 5`).join('\n');

describe('turns', () => {
  test("pieces act in the referee's order, with two actions each", () => {
    const table = fight('place Axemen at C3\nplace Raiders at K3\norder Raiders').expect('turn Raiders');
    expect(table.refusal('move Axemen to C4', ASH)).toBe('Turns: this turn belongs to Raiders, so Axemen must wait.');
    expect(table.refusal('move to K4', ASH)).toBe('You command no such unit.');
    table.say('move to K4\nmove to K5').expect('turn Axemen');
    expect(table.refusal('move Raiders to K6')).toMatch(/^Turns: no action is left to Raiders/);
    table.say('end turn', ASH).expect('round 2', 'turn Raiders');
  });

  test('the number of actions, and whether a spent turn passes, are settings', () => {
    const table = fight(
      'place Axemen at C3\nplace Raiders at K3\nsetting actionsPerRound 3\nsetting endSpentTurns off',
    );
    table.say('move to C4\nmove to C5\nact: Shout').expect('turn Axemen').say('end turn').expect('turn Raiders');
  });

  test('a refused action is not spent', () => {
    const table = fight('place Axemen at C3');
    table.refusal('move to C9');
    expect(table.piece('Axemen').actionsLeft).toBe(2);
  });

  test('the turn passes when its piece is removed', () => {
    fight('place Axemen at C3\nplace Raiders at K3').say('end turn\nwithdraw Raiders').expect('round 2', 'turn Axemen');
  });

  test('players place their own pieces until the fight begins', () => {
    const table = keep().say('start fight').say('place Axemen at A1\nplace Axemen at A2', ASH);
    expect(table.refusal('move Axemen to A3', ASH)).toMatch(/yet to begin/);
    expect(table.say('begin').refusal('place Axemen at A9', ASH)).toMatch(/^Only the referee/);
  });

  test('squads are at home while they defend their base, and afield elsewhere', () => {
    keep().say('start fight at Keep\nplace Axemen at A1').expect('Axemen home');
    keep().say('start fight\nplace Axemen at A1').expect('Axemen afield');
  });

  test('the scale serves for a fight with no squad in it', () => {
    keep().say('add creature Kaiju: size 9\nstart fight\nplace Kaiju at E5\nbegin\nmove to E6').expect('Kaiju at E6');
  });

  test('a barred piece takes no action, and an overrule acts out of turn', () => {
    const table = fight('place Axemen at C3\nplace Raiders at K3\nbar Axemen because they are asleep');
    expect(table.refusal('move to C4', ASH)).toMatch(/^Barred:/);
    table.say('overrule move Raiders to K6 because of an ambush').expect('Raiders at K6', 'turn Axemen');
  });
});

describe('movement', () => {
  test('a move is 1 space and a dash is 2', () => {
    const table = fight('place Axemen at C3');
    expect(table.refusal('move to C5')).toMatch(/^Movement: a move covers 1 space, and C5 is 2 from C3/);
    expect(table.refusal('dash to C6')).toMatch(/^Movement: a dash covers 2 spaces/);
    table.say('dash to C5\ndash to C6').expect('Axemen at C6');
  });

  test.each([
    [0, 'move', 3],
    [1, 'move', 6],
    [1, 'dash', 6],
    [2, 'move', 15],
    [3, 'move', 30],
  ])('with %i impairments, crossing 3 spaces by %s takes %i actions', (impairments, pace, expected) => {
    const table = fight(`place Axemen at C3\nimpair Axemen by ${impairments}`);
    let actions = 0;
    for (; table.piece('Axemen').hex !== 'C6'; actions++)
      table.say(`${pace} to C${Number(table.piece('Axemen').hex[1]) + 1}`);
    expect(actions).toBe(expected);
  });

  test('progress carries into the next round, and lapses after a round without any', () => {
    const started = () => fight('place Axemen at C3\nimpair Axemen by 1').say('move to C4\nend turn');
    started().say('move to C4').expect('Axemen at C4');
    started().say('end turn\nmove to C4').expect('Axemen at C3');
  });

  test('a dash needs a way through', () => {
    expect(fight('place Axemen at C3\nplace Amazons at C4').refusal('dash to C5')).toMatch(/no hex on the way/);
    expect(fight('place Axemen at C3\nblock C4').refusal('move to C4')).toMatch(/has blocked C4/);
  });

  test('the hexes shown as legal are exactly those that the rules allow', () => {
    const table = fight('place Axemen at B2\nplace Amazons at B3\nblock C2 C3');
    const dash = (hex) => run(annulus, table.game, ASH, { type: 'dash', unit: table.unit('Axemen').id, hex });
    const allowed = allHexes(table.state.fight)
      .filter((hex) => !(attempt(() => dash(hex)) instanceof Refusal))
      .sort();
    expect(destinations(table.view().fight, table.piece('Axemen')).map(({ hex }) => hex)).toEqual(allowed);
    expect(allowed).toEqual(['A1', 'A2', 'A3', 'A4', 'B1', 'C1']);
  });
});

describe('space', () => {
  test('five humans share a hex, and a sixth does not fit', () => {
    const table = fight(`${humans(6)}\n${[1, 2, 3, 4, 5].map((guest) => `place Guest ${guest} at C3`).join('\n')}`);
    expect(table.refusal('place Guest 6 at C3')).toMatch(/^Space: C3 has no room for Guest 6/);
  });

  test('a size 6 takes half a hex', () => {
    const table = fight(
      `${humans(3)}\nadd creature Ogre: size 6\nplace Ogre at C3\nplace Guest 1 at C3\nplace Guest 2 at C3`,
    );
    expect(table.refusal('place Guest 3 at C3')).toMatch(/no room/);
  });

  test("an enemy's space can be entered for melee, and each side has its own room there", () => {
    const table = fight('place Axemen at C3\nplace Amazons at C5\nplace Raiders at C4');
    table.say('move to C4\nattack Raiders with Axe', ASH).expect('Axemen at C4', 'Raiders members 7');
    expect(table.refusal('move to C4', ASH)).toMatch(/^Space: C4 has no room for Amazons beside Axemen\./);
  });

  test('a lone creature can enter the edge of a wide enemy, and strike it there', () => {
    fight('place Captain 2 at E7\nplace Raiders at E5', 'size 6')
      .say('move to E6\nattack Raiders', ASH)
      .expect('Raiders pools 46/50/50');
  });

  test('a squad fills its hex, however few are left', () => {
    const table = fight('place Axemen at C3\ndamage Axemen for 140');
    expect(table.refusal('place Captain 2 at C3')).toMatch(/no room/);
  });

  test.each(['size 6', 'mounted on size 6'])('a squad that is %s fills a hex and its neighbours', (size) => {
    const table = fight('place Raiders at E5', size);
    expect(table.refusal('place Raiders 2 at E6')).toMatch(/no room/);
    expect(table.refusal('place Raiders 2 at E7')).toMatch(/E6 has no room/);
    expect(table.refusal('place Raiders 2 at A9')).toMatch(/would not fit on the map/);
    table.say('place Axemen at E7\nmove to E4').expect('Raiders at E4');
  });

  test('an embedded officer takes no space and moves with the squad, until it falls', () => {
    const table = fight('place Axemen 2 at C3').say('dash to C5\nend turn').expect('Captain at C5', 'turn Captain');
    expect(table.refusal('move to C6')).toBe('Embedded officers: Captain moves with Axemen 2.');
    table.say('kill Axemen 2\nmove to C6').expect('Captain at C6');
  });

  test('an officer too large for the space that their squad leaves waits off the map', () => {
    const table = fight('edit Captain: size 8\nplace Axemen 2 at C3\nplace Amazons at C4').say('kill Axemen 2');
    expect(table.piece('Captain')).toBeUndefined();
    table.expect('Captain members 1');
  });
});

describe('engagement', () => {
  const adjacent = () => fight('place Axemen at C3\nplace Raiders at C4\nplace Raiders 2 at C2');
  const between = (depth, other = 'Raiders') => `${depth} engagement between Axemen and ${other}`;

  test('needs an adjacent target', () => {
    expect(fight('place Axemen at C3\nplace Raiders at C5').refusal('engage Raiders')).toMatch(/Move adjacent first/);
  });

  test('one Engage is partial, either side may deepen it, and full is the end', () => {
    const table = adjacent().say('engage Raiders\nend turn').expect(between('partial'));
    table.say('engage Axemen').expect(between('full'), between('no', 'Raiders 2'));
    expect(table.refusal('engage Axemen')).toMatch(/already fully engaged/);
  });

  test('holds both sides until it is undone, a step to an action', () => {
    const table = adjacent().say('engage Raiders\nengage Raiders');
    expect(table.refusal('move to C5')).toBe('Engagement: Raiders must Disengage from Axemen before moving.');
    table.say('disengage').expect(between('partial')).say('end turn\nend turn');
    expect(table.refusal('move to D3')).toMatch(/Axemen must Disengage/);
    table.say('disengage\nmove to D3').expect(between('no'), 'Axemen at D3');
  });

  test('is kept for each pair, and any one stops movement', () => {
    const table = adjacent().say('engage Raiders\nengage Raiders 2\nend turn\nend turn\ndisengage from Raiders');
    expect(table.refusal('move to D3')).toMatch(/Disengage from Raiders 2/);
  });

  test('ends with a wipe-out or a forced separation', () => {
    adjacent().say('engage Raiders\nkill Raiders\nmove to C4').expect('Axemen at C4');
    adjacent()
      .say('engage Raiders\nplace Raiders at D3')
      .expect(between('partial'))
      .say('place Raiders at H8')
      .expect(between('no'));
  });

  test('does not prevent a ranged attack', () => {
    adjacent().say('engage Raiders\nend turn\nattack Axemen').expect('Axemen members 9');
  });
});
