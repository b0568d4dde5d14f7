import { applyDelta, createDelta } from 'fossil-delta';
import { type Audience, mayRead, type Told } from '../engine/notice.ts';
import type { Viewer } from '../engine/people.ts';
import { compress, expand } from './compress.ts';
import type { Database, Tables } from './tables.ts';

// What one entry told on one topic is stored as one row, a notice on each line. One turn's map or realm is much like the
// last, so a long set is stored as its difference from a recent whole one, its base. A base never depends on another.

export type NoticeSet = Tables['notices'];

/** A notice's place among all those of its entry, and its audience. */
type Placing = [position: number, audience: Audience];

export interface PlacedNotice extends Told {
  position: number;
  /** The length of its JSON. */
  size: number;
}

/** A shorter set would gain less than looking for its base costs. */
const MIN_DELTA_BYTES = 512;

/** The game drifts from a base, and the differences grow. */
const MAX_DELTAS_PER_BASE = 11;

const MAX_TOPIC_LENGTH = 200;

/** An import may name any topic, so the key is made fit for an index in either database. */
export function topicKey(topic: string): string {
  return JSON.stringify(topic.slice(0, MAX_TOPIC_LENGTH)).slice(1, -1);
}

export async function insertNotices(db: Database, campaign: string, sequence: number, told: Told[]): Promise<void> {
  const sets = new Map<string, (Told & { position: number })[]>();
  for (const [position, each] of told.entries()) {
    const topic = topicKey(each.notice.topic);
    if (!sets.has(topic)) sets.set(topic, []);
    sets.get(topic)?.push({ ...each, position });
  }
  for (const [topic, set] of sets) {
    const lines = Buffer.from(set.map(({ notice }) => JSON.stringify(notice)).join('\n'));
    await db
      .insertInto('notices')
      .values({
        campaign,
        sequence,
        topic,
        has_ledger: set.some(({ notice }) => notice.blocks.some(({ type }) => type === 'ledger')) ? 1 : 0,
        audiences: JSON.stringify(set.map(({ position, audience }): Placing => [position, audience])),
        ...(await encode(db, campaign, topic, lines)),
      })
      .execute();
  }
}

type Encoded = Pick<NoticeSet, 'base' | 'since_base' | 'body'>;

async function encode(db: Database, campaign: string, topic: string, lines: Buffer): Promise<Encoded> {
  if (lines.length < MIN_DELTA_BYTES) return { base: null, since_base: null, body: compress(lines) };
  const previous = await db
    .selectFrom('notices')
    .select(['sequence', 'base', 'since_base'])
    .where('campaign', '=', campaign)
    .where('topic', '=', topic)
    .where('since_base', 'is not', null)
    .orderBy('sequence', 'desc')
    .limit(1)
    .executeTakeFirst();
  const deltas = previous?.since_base ?? 0;
  if (!previous || deltas >= MAX_DELTAS_PER_BASE) return { base: null, since_base: 0, body: compress(lines) };
  const base = previous.base ?? previous.sequence;
  const delta = createDelta<Uint8Array>(await selectBase(db, campaign, topic, base), lines);
  return { base, since_base: deltas + 1, body: compress(delta) };
}

async function selectBase(db: Database, campaign: string, topic: string, sequence: number): Promise<Buffer> {
  const { body } = await db
    .selectFrom('notices')
    .select('body')
    .where((where) => where.and({ campaign, sequence, topic }))
    .executeTakeFirstOrThrow();
  return expand(body);
}

/** How many of a set's notices the viewer may read. */
export function countReadable({ audiences }: Pick<NoticeSet, 'audiences'>, viewer: Viewer): number {
  return placingsIn(audiences).filter(([, audience]) => mayRead(viewer, audience)).length;
}

function placingsIn(audiences: string): Placing[] {
  return JSON.parse(audiences);
}

/** Opens sets for one viewer. It keeps each topic's last base, so a run of sets fetches that once. */
export function setReader(db: Database, viewer: Viewer): (set: NoticeSet) => Promise<PlacedNotice[]> {
  const bases = new Map<string, { sequence: number; lines: Buffer }>();

  async function linesOf({ campaign, topic, base, body }: NoticeSet): Promise<string> {
    if (base === null) return expand(body).toString();
    let known = bases.get(topic);
    if (known?.sequence !== base) known = { sequence: base, lines: await selectBase(db, campaign, topic, base) };
    bases.set(topic, known);
    return new TextDecoder().decode(applyDelta<Uint8Array>(known.lines, expand(body)));
  }

  return async (set) => {
    const lines = (await linesOf(set)).split('\n');
    return placingsIn(set.audiences).flatMap(([position, audience], index) => {
      const line = lines[index] as string;
      return mayRead(viewer, audience) ? [{ position, audience, notice: JSON.parse(line), size: line.length }] : [];
    });
  };
}
