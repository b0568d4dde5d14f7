import { whoOf } from '../../api/links.ts';
import type { Letter } from '../../campaign/index.ts';
import { line } from '../../engine/blocks.ts';
import type { Notice } from '../../engine/notice.ts';
import { refuse } from '../../engine/refusal.ts';
import { joinWords } from '../../language/text.ts';
import { type Action, type Feature, saying } from '../action.ts';
import type { Visit } from '../asker.ts';
import { button, type Form, form, MAX_ROWS, menu, row } from '../controls.ts';

const LETTERS_SHOWN = 5;

/** Among these, an unread letter is shown too, since reading a later one marks it as read. */
const LETTERS_SEARCHED = 100;

/** The others in a letter's conversation. */
function othersIn({ from, to }: Letter, { scene }: Visit): string {
  if (to === 'everyone') return to;
  return joinWords([from, ...to].flatMap(({ id, name }) => (id === whoOf(scene.viewer) ? [] : name)));
}

function noticeOf({ from, to, stage, text, inCharacter, offers }: Letter): Notice {
  const readers = to === 'everyone' ? to : joinWords(to.map(({ name }) => name));
  return {
    topic: 'letter',
    title: `${from.name} to ${readers}`,
    blocks: [
      line(inCharacter ? stage.title : `${stage.title}, out of character`, 'aside'),
      ...text.split(/\n+/).map((paragraph) => line(paragraph)),
      ...offers.map(({ terms, status }) => line(`Attached, and ${status}: ${terms}`)),
    ],
  };
}

async function letterForm(visit: Visit, to: string | undefined): Promise<Form> {
  const { takesOffers } = await visit.call('GET /api/campaigns/:id/mailbox');
  const offer = { name: 'offer', label: 'An offer to attach', hint: 'Written as an order, and filed among yours.' };
  return form(
    `A letter from ${visit.scene.viewerName}`,
    ['send', visit.scene.id],
    [
      { name: 'to', label: 'To', required: true, value: to },
      { name: 'text', label: 'Your letter', hint: 'The referee can read every letter.', required: true, isLong: true },
      { name: 'voice', label: 'Written', choices: [{ value: 'in character' }, { value: 'out of character' }] },
      ...(takesOffers ? [offer] : []),
    ],
  );
}

const letters: Action = {
  answers: 'private',
  async run(asker) {
    const visit = await asker.visit('actor');
    const { id } = visit.scene;
    const recent = await visit.call('GET /api/campaigns/:id/letters', { query: { limit: LETTERS_SEARCHED } });
    const shown = recent.filter(({ unread }, place) => unread || place >= recent.length - LETTERS_SHOWN);
    if (shown.length === 0) return saying('You have no letters. Write one with /letter.');
    const latest = [...new Map(shown.map((letter) => [letter.conversation, letter])).values()];
    const unread = new Map(
      shown.filter((letter) => letter.unread).map(({ conversation, number }) => [conversation, number]),
    );
    for (const [conversation, through] of unread) {
      await visit.call('POST /api/campaigns/:id/letters/read', { body: { conversation, through }, part: through });
    }
    const accepting = shown.flatMap(({ number, from, offers }) =>
      offers.flatMap(({ terms, status }, offer) =>
        status === 'open' && from.id !== whoOf(visit.scene.viewer) && visit.scene.viewer.role === 'player'
          ? [row(button(`Accept: ${terms}`, ['agree', id, visit.step, number, offer], 'success'))]
          : [],
      ),
    );
    const others = latest.map((letter) => ({ label: othersIn(letter, visit), value: letter.conversation }));
    return {
      notices: shown.map(noticeOf),
      rows: [...accepting.slice(1 - MAX_ROWS), ...menu('Write back', ['reply', id], others)],
    };
  },
};

export const LETTERS: Feature = {
  commands: [
    {
      name: 'letter',
      summary: 'Write to other players, or to the referee',
      options: [
        {
          name: 'to',
          label: 'One name or several, or everyone',
          async suggest(asker) {
            const { addressees } = await (await asker.visit('actor')).call('GET /api/campaigns/:id/mailbox');
            return [...addressees.map(({ name }) => name), 'everyone'];
          },
        },
      ],
      answers: 'form',
      run: async (asker, { typed }) => letterForm(await asker.visit('actor'), typed.to),
    },
    { name: 'letters', summary: 'Read your latest letters, and accept what they offer', ...letters },
  ],

  controls: {
    letters,
    reply: {
      answers: 'form',
      async run(asker, { details: [conversation] }) {
        const visit = await asker.visit('actor');
        const [letter] = await visit.call('GET /api/campaigns/:id/letters', { query: { conversation, limit: 1 } });
        return letterForm(visit, othersIn(letter ?? refuse('You have no such letter.'), visit));
      },
    },
    send: {
      answers: 'private',
      async run(asker, { typed: { to = '', text = '', voice, offer } }) {
        const body = { to, text, offer, inCharacter: voice !== 'out of character' };
        await (await asker.visit('actor')).call('POST /api/campaigns/:id/letters', { body });
        return saying(offer ? 'Sent. The offer is among your orders: see /check.' : 'Sent.');
      },
    },
    agree: {
      answers: 'private',
      async run(asker, { details: [step, letter, offer] }) {
        const visit = await asker.visit('player');
        visit.requireStep(step);
        const body = { letter: Number(letter), offer: Number(offer), step: visit.scene.stepToken };
        await visit.call('POST /api/campaigns/:id/orders/accept', { body });
        return saying('Your acceptance is among your orders: see /check.');
      },
    },
  },
};
