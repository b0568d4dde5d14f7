import { RollNeeded } from '../engine/dice.ts';
import { type Actor, REFEREE } from '../engine/people.ts';
import { attempt, Refusal, refuse } from '../engine/refusal.ts';
import { byteLength } from '../language/text.ts';
import { houseRulesCommand } from '../packs/format.ts';
import { commandLines, MAX_SCRIPT_BYTES } from '../script/script.ts';
import type { DieNeeded, Receipt, SeatReceipt } from './answers.ts';
import { Change } from './change.ts';
import { checkFilingSize } from './filing.ts';
import type { Journal } from './journal.ts';
import { letterInLine, sendPostedLetters, sendTypedLetters } from './letters/written.ts';
import { Forbidden, LineRefused } from './refusals.ts';
import type { Instruction, Submission, WithDice, Write } from './requests.ts';
import { isLarge, MAX_LIGHT_TEXT } from './workers.ts';
import { write } from './write.ts';

/** Each die asked for costs a trial run, so a longer handful is asked for in parts. */
const MAX_DICE_AT_ONCE = 20;

export function submit(journal: Journal, actor: Actor, request: Submission): Promise<Receipt> {
  return write(journal, { action: 'submit', actor, request }, async (change, effects) => {
    const before = change.state;
    await journal.runtime.workers.run(change, isHeavy(change, actor, request), carryOut, actor, request);
    await sendPostedLetters(change, effects, before);
    const isTyped = 'text' in request && !filesOrders(change, actor);
    const sent = isTyped ? await sendTypedLetters(change, effects, actor, request.text) : [];
    const receipt = change.receipt(actor);
    return { ...receipt, notices: [...receipt.notices, ...sent] };
  });
}

export function openSeat(journal: Journal, request: Write): Promise<SeatReceipt> {
  return write(journal, { action: 'open seat', actor: REFEREE, request }, (change) => {
    const { seat, command } = journal.ruleset.openSeat(change.state);
    change.play(REFEREE, command, { text: 'Open a seat' });
    return { ...change.receipt(REFEREE), seat };
  });
}

export async function diceNeeded(
  journal: Journal,
  actor: Actor,
  request: Instruction & WithDice,
): Promise<DieNeeded[]> {
  const trial = await journal.trial(actor);
  // It may run the command forty times.
  return journal.runtime.workers.run(trial, true, findDice, actor, request);
}

function filesOrders({ ruleset }: Change, actor: Actor): boolean {
  return ruleset.sealed !== undefined && actor.role === 'player';
}

function isHeavy(change: Change, actor: Actor, request: Instruction): boolean {
  if (JSON.stringify({ ...request, dice: undefined }).length > MAX_LIGHT_TEXT) return true;
  if (filesOrders(change, actor) && 'text' in request) return false;
  return isLarge(change) || ('text' in request && commandLines(request.text).length > 1);
}

/** Asks for several dice of one occasion together, so long as low rolls and high rolls both lead to them. */
export function findDice({ ruleset, head }: Change, actor: Actor, request: Instruction & WithDice): DieNeeded[] {
  function after(more: number[]): DieNeeded | Refusal | null {
    const dice = [...(request.dice ?? []), ...more];
    const result = attempt(() => carryOut(new Change(ruleset, head, head.at), actor, { ...request, dice }));
    if (result instanceof RollNeeded) return { sides: result.sides, key: result.key, purpose: result.purpose };
    return result instanceof Refusal ? result : null;
  }

  const first = after([]);
  if (first instanceof Refusal) throw first;
  if (!first) return [];
  const needed = [first];
  while (needed.length < MAX_DICE_AT_ONCE) {
    const low = after(needed.map(() => 1));
    const high = after(needed.map(({ sides }) => sides));
    if (!isDie(low) || !isDie(high) || low.sides !== high.sides) break;
    if (low.key !== first.key || high.key !== first.key) break;
    needed.push(low);
  }
  return needed;
}

function isDie(result: DieNeeded | Refusal | null): result is DieNeeded {
  return result !== null && !(result instanceof Refusal);
}

export function carryOut(change: Change, actor: Actor, request: Instruction & WithDice): void {
  const { dice } = request;
  const isFiling = filesOrders(change, actor);
  const isOwnFiling = isFiling && actor.role === 'player' && !actor.byReferee;
  if (isOwnFiling && dice) throw new Forbidden('In this game only the referee types in dice.');
  if ('pack' in request) change.playPack(actor, request.pack);
  else if ('changes' in request) change.play(actor, houseRulesCommand(request.changes));
  else if (!('text' in request)) change.play(actor, asRead(change, actor, request.command), { dice });
  else if (isFiling) playText(change, actor, checkFilingSize(request.text), dice);
  else playLines(change, actor, request.text, dice);
}

/** A filing carries its own reading, and a sender's word is not taken for that. */
function asRead({ ruleset: { sealed }, state }: Change, actor: Actor, command: unknown): unknown {
  const post = sealed?.postIn?.(command);
  if (!sealed || !post || actor.role !== 'player') return command;
  checkFilingSize(post.text);
  return { ...Object(command), ...Object(sealed.file(state, actor.seat, post)) };
}

function playLines(change: Change, actor: Actor, text: string, dice: WithDice['dice']): void {
  if (byteLength(text) > MAX_SCRIPT_BYTES) refuse('That is too long: typed commands may be at most 2 MB.');
  const lines = commandLines(text);
  if (lines.length === 0) refuse('Type a command.');
  if (lines.length > 1 && dice) refuse('Typed dice go with one command at a time.');
  for (const line of lines) {
    // A letter is only checked here. It is no part of the game, and `submit` sends it.
    const result = attempt(() => letterInLine(change, actor, line.text) ?? playText(change, actor, line.text, dice));
    if (!(result instanceof Refusal)) continue;
    throw lines.length === 1 ? result : new LineRefused(line.number, result.message);
  }
}

function playText(change: Change, actor: Actor, text: string, dice: WithDice['dice']): void {
  change.play(actor, change.ruleset.read(change.state, actor, text), { text, dice });
}
