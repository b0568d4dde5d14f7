import { type SelectQueryBuilder, sql } from 'kysely';
import type { Told } from '../engine/notice.ts';
import { REFEREE, type Viewer } from '../engine/people.ts';
import type { Database, Tables } from './tables.ts';

export interface StoredNotice extends Told {
  sequence: number;
  at: string;
  undoneBy: number | null;
}

export interface NoticeFilter {
  /** Entries after this one. */
  after?: number;
  /** Entries up to and including this one. */
  through?: number;
  topic?: string;
}

type NoticeQuery = SelectQueryBuilder<Tables, 'notices', object>;

const ROWS_PER_INSERT = 50;

export async function insertNotices(db: Database, campaign: string, sequence: number, told: Told[]): Promise<void> {
  const rows = told.map(({ audience, notice }, position) => ({
    campaign,
    sequence,
    position,
    topic: notice.topic,
    audience: JSON.stringify(audience),
    notice: JSON.stringify(notice),
  }));
  for (let start = 0; start < rows.length; start += ROWS_PER_INSERT) {
    await db
      .insertInto('notices')
      .values(rows.slice(start, start + ROWS_PER_INSERT))
      .execute();
  }
}

/** What the viewer may read, oldest first. */
export function selectNotices(
  db: Database,
  campaign: string,
  viewer: Viewer,
  { after, through, topic }: NoticeFilter,
): Promise<StoredNotice[]> {
  let query = readable(db, campaign, viewer).orderBy('notices.sequence').orderBy('position');
  if (after !== undefined) query = query.where('notices.sequence', '>', after);
  if (through !== undefined) query = query.where('notices.sequence', '<=', through);
  if (topic !== undefined) query = query.where('topic', '=', topic);
  return withEntries(query);
}

/** What the viewer may read up to an entry, newest first, after skipping some. */
export function selectLatestNotices(
  db: Database,
  campaign: string,
  viewer: Viewer,
  page: { through: number; skip: number; limit: number },
): Promise<StoredNotice[]> {
  const query = readable(db, campaign, viewer)
    .where('notices.sequence', '<=', page.through)
    .orderBy('notices.sequence', 'desc')
    .orderBy('position', 'desc');
  return withEntries(query.limit(page.limit).offset(page.skip));
}

/** Every notice, by its entry's sequence. */
export async function selectAllTold(db: Database, campaign: string): Promise<Map<number, Told[]>> {
  const told = new Map<number, Told[]>();
  for (const { sequence, audience, notice } of await selectNotices(db, campaign, REFEREE, {})) {
    const ofEntry = told.get(sequence) ?? [];
    ofEntry.push({ audience, notice });
    told.set(sequence, ofEntry);
  }
  return told;
}

/** `mayRead`, as a query. */
function readable(db: Database, campaign: string, viewer: Viewer): NoticeQuery {
  const notices = db.selectFrom('notices').where('notices.campaign', '=', campaign);
  if (viewer.role === 'referee') return notices;
  if (viewer.role === 'spectator') return notices.where('audience', '=', '"public"');
  // "Contains", in the one spelling that is exact in every database: LIKE has wildcards, and ignores case in SQLite.
  const listsSeat = sql<boolean>`replace(audience, ${JSON.stringify(viewer.seat)}, '') <> audience`;
  return notices.where((where) => where.or([where('audience', '=', '"public"'), listsSeat]));
}

async function withEntries(query: NoticeQuery): Promise<StoredNotice[]> {
  const rows = await query
    .innerJoin('journal', (join) =>
      join.onRef('journal.campaign', '=', 'notices.campaign').onRef('journal.sequence', '=', 'notices.sequence'),
    )
    .select(['notices.sequence', 'audience', 'notice', 'at', 'undone_by'])
    .execute();
  return rows.map(({ sequence, at, undone_by, audience, notice }) => ({
    sequence,
    at,
    undoneBy: undone_by,
    audience: JSON.parse(audience),
    notice: JSON.parse(notice),
  }));
}
