import { type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';
import type { Told } from '../engine/notice.ts';
import { REFEREE, type SeatId, SPECTATOR, type Viewer } from '../engine/people.ts';
import { countReadable, type NoticeSet, type PlacedNotice, setReader, topicKey } from './notice-sets.ts';
import type { Database, Tables } from './tables.ts';

export interface StoredNotice extends PlacedNotice {
  sequence: number;
  at: string;
  undoneBy: number | null;
}

export interface NoticeFilter {
  /** Entries after this one. */
  after: number;
  /** Entries up to and including this one. */
  through: number;
  topic?: string;
  /** Leaves out the topics in which no notice holds a ledger. */
  ledgersOnly?: boolean | undefined;
  /** Leaves out what has been taken back. */
  standing?: boolean;
}

type SetQuery = SelectQueryBuilder<Tables, 'notices' | 'journal', object>;
type DatedSet = NoticeSet & Pick<Tables['journal'], 'at' | 'undone_by'>;

/** A notice on this topic gives its seat's id to a new holder. For them, all that the id was told before is taken back. */
export const HANDOVER_TOPIC = 'handover';

const SETS_PER_PAGE = 25;
const COUNTS_PER_PAGE = 200;

/** What the viewer may read, oldest first. */
export async function selectNotices(
  db: Database,
  campaign: string,
  viewer: Viewer,
  filter: NoticeFilter,
): Promise<StoredNotice[]> {
  const sets = await selectSets(readable(db, campaign, viewer, filter));
  const asHeld = await holdersReading(db, campaign, viewer, filter);
  return asHeld(await openAll(sets, setReader(db, viewer)));
}

/** The viewer's notices on one topic, from the newest back, for as long as they are wanted. */
export async function* selectTopicBackwards(
  db: Database,
  campaign: string,
  viewer: Viewer,
  filter: NoticeFilter & { topic: string },
): AsyncGenerator<StoredNotice> {
  const open = setReader(db, viewer);
  const asHeld = await holdersReading(db, campaign, viewer, filter);
  for (let { through } = filter; ; ) {
    const earlier = readable(db, campaign, viewer, { ...filter, through });
    const sets = await selectSets(earlier.orderBy('notices.sequence', 'desc').limit(SETS_PER_PAGE));
    for (const set of sets) {
      yield* asHeld(await openAll([set], open)).reverse();
      through = set.sequence - 1;
    }
    if (sets.length < SETS_PER_PAGE) return;
  }
}

/** What the viewer may read up to an entry, newest first, after skipping some. It opens only the entries that it needs. */
export async function selectLatestNotices(
  db: Database,
  campaign: string,
  viewer: Viewer,
  { through, skip, limit }: { through: number; skip: number; limit: number },
): Promise<StoredNotice[]> {
  const range = { after: through, through };
  let counted = 0;
  let countedAfterRange = 0;
  for await (const { sequence, count } of countNotices(db, campaign, viewer, { after: 0, through })) {
    if (counted <= skip && sequence < range.through) [range.through, countedAfterRange] = [sequence, counted];
    range.after = sequence - 1;
    counted += count;
    if (counted >= skip + limit) break;
  }
  const first = skip - countedAfterRange;
  return (await selectNotices(db, campaign, viewer, range)).reverse().slice(first, first + limit);
}

/** Fetches a run of entries' notices, and returns the way to open those of one entry. */
export async function selectToldByEntry(
  db: Database,
  campaign: string,
  range: NoticeFilter,
): Promise<(sequence: number) => Promise<Told[]>> {
  const sets = await selectSets(readable(db, campaign, REFEREE, range));
  const open = setReader(db, REFEREE);
  return async (sequence) => {
    const own = sets.filter((set) => set.sequence === sequence);
    return (await openAll(own, open)).map(({ audience, notice }) => ({ audience, notice }));
  };
}

/** How many notices the viewer may read in each set, from the newest back. It opens none. */
export async function* countNotices(
  db: Database,
  campaign: string,
  viewer: Viewer,
  filter: NoticeFilter,
): AsyncGenerator<{ sequence: number; count: number }> {
  const newest = readable(db, campaign, viewer, filter)
    .select(['notices.sequence', 'topic', 'audiences'])
    .orderBy('notices.sequence', 'desc')
    .orderBy('topic', 'desc')
    .limit(COUNTS_PER_PAGE);
  const handover = filter.standing ? await selectHandover(db, campaign, viewer) : 0;
  let sets = await newest.execute();
  for (let last = sets.at(-1); last; last = sets.at(-1)) {
    for (const set of sets) {
      yield { sequence: set.sequence, count: countReadable(set, set.sequence < handover ? SPECTATOR : viewer) };
    }
    sets = await newest.where(sql<boolean>`(notices.sequence, topic) < (${last.sequence}, ${last.topic})`).execute();
  }
}

/** Whether anything told to the seat in private still stands, as what a rollback or an undo tells always does. */
export async function hasStandingSecrets(db: Database, campaign: string, seat: SeatId): Promise<boolean> {
  const standing = readable(db, campaign, REFEREE, { after: 0, through: Number.MAX_SAFE_INTEGER, standing: true });
  return (await standing.where(isToldTo(seat)).select('topic').limit(1).executeTakeFirst()) !== undefined;
}

/** The entry at which the viewer's seat took over a freed id, or 0. It counts even if that entry was taken back. */
async function selectHandover(db: Database, campaign: string, viewer: Viewer): Promise<number> {
  if (viewer.role !== 'player') return 0;
  const latest = await db
    .selectFrom('notices')
    .select('sequence')
    .where((where) => where.and({ campaign, topic: HANDOVER_TOPIC }))
    .where(isToldTo(viewer.seat))
    .orderBy('sequence', 'desc')
    .limit(1)
    .executeTakeFirst();
  return latest?.sequence ?? 0;
}

/** Marks as taken back, or leaves out, what was told in private to an earlier holder of the viewer's seat id. */
async function holdersReading(
  db: Database,
  campaign: string,
  viewer: Viewer,
  { standing }: NoticeFilter,
): Promise<(notices: StoredNotice[]) => StoredNotice[]> {
  const handover = await selectHandover(db, campaign, viewer);
  return (notices) =>
    notices.flatMap((each) => {
      if (each.audience === 'public' || each.sequence >= handover) return each;
      return standing ? [] : { ...each, undoneBy: each.undoneBy ?? handover };
    });
}

/** The sets that hold anything for the viewer. They may hold others' secrets too, which opening them leaves out. */
function readable(db: Database, campaign: string, viewer: Viewer, filter: NoticeFilter): SetQuery {
  let query: SetQuery = db
    .selectFrom('notices')
    .innerJoin('journal', (join) =>
      join.onRef('journal.campaign', '=', 'notices.campaign').onRef('journal.sequence', '=', 'notices.sequence'),
    )
    .where('notices.campaign', '=', campaign)
    .where('notices.sequence', '>', filter.after)
    .where('notices.sequence', '<=', filter.through);
  if (filter.topic !== undefined) query = query.where('topic', '=', topicKey(filter.topic));
  if (filter.ledgersOnly) query = query.where('has_ledger', '=', 1);
  if (filter.standing) query = query.where('undone_by', 'is', null);
  if (viewer.role === 'referee') return query;
  const names = viewer.role === 'player' ? ['public', viewer.seat] : ['public'];
  return query.where((where) => where.or(names.map(isToldTo)));
}

/** "Contains", in the one spelling that is exact in every database: LIKE has wildcards, and ignores case in SQLite. */
function isToldTo(name: string): RawBuilder<boolean> {
  return sql<boolean>`replace(audiences, ${JSON.stringify(name)}, '') <> audiences`;
}

function selectSets(query: SetQuery): Promise<DatedSet[]> {
  return query.selectAll('notices').select(['at', 'undone_by']).execute();
}

/** In the order told. */
async function openAll(sets: DatedSet[], open: ReturnType<typeof setReader>): Promise<StoredNotice[]> {
  const notices: StoredNotice[] = [];
  for (const set of sets) {
    const { sequence, at, undone_by: undoneBy } = set;
    for (const notice of await open(set)) notices.push({ ...notice, sequence, at, undoneBy });
  }
  return notices.sort((one, other) => one.sequence - other.sequence || one.position - other.position);
}
