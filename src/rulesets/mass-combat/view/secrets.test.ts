import { expect, test } from 'vitest';
import { WarTable } from '../../../../test/support/mass-combat.ts';
import { attempt } from '../../../engine/refusal.ts';
import { massCombat } from '../index.ts';

/** Two of these differ only in what Ann must not know. */
function warWith(secret) {
  return new WarTable(`
    add player Ann
    add player Bo
    ${secret ? 'add colony Deepholm: ruler 20, population 90,000, treasury 99\ngive Deepholm army Wyrms: 10 Elite Wyrms CR 9 d12' : ''}
    add colony Thornwood: ruler 10, population 9,000, treasury ${secret ? 300 : 200}
    ${secret ? 'commission Mara for Thornwood: Cha 0\nraise Lurkers for Thornwood: 100 Regular Ninja 3, led by Mara' : ''}
    raise Horde for Thornwood: 500 Regular Soldier 2
    reveal Horde
    march Horde ${secret ? 30 : 90} hexes to the Ford
    add colony Ashford: ruler 10, population 5,000, treasury 50, run by Ann
    raise Foot for Ashford: 100 Regular Soldier 3
    advance 9 days
    open battle Ford: Ashford against Thornwood
    deploy Foot for Ashford at A1
    deploy Horde for Thornwood at F1
    ${secret ? 'deploy Lurkers for Thornwood at F5\ngeneral Lurkers\nambush Foot with Horde\navoid melee with Horde' : ''}`);
}

test("hidden armies, others' books and ambushes change nothing that a player or a spectator gets", () => {
  const [plain, secret] = [false, true].map(warWith).map((war) => ({
    heard: war.heardBy('Ann'),
    stage: massCombat.stage(war.state),
    seen: [war.actor('Ann'), { role: 'spectator' }].map((viewer) => [
      massCombat.view(war.state, viewer),
      massCombat.known(war.state, viewer),
    ]),
  }));
  expect(secret).toEqual(plain);
});

test.each([
  'disband Lurkers',
  'disband Lurker Host',
  'disband Lurkrs',
  'spend 1 BP from Deepholm',
  'spend 250 BP from Thornwood',
  'commission Mara: Cha +1\nraise Lurkers: 10 Regular Soldier 1, led by Mara',
])('"%s" gets the same answer either way', (text) => {
  const [plain, secret] = [false, true].map((hidden) => attempt(() => warWith(hidden).as('Ann', text).view('Ann')));
  expect(secret).toEqual(plain);
});

test("a hidden army's id is refused like one that does not exist", () => {
  const march = { type: 'march', army: 'thornwood/lurkers', hexes: 1 };
  for (const hidden of [false, true]) {
    expect(() => warWith(hidden).send(march, { as: 'Ann' })).toThrow('There is no such army.');
  }
});

test('the armies on the map are revealed as the battle begins, and no others', () => {
  const names = warWith(true)
    .say('begin')
    .view('Ann')
    .armies.map(({ name }) => name);
  expect(names).toEqual(['Lurkers', 'Horde', 'Foot']);
});

test("a player who runs one army of the referee's colony sees neither its books nor its other armies", () => {
  const { armies, colonies } = warWith(true).say('assign Horde to Bo').view('Bo');
  expect(armies.map(({ name, service }) => [name, service !== null])).toEqual([
    ['Horde', true],
    ['Foot', false],
  ]);
  expect(colonies.map(({ books }) => books)).toEqual([null, null]);
});

test('what a player knows is a valid war', () => {
  const war = warWith(true);
  expect(massCombat.stateSchema.safeParse(massCombat.known(war.state, war.actor('Ann'))).error).toBeUndefined();
});

test.each([
  ['while it waits', ''],
  ['once it has been taken off again', 'recall Rangers of Thornwood\nbegin'],
])("a hidden namesake changes nothing about a player's army %s", (_, ending) => {
  const [plain, secret] = [false, true].map((hidden) => {
    const war = warWith(false).say(`
      raise Rangers for Ashford: 10 Regular Soldier 3
      raise Rangers for Thornwood: 10 Regular Soldier 3
      ${hidden ? 'deploy Rangers of Thornwood at F5' : ''}
      deploy Rangers of Ashford at A3
      general Rangers of Ashford
      ${hidden ? ending : ending.replace(/recall.*/, '')}`);
    return [war.heardBy('Ann'), war.view('Ann')];
  });
  expect(secret).toEqual(plain);
});

test('a hidden ally does not stop a player from handing over their side', () => {
  const war = warWith(true).say('deploy Lurkers for Ashford at A5');
  expect(war.as('Ann', 'automate Ashford').view('Ann').battle.sides[0].automatic).toBe(true);
});

test.each(['', 'at B4'])('an army deployed with no square does not step round a hidden ally (%s)', (square) => {
  const wars = ['', `deploy Lurkers for Ashford ${square}`].map((lurkers) =>
    warWith(true).say(`recall Foot\nrecall Lurkers\n${lurkers}\ndeploy Foot for Ashford`),
  );
  const [plain, secret] = wars.map((war) => [war.heardBy('Ann'), war.view('Ann')]);
  expect(secret).toEqual(plain);
  expect(wars[1].state.battle.pieces.slice(1)).toMatchObject([
    { name: 'Lurkers', at: { x: 1, y: 2 } },
    { name: 'Foot', at: { x: 1, y: 3 } },
  ]);
  expect(JSON.stringify(wars[1].told)).toContain('Lurkers makes way, and now stands on B3.');
});
