import { describe, expect, test } from 'vitest';
import { ASH, fight, keep } from '../../../../test/support/annulus.ts';

const NEXT = 'end session\nstart session';

describe('reserves', () => {
  test('replace Vitality members in all, free, the weakest squad first', () => {
    const table = keep().say(`damage Axemen for 30\ndamage Amazons for 15\ndamage Axemen 2 for 15\n${NEXT}`);
    table.expect('Axemen members 10', 'Axemen 2 members 10', 'Amazons members 9', 'Keep dosh 40');
    expect(table.heard(ASH)).toContain('Reserves restored 2 members of Axemen, making 10.');
    table.say('restore Amazons', ASH).expect('Keep dosh 38');
  });

  test("follow the owner's plan once", () => {
    const table = keep().say('kill Axemen\ndamage Amazons for 60\nkill Captain 2\nkill Captain 3');
    expect(table.refusal('reserves to 4 Amazons', ASH)).toMatch(/has 3 to share out/);
    table.say('reserves to 2 Amazons, Captain 3', ASH).say(NEXT);
    table.expect('Amazons members 8', 'Axemen members 1', 'Captain 3 members 1', 'Captain 2 members 0');
    table.say(NEXT).expect('Amazons members 8', 'Axemen members 4');
  });

  test('are not banked', () => {
    keep().say(`${NEXT}\nkill Axemen\n${NEXT}`).expect('Axemen members 3');
  });

  test('reach a squad afield, and need no payer', () => {
    keep()
      .say('damage Axemen for 60\ndamage Amazons for 15\nsend Axemen afield\nsend player Ash afield')
      .say('end session afield\nstart session')
      .expect('Axemen members 9', 'Amazons members 9');
  });

  test('replace one officer as well, with Lieutenants', () => {
    const losses = 'kill Axemen\nkill Captain 2\nkill Captain 3';
    keep().say(`${losses}\n${NEXT}`).expect('Axemen members 3', 'Keep officers 3');
    keep().say(`${losses}\ndemolish Lieutenants\n${NEXT}`).expect('Axemen members 3', 'Keep officers 2');
    keep().say(`${losses}\ndemolish Reserves\n${NEXT}`).expect('Axemen members 0', 'Keep officers 2');
  });
});

describe('veterancy', () => {
  const skirmish = () => fight('place Raiders at C3\nplace Axemen at C5\nplace Amazons at A1').say('attack Axemen');

  test('a squad that saw action against an appropriate threat gains a level as the session ends', () => {
    const table = skirmish().say('mark threat appropriate\nend fight').expect('Axemen level 5');
    table.say('end session').expect('Axemen level 6', 'Amazons level 5', 'Raiders level 5');
    expect(table.heard(ASH)).toContain('Axemen reached level 6');
  });

  test('a threat that was not marked counts for nothing', () => {
    skirmish().say('end session').expect('Axemen level 5');
    skirmish().say('mark threat appropriate\nmark Axemen untested\nend session').expect('Axemen level 5');
  });

  test('gives one level a session, and banks none at the cap', () => {
    const table = keep()
      .say(`set Influence 9\nmark Axemen tested\nmark Axemen tested\n${NEXT}`)
      .expect('Axemen level 6');
    table.say(`set Influence 3\nmark Axemen tested\n${NEXT}\nset Influence 9\n${NEXT}`).expect('Axemen level 6');
  });

  test('a squad that was wiped out gains nothing, even if it is rebuilt', () => {
    const table = keep().say(`mark Axemen tested\nkill Axemen\nrestore Axemen\n${NEXT}`).expect('Axemen level 5');
    table.say('mark Axemen tested\nend session').expect('Axemen level 6');
  });

  test('a squad or officer lost in one session and replaced in the next earns that level', () => {
    keep()
      .say(`demolish Reserves\nkill Axemen 2\nkill Captain\n${NEXT}`)
      .say('restore Axemen 2\nreplace Captain\nembed Captain in Axemen 2\nmark Axemen 2 tested\nend session')
      .expect('Axemen 2 level 6', 'Captain level 6');
  });

  test('a squad that has not been rebuilt earns nothing', () => {
    keep().say(`demolish Reserves\nkill Axemen\n${NEXT}\nmark Axemen tested\nend session`).expect('Axemen level 5');
  });

  test('an embedded officer shares the level and the cap, and must survive', () => {
    const tested = 'mark Axemen 2 tested\nend session';
    keep().say(tested).expect('Captain level 6', 'Captain 2 level 5');
    keep().say(`set Captain level 6\n${tested}`).expect('Captain level 6', 'Axemen 2 level 6');
    keep().say(`kill Captain\nreplace Captain\nembed Captain in Axemen 2\n${tested}`).expect('Captain level 5');
  });
});

describe('hard drilling', () => {
  test('costs 5 Dosh a level, to the same cap, and leaves the officer behind', () => {
    const table = keep().say('drill Axemen 2', ASH).expect('Axemen 2 level 6', 'Captain level 5', 'Keep dosh 35');
    expect(table.refusal('drill Axemen 2', ASH)).toBe('Level cap: Keep allows level 6. Level 7 needs Influence 6.');
    table.say('mark Axemen 2 tested\nend session').expect('Axemen 2 level 6');
  });

  test('needs Veterancy', () => {
    expect(keep().say('demolish Veterancy').refusal('drill Axemen')).toMatch(/^Hard Drilling: Keep has no Veterancy/);
  });

  test('can be left out, or take the place of battle', () => {
    expect(keep().say('setting hardDrilling off').refusal('drill Axemen')).toMatch(/does not play it/);
    keep()
      .say('setting hardDrilling instead\nmark Axemen tested\ndrill Amazons\nend session')
      .expect('Axemen level 5', 'Amazons level 6');
  });
});

describe('a session', () => {
  test('starts and ends by turns', () => {
    expect(keep().refusal('start session')).toMatch(/session 1 is still under way/);
    expect(keep().say('end session').refusal('end session')).toMatch(/no session is under way/);
  });

  test('ends the fight, and brings the losses home with its ledger', () => {
    const table = fight('place Raiders at C3\nplace Axemen at C5').say('attack Axemen\ndrill Amazons\nend session');
    table.expect('Axemen home', 'Axemen pools 40/45/45');
    expect(table.state.fight).toBeNull();
    expect(table.heard(ASH)).toContain('Still to be replaced: 1 of Axemen.');
    const ledger = table.told.flatMap(({ notice }) => notice.blocks).find(({ type }) => type === 'ledger');
    expect(ledger).toMatchObject({ opening: 40, entries: [{ amount: -5 }], closing: 35 });
  });

  test('opens its ledger with what the last one closed on', () => {
    const { told } = keep().say('end session\ndrill Axemen\nstart session\nend session');
    expect(told.at(-1).notice.blocks.at(-1)).toMatchObject({ opening: 40, entries: [{ amount: -5 }], closing: 35 });
  });

  test('may end afield, leaving the fight to be taken up next time', () => {
    const table = fight('place Raiders at C3\nplace Axemen at C5').say('end session afield').expect('Axemen afield');
    expect(table.refusal('attack Axemen')).toMatch(/^Sessions:/);
    table.say('start session\nattack Axemen').expect('Axemen members 9');
  });
});
