import type { Audience, Told } from '../engine/notice.ts';
import type { Viewer } from '../engine/people.ts';
import { prepared } from './prepared.ts';
import type { Database } from './tables.ts';

// Notices are counted as they are written, so that opening a long campaign need not read them.

export interface Tally {
  /** How many notices the viewer may read. */
  count: number;
  /** The last entry counted. */
  through: number;
}

export async function addToTallies(transaction: Database, campaign: string, told: Told[]): Promise<void> {
  const counts = new Map<string, number>();
  for (const reader of told.flatMap(({ audience }) => talliesFor(audience))) {
    counts.set(reader, (counts.get(reader) ?? 0) + 1);
  }
  if (counts.size === 0) return;
  await transaction
    .insertInto('tallies')
    .values([...counts].map(([reader, count]) => ({ campaign, reader, count })))
    .onConflict((conflict) =>
      conflict
        .columns(['campaign', 'reader'])
        .doUpdateSet((row) => ({ count: row('tallies.count', '+', row.ref('excluded.count')) })),
    )
    .execute();
}

/** One statement, so that its two figures agree whoever is writing. */
const selectCount = prepared((db, campaign: string, reader: string, otherReader: string, sameCampaign: string) =>
  db.selectNoFrom(({ selectFrom }) => [
    selectFrom('tallies')
      .select(({ fn }) => fn.sum('count').as('count'))
      .where('campaign', '=', campaign)
      .where('reader', 'in', [reader, otherReader])
      .as('count'),
    selectFrom('journal')
      .select(({ fn }) => fn.max('sequence').as('last'))
      .where('campaign', '=', sameCampaign)
      .as('through'),
  ]),
);

export async function selectTally(db: Database, campaign: string, viewer: Viewer): Promise<Tally> {
  const [reader, otherReader = reader] = talliesOf(viewer);
  const row = await selectCount(db, campaign, reader, otherReader, campaign);
  return { count: Number(row?.count), through: Number(row?.through) };
}

function talliesFor(audience: Audience): string[] {
  return audience === 'public' ? ['all', 'public'] : ['all', ...new Set(audience.map((seat) => `seat ${seat}`))];
}

function talliesOf(viewer: Viewer): [string, string?] {
  if (viewer.role === 'referee') return ['all'];
  return viewer.role === 'spectator' ? ['public'] : ['public', `seat ${viewer.seat}`];
}
