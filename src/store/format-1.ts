import type { Kysely } from 'kysely';
import type { Entry } from './entry.ts';
import { insertEntries } from './journal.ts';
import { outcomeOfEntry, type SavedGame } from './outcome.ts';
import { insertRequest, type StoredRequest } from './requests.ts';
import type { Database } from './tables.ts';

// Format 1 stored plain JSON, with the whole game at every turn and a row for every notice. The migration to format 2
// sets its tables aside under these names, and has them read here.

interface OldTables {
  old_journal: { campaign: string; sequence: number; deed: string; patch: string | null };
  old_snapshots: { campaign: string; sequence: number; game: string };
  old_notices: { campaign: string; sequence: number; position: number; audience: string; notice: string };
  old_requests: StoredRequest;
}

/** Writes every entry again as it would be written today, one at a time. */
export async function copyFormat1(db: Database): Promise<void> {
  const old = db as unknown as Kysely<OldTables>;
  for (const { id: campaign } of await db.selectFrom('campaigns').select('id').execute()) {
    let saved: SavedGame | null = null;
    for await (const entry of oldEntries(old, campaign)) {
      try {
        const { patch, snapshot, ...after } = outcomeOfEntry(saved, entry);
        Object.assign(entry, { patch, snapshot });
        saved = after;
      } catch {
        // A damaged patch is kept as it is, so that it cannot shut every other campaign out of the database.
        saved = null;
      }
      await insertEntries(db, campaign, [entry]);
    }
    const requests = old.selectFrom('old_requests').where('campaign', '=', campaign);
    for (const { key } of await requests.select('key').execute()) {
      await insertRequest(db, await requests.selectAll().where('key', '=', key).executeTakeFirstOrThrow());
    }
  }
}

async function* oldEntries(old: Kysely<OldTables>, campaign: string): AsyncGenerator<Entry> {
  for (let sequence = 1; ; sequence++) {
    const rowsOf = <Table extends 'old_journal' | 'old_snapshots' | 'old_notices'>(table: Table) =>
      old
        .selectFrom(table as 'old_journal')
        .selectAll()
        .where((where) => where.and({ campaign, sequence }))
        .execute() as Promise<OldTables[Table][]>;
    const [row] = await rowsOf('old_journal');
    if (!row) return;
    const [snapshot] = row.patch === null ? await rowsOf('old_snapshots') : [];
    const notices = (await rowsOf('old_notices')).sort((one, other) => one.position - other.position);
    yield {
      ...JSON.parse(row.deed),
      told: notices.map(({ audience, notice }) => ({ audience: JSON.parse(audience), notice: JSON.parse(notice) })),
      patch: row.patch && JSON.parse(row.patch),
      snapshot: snapshot ? JSON.parse(snapshot.game) : null,
    };
  }
}
