import { summaryOf } from '../commands/describe.ts';
import { hasRefereePowers } from '../commands/play.ts';
import { line } from '../engine/blocks.ts';
import { type Audience, PUBLIC, type Told } from '../engine/notice.ts';
import { type Actor, type Player, REFEREE, type SeatId, type Viewer } from '../engine/people.ts';
import { refuse } from '../engine/refusal.ts';
import { counted } from '../language/text.ts';
import type { EntryHeader } from '../store/entry.ts';
import { selectActionEndingAt, selectLastInStage, selectLastStanding } from '../store/headers.ts';
import { selectNotices } from '../store/notices.ts';
import type { NextUndo, UndoReceipt } from './answers.ts';
import type { Head } from './head.ts';
import type { Journal } from './journal.ts';
import { Forbidden, Stale } from './refusals.ts';
import type { Undo } from './requests.ts';
import { gameToRestore, returnedOrders } from './restore.ts';
import { write } from './write.ts';

/** The entries of one request, oldest first. They are undone together. */
interface Action {
  entries: EntryHeader[];
  first: EntryHeader;
  last: EntryHeader;
}

const MAX_NAMED = 3;

export function undo(journal: Journal, actor: Actor, request: Undo): Promise<UndoReceipt> {
  const { ruleset } = journal;
  return write(journal, { action: 'undo', actor, request }, async (change) => {
    const action = await lastAction(journal);
    if (actor.role === 'player' && !actor.byReferee) checkOwnUndo(journal, actor, action);
    if (!action) refuse('There is nothing to undo.');
    const { entries, first, last } = action;
    const described = describe(journal, change.head, action);
    if (hasRefereePowers(actor)) checkMeant(described, request.entry);

    const present = change.head;
    const restores = first.sequence - 1;
    const { game } = await gameToRestore(journal, present, entries, restores);
    if (!hasRefereePowers(actor) && ruleset.hasRevealed?.(game.state, present.game.state)) {
      throw new Forbidden('Only the referee undoes an action that brought something to light.');
    }
    // Undoing a secret must not show in anyone else's step token.
    const inPlainSight = entries.some(({ left }) => left) || ruleset.stage(game.state).step !== last.stage.step;
    const wasTold = await selectNotices(journal.db, journal.id, REFEREE, { after: restores, through: last.sequence });
    const who = change.nameOf(hasRefereePowers(actor) ? REFEREE : actor);
    const reason = request.reason?.trim();
    const news = [`${who} took back ${inPublic(action, wasTold)}`, ...(reason ? [`Reason: ${reason}`] : [])];
    const notice = { topic: 'undo', blocks: news.map((each) => line(each, 'aside')) };
    const told = [
      { audience: inPlainSight ? PUBLIC : witnessesOf(action, wasTold), notice },
      ...(await returnedOrders(journal, present, { ...present, game }, entries)),
    ];
    const text = `Undo entry ${first.sequence}: ${described.text}`;
    change.append('undo', actor, { game, told }, { text, restores, epoch: present.epoch + (inPlainSight ? 1 : 0) });
    return { ...change.receipt(actor), undone: described.text };
  });
}

/** For a player it looks only at their own actions, so that it gives away nobody's secret move. */
export async function nextUndo(journal: Journal, viewer: Actor): Promise<NextUndo | null> {
  const head = await journal.headFor(viewer);
  if (!(await mayUndo(journal, head, viewer))) return null;
  const action = await lastAction(journal, viewer.role === 'player' ? viewer.seat : undefined);
  const described = action && describe(journal, head, action);
  return described && viewer.role === 'player' ? { ...described, entry: null, warning: null } : described;
}

export async function mayUndo({ db, id, ruleset }: Journal, head: Head, viewer: Viewer): Promise<boolean> {
  if (viewer.role === 'referee') return (await selectLastStanding(db, id)) !== null;
  if (viewer.role === 'spectator' || ruleset.sealed) return false;
  const own = await selectLastInStage(db, id, viewer.seat);
  return own?.rolls.length === 0 && own.stage.step === ruleset.stage(head.game.state).step;
}

async function lastAction({ db, id }: Journal, seat?: SeatId): Promise<Action | null> {
  const last = await selectLastStanding(db, id, seat);
  if (!last) return null;
  const entries = last.continues ? await selectActionEndingAt(db, id, last.sequence) : [last];
  return { entries, first: entries[0] ?? last, last };
}

function describe({ ruleset }: Journal, { game }: Head, { entries, last }: Action): NextUndo {
  const seats = ruleset.seats(game.state);
  const named = entries.slice(0, MAX_NAMED).map((entry) => summaryOf(entry, ruleset, seats));
  const more = entries.length > MAX_NAMED ? [`and ${counted(entries.length - MAX_NAMED, 'more command')}`] : [];
  // Sealed orders are the player's own work, even when the referee files them from a thread.
  const others = entries.find(({ actor }) => actor.role === 'player' && (ruleset.sealed || !actor.byReferee));
  let warning = others ? `That is ${others.who}'s action, not yours.` : null;
  if (ruleset.sealed && entries.some(({ left }) => left)) warning = 'Its reports have been published.';
  return { entry: last.sequence, text: [...named, ...more].join('; '), warning };
}

function checkMeant({ entry, text, warning }: NextUndo, meant: number | undefined): void {
  if (meant === entry) return;
  if (meant !== undefined) throw new Stale(`Nothing was undone, because the last action is now this: ${text}`);
  if (warning) refuse(`The last action is this: ${text}\n${warning} To undo it all the same, name entry ${entry}.`);
}

function checkOwnUndo({ ruleset }: Journal, { seat }: Player, action: Action | null): void {
  if (ruleset.sealed) throw new Forbidden('In this game only the referee undoes. File your orders again instead.');
  if (!action?.entries.every(({ actor }) => actor.role === 'player' && actor.seat === seat)) {
    throw new Forbidden('The last action was not yours, so only the referee can undo it.');
  }
  if (action.entries.some(({ rolls }) => rolls.length > 0)) throw new Forbidden('Only the referee undoes a roll.');
}

/** What was typed may hold a secret, so the log names an action only by what everyone was told of it. */
function inPublic({ entries }: Action, told: Told[]): string {
  const opened = entries.findLast(({ left, stage }) => left && left.title !== stage.title);
  if (opened) return `the start of ${opened.stage.title}.`;
  const blocks = told.flatMap(({ audience, notice }) => (audience === 'public' ? notice.blocks : []));
  const said = blocks.find((block) => block.type === 'line');
  return said ? `an action: ${said.text}` : 'an action.';
}

/** Those who knew of an action: its actors, and whoever was told. */
function witnessesOf({ entries }: Action, told: Told[]): Audience {
  if (told.some(({ audience }) => audience === 'public')) return PUBLIC;
  const actors = entries.flatMap(({ actor }) => (actor.role === 'player' ? [actor.seat] : []));
  return [...new Set([...actors, ...told.flatMap(({ audience }) => audience)])];
}
