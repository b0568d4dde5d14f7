import { z } from 'zod';
import { line } from '../../src/engine/blocks.ts';
import { refuse } from '../../src/engine/refusal.ts';

const commandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('seat'), name: z.string() }),
  z.object({ type: z.literal('roll'), count: z.int(), key: z.string() }),
  z.object({ type: z.literal('spend'), amount: z.int() }),
  z.object({ type: z.literal('file'), text: z.string() }),
  z.object({ type: z.literal('resolve') }),
]);

function readOrder(text) {
  const [verb, word, ...rest] = text.split(' ');
  if (verb === 'seat') return { type: 'seat', name: [word, ...rest].join(' ') };
  if (verb === 'roll') return { type: 'roll', count: Number(word), key: rest.join(' ') || 'pot' };
  if (verb === 'spend') return { type: 'spend', amount: Number(word) };
  return verb === 'resolve' ? { type: 'resolve' } : refuse(`"${verb}" is not a command.`);
}

function apply(state, actor, command, table) {
  if (command.type === 'seat') state.seats.push({ name: command.name, filed: [] });
  if (command.type === 'file') state.seats[Number(actor.seat)].filed.push(...command.text.split('\n'));
  if (command.type === 'roll') {
    for (let die = 0; die < command.count; die++) state.pot += table.roll(6, command.key);
    table.tell('public', { topic: 'pot', blocks: [line(`The pot is ${state.pot}.`)], data: state.seats });
  }
  if (command.type === 'spend') {
    state.pot -= command.amount;
    if (state.pot < 0) refuse('The pot is too small.');
  }
  if (command.type === 'resolve') {
    const orders = state.seats.flatMap((seat) => seat.filed.splice(0)).filter((text) => text.startsWith('roll'));
    for (const order of orders) apply(state, actor, readOrder(order), table);
    state.turn += 1;
  }
}

/** The smallest live game: players roll dice into a pot and spend from it. */
export const livePot = {
  id: 'pot',
  title: 'Pot',
  version: 1,
  stateSchema: z.any(),
  commandSchema,
  start: () => ({ turn: 1, pot: 0, seats: [] }),
  upgrade: (state) => state,
  read: (_state, _actor, text) => readOrder(text),
  apply,
  isSweeping: (command) => command.type === 'resolve',
  view: (state) => ({ pot: state.pot }),
  known: (state) => structuredClone(state),
  seats: (state) => state.seats.map(({ name }, index) => ({ id: `${index}`, name, handles: [], status: 'idle' })),
  openSeat: (state) => ({ seat: `${state.seats.length}`, command: { type: 'seat', name: 'Open seat' } }),
  stage: ({ turn }) => ({ number: turn, title: `Turn ${turn}`, step: `${turn}` }),
  rulebook: () => [],
  expect: (state, text) => ({ expected: text, actual: `pot ${state.pot}` }),
};

/** The same game by sealed orders. */
export const sealedPot = {
  ...livePot,
  sealed: {
    file: (_state, _seat, { text }) => ({ type: 'file', text }),
    check: (_state, _seat, post) => ({
      lines: post.text.split('\n').map((text, index) => ({
        line: index + 1,
        from: 'post',
        text,
        verdict: text.startsWith('roll') ? 'ok' : 'unreadable',
        answer: 'Only rolls can be ordered.',
      })),
    }),
    resolve: { type: 'resolve' },
  },
};
