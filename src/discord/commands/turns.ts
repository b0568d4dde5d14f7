import { everyone, nameOf } from '../../api/links.ts';
import type { Draft, Timetable } from '../../campaign/index.ts';
import { listed } from '../../engine/blocks.ts';
import { inReadingOrder, isAddressedTo, type Notice } from '../../engine/notice.ts';
import { isAwaited, SPECTATOR, type Viewer } from '../../engine/people.ts';
import { describeProposals } from '../../engine/sealed-orders.ts';
import { render } from '../../publish/layout.ts';
import { type Action, type Feature, type Reply, saying } from '../action.ts';
import { button, row } from '../controls.ts';
import { describeSeat } from './desk.ts';

/** The public report is shown, with what would be lost. Every private report is in the file. */
const preview: Action = {
  answers: 'private',
  async run(asker) {
    const visit = await asker.visit('referee');
    const draft = await visit.call('POST /api/campaigns/:id/draft');
    const readers = everyone(draft.seats).filter((reader) => reader !== SPECTATOR);
    const reports = readers.map((reader) =>
      render({ title: nameOf(reader, draft.seats), notices: toldTo(reader, draft) }),
    );
    const cautions = [
      ...listed('draft', 'Not finished', draft.seats.filter(isAwaited).map(describeSeat)),
      ...listed('draft', 'Guesses that will not run', describeProposals(draft.proposals)),
    ];
    return {
      title: `Draft: ${draft.to.title}`,
      notices: [...toldTo(SPECTATOR, draft), ...cautions.map((notice): Notice => ({ ...notice, pin: 'last' }))],
      files: [{ name: 'private-reports.txt', data: Buffer.from(reports.join('\n\n\n')) }],
      rows: [row(button(`Publish ${draft.to.title}`, ['publish', visit.scene.id, visit.step, draft.basis], 'danger'))],
    };
  },
};

function toldTo(reader: Viewer, { told }: Draft): Notice[] {
  return inReadingOrder(told.filter(({ audience }) => isAddressedTo(reader, audience)).map(({ notice }) => notice));
}

function timetableReply({ settings, deadline }: Timetable): Reply {
  const then = settings.atDeadline === 'hold' ? 'the draft waits for you' : 'the turn is published';
  const reply = saying(`Deadlines fall ${settings.cadence}, and then ${then}. Reminders: ${settings.reminders}.`);
  return { ...reply, dueAt: deadline.state === 'running' ? deadline.dueAt : null };
}

export const TURNS: Feature = {
  commands: [
    { name: 'preview', summary: 'Referee: see what resolving the turn would do, and publish it', ...preview },
    {
      name: 'deadlines',
      summary: 'Referee: set when turns are due',
      options: [
        { name: 'when', label: 'Such as "every 3 days at 20:00 Europe/London"', required: true },
        {
          name: 'after',
          label: 'Hold the draft for you, or publish it',
          choices: [{ value: 'hold' }, { value: 'publish' }],
        },
      ],
      answers: 'private',
      async run(asker, { typed }) {
        const atDeadline = typed.after === undefined ? undefined : typed.after === 'publish' ? 'resolve' : 'hold';
        const body = { cadence: typed.when, atDeadline } as const;
        return timetableReply(await (await asker.visit('referee')).call('POST /api/campaigns/:id/deadlines', { body }));
      },
    },
    {
      name: 'extend',
      summary: 'Referee: move the present deadline',
      options: [{ name: 'by', label: 'Such as "12 hours" or "2 days"', required: true }],
      answers: 'private',
      async run(asker, { typed: { by = '' } }) {
        const visit = await asker.visit('referee');
        const { deadline } = await visit.call('POST /api/campaigns/:id/deadlines/extend', { body: { by } });
        return { ...saying('The deadline has moved.'), dueAt: deadline.dueAt };
      },
    },
  ],

  controls: {
    preview,
    publish: {
      answers: 'rewrite',
      async run(asker, { details: [step, basis] }) {
        const visit = await asker.visit('referee');
        visit.requireStep(step);
        const body = { basis, step: visit.scene.stepToken };
        const { stage } = await visit.call('POST /api/campaigns/:id/publish', { body });
        return saying(`Published. It is now ${stage.title}.`);
      },
    },
  },
};
