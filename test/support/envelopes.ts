import { z } from 'zod';
import { line } from '../../src/engine/blocks.ts';
import { refuse } from '../../src/engine/refusal.ts';

const commandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('seat'), name: z.string() }),
  z.object({ type: z.literal('seal'), text: z.string() }),
  z.object({ type: z.literal('say'), text: z.string() }),
  z.object({ type: z.literal('roll') }),
  z.object({ type: z.literal('resolve') }),
]);

function read(_state, _actor, typed) {
  const [type, ...words] = typed.split(' ');
  const text = words.join(' ');
  if (type === 'break') throw new Error(`Broken by ${text}`);
  return commandSchema.safeParse({ type, text, name: text }).data ?? refuse(`"${type}" is not a command.`);
}

function resolve(state, table) {
  table.tell('public', { topic: 'weather', blocks: [line(`The wind is ${table.roll(6, `turn ${state.turn}`)}.`)] });
  for (const seat of state.seats) {
    const entries = [{ label: seat.sealed || 'Nothing', amount: 1 }];
    const ledger = { type: 'ledger', account: 'Stamps', opening: state.turn - 1, entries, closing: state.turn };
    table.tell([seat.id], { topic: 'post', title: 'Your post', blocks: [ledger] });
    seat.sealed = '';
  }
  state.turn += 1;
}

function apply(state, actor, command, table) {
  if (actor.role !== 'referee' && ['seat', 'resolve'].includes(command.type)) refuse('Only the referee may.');
  if (command.type === 'seat') state.seats.push({ id: `s${state.seats.length + 1}`, name: command.name, sealed: '' });
  if (command.type === 'seal') state.seats.find(({ id }) => id === actor.seat).sealed = command.text;
  if (command.type === 'say') table.tell('public', { topic: 'talk', blocks: [line(command.text)] });
  if (command.type === 'roll') table.tell('public', { topic: 'talk', blocks: [line(`${table.roll(6, 'talk')}`)] });
  if (command.type === 'resolve') resolve(state, table);
}

const visible = (state, viewer) => state.seats.filter(({ id }) => viewer.role === 'referee' || id === viewer.seat);

/** The smallest game with secrets: each player seals some text, which only they and the referee ever read. */
export const envelopes = {
  id: 'envelopes',
  title: 'Envelopes',
  version: 1,
  stateSchema: z.any(),
  commandSchema,
  start: () => ({ turn: 1, seats: [] }),
  upgrade: (state) => state,
  read,
  apply,
  isSweeping: (command) => command.type === 'resolve',
  view: (state, viewer) => ({ seats: visible(state, viewer) }),
  known: (state, viewer) => structuredClone({ ...state, seats: visible(state, viewer) }),
  seats: (state) =>
    state.seats.map(({ id, name, sealed }) => ({ id, name, handles: [name], status: sealed ? 'ready' : 'missing' })),
  openSeat: (state) => ({ seat: `s${state.seats.length + 1}`, command: { type: 'seat', name: 'Open seat' } }),
  stage: ({ turn }) => ({ number: turn, title: `Turn ${turn}`, step: `${turn}` }),
  rulebook: () => [{ topic: 'rules', blocks: [line('Seal anything.')] }],
  expect: (state, text) => ({ expected: text, actual: `turn ${state.turn}` }),
  sealed: {
    file: (_state, _seat, { text }) => ({ type: 'seal', text }),
    check: (_state, _seat, { text }) => {
      const answer = { verdict: 'ok', reading: text, answer: 'Sealed.', cost: null, left: null, warnings: [] };
      return {
        lines: [{ line: 1, from: 'post', text, part: null, amended: null, proposed: [], alternatives: [], ...answer }],
        warnings: [],
        left: 'nothing',
        forecast: null,
      };
    },
    resolve: { type: 'resolve' },
  },
};
