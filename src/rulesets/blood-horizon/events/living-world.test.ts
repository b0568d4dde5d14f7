import { describe, expect, it } from 'vitest';
import { RICH, Wasteland } from '../../../../test/support/wasteland.ts';
import { completePack } from '../content/complete/pack.ts';
import { bloodHorizon } from '../index.ts';
import { eventChanceOn } from './deck.ts';

const seen = (game, who) => JSON.stringify([game.notices(who), bloodHorizon.view(game.world, game.viewer(who))]);

/** The complete deck in an otherwise standard game, so that nothing else rolls. */
function withDeck(options = {}) {
  const game = new Wasteland({ Ash: { stock: RICH, home: ['Wells', 'Workshop'] }, ...options });
  const { events, resources, favour } = completePack();
  Object.assign(game.world.pack, { events, resources, favour });
  return game;
}

const DECK = Object.entries(completePack().events);
const answered = (game, text) =>
  game
    .check('Ash', text)
    .lines.map(({ verdict, reading, proposed }) => `${verdict} ${reading ?? proposed ?? ''}`.trim());

describe('the complete deck', () => {
  it('has at least 20 events, most with a warning and some with a choice', () => {
    expect(DECK.length).toBeGreaterThanOrEqual(20);
    expect(DECK.filter(([, { warning }]) => warning > 0).length).toBeGreaterThan(DECK.length / 2);
    expect(DECK.filter(([, { choices }]) => Object.keys(choices).length > 0).length).toBeGreaterThan(5);
  });

  it.each([
    ['Refugees in P1', 'Refugees in P1 come to Ash'],
    ['Dust Storm in P1', 'Dust Storm in P1 comes to Ash'],
  ])('gives %s a verb that agrees with it', (event, words) => {
    expect(seen(withDeck().referee(`play ${event}`).turn({}), 'Ash')).toContain(words);
  });

  it('strikes more often as the game goes on, and brings invaders in place of gifts', () => {
    const share = (turn, type) => {
      const cards = DECK.filter(([, { fromTurn = 0, untilTurn = turn }]) => fromTurn <= turn && turn <= untilTurn);
      const count = (entries) => entries.reduce((sum, [, { cards }]) => sum + cards, 0);
      return count(cards.filter(([, { effects }]) => effects.some((effect) => effect.type === type))) / count(cards);
    };
    expect(share(35, 'invasion')).toBeGreaterThan(share(5, 'invasion'));
    expect(share(35, 'windfall')).toBeLessThan(share(5, 'windfall'));
    const pack = completePack();
    expect(eventChanceOn({ pack, turn: 35 })).toBeGreaterThan(eventChanceOn({ pack, turn: 5 }));
  });

  it('draws for each warlord who has no event, from the cards of that turn', () => {
    const game = withDeck({ settings: { eventChance: 100, eventsForEach: true } }).turn();
    const drawn = game.world.warlords.map(({ events }) => events.map(({ type }) => type));
    expect(drawn.map((types) => types.length)).toEqual([1, 1, 1]);
    for (const [type] of drawn) expect(game.world.pack.events[type].fromTurn ?? 0).toBeLessThanOrEqual(6);
    expect(
      game
        .turn()
        .world.warlords.slice(0, 3)
        .map(({ events }) => events.length),
    ).toEqual([1, 1, 1]);
  });

  const answers = DECK.flatMap(([event, { choices }]) => [null, ...Object.keys(choices)].map((each) => [event, each]));
  it.each(answers)('%s, answered with %s, runs its course', (event, choice) => {
    const game = withDeck().referee(`play ${event} on Ash`);
    game.turn(choice ? { Ash: `answer ${event} with ${choice}` } : {});
    if (choice) expect(game.report('Ash')).toContain(`with ${choice}.`);
    for (let turn = 0; turn < 3; turn += 1) game.turn();
    expect(game.warlord('Ash').events).toEqual([]);
  });
});

describe('an event with a choice', () => {
  const warned = () => withDeck().referee('schedule Firestorm in P1 on turn 7').turn({}, []);

  it('gives its warning on time, to its victim alone, with what each answer does', () => {
    const game = withDeck().referee('schedule Firestorm in P1 on turn 8').turn({}, []);
    expect(seen(game, 'Ash')).not.toContain('Firestorm');
    expect(game.answer('Ash', 'answer Firestorm with Cut a Firebreak').verdict).not.toBe('ok');
    expect(game.turn({}, []).report('Ash')).toMatch(
      /Firestorm in P1 waits for your answer.*Cut a Firebreak, for 2 Water/s,
    );
    expect(seen(game, 'Brand') + seen(game, 'public')).not.toContain('Firestorm');
  });

  it('takes its own course if nobody answers, and spares the home', () => {
    const game = warned().turn({}, [2]);
    expect(game.province('P1').buildings.map(({ pillagedOn }) => pillagedOn)).toEqual([null, null, 7]);
    expect(game.report('Ash')).toMatch(/Firestorm wrecks your Workshop in P1/);
    expect(game.answer('Ash', 'answer Firestorm with Firebreak').answer).toBe('No Firestorm waits for your answer.');
  });

  it('is paid for once, however often it is answered', () => {
    const game = warned();
    const water = game.stock('Ash').Water;
    game.turn({ Ash: 'answer Firestorm with Firebreak\nanswer Fire: cut a firebreak' }, []);
    expect(game.stock('Ash').Water).toBe(water - 2 + 2);
    expect(game.province('P1').buildings.every(({ pillagedOn }) => pillagedOn === null)).toBe(true);
  });

  it('is not answered by an order that cannot be paid for', () => {
    const game = withDeck({ Ash: { home: ['Workshop'] } }).referee('play Firestorm in P1');
    expect(game.turn({ Ash: 'answer Firestorm with Firebreak' }).verdicts('Ash')).toEqual(['failed']);
    expect(game.report('Ash')).toMatch(/wrecks your Workshop/);
  });

  it.each([
    ['Firestorm: we cut a firebreak.', 'ok answer Firestorm with Cut a Firebreak'],
    ['I go with option 1', 'ok answer Firestorm with Cut a Firebreak'],
    ['The crews are out all night cutting firebreaks.', 'proposed answer Firestorm with Cut a Firebreak'],
    ['We will not cut a firebreak.', 'story'],
    ['Answer me, Brand!', 'story'],
  ])('reads "%s"', (text, reading) => {
    expect(answered(warned(), text)).toEqual([reading]);
  });

  it('keeps what it does to favour from its victim', () => {
    const game = withDeck().referee('play Refugees in P1');
    const told = seen(game, 'Ash') + seen(game.turn({ Ash: 'answer Refugees with Bar the Gates' }), 'Ash');
    expect(game.warlord('Ash').favour).toBeLessThan(0);
    expect(told).not.toMatch(/"type":"favour"/);
  });
});
