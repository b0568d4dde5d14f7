import { nameOf, viewerOf } from '../../api/links.ts';
import type { Answer } from '../../api/routes.ts';
import type { SeatRequest } from '../../campaign/index.ts';
import { describeProposal } from '../../engine/amendments.ts';
import { line, listed } from '../../engine/blocks.ts';
import type { OpenQuestion } from '../../engine/chat.ts';
import type { Seat, SeatStatus } from '../../engine/people.ts';
import { refuse } from '../../engine/refusal.ts';
import { counted } from '../../language/text.ts';
import type { Action, Feature, Reply } from '../action.ts';
import { markOf, type Visit } from '../asker.ts';
import { button, type Control, form, MAX_ROWS, menu, row } from '../controls.ts';

type Trouble = Answer<'GET /api/campaigns/:id/deliveries/troubles'>[number];

const CHANGED = 'Things have changed since that button was made, so it did nothing.';

/** The questions and the last row take the others. Later requests come up as these are answered. */
const REQUESTS_AT_ONCE = MAX_ROWS - 2;

const STATUSES: Record<SeatStatus, string> = {
  open: 'not taken yet',
  missing: 'awaited',
  saved: 'saved, but not ready',
  ready: 'ready',
  passed: 'passed',
  idle: 'not needed now',
  out: 'out of the game',
};

export function describeSeat({ name, status, awaitedInSecret }: Seat): string {
  return `${name}: ${STATUSES[status]}${awaitedInSecret ? '. This is a secret, so do not chase them in public' : ''}`;
}

function describeRequest({ name, account, seat, note }: SeatRequest): string {
  const who = `${name}, ${account === null ? 'by the invitation link' : 'on Discord'},`;
  return `${who} asks for ${seat ? seat.name : 'a new seat'}.${note && ` "${note}"`}`;
}

function describeTrouble({ for: who, stuck, deliveries }: Trouble, seats: Seat[]): string {
  const last = deliveries.at(-1);
  const lost = last && `${counted(deliveries.length, 'post')} failed or unconfirmed. ${last.note}`;
  return `${who === 'spectator' ? 'The channel' : nameOf(viewerOf(who), seats)}: ${[stuck, lost].filter(Boolean).join(' ')}`;
}

function questionsOf({ ruleset, scene }: Visit): OpenQuestion<unknown>[] {
  return ruleset.chat?.questions?.(scene.view) ?? [];
}

function questionMarked(visit: Visit, mark: string | undefined): OpenQuestion<unknown> {
  const question = questionsOf(visit).find(({ seat, text }) => markOf([seat, text]) === mark);
  return question ?? refuse('That question is no longer waiting.');
}

async function deskOf(visit: Visit, headline?: string): Promise<Reply> {
  const { id, name, stage, seats, deadline } = visit.scene;
  const { requests } = await visit.call('GET /api/campaigns/:id/seat-requests');
  const proposals = await visit.call('GET /api/campaigns/:id/proposals');
  const troubles = await visit.call('GET /api/campaigns/:id/deliveries/troubles');
  const questions = questionsOf(visit).map(({ seat, text }) => ({
    label: `${seats?.find((each) => each.id === seat)?.name}: ${text}`,
    value: markOf([seat, text]),
  }));
  const isStopped = deadline && deadline.state !== 'running' && deadline.state !== 'idle';
  const news = [
    headline,
    seats?.length === 0 && 'Nobody has a seat yet. Players ask for one with /join.',
    isStopped && `The clock is stopped (${deadline.state}).`,
  ];
  return {
    title: `${name}: ${stage.title}`,
    notices: [
      { topic: 'desk', blocks: news.flatMap((text) => (text ? [line(text)] : [])) },
      ...listed('desk', 'Seats', seats?.map(describeSeat) ?? []),
      ...listed('desk', 'Requests for a seat', requests.map(describeRequest)),
      ...listed(
        'desk',
        'Questions for you',
        questions.map(({ label }) => label),
      ),
      ...listed(
        'desk',
        'Guesses that nobody has accepted',
        proposals.flatMap((open) => open.lines.map((each) => `${open.name}: ${describeProposal(each)}`)),
      ),
      ...listed(
        'desk',
        'Posts in trouble',
        troubles.map((trouble) => describeTrouble(trouble, seats ?? [])),
      ),
    ],
    dueAt: deadline?.state === 'running' ? deadline.dueAt : null,
    rows: [
      ...requests
        .slice(0, REQUESTS_AT_ONCE)
        .map((request) =>
          row(
            button(`Approve ${request.name}`, ['approve', id, request.id], 'success'),
            button(`Decline ${request.name}`, ['decline', id, request.id]),
          ),
        ),
      ...menu(
        'Answer a question',
        ['question', id],
        [...new Map(questions.map((each) => [each.value, each])).values()],
      ),
      row(...turnControls(visit), ...troubleControls(id, troubles), button('Refresh', ['refresh', id])),
    ],
  };
}

function turnControls({ scene, ruleset, step }: Visit): Control[] {
  const { id, sealed, deadline, view } = scene;
  if (ruleset.chat?.start?.(view)) return [button('Start the game', ['start', id, step], 'primary')];
  const preview = sealed ? [button('Preview the turn', ['preview', id], 'primary')] : [];
  if (deadline === null || deadline.state === 'idle') return preview;
  const mark = markOf([step, deadline]);
  const isTicking = deadline.state === 'running' || deadline.state === 'held';
  return [
    ...preview,
    isTicking ? button('Extend by a day', ['extend', id, mark]) : button('Resume the clock', ['resume', id, mark]),
  ];
}

function troubleControls(id: string, troubles: Trouble[]): Control[] {
  if (troubles.every(({ deliveries }) => deliveries.length === 0)) return [];
  const mark = markOf(troubles);
  return [button('Send posts again', ['resend', id, mark]), button('Dismiss posts', ['dismiss', id, mark])];
}

/** A button on the desk. `act` says what it did, and the desk is then drawn afresh. */
function onDesk(act: (visit: Visit, detail: string) => Promise<string | undefined>): Action {
  return {
    answers: 'rewrite',
    async run(asker, { details: [detail = ''] }) {
      const visit = await asker.visit('referee');
      const headline = await act(visit, detail);
      return deskOf(await visit.again(), headline);
    },
  };
}

function onClock(done: string, act: (visit: Visit, stepToken: string) => Promise<unknown>): Action {
  return onDesk(async (visit, mark) => {
    if (mark !== markOf([visit.step, visit.scene.deadline])) return CHANGED;
    await act(visit, visit.scene.stepToken);
    return done;
  });
}

function onTroubles(action: 'retry' | 'dismiss', done: string): Action {
  return onDesk(async (visit, mark) => {
    const troubles = await visit.call('GET /api/campaigns/:id/deliveries/troubles');
    if (mark !== markOf(troubles)) return CHANGED;
    for (const [part, { destination, deliveries }] of troubles.entries()) {
      const body = { destination, numbers: deliveries.map(({ number }) => number), action };
      await visit.call('POST /api/campaigns/:id/deliveries/troubles', { body, part });
    }
    return done;
  });
}

const desk: Action = { answers: 'private', run: async (asker) => deskOf(await asker.visit('referee')) };

export const DESK: Feature = {
  commands: [{ name: 'desk', summary: 'Referee: see who has filed, and answer requests', ...desk }],

  controls: {
    desk,
    refresh: onDesk(async () => undefined),
    approve: onDesk(async (visit, request) => {
      const { name } = await visit.call('POST /api/campaigns/:id/seat-requests/:request/approve', {
        params: { request },
      });
      return `${name} has a seat.`;
    }),
    decline: onDesk(async (visit, request) => {
      const { name } = await visit.call('POST /api/campaigns/:id/seat-requests/:request/decline', {
        params: { request },
      });
      return `You declined ${name}.`;
    }),
    start: onDesk(async (visit, step) => {
      visit.requireStep(step);
      const body = { command: visit.chat.start?.(visit.scene.view), step: visit.scene.stepToken };
      await visit.call('POST /api/campaigns/:id/commands', { body });
      return 'The game has started.';
    }),
    extend: onClock('The deadline is a day later.', (visit, step) =>
      visit.call('POST /api/campaigns/:id/deadlines/extend', { body: { by: '1 day', step } }),
    ),
    resume: onClock('The clock is running again.', (visit, step) =>
      visit.call('POST /api/campaigns/:id/deadlines/resume', { body: { step } }),
    ),
    resend: onTroubles('retry', 'They are queued again.'),
    dismiss: onTroubles('dismiss', 'They are dismissed.'),
    question: {
      answers: 'form',
      async run(asker, { details: [mark = ''] }) {
        const visit = await asker.visit('referee');
        const label = 'Your answer, or nothing to let it pass';
        const field = { name: 'text', label, hint: questionMarked(visit, mark).text, isLong: true };
        return form('Answer a question', ['answer', visit.scene.id, mark], [field]);
      },
    },
    answer: {
      answers: 'private',
      async run(asker, { typed, details: [mark] }) {
        const visit = await asker.visit('referee');
        await visit.call('POST /api/campaigns/:id/commands', {
          body: { command: questionMarked(visit, mark).answer(typed.text) },
        });
        return deskOf(await visit.again(), 'Your answer will be in their next report, and is in their /log now.');
      },
    },
  },
};
