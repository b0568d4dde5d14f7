import { describeProposal, isOpenProposal } from '../../engine/amendments.ts';
import { line, listed } from '../../engine/blocks.ts';
import type { Decision } from '../../engine/chat.ts';
import type { CheckedLine, OrderCheck, Verdict } from '../../engine/sealed-orders.ts';
import { counted } from '../../language/text.ts';
import type { Reply } from '../action.ts';
import { markOf, type Visit } from '../asker.ts';
import { button, MAX_ROWS, menu, type Purpose, type Row, row } from '../controls.ts';

// A player's order check, as a private message with its controls.

/** The two menus and the last row take the others. Those that do not fit come up as these are settled. */
const PROPOSALS_AT_ONCE = MAX_ROWS - 3;

/** A row holds five buttons, and one of them dismisses. */
const GUESSES_AT_ONCE = 4;

const SIGNS: Record<Verdict, string> = {
  ok: '✅',
  conditional: '🤝',
  failed: '❌',
  proposed: '❓',
  unreadable: '⚠️',
  letter: '✉️',
  story: '',
};

export function guessesAt({ proposed, alternatives }: CheckedLine): string[][] {
  return [proposed, ...alternatives];
}

/** A blank post files nothing, so its check is of all that has been filed. */
export function checkFiled(visit: Visit): Promise<OrderCheck> {
  return visit.call('POST /api/campaigns/:id/orders/check', { body: { text: '' } });
}

export function hasFiled({ lines }: OrderCheck): boolean {
  return lines.some(({ from, verdict }) => from === 'filed' && verdict !== 'story');
}

/** Those that no filed order answers yet. */
function openDecisions({ chat, scene }: Visit, { lines }: OrderCheck): Decision[] {
  const filed = new Set(lines.flatMap(({ verdict, reading }) => (verdict === 'failed' ? [] : [reading])));
  return (chat.orders?.decisions(scene.view) ?? []).filter(
    ({ answers }) => !answers.some(({ order }) => filed.has(order)),
  );
}

/** `headline` says what has just been done. */
export async function checkReply(visit: Visit, headline?: string): Promise<Reply> {
  const check = await checkFiled(visit);
  const { stage, name, deadline, letters } = visit.scene;
  const open = check.lines.filter(isOpenProposal);
  const decisions = openDecisions(visit, check);
  const describe = (each: CheckedLine): string[] =>
    each.verdict === 'story' ? each.warnings.map((text) => `"${each.text}": ${text}`) : [describeLine(each, open)];
  const story = check.lines.filter(({ verdict, amended }) => verdict === 'story' && !amended).length;
  const outlook = [
    ...(story > 0 ? [line(`Read as story, and not as orders: ${counted(story, 'sentence')}.`, 'aside')] : []),
    ...check.warnings.map((warning) => line(warning, 'warning')),
    line(`You will have ${check.left} left${check.forecast ? `, and ${check.forecast} as the next turn opens` : ''}.`),
    ...(open.length > 0 ? [line('A guess runs only if you accept it.', 'warning')] : []),
    ...(letters?.unread ? [line(`You have ${counted(letters.unread, 'letter')} to read, at /letters.`)] : []),
    line(standingOf(visit)),
  ];
  return {
    title: `${name}: ${stage.title}`,
    notices: [
      ...(headline ? [{ topic: 'check', blocks: [line(headline)] }] : []),
      ...listed('check', 'Your orders', check.lines.filter(({ from }) => from !== 'standing').flatMap(describe)),
      ...listed('check', 'In force already', check.lines.filter(({ from }) => from === 'standing').flatMap(describe)),
      ...listed(
        'check',
        'Waiting for your answer',
        decisions.map(({ text }) => text),
      ),
      { topic: 'check', blocks: outlook },
    ],
    dueAt: deadline?.state === 'running' ? deadline.dueAt : null,
    rows: controlsFor(visit, check, decisions),
  };
}

function standingOf({ chat, scene }: Visit): string {
  const status = chat.orders?.status(scene.view);
  if (status === 'ready') return 'You are ready. You can still change your orders until the turn is resolved.';
  if (status === 'passed') return 'You have passed.';
  if (status === 'saved') return 'Saved, and will run as it stands. Press Ready once you have finished.';
  return status === 'idle' ? 'Nothing is wanted of you now.' : 'You have filed nothing yet.';
}

function describeLine(checked: CheckedLine, open: CheckedLine[]): string {
  const { verdict, text, reading, answer, cost, warnings } = checked;
  const number = open.indexOf(checked) + 1;
  const said = number > 0 ? `${number}: ${describeProposal(checked)}` : `${reading ?? `"${text}"`}: ${answer}`;
  return [SIGNS[verdict], said, cost && `(${cost})`, ...warnings].filter(Boolean).join(' ');
}

/** Each control carries the step and the check's basis, and names a line by its place in that check. */
function controlsFor({ scene, step }: Visit, check: OrderCheck, decisions: Decision[]): Row[] {
  const purpose = (action: string, ...details: number[]): Purpose => [
    action,
    scene.id,
    step,
    check.basis ?? '',
    ...details,
  ];
  const proposals = check.lines
    .filter(isOpenProposal)
    .slice(0, PROPOSALS_AT_ONCE)
    .map((open, index) => {
      const place = check.lines.indexOf(open);
      const guesses = guessesAt(open)
        .slice(0, GUESSES_AT_ONCE)
        .map((orders, guess) =>
          button(`Accept ${index + 1}: ${orders.join('; ')}`, purpose('accept', place, guess), 'success'),
        );
      return row(...guesses, button(`Dismiss ${index + 1}`, purpose('remove', place)));
    });
  const removable = check.lines.flatMap((each, place) =>
    each.part !== null && each.verdict !== 'story' && !isOpenProposal(each)
      ? [{ label: each.reading ?? each.text, value: `${place}` }]
      : [],
  );
  const answers = decisions.flatMap((decision) =>
    decision.answers.map(({ order, ...shown }) => [order, { ...shown, value: markOf(order) }] as const),
  );
  return [
    ...proposals,
    ...menu('Give an answer', purpose('decide'), [...new Map(answers).values()]),
    ...menu('Take an order out', purpose('remove'), removable),
    row(
      ...(hasFiled(check) ? [button('Ready', purpose('ready'), 'primary')] : []),
      button('Write orders', ['write', scene.id]),
      button(
        hasFiled(check) ? 'Pass, and discard these' : 'Pass',
        purpose('pass'),
        hasFiled(check) ? 'danger' : 'plain',
      ),
    ),
  ];
}
