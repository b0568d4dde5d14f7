import { line } from '../engine/blocks.ts';
import { type Audience, PUBLIC } from '../engine/notice.ts';
import { type Actor, type Player, REFEREE, type Viewer } from '../engine/people.ts';
import { refuse } from '../engine/refusal.ts';
import type { EntryHeader } from '../store/entry.ts';
import { selectLastStanding } from '../store/headers.ts';
import { selectNotices } from '../store/notices.ts';
import type { Receipt } from './answers.ts';
import type { Head } from './head.ts';
import type { Journal } from './journal.ts';
import { Forbidden } from './refusals.ts';
import type { Write } from './requests.ts';
import { gameToRestore } from './rollback.ts';
import { write } from './write.ts';

export function undo(journal: Journal, actor: Actor, request: Write): Promise<Receipt> {
  const { ruleset } = journal;
  return write(journal, { action: 'undo', actor, request }, async (change) => {
    const last = await selectLastStanding(journal.db, journal.id);
    if (actor.role === 'player' && !actor.byReferee) checkOwnUndo(journal, actor, last);
    if (!last) refuse('There is nothing to undo.');

    const restores = last.sequence - 1;
    const game = await gameToRestore(journal, change.head, restores);
    // Undoing a secret must not show in anyone else's step token.
    const inPlainSight = last.left !== null || ruleset.stage(game.state).step !== last.stage.step;
    const audience = inPlainSight ? PUBLIC : await witnessesOf(journal, last);
    const reason = request.reason?.trim();
    const who = change.nameOf(actor.role === 'player' && actor.byReferee ? REFEREE : actor);
    const notice = {
      topic: 'undo',
      blocks: [line(`${who} took back an action${reason ? `: ${reason}` : '.'}`, 'aside')],
    };
    const text = `Undo entry ${last.sequence}${last.text ? `: ${last.text}` : ''}`;
    const epoch = change.head.epoch + (inPlainSight ? 1 : 0);
    change.append('undo', actor, { game, told: [{ audience, notice }] }, { text, restores, epoch });
    return change.receipt(actor);
  });
}

/** For a player it looks only at their own actions, so that it gives away nobody's secret move. */
export async function mayUndo({ db, id, ruleset }: Journal, head: Head, viewer: Viewer): Promise<boolean> {
  if (viewer.role === 'referee') return (await selectLastStanding(db, id)) !== null;
  if (viewer.role === 'spectator' || ruleset.sealed) return false;
  const own = await selectLastStanding(db, id, viewer.seat);
  return own?.rolls.length === 0 && own.stage.step === ruleset.stage(head.game.state).step;
}

function checkOwnUndo({ ruleset }: Journal, { seat }: Player, last: EntryHeader | null): void {
  if (ruleset.sealed) throw new Forbidden('In this game only the referee undoes. File your orders again instead.');
  if (last?.actor.role !== 'player' || last.actor.seat !== seat) {
    throw new Forbidden('The last action was not yours, so only the referee can undo it.');
  }
  if (last.rolls.length > 0) throw new Forbidden('Only the referee undoes a roll.');
}

/** Those who knew of an entry: its actor, and whoever was told. */
async function witnessesOf({ db, id }: Journal, { sequence, actor }: EntryHeader): Promise<Audience> {
  const told = await selectNotices(db, id, REFEREE, { after: sequence - 1, through: sequence });
  if (told.some(({ audience }) => audience === 'public')) return PUBLIC;
  const seats = told.flatMap(({ audience }) => audience);
  return [...new Set(actor.role === 'player' ? [actor.seat, ...seats] : seats)];
}
