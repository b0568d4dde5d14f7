import { describe, expect, test } from 'vitest';
import { ASH, fight } from '../../../../test/support/annulus.ts';
import { SPECTATOR } from '../../../engine/people.ts';
import { annulus } from '../index.ts';

const TROLL = 'add creature Troll: size 6, pools 20/30/40, attack Club reach 20 damage 3';
const LINES = 'place Amazons at C3\nplace Axemen at D3\nplace Raiders at C8\nplace Raiders 2 at D8';

const allOf = (table) =>
  [ASH, SPECTATOR].map((viewer) => [
    table.view(viewer),
    annulus.known(table.state, viewer),
    annulus.stage(table.state),
    table.told.filter(({ audience }) => audience === 'public' || audience.includes(viewer.seat)),
  ]);

describe('hidden pieces', () => {
  test.each([
    ['hidden at the head of the order', 'place Troll at C9 in hiding', 'move Troll to D9'],
    ['under fog, beside a blocked hex', 'place Troll at E8\nblock E4', 'move Troll to E9'],
  ])('a piece %s changes nothing for a player', (_, secret, secretMove) => {
    const [plain, hidden] = [false, true].map((isThere) => {
      const table = fight(`${TROLL}\nfog E4 E8 E9\n${isThere ? `${secret}\n` : ''}${LINES}`);
      if (isThere) table.say(`${secretMove}\nimpair Troll by 1\ndamage Troll for 3`);
      const lines = ['attack Raiders', 'blast D8 radius 5 for 1d4', 'roll order', 'take turns by side', 'auto', 'auto'];
      return [...lines, 'end fight'].map((text) => allOf(table.say(text)));
    });
    expect(hidden).toEqual(plain);
  });

  test('a piece that is hidden again cannot be named, loses its place, and shows when it attacks', () => {
    const table = fight(LINES).say('order Raiders\nhide Raiders');
    expect(table.view(ASH).fight.acting).toBe(table.unit('Amazons').id);
    const attack = (target) => ({ type: 'attack', unit: table.unit('Amazons').id, attack: 'Bow', aim: { target } });
    for (const id of [table.unit('Raiders').id, 'nobody']) {
      expect(() => table.send(attack(id), ASH)).toThrow('That piece is not on the map.');
    }
    expect(table.say('attack Amazons by Raiders').heard(SPECTATOR)).toMatch(/^Raiders came into sight at C8\./);
  });

  test('a player finds out what fog holds only by spending an action', () => {
    const table = fight(`${TROLL}\n${LINES}\nfog C4 B3\nblock C4\nplace Troll at B3`);
    expect(table.say('move to C4', ASH).heard(ASH)).toBe('Amazons found the way to C4 blocked.');
    expect(table.view(ASH).fight.blocked).toEqual(['C4']);
    expect(table.piece('Amazons')).toMatchObject({ hex: 'C3', actionsLeft: 1 });
  });

  test('walking into a hidden enemy reveals it', () => {
    const table = fight(`${TROLL}\n${LINES}\nplace Troll at C4 in hiding`).say('move to C4', ASH);
    expect(table.heard(ASH)).toBe('Amazons moved from C3 to C4.\nTroll came into sight at C4.');
  });

  test('a round does not run on by itself while every piece is hidden', () => {
    const table = fight('place Raiders at C8').say('fog everything\nroll d6\nroll d6');
    expect(table.view(ASH).fight).toMatchObject({ round: 1, acting: null, combatants: [] });
  });
});

test("others' wounds are words, and a creature's pools stay secret, until the referee opens them", () => {
  const [one, other] = [31, 40].map((damage) =>
    fight(`${TROLL}\n${LINES}\nplace Troll at F8`).say(`damage Troll for ${damage}\nimpair Troll by 0`),
  );
  expect(allOf(one)).toEqual(allOf(other));
  expect(one.view(ASH).fight.combatants.at(-1)).toMatchObject({ wounds: 'hurt', fullPools: { flesh: 100 } });
  expect(one.say('attack Raiders', ASH).heard(ASH)).toMatch(/10 hits of 2: scratched\. 1 member fell, leaving 9\.$/);
  one.say('setting openWounds on');
  expect(one.view(ASH).fight.combatants.at(-1)).toMatchObject({ wounds: null, pools: { energy: 19 } });
});

test('a blocked hex stops a shot and shelters from a blast, unless the setting is off', () => {
  const table = fight(`${LINES}\nblock C7`);
  expect(table.refusal('attack Raiders')).toMatch(/^Line of sight: Amazons has no clear shot at Raiders/);
  expect(table.say('blast C6 radius 20 for 1').heard()).not.toContain('Raiders took');
  expect(table.say('setting wallsStopShots off\nattack Raiders').heard()).toContain('Raiders took');
});

describe('many at once', () => {
  const bySides = (more = '') => fight(`take turns by side\n${more}${LINES}`);

  test("a side's pieces act in any order, and the other side waits", () => {
    const table = fight('place Amazons at C3\nplace Raiders at C8\nplace Axemen at D3').say('take turns by side');
    table.say('move Axemen to D4\nend turn for Amazons', ASH);
    expect(table.refusal('move Raiders to C7')).toContain('this turn belongs to Axemen');
  });

  test('told to attack, archers shoot and axemen close, round a wall, and engage', () => {
    const table = bySides('block D4 D5 E4 E5\n').say('have Amazons, Axemen attack Raiders', ASH);
    expect(table.heard().match(/Amazons attacked Raiders/g)).toHaveLength(2);
    expect(table.told.filter(({ audience }) => audience === 'public')).toHaveLength(1);
    table.say('have Camp hold\nhave Axemen attack Raiders');
    expect(table.heard()).toContain('Axemen engaged Raiders: full engagement.');
  });

  test('pieces keep their turns when the target has fallen, and an order that none can obey is refused', () => {
    const table = bySides().say('set Raiders pools 0/0/1\nhave Amazons, Axemen attack Raiders');
    expect(['Amazons', 'Axemen'].map((name) => table.piece(name).actionsLeft)).toEqual([1, 2]);
    expect(table.refusal('have Raiders 2 advance')).toContain('must wait');
    expect(table.refusal('have Raiders 2 hold', ASH)).toBe('You command no such unit.');
  });

  test('an automatic side plays as soon as its turn comes, and two of them wait to be told', () => {
    const table = bySides().say('automate Camp').say('have Amazons, Axemen hold', ASH);
    expect(table.heard(ASH).match(/Raiders( 2)? attacked/g)).toHaveLength(4);
    expect(table.view().fight.round).toBe(2);
    expect(table.refusal('take back Camp', ASH)).toContain('Only the referee');
    expect(table.say('automate Keep', ASH).view().fight.round).toBe(2);
  });

  test('the turn order is rolled for each piece, or for each side', () => {
    const names = (table) => table.view().fight.combatants.map(({ name }) => name);
    expect(names(fight(LINES).say('roll order', undefined, [3, 9, 20, 9]))).toEqual([
      'Raiders',
      'Axemen',
      'Raiders 2',
      'Amazons',
    ]);
    expect(names(bySides().say('roll order', undefined, [3, 9]))).toEqual([
      'Raiders',
      'Raiders 2',
      'Amazons',
      'Axemen',
    ]);
  });
});

test('each free roll has dice of its own, which a secret roll by someone else does not move', () => {
  const rolls = (between) => {
    const table = fight(LINES);
    const first = table.say('roll 3d100 for luck', ASH).heard(SPECTATOR);
    return [first, table.say(between).heard(ASH), table.say('roll 3d100 for luck', ASH).heard(SPECTATOR)];
  };
  const [first, secret, second] = rolls('roll d20 in secret');
  expect(first).toMatch(/^Ash rolls 3d100 for luck: \d+/);
  expect([secret, second]).toEqual(['', rolls('roll d4')[2]]);
  expect(second).not.toBe(first);
});
