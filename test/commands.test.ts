import { describe, expect, test } from 'vitest';
import { attempt } from '../src/engine/refusal.ts';
import { newGame, Objection, player, REFEREE, RULESETS, rulesetNamed, run } from '../src/index.ts';

/**
 * For each game: a table at which Ann and Bob sit, a referee's command that concerns Ann, a numeric setting, and a
 * command of Ann's that a rule objects to.
 */
const GAMES = [
  {
    id: 'blood-horizon',
    setup: ['add warlord Ann, Buzzards, Builder', 'add warlord Bob, Scavvies, General', 'start'],
    ruling: 'give Ann 2 Scrap',
    setting: 'battleRounds',
    // No referee's command asks about cost or limits, and a player's orders are judged when the turn resolves.
    forbidden: null,
  },
  {
    id: 'mass-combat',
    setup: [
      'add player Ann',
      'add player Bob',
      'add colony Ashford: ruler 5, population 9,000, treasury 100, run by Ann',
      'raise Foot for Ashford: 100 Regular Soldier 1',
    ],
    ruling: 'set Foot morale to 2',
    setting: 'baseManeuver',
    forbidden: 'raise Giants for Ashford: 100 Regular Soldier 15',
  },
  {
    id: 'annulus',
    setup: [
      'add player Ann',
      'add player Bob',
      'unlock Fighter',
      'add base Keep for Ann: Vitality 1, Barracks',
      'add troop Guards: Fighter 5',
      'raise Guards',
    ],
    ruling: 'set Guards level to 6',
    setting: 'restoreFee',
    forbidden: 'raise Guards',
  },
];

test('every game is compared', () => {
  expect(GAMES.map(({ id }) => id)).toEqual(RULESETS.map(({ id }) => id));
});

describe.each(GAMES)('$id', ({ id, setup, ruling, setting, forbidden }) => {
  const rules = rulesetNamed(id);
  const read = (game, text) => rules.read(game.state, REFEREE, text);
  const game = setup.reduce(
    (before, text) => run(rules, before, REFEREE, read(before, text)).game,
    newGame(rules, 'seed'),
  );
  const [ann, bob] = rules.seats(game.state).map((seat) => player(seat.id));
  const forAnn = { ...ann, byReferee: true };

  const play = (given, actor = REFEREE) =>
    run(rules, game, actor, typeof given === 'string' ? read(game, given) : given);
  const hearersOf = ({ told }, text) =>
    told
      .filter(({ notice }) => notice.blocks.some((block) => block.text?.startsWith(text)))
      .map(({ audience }) => audience);
  const usual = play(ruling).told.at(-1).audience;

  test('a view shares nothing with the game', () => {
    const partsOf = (data) =>
      typeof data === 'object' && data !== null ? [data, ...Object.values(data).flatMap(partsOf)] : [];
    const real = new Set(partsOf(game.state));
    for (const viewer of [REFEREE, ann]) {
      const view = rules.view(game.state, viewer);
      expect(partsOf(view).some((part) => real.has(part))).toBe(false);
      expect(view).toEqual(rules.sharedView(game.state, viewer));
    }
  });

  test('a reason is logged once, for those who hear of the command', () => {
    const outcome = play(`${ruling} because of the rain`);
    expect(outcome.command).toEqual({ ...read(game, ruling), reason: 'of the rain' });
    expect(hearersOf(outcome, 'Reason: of the rain')).toEqual([usual]);
  });

  test.each([
    ['everyone', 'public'],
    ['nobody', []],
    ['Bob', [bob.seat]],
  ])('"(tell %s)" chooses who hears, and changes nothing else', (whom, audience) => {
    const outcome = play(`${ruling} (tell ${whom})`);
    expect(outcome.told).toEqual(play(ruling).told.map(({ notice }) => ({ audience, notice })));
    expect(outcome.game).toEqual(play(ruling).game);
  });

  test.each(['overrule COMMAND because I say so', 'COMMAND anyway because I say so'])('"%s" is logged', (wording) => {
    const outcome = play(wording.replace('COMMAND', ruling));
    expect(outcome.command.overrule).toBe('I say so');
    expect(hearersOf(outcome, 'The referee overruled: I say so')).toEqual([usual]);
  });

  test("a referee who acts for a seat keeps the referee's powers, and the player has none of them", () => {
    const command = { ...read(game, ruling), audience: [], overrule: 'I say so' };
    expect(play(command, forAnn)).toEqual(play(command));
    expect(() => play(read(game, ruling), ann)).toThrow(/^Only the referee may /);
  });

  if (forbidden) {
    test("a rule's objection says so in its type, and only the referee can set it aside", () => {
      const command = read(game, forbidden);
      expect(attempt(() => play(command, ann))).toBeInstanceOf(Objection);
      const overruled = { ...command, overrule: 'I say so' };
      expect(() => play(overruled, ann)).toThrow('Only the referee may overrule.');
      expect(hearersOf(play(overruled, forAnn), 'Set aside. ')).toEqual([[]]);
    });
  }

  test('a setting is changed in public, and passes the checks that a pack does', () => {
    const was = game.state.pack.settings[setting];
    const outcome = play(`setting ${setting} to 7`);
    expect(outcome.game.state.pack.settings[setting]).toBe(7);
    expect(hearersOf(outcome, `The setting ${setting} is now 7, and was ${was}.`)).toEqual(['public']);

    const asPack = attempt(() => play(`house rules: { settings: { ${setting}: -1 } }`));
    expect(() => play(`setting ${setting} -1`)).toThrow(`which is now ${was}. ${asPack.message}`);
  });

  test('every command is in the manual once, with its help and schema', () => {
    const manual = rules.manual();
    expect(new Set(manual.map(({ type }) => type)).size).toBe(rules.commandSchema.options.length);
    expect(manual.filter(({ help, schema }) => help === '' || !schema.properties.overrule)).toEqual([]);
  });
});
