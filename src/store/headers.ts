import { type SelectQueryBuilder, sql } from 'kysely';
import type { SeatId } from '../engine/people.ts';
import type { EntryHeader, StoredHeader } from './entry.ts';
import { headerIn, UNDOABLE_KINDS } from './journal.ts';
import type { Database, Tables } from './tables.ts';

type HeaderRow = Pick<Tables['journal'], 'body' | 'undone_by'>;
type HeaderQuery = SelectQueryBuilder<Tables, 'journal', HeaderRow>;

const ACTION_PAGE = 20;

export async function selectHeader(db: Database, campaign: string, sequence: number): Promise<StoredHeader> {
  return parsed(await headers(db, campaign).where('sequence', '=', sequence).executeTakeFirstOrThrow());
}

/** Newest first. */
export function selectHeaders(
  db: Database,
  campaign: string,
  { before, limit }: { before?: number | undefined; limit: number },
): Promise<StoredHeader[]> {
  const latest = headers(db, campaign).orderBy('sequence', 'desc').limit(limit);
  return all(before === undefined ? latest : latest.where('sequence', '<', before));
}

export type Turning = Pick<EntryHeader, 'sequence' | 'at' | 'left' | 'stage'>;

/** The entries that moved the game on and still stand, oldest first. It opens none of them. */
export async function selectTurnings(db: Database, campaign: string): Promise<Turning[]> {
  const rows = await standing(db, campaign)
    .clearSelect()
    .select(['sequence', 'at', 'turning'])
    .where('turning', 'is not', null)
    .orderBy('sequence')
    .execute();
  return rows.map(({ sequence, at, turning }) => ({ sequence, at, ...JSON.parse(turning as string) }));
}

/** What a return to this entry would take back, oldest first, or the first so many of those. */
export function selectStandingAfter(
  db: Database,
  campaign: string,
  sequence: number,
  limit?: number,
): Promise<StoredHeader[]> {
  const after = standing(db, campaign).where('sequence', '>', sequence).orderBy('sequence');
  return all(limit === undefined ? after : after.limit(limit));
}

/** The newest entry that can still be taken back, of one seat's if a seat is given. */
export function selectLastStanding(db: Database, campaign: string, seat?: SeatId): Promise<StoredHeader | null> {
  return newest(seat === undefined ? standing(db, campaign) : standing(db, campaign).where('seat', '=', seat));
}

/** The same, looking no further back than the entry that opened the present stage. */
export function selectLastInStage(db: Database, campaign: string, seat: SeatId): Promise<StoredHeader | null> {
  const turnings = standing(db, campaign).clearSelect().where('turning', 'is not', null);
  const opening = turnings.select('sequence').orderBy('sequence', 'desc').limit(1);
  const own = standing(db, campaign).where('seat', '=', seat);
  return newest(own.where('sequence', '>=', sql<number>`coalesce(${opening}, 0)`));
}

/** The entries that were sent together and end with this one, oldest first. */
export async function selectActionEndingAt(db: Database, campaign: string, sequence: number): Promise<StoredHeader[]> {
  const action: StoredHeader[] = [];
  for (let before = sequence + 1; ; before -= ACTION_PAGE) {
    const page = await selectHeaders(db, campaign, { before, limit: ACTION_PAGE });
    const first = page.findIndex(({ continues }) => !continues);
    action.push(...(first < 0 ? page : page.slice(0, first + 1)));
    if (first >= 0 || page.length === 0) return action.reverse();
  }
}

/** The sequence number of the first rollback or undo. */
export async function selectFirstGoingBack(db: Database, campaign: string): Promise<number | undefined> {
  const query = db.selectFrom('journal').select('sequence').where('campaign', '=', campaign);
  const first = query.where('kind', 'in', ['rollback', 'undo']).orderBy('sequence').limit(1);
  return (await first.executeTakeFirst())?.sequence;
}

/** The latest entries that name a forum post, and any older with one of these keys, standing or not. Oldest first. */
export async function selectPostEntries(
  db: Database,
  campaign: string,
  keys: string[],
  latest: number,
): Promise<StoredHeader[]> {
  const posts = headers(db, campaign).where('post_key', 'is not', null).orderBy('sequence', 'desc').limit(latest);
  const recent = await all(posts);
  const oldest = recent.length === latest && keys.length > 0 ? recent.at(-1) : undefined;
  const older = oldest ? await all(posts.where('sequence', '<', oldest.sequence).where('post_key', 'in', keys)) : [];
  return [...recent, ...older].reverse();
}

function headers(db: Database, campaign: string): HeaderQuery {
  return db.selectFrom('journal').select(['body', 'undone_by']).where('campaign', '=', campaign);
}

function standing(db: Database, campaign: string): HeaderQuery {
  return headers(db, campaign).where('kind', 'in', UNDOABLE_KINDS).where('undone_by', 'is', null);
}

async function newest(query: HeaderQuery): Promise<StoredHeader | null> {
  const [last] = await all(query.orderBy('sequence', 'desc').limit(1));
  return last ?? null;
}

async function all(query: HeaderQuery): Promise<StoredHeader[]> {
  return (await query.execute()).map(parsed);
}

function parsed(row: HeaderRow): StoredHeader {
  return { ...headerIn(row.body), undoneBy: row.undone_by };
}
