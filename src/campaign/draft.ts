import { line } from '../engine/blocks.ts';
import { addressOf } from '../engine/dice.ts';
import type { Game } from '../engine/game.ts';
import { REFEREE_ONLY } from '../engine/notice.ts';
import { REFEREE } from '../engine/people.ts';
import { refuse } from '../engine/refusal.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { type Outcome, run } from '../engine/run.ts';
import { joinWords } from '../language/text.ts';
import { selectStandingAfter } from '../store/headers.ts';
import type { Draft, Receipt } from './answers.ts';
import type { Change } from './change.ts';
import { addResolution, sealedOrdersOf } from './filing.ts';
import { asStored, type Head } from './head.ts';
import type { Journal } from './journal.ts';
import { Stale } from './refusals.ts';
import { toldSoFar } from './reports.ts';
import type { Overrule, Resolution, WithDice } from './requests.ts';
import { digest } from './secrets.ts';
import { isLarge } from './workers.ts';
import { write } from './write.ts';

/** To say whose orders changed since a draft. A page may have been left open for many turns. */
const MAX_CHANGES_READ = 200;

export async function preview(journal: Journal, { dice }: WithDice): Promise<Draft> {
  const trial = await journal.trial();
  const draft = await journal.runtime.workers.run(trial, isLarge(trial), draftOf, dice);
  const earlier = await toldSoFar(journal, trial.head.sequence);
  return { basis: basisOf(journal, trial.head, dice), ...draft, told: [...earlier, ...draft.told] };
}

export function draftOf({ ruleset, head, state }: Change, dice: WithDice['dice']): Omit<Draft, 'basis'> {
  const { game, told, rolls } = resolution(ruleset, head.game, dice);
  return asStored({
    from: ruleset.stage(state),
    to: ruleset.stage(game.state),
    seats: ruleset.seats(state),
    proposals: ruleset.sealed?.proposals?.(state) ?? [],
    told,
    rolls,
    overrules: head.game.dice.overrules,
    view: ruleset.view(game.state, REFEREE),
  });
}

export function resolve(journal: Journal, request: Resolution): Promise<Receipt> {
  const { basis, dice } = request;
  return write(journal, { action: 'resolve', actor: REFEREE, request }, async (change) => {
    if (basis !== undefined && basis !== basisOf(journal, change.head, dice)) {
      throw new Stale(`${await changesSince(journal, basis)} Nothing was published: look at the new draft first.`);
    }
    await addResolution(journal, change, 'resolve', dice);
    return change.receipt(REFEREE);
  });
}

export function overrule(journal: Journal, request: Overrule): Promise<Receipt> {
  const { address, value } = request;
  return write(journal, { action: 'overrule', actor: REFEREE, request }, async (change) => {
    const { workers } = journal.runtime;
    const { game } = change.head;
    const overrules = new Map(Object.entries(game.dice.overrules));
    if (value !== null) overrules.set(address, await workers.run(change, isLarge(change), checkDie, address, value));
    else if (!overrules.delete(address)) refuse(`The die "${address}" has not been set.`);

    const text = value === null ? `Leave the die "${address}" to chance` : `Set the die "${address}" to ${value}`;
    const reason = request.reason?.trim();
    const notice = { topic: 'overrule', blocks: [line(reason ? `${text}: ${reason}` : `${text}.`)] };
    const dice = { ...game.dice, overrules: Object.fromEntries(overrules) };
    change.append('die', REFEREE, { game: { ...game, dice }, told: [{ audience: REFEREE_ONLY, notice }] }, { text });
    return change.receipt(REFEREE);
  });
}

function resolution(ruleset: Ruleset, game: Game, dice?: WithDice['dice']): Outcome {
  return run(ruleset, game, REFEREE, sealedOrdersOf(ruleset).resolve, { dice });
}

export function checkDie({ ruleset, head }: Change, address: string, value: number): number {
  const { rolls } = resolution(ruleset, head.game);
  const { sides } = rolls.find((roll) => addressOf(roll) === address) ?? refuse(`The draft has no die "${address}".`);
  if (Number.isInteger(value) && value >= 1 && value <= sides) return value;
  return refuse(`The die "${address}" is a d${sides}, so it cannot show ${value}.`);
}

/** Rules are pure, so the same entry and the same typed dice always give the same turn. */
function basisOf(journal: Journal, head: Head, dice: WithDice['dice']): string {
  return `${head.sequence}-${digest([journal.id, dice ?? null]).slice(0, 8)}`;
}

async function changesSince(journal: Journal, basis: string): Promise<string> {
  const sequence = /^(\d{1,9})-/.exec(basis)?.[1];
  const headers = sequence ? await selectStandingAfter(journal.db, journal.id, Number(sequence), MAX_CHANGES_READ) : [];
  const players = new Set(headers.filter(({ actor }) => actor.role === 'player').map(({ who }) => who));
  if (players.size > 0) return `Orders changed since that draft, for ${joinWords([...players])}.`;
  return 'That draft is not of the game as it now stands.';
}
