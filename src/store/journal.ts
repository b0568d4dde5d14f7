import type { Game } from '../engine/game.ts';
import type { Patch } from '../engine/run.ts';
import type { Entry } from './entry.ts';
import { insertNotices, selectAllTold } from './notices.ts';
import { prepared } from './prepared.ts';
import type { Database } from './tables.ts';
import { addToTallies } from './tallies.ts';

/** Another writer took this sequence number first. Nothing was written: load again and retry. */
export class SequenceTaken extends Error {
  override name = 'SequenceTaken';
}

/** Rollbacks and undos are never taken back themselves, so that each leaves its trace. */
export const UNDOABLE_KINDS = ['command', 'die'];

/** Call it inside a transaction. The unique (campaign, sequence) key is what orders racing writers. */
export async function insertEntries(transaction: Database, campaign: string, entries: Entry[]): Promise<void> {
  for (const entry of entries) {
    const { sequence, snapshot, restores } = entry;
    await insertHeader(transaction, campaign, entry);
    await insertNotices(transaction, campaign, sequence, entry.told);
    await addToTallies(transaction, campaign, entry.told);
    if (restores !== null) await markUndone(transaction, campaign, restores, sequence);
    if (snapshot) {
      await transaction
        .insertInto('snapshots')
        .values({ campaign, sequence, game: JSON.stringify(snapshot) })
        .execute();
    }
  }
}

async function insertHeader(transaction: Database, campaign: string, entry: Entry): Promise<void> {
  const { told: _told, snapshot: _snapshot, patch, ...header } = entry;
  const { numInsertedOrUpdatedRows } = await transaction
    .insertInto('journal')
    .values({
      campaign,
      sequence: header.sequence,
      at: header.at,
      kind: header.kind,
      seat: header.actor.role === 'player' ? header.actor.seat : null,
      turning: header.left ? 1 : 0,
      post_key: header.post?.key ?? null,
      deed: JSON.stringify(header),
      patch: patch && JSON.stringify(patch),
    })
    .onConflict((conflict) => conflict.columns(['campaign', 'sequence']).doNothing())
    .executeTakeFirst();
  if (numInsertedOrUpdatedRows === 0n) throw new SequenceTaken();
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
  const nearest = await db
    .selectFrom('snapshots')
    .select(['sequence', 'game'])
    .where('campaign', '=', campaign)
    .where('sequence', '<=', sequence)
    .orderBy('sequence', 'desc')
    .limit(1)
    .executeTakeFirstOrThrow();
  const since = await db
    .selectFrom('journal')
    .select('patch')
    .where('campaign', '=', campaign)
    .where('sequence', '>', nearest.sequence)
    .where('sequence', '<=', sequence)
    .orderBy('sequence')
    .execute();
  return { snapshot: JSON.parse(nearest.game), patches: since.map(({ patch }) => JSON.parse(patch ?? '[]')) };
}

/** The whole journal, as it was written. */
export async function selectEntries(db: Database, campaign: string): Promise<Entry[]> {
  const rows = await db
    .selectFrom('journal')
    .leftJoin('snapshots', (join) =>
      join.onRef('snapshots.campaign', '=', 'journal.campaign').onRef('snapshots.sequence', '=', 'journal.sequence'),
    )
    .select(['journal.sequence', 'deed', 'patch', 'game'])
    .where('journal.campaign', '=', campaign)
    .orderBy('journal.sequence')
    .execute();
  const told = await selectAllTold(db, campaign);
  return rows.map(({ sequence, deed, patch, game }) => ({
    ...JSON.parse(deed),
    told: told.get(sequence) ?? [],
    patch: patch && JSON.parse(patch),
    snapshot: game && JSON.parse(game),
  }));
}
