import { describeProposal } from '../../engine/amendments.ts';
import { line } from '../../engine/blocks.ts';
import type { Block } from '../../engine/notice.ts';
import type { CheckedLine, OrderCheck, Verdict } from '../../engine/sealed-orders.ts';
import { capitalise } from '../../language/text.ts';
import { located } from '../../script/script.ts';

/** Where a post stands in what was read. */
export interface Place {
  name: string;
  firstLine: number;
}

const VERDICTS: Record<Verdict, string> = {
  ok: 'OK',
  conditional: 'Conditional',
  failed: 'Fails',
  proposed: 'Proposed',
  unreadable: 'Not understood',
  story: 'Story',
  letter: 'Letter',
};

const TONES: Partial<Record<Verdict, Parameters<typeof line>[1]>> = {
  failed: 'failure',
  unreadable: 'failure',
  proposed: 'warning',
  story: 'aside',
};

/** Each line's answer, written so that it can be pasted back to the player. */
export function answerBlocks(lines: readonly CheckedLine[]): Block[] {
  const worthAnswering = lines.filter(({ from, verdict }) => from === 'post' || verdict !== 'story');
  return worthAnswering.flatMap((checked) => [
    line(answerTo(checked), TONES[checked.verdict]),
    ...checked.warnings.map(warningLine),
  ]);
}

export function outlookBlocks({ warnings, left, forecast }: OrderCheck): Block[] {
  const next = forecast === null ? [] : [line(`Next turn opens with: ${forecast}, not counting new land or battles`)];
  return [...warnings.map(warningLine), line(`Left after these orders: ${left}`), ...next];
}

export function warningLine(text: string): Block {
  return line(`Warning: ${text}`, 'warning');
}

/** A message, with its file and line, for each line of the post that will not run. */
export function faultsOf(check: OrderCheck, { name, firstLine }: Place): string[] {
  return check.lines
    .filter((checked) => checked.from === 'post' && isFault(checked))
    .map(({ line: number, text, answer }) => located(name, firstLine + (number ?? 1) - 1, `"${text}": ${answer}`));
}

function isFault({ verdict }: CheckedLine): boolean {
  return verdict === 'failed' || verdict === 'unreadable';
}

function answerTo(checked: CheckedLine): string {
  const { from, verdict, amended, text, reading, answer, cost, left } = checked;
  if (verdict === 'story') return `${amended ? capitalise(amended) : VERDICTS.story}: ${text}`;
  const source = { post: '', filed: ' (filed before)', standing: ' (standing)' }[from];
  if (verdict === 'proposed') return `${VERDICTS.proposed}${source}: ${describeProposal(checked)} ${answer}`;
  const guess = checked.proposed.length > 0 && `Proposed: "${checked.proposed.join('; ')}".`;
  const price = [cost && `Costs ${cost}.`, left && `Leaves ${left}.`];
  const order = verdict === 'unreadable' ? `"${text}"` : (reading ?? text);
  const parts = [`${VERDICTS[verdict]}${source}: ${order} —`, answer, guess, ...price];
  return parts.filter(Boolean).join(' ');
}
