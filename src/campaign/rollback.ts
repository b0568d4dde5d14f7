import { dequal } from 'dequal';
import { summaryOf } from '../commands/describe.ts';
import { line } from '../engine/blocks.ts';
import { newDiceBox } from '../engine/dice.ts';
import { type Notice, PUBLIC } from '../engine/notice.ts';
import { REFEREE } from '../engine/people.ts';
import { attempt, Refusal, refuse } from '../engine/refusal.ts';
import { run } from '../engine/run.ts';
import { joinWords } from '../language/text.ts';
import type { EntryHeader } from '../store/entry.ts';
import { selectStandingAfter, selectTurnings, type Turning } from '../store/headers.ts';
import type { Receipt, RollbackItem, RollbackPlan } from './answers.ts';
import type { Change } from './change.ts';
import type { Head } from './head.ts';
import type { Journal } from './journal.ts';
import { NotFound, Stale } from './refusals.ts';
import type { Rollback, RollbackChoices } from './requests.ts';
import { gameToRestore, isFiling, returnedOrders } from './restore.ts';
import { newSecret } from './secrets.ts';
import { slices } from './slices.ts';
import { isSettingAside } from './thread/file.ts';
import { write } from './write.ts';

const DICE_NEWS = {
  unchanged: 'The dice are unchanged.',
  rerolled: 'The dice have been drawn anew.',
  unscripted: "The script's dice could be foreseen, so secret dice take their place.",
};

export function rollback(journal: Journal, request: Rollback): Promise<Receipt> {
  return write(journal, { action: 'rollback', actor: REFEREE, request }, async (change) => {
    const reason = request.reason.trim() || refuse('Give a reason for the rollback. Everyone will read it.');
    if (request.basis !== undefined && request.basis !== `${change.head.sequence}`) {
      throw new Stale(
        'More has happened since you saw what would go. Nothing was rolled back: look at the list again.',
      );
    }
    await goBack(journal, change, request, reason);
    return change.receipt(REFEREE);
  });
}

/** It is the rollback itself, made in memory and not stored. */
export async function previewRollback(journal: Journal, choices: RollbackChoices): Promise<RollbackPlan> {
  const change = await journal.trial();
  const basis = `${change.head.sequence}`;
  const items = await goBack(journal, change, choices, '');
  return { basis, to: journal.ruleset.stage(change.state), items };
}

async function goBack(
  journal: Journal,
  change: Change,
  choices: RollbackChoices & Pick<Rollback, 'reroll'>,
  reason: string,
): Promise<RollbackItem[]> {
  const present = change.head;
  const restores = await targetOf(journal, present, choices.to);
  const undone = await selectStandingAfter(journal.db, journal.id, restores);
  const restored = await gameToRestore(journal, present, undone, restores);
  const game = choices.reroll ? { ...restored.game, dice: newDiceBox(newSecret()) } : restored.game;
  const { title } = journal.ruleset.stage(game.state);
  const dice = choices.reroll ? 'rerolled' : restored.dice;
  const text = `Roll back to ${title}${choices.reroll ? ', with new dice' : ''}`;
  const told = [{ audience: PUBLIC, notice: announcement(title, reason, DICE_NEWS[dice]) }];
  change.append('rollback', REFEREE, { game, told }, { text, restores, epoch: present.epoch + 1 });

  const items = await keepWhatLasts(journal, change, undone, choices);
  const isDropped = (_entry: EntryHeader, place: number): boolean => items[place]?.fate !== 'kept';
  told.push(...(await returnedOrders(journal, present, change.head, undone, undone.filter(isDropped))));
  return withFilingsTogether(items, undone);
}

/** Plays again, on the restored game, each entry that did not depend on what is being taken back. */
async function keepWhatLasts(
  journal: Journal,
  change: Change,
  undone: EntryHeader[],
  { to, drop = [] }: RollbackChoices,
): Promise<RollbackItem[]> {
  const { ruleset } = journal;
  const { step } = ruleset.stage(change.state);
  const seats = ruleset.seats(change.state);
  const named = to && 'before' in to ? to.before : null;
  const items: RollbackItem[] = [];
  for await (const entry of slices(undone)) {
    const isOrders = isFiling(ruleset, entry);
    // A referee who goes back for one entry has no quarrel with the orders filed since, for the same step.
    const lasts = isOrders ? named !== null && entry.stage.step === step : isLasting(journal, entry);
    const optional = lasts && entry.sequence !== named;
    const isWanted = optional && drop !== 'all' && !drop.includes(entry.sequence);
    const obstacle = isWanted ? await playAgain(journal, change, entry) : null;
    const fate = isWanted && obstacle === null ? 'kept' : isOrders ? 'returned' : 'dropped';
    items.push({ entry: entry.sequence, text: summaryOf(entry, ruleset, seats), fate, optional, obstacle });
  }
  return items;
}

function isLasting({ ruleset }: Journal, entry: EntryHeader): boolean {
  return entry.kind === 'command' && (isSettingAside(entry) || (ruleset.isLasting?.(entry.command) ?? false));
}

/** With the dice that it rolled before. Returns what stands in its way, if anything does. */
async function playAgain(journal: Journal, change: Change, entry: EntryHeader): Promise<string | null> {
  const { ruleset } = journal;
  const { actor, command, rolls, text, post, reason } = entry;
  if (isSettingAside(entry)) {
    change.append('command', actor, { game: change.head.game, patch: [] }, { text, post, reason });
    return null;
  }
  const seatsIn = (state: object): string[] => ruleset.seats(state).map(({ id }) => id);
  if (actor.role === 'player' && !seatsIn(change.state).includes(actor.seat)) return 'Their seat is gone.';
  const dice = rolls.length > 0 ? rolls.map(({ value }) => value) : undefined;
  const outcome = attempt(() => run(ruleset, change.head.game, actor, command, { dice }));
  if (outcome instanceof Refusal) return outcome.message;

  // Links go by a seat's id, so a newcomer who came back under another id would hand their realm to someone else.
  if (!isFiling(ruleset, entry) && !dequal(seatsIn(outcome.game.state), seatsIn(change.state))) {
    const { game } = await journal.headAt(entry.sequence);
    if (!dequal(seatsIn(outcome.game.state), seatsIn(game.state)))
      return 'It follows a change of seats that is not kept.';
  }
  change.record(actor, outcome, { text, post, reason });
  change.newSeats.length = 0;
  return null;
}

/** One item for all the orders that go back to their players from one step. */
function withFilingsTogether(items: RollbackItem[], undone: EntryHeader[]): RollbackItem[] {
  const steps = new Map<string, { item: RollbackItem; names: Set<string> }>();
  return items.filter((item, place) => {
    const entry = undone[place];
    if (!entry || item.fate !== 'returned' || item.optional) return true;
    const step = steps.get(entry.stage.step) ?? { item, names: new Set() };
    steps.set(entry.stage.step, step);
    step.item.text = `Orders for ${entry.stage.title} from ${joinWords([...step.names.add(entry.who)])}`;
    return step.item === item;
  });
}

/** The entry whose game comes back. */
async function targetOf(journal: Journal, head: Head, to: Rollback['to']): Promise<number> {
  if (to && 'before' in to) return beforeEntry(journal, to.before);
  const turnings = await selectTurnings(journal.db, journal.id);
  if (!journal.ruleset.sealed || to?.fromStart) {
    return to ? startOf(journal, head, turnings, to.stage) : (turnings.at(-1)?.sequence ?? 1);
  }
  const resolution = to ? turnings.find(({ left }) => left?.number === to.stage) : turnings.at(-1);
  if (resolution) return resolution.sequence - 1;
  const { title } = journal.ruleset.stage(head.game.state);
  throw new NotFound(
    `${to ? `Turn ${to.stage} has not been` : 'Nothing has been'} resolved. The game stands at ${title}.`,
  );
}

async function beforeEntry({ db, id }: Journal, sequence: number): Promise<number> {
  const [first] = await selectStandingAfter(db, id, sequence - 1, 1);
  if (first?.sequence !== sequence) throw new NotFound(`Entry ${sequence} is not an action that can be taken back.`);
  return sequence - 1;
}

function startOf({ ruleset }: Journal, head: Head, turnings: Turning[], number: number): number {
  const present = ruleset.stage(head.game.state);
  if ((turnings[0]?.left ?? present).number === number) return 1;
  const opening = turnings.find(({ stage }) => stage.number === number);
  if (!opening) throw new NotFound(`The game has had no stage ${number}. It stands at ${present.title}.`);
  return opening.sequence;
}

function announcement(title: string, reason: string, dice: string): Notice {
  return {
    topic: 'rollback',
    title: 'Rolled back',
    pin: 'first',
    blocks: [line(`The referee rolled the game back to ${title}. ${dice}`, 'warning'), line(`Reason: ${reason}`)],
  };
}
