import { z } from 'zod';
import { line } from '../../src/engine/blocks.ts';
import { refuse } from '../../src/engine/refusal.ts';

const seatSchema = z.object({
  id: z.string(),
  name: z.string(),
  purse: z.int(),
  posts: z.array(z.object({ key: z.string().nullable(), text: z.string() })),
});

const commandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('seat'), name: z.string() }),
  z.object({ type: z.literal('roll'), count: z.int() }),
  z.object({ type: z.literal('gamble') }),
  z.object({ type: z.literal('spend'), amount: z.int() }),
  z.object({ type: z.literal('gift'), seat: z.string() }),
  z.object({ type: z.literal('file'), key: z.string().nullable(), text: z.string() }),
  z.object({ type: z.literal('resolve') }),
]);

function read(_state, _actor, text) {
  const [verb, ...words] = text.split(' ');
  const rest = words.join(' ');
  if (verb === 'seat') return { type: 'seat', name: rest };
  if (verb === 'roll') return { type: 'roll', count: Number(rest) };
  if (verb === 'spend') return { type: 'spend', amount: Number(rest) };
  if (verb === 'gift') return { type: 'gift', seat: rest };
  return verb === 'resolve' || verb === 'gamble' ? { type: verb } : refuse(`"${verb}" is not a command.`);
}

const seatIn = (state, id) => state.seats.find((seat) => seat.id === id);
const say = (table, audience, topic, text) => table.tell(audience, { topic, blocks: [line(text)] });

function roll(state, seat, count, table) {
  for (let die = 0; die < count; die++) seat.purse += table.roll(6, `turn ${state.turn} ${seat.name}`);
  say(table, [seat.id], 'purse', `${seat.name} holds ${seat.purse}.`);
}

const RULES = {
  seat(state, _seat, { name }) {
    state.seats.push({ id: `s${state.seats.length + 1}`, name, purse: 0, posts: [] });
  },
  roll: (state, seat, { count }, table) => roll(state, seat, count, table),
  /** A six earns another die. */
  gamble(_state, seat, _command, table) {
    if (table.roll(6, 'gamble') === 6) seat.purse += table.roll(20, 'gamble');
  },
  spend(_state, seat, { amount }, table) {
    seat.purse -= amount;
    if (seat.purse < 0) refuse('The purse is too light.');
    say(table, 'public', 'spending', `${seat.name} spends ${amount}.`);
  },
  gift(state, _seat, command, table) {
    const seat = seatIn(state, command.seat) ?? refuse('Nobody sits there.');
    seat.purse += 1;
    say(table, [command.seat], 'gift', 'You find a coin.');
  },
  file(_state, seat, { key, text }) {
    const earlier = key && seat.posts.find((post) => post.key === key);
    if (earlier) earlier.text = text;
    else seat.posts.push({ key, text });
  },
  resolve(state, _seat, _command, table) {
    for (const seat of state.seats) {
      const orders = seat.posts.splice(0).flatMap(({ text }) => text.split('\n'));
      roll(state, seat, orders.filter((order) => order === 'roll').length, table);
    }
    say(table, 'public', 'turn', `Turn ${state.turn} is over.`);
    state.turn += 1;
  },
};

/** The smallest live game with secrets: each player rolls dice into a purse that only they can see. */
export const liveWager = {
  id: 'live',
  title: 'Live Wager',
  version: 1,
  stateSchema: z.object({ turn: z.int(), seats: z.array(seatSchema) }),
  commandSchema,
  start: () => ({ turn: 1, seats: [] }),
  upgrade: (state) => state,
  read,
  apply: (state, actor, command, table) => RULES[command.type](state, seatIn(state, actor.seat), command, table),
  isSweeping: (command) => command.type === 'resolve',
  view: (state, viewer) => ({ seats: state.seats.filter(({ id }) => viewer.role === 'referee' || id === viewer.seat) }),
  known: (state) => structuredClone(state),
  seats: (state) => state.seats.map(({ id, name }) => ({ id, name, handles: [`${name}_99`], status: 'idle' })),
  openSeat: (state) => ({ seat: `s${state.seats.length + 1}`, command: { type: 'seat', name: 'Open seat' } }),
  stage: ({ turn }) => ({ number: turn, title: `Turn ${turn}`, step: `${turn}` }),
  rulebook: () => [{ topic: 'rules', blocks: [line('Roll to fill your purse.')] }],
  expect: (state, text) => ({ expected: text, actual: `turn ${state.turn}` }),
};

/** The same game by sealed orders, in which each line that says "roll" earns a die. */
export const sealedWager = {
  ...liveWager,
  id: 'sealed',
  title: 'Sealed Wager',
  sealed: {
    file: (_state, _seat, { key = null, text }) => ({ type: 'file', key, text }),
    check: (state, seat, post) => ({
      lines: post.text.split('\n').map((text, index) => ({
        line: index + 1,
        from: 'post',
        text,
        verdict: text === 'roll' ? 'ok' : 'unreadable',
        answer: `${seatIn(state, seat).posts.length} filed before`,
      })),
    }),
    resolve: { type: 'resolve' },
  },
};
