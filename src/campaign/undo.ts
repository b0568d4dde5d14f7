import { line } from '../engine/blocks.ts';
import { type Audience, PUBLIC } from '../engine/notice.ts';
import { type Actor, type Player, REFEREE, type Viewer } from '../engine/people.ts';
import { refuse } from '../engine/refusal.ts';
import { selectLastStanding } from '../store/deeds.ts';
import type { Deed } from '../store/entry.ts';
import { selectNotices } from '../store/notices.ts';
import type { Receipt } from './answers.ts';
import type { Book } from './book.ts';
import type { Head } from './head.ts';
import { Forbidden } from './refusals.ts';
import type { Write } from './requests.ts';
import { gameToRestore } from './rollback.ts';
import { write } from './write.ts';

export function undo(book: Book, actor: Actor, request: Write): Promise<Receipt> {
  const { ruleset } = book;
  return write(book, { action: 'undo', actor, request }, async (change) => {
    const last = await selectLastStanding(book.db, book.id);
    if (actor.role === 'player' && !actor.byReferee) checkOwnUndo(book, actor, last);
    if (!last) refuse('There is nothing to undo.');

    const restores = last.sequence - 1;
    const game = await gameToRestore(book, change.head, restores);
    // Undoing a secret must not show in anyone else's step token.
    const inPlainSight = last.left !== null || ruleset.stage(game.state).step !== last.stage.step;
    const audience = inPlainSight ? PUBLIC : await witnessesOf(book, last);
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
export async function mayUndo({ db, id, ruleset }: Book, head: Head, viewer: Viewer): Promise<boolean> {
  if (viewer.role === 'referee') return (await selectLastStanding(db, id)) !== null;
  if (viewer.role === 'spectator' || ruleset.sealed) return false;
  const own = await selectLastStanding(db, id, viewer.seat);
  return own?.rolls.length === 0 && own.stage.step === ruleset.stage(head.game.state).step;
}

function checkOwnUndo({ ruleset }: Book, { seat }: Player, last: Deed | null): void {
  if (ruleset.sealed) throw new Forbidden('In this game only the referee undoes. File your orders again instead.');
  if (last?.actor.role !== 'player' || last.actor.seat !== seat) {
    throw new Forbidden('The last action was not yours, so only the referee can undo it.');
  }
  if (last.rolls.length > 0) throw new Forbidden('Only the referee undoes a roll.');
}

/** Those who knew of a deed: its actor, and whoever was told. */
async function witnessesOf({ db, id }: Book, { sequence, actor }: Deed): Promise<Audience> {
  const told = await selectNotices(db, id, REFEREE, { after: sequence - 1, through: sequence });
  if (told.some(({ audience }) => audience === 'public')) return PUBLIC;
  const seats = told.flatMap(({ audience }) => audience);
  return [...new Set(actor.role === 'player' ? [actor.seat, ...seats] : seats)];
}
