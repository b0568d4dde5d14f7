import { line } from '../engine/blocks.ts';
import { newDiceBox } from '../engine/dice.ts';
import type { Game } from '../engine/game.ts';
import { type Notice, PUBLIC } from '../engine/notice.ts';
import { REFEREE } from '../engine/people.ts';
import { refuse } from '../engine/refusal.ts';
import type { EntryHeader } from '../store/entry.ts';
import { selectStandingAfter, selectTurnings } from '../store/headers.ts';
import type { Receipt } from './answers.ts';
import type { Head } from './head.ts';
import type { Journal } from './journal.ts';
import { NotFound } from './refusals.ts';
import type { Rollback } from './requests.ts';
import { newSecret } from './secrets.ts';
import { write } from './write.ts';

export function rollback(journal: Journal, request: Rollback): Promise<Receipt> {
  return write(journal, { action: 'rollback', actor: REFEREE, request }, async (change) => {
    const reason = request.reason.trim() || refuse('Give a reason for the rollback. Everyone will read it.');
    const restores = await targetOf(journal, change.head, request.to);
    const restored = await gameToRestore(journal, change.head, restores);
    const game = request.reroll ? { ...restored, dice: newDiceBox(newSecret()) } : restored;
    const { title } = journal.ruleset.stage(game.state);
    const told = [{ audience: PUBLIC, notice: announcement(title, reason, request.reroll === true) }];
    const text = `Roll back to ${title}${request.reroll ? ', with new dice' : ''}`;
    change.append('rollback', REFEREE, { game, told }, { text, restores, epoch: change.head.epoch + 1 });
    return change.receipt(REFEREE);
  });
}

/** The game after an entry, with the dice that were next rolled from there, even if a reroll came in between. */
export async function gameToRestore(journal: Journal, present: Head, sequence: number): Promise<Game> {
  const undone = await selectStandingAfter(journal.db, journal.id, sequence);
  if (undone.length === 0) refuse('Nothing has happened since then, so there is nothing to take back.');
  const { game } = await journal.headAt(sequence);
  const nextRoll = undone.find(({ rolls }) => rolls.length > 0);
  const { secret } = (nextRoll ? await journal.headAt(nextRoll.sequence - 1) : present).game.dice;
  return { ...game, dice: { ...game.dice, secret } };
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
  const [first] = await selectStandingAfter(db, id, sequence - 1);
  if (first?.sequence !== sequence) throw new NotFound(`Entry ${sequence} is not an action that can be taken back.`);
  return sequence - 1;
}

function startOf({ ruleset }: Journal, head: Head, turnings: EntryHeader[], number: number): number {
  const present = ruleset.stage(head.game.state);
  if ((turnings[0]?.left ?? present).number === number) return 1;
  const opening = turnings.find(({ stage }) => stage.number === number);
  if (!opening) throw new NotFound(`The game has had no stage ${number}. It stands at ${present.title}.`);
  return opening.sequence;
}

function announcement(title: string, reason: string, rerolled: boolean): Notice {
  const dice = rerolled ? 'The dice have been drawn anew.' : 'The dice are unchanged.';
  return {
    topic: 'rollback',
    title: 'Rolled back',
    pin: 'first',
    blocks: [line(`The referee rolled the game back to ${title}. ${dice}`, 'warning'), line(`Reason: ${reason}`)],
  };
}
