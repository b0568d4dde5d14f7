import { type Amendment, amendOrdersCommand } from '../../engine/amendments.ts';
import { refuse } from '../../engine/refusal.ts';
import type { CheckedLine, Post } from '../../engine/sealed-orders.ts';
import { joinWords } from '../../language/text.ts';
import { type Action, type Feature, type Reply, saying } from '../action.ts';
import { type Asker, markOf, type Visit } from '../asker.ts';
import { button, form, MAX_FORM_TEXT, MAX_ROWS, row } from '../controls.ts';
import { checkFiled, checkReply, guessesAt } from './check.ts';

/** The form always holds the same post, so sending it again edits that post. */
const FORM_KEY = 'discord form';

async function seatOf(asker: Asker): Promise<Visit> {
  const visit = await asker.visit('player');
  const { ruleset, scene, chat } = visit;
  if (!ruleset.sealed) refuse(`${ruleset.title} is played live, and has no sealed orders. Give commands with /do.`);
  if (chat.joining.fields(scene.view, scene.viewer).length > 0) refuse('First choose who you are, with /join.');
  return visit;
}

/** A post that is edited keeps the guesses that were accepted in it. The player says when they are ready. */
export async function file(visit: Visit, text: string, key?: string): Promise<Reply> {
  const { scene, chat } = visit;
  const amendments = key === undefined || text === '' ? undefined : chat.orders?.filedAs(scene.view, key)?.amendments;
  await send(visit, { text, key, amendments, ready: false });
  return checkReply(await visit.again());
}

async function send(visit: Visit, post: Post): Promise<void> {
  await visit.call('POST /api/campaigns/:id/orders', { body: { ...post, step: visit.scene.stepToken } });
}

const write: Action = {
  answers: 'form',
  async run(asker) {
    const { scene, chat, step } = await seatOf(asker);
    const value = chat.orders?.filedAs(scene.view, FORM_KEY)?.text.slice(0, MAX_FORM_TEXT);
    const hint = 'Write as you please. Only you and the referee can read it.';
    const field = { name: 'text', label: 'Your orders', hint, value, isLong: true };
    return form(`${scene.stage.title}: ${scene.viewerName}`, ['file', scene.id, step], [field]);
  },
};

export const FILE_AS_ORDERS: Action = {
  answers: 'private',
  async run(asker, { message }) {
    if (message?.author !== asker.user) refuse('You can file only a message of your own.');
    if (message.content.trim() === '') refuse('That message has no text. Orders in a file or a picture are not read.');
    const campaigns = (await asker.campaignHere()) === null ? await asker.campaignsFor('player') : [];
    if (campaigns.length > 1) return whichOf(campaigns);
    return file(await seatOf(asker), message.content, `discord message ${message.id}`);
  },
};

/** A message cannot name its campaign, and may be too secret for a campaign's channel. */
function whichOf(campaigns: { id: string; name: string }[]): Reply {
  const names = joinWords(campaigns.map(({ name }) => name));
  return {
    ...saying(`You play in ${names}, so nothing was filed. Copy your message, and paste it into that game's form.`),
    rows: campaigns.slice(0, MAX_ROWS).map(({ id, name }) => row(button(`Write orders for ${name}`, ['write', id]))),
  };
}

/** A control under a check. If the orders have changed since, it does nothing but show them as they are. */
function onCheck(act: (visit: Visit, line: CheckedLine | undefined, details: string[]) => Promise<void>): Action {
  return {
    answers: 'rewrite',
    async run(asker, { details: [step, basis, ...details] }) {
      const visit = await seatOf(asker);
      visit.requireStep(step);
      const filed = await checkFiled(visit);
      if ((filed.basis ?? '') !== basis) {
        return checkReply(visit, 'Your orders have changed since that button was made, so it did nothing.');
      }
      await act(visit, filed.lines[Number(details[0])], details);
      return checkReply(await visit.again());
    },
  };
}

async function amend(visit: Visit, amendment: Amendment): Promise<void> {
  const body = { command: amendOrdersCommand([amendment]), step: visit.scene.stepToken };
  await visit.call('POST /api/campaigns/:id/commands', { body });
}

const check: Action = { answers: 'private', run: async (asker) => checkReply(await seatOf(asker)) };

const GONE = 'That line is no longer there. Look again with /check.';

const WITHDRAWN = 'That has been changed or withdrawn, so nothing was filed. Look again with /check.';

export const ORDERS: Feature = {
  commands: [
    { name: 'orders', summary: 'Write or edit your orders for this turn', ...write },
    {
      name: 'check',
      summary: 'See how your orders read, and say that you are ready',
      ...check,
    },
  ],

  controls: {
    write,
    check,
    file: {
      answers: 'private',
      async run(asker, { typed, details: [step] }) {
        const visit = await seatOf(asker);
        visit.requireStep(step);
        return file(visit, typed.text ?? '', FORM_KEY);
      },
    },
    accept: onCheck((visit, line, [, guess]) => {
      const orders = line && guessesAt(line)[Number(guess)];
      return amend(visit, { type: 'replace', part: line?.part ?? refuse(GONE), orders: orders ?? refuse(GONE) });
    }),
    remove: onCheck((visit, line) => amend(visit, { type: 'remove', part: line?.part ?? refuse(GONE) })),
    decide: onCheck((visit, _line, [mark]) => {
      const answers = visit.chat.orders?.decisions(visit.scene.view).flatMap((decision) => decision.answers);
      const text = answers?.find(({ order }) => markOf(order) === mark)?.order ?? refuse(WITHDRAWN);
      return send(visit, { text, ready: false });
    }),
    ready: onCheck((visit) => send(visit, { text: '', ready: true })),
    pass: onCheck((visit) => send(visit, { text: '', replace: true, ready: true })),
  },
};
