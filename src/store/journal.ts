import type { Game } from '../engine/game.ts';
import type { Patch } from '../engine/patch.ts';
import { compress, expand } from './compress.ts';
import type { Entry, EntryHeader } from './entry.ts';
import { WriteConflict } from './errors.ts';
import { insertNotices } from './notice-sets.ts';
import { selectToldByEntry } from './notices.ts';
import { prepared, preparedInsert } from './prepared.ts';
import { insertSnapshot, selectSnapshot } from './snapshots.ts';
import type { Database } from './tables.ts';
import { addToTallies } from './tallies.ts';

/** Rollbacks and undos are never taken back themselves, so that each leaves its trace. */
export const UNDOABLE_KINDS = ['command', 'die'];

const ENTRIES_PER_PAGE = 50;

const insertRow = preparedInsert('journal', ['campaign', 'sequence']);

/** Call it inside a transaction. The unique (campaign, sequence) key is what orders racing writers. */
export async function insertEntries(transaction: Database, campaign: string, entries: Entry[]): Promise<void> {
  for (const { told, snapshot, patch, ...header } of entries) {
    const { sequence, at, kind, actor, left, stage, restores } = header;
    const isFirst = await insertRow(transaction, {
      campaign,
      sequence,
      at,
      kind,
      seat: actor.role === 'player' ? actor.seat : null,
      turning: left && JSON.stringify({ left, stage }),
      post_key: header.post?.key ?? null,
      undone_by: null,
      body: bodyOf(header, patch),
    });
    if (!isFirst) throw new WriteConflict();
    await insertNotices(transaction, campaign, sequence, told);
    await addToTallies(transaction, campaign, told);
    if (restores !== null) await markUndone(transaction, campaign, restores, sequence);
    if (snapshot) await insertSnapshot(transaction, campaign, { sequence, game: snapshot });
  }
}

/** Two lines of JSON, compressed together because a patch repeats much of its command. */
function bodyOf(header: EntryHeader, patch: Entry['patch']): Uint8Array {
  return compress(`${JSON.stringify(header)}\n${JSON.stringify(patch)}`, header.left ? 'small' : 'quick');
}

export function headerIn(body: Uint8Array): EntryHeader {
  const lines = expand(body);
  return JSON.parse(lines.toString('utf8', 0, lines.indexOf('\n')));
}

function patchIn(body: Uint8Array): Patch | null {
  const lines = expand(body);
  return JSON.parse(lines.toString('utf8', lines.indexOf('\n')));
}

async function markUndone(transaction: Database, campaign: string, after: number, by: number): Promise<void> {
  await transaction
    .updateTable('journal')
    .set({ undone_by: by })
    .where('campaign', '=', campaign)
    .where('sequence', '>', after)
    .where('kind', 'in', UNDOABLE_KINDS)
    .where('undone_by', 'is', null)
    .execute();
}

const selectLast = prepared((db, campaign: string) =>
  db
    .selectFrom('journal')
    .select(({ fn }) => fn.max<number | null>('sequence').as('last'))
    .where('campaign', '=', campaign),
);

/** Undefined if there is no such campaign. */
export async function selectLastSequence(db: Database, campaign: string): Promise<number | undefined> {
  return (await selectLast(db, campaign))?.last ?? undefined;
}

export interface StoredGame {
  snapshot: Game;
  /** Those of the entries after the snapshot, in order. */
  patches: Patch[];
}

/** The game as it stood after an entry. It reads nothing older than the nearest snapshot. */
export async function selectGame(db: Database, campaign: string, sequence: number): Promise<StoredGame> {
  const nearest = await selectSnapshot(db, campaign, sequence);
  const since = await selectBodies(db, campaign, nearest.sequence, sequence);
  return { snapshot: nearest.game, patches: since.map((body) => patchIn(body) ?? []) };
}

/** The journal up to an entry, as it was written. Only one entry at a time is expanded. */
export async function* selectEntries(db: Database, campaign: string, last: number): AsyncGenerator<Entry> {
  for (let after = 0; after < last; after += ENTRIES_PER_PAGE) {
    const through = Math.min(after + ENTRIES_PER_PAGE, last);
    const toldBy = await selectToldByEntry(db, campaign, { after, through });
    for (const body of await selectBodies(db, campaign, after, through)) {
      const [header, patch] = [headerIn(body), patchIn(body)];
      const snapshot = patch ? null : (await selectSnapshot(db, campaign, header.sequence)).game;
      yield { ...header, told: await toldBy(header.sequence), patch, snapshot };
    }
  }
}

async function selectBodies(db: Database, campaign: string, after: number, through: number): Promise<Uint8Array[]> {
  const rows = await db
    .selectFrom('journal')
    .select('body')
    .where('campaign', '=', campaign)
    .where('sequence', '>', after)
    .where('sequence', '<=', through)
    .orderBy('sequence')
    .execute();
  return rows.map(({ body }) => body);
}
