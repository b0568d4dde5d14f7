import { type Migration, sql } from 'kysely';
import { refuse } from '../../engine/refusal.ts';
import type { Database } from '../tables.ts';
import { createCampaignTables } from './001-campaigns.ts';
import { createDeadlineTables } from './002-deadlines.ts';
import { storeDifferences } from './003-differences.ts';
import { createDestinations } from './004-destinations.ts';
import { createSeatRequestTables } from './005-seat-requests.ts';
import { createBotTables } from './006-discord-bot.ts';
import { createImagesAndProfiles } from './007-images-and-profiles.ts';
import { createLetterTables } from './008-letters.ts';
import { createPushKeys } from './011-push-keys.ts';

/** Run in the order of their names. A released migration never changes: add another. */
const MIGRATIONS: Record<string, Migration> = {
  '001-campaigns': { up: createCampaignTables },
  '002-deadlines': { up: createDeadlineTables },
  '003-differences': { up: storeDifferences },
  '004-destinations': { up: createDestinations },
  '005-seat-requests': { up: createSeatRequestTables },
  '006-discord-bot': { up: createBotTables },
  '007-images-and-profiles': { up: createImagesAndProfiles },
  '008-letters': { up: createLetterTables },
  '011-push-keys': { up: createPushKeys },
};

/** Whether a database with these migrations needs more. Ask before writing, so that a newer one is refused untouched. */
export function isBehind(applied: string[], place: string): boolean {
  if (applied.some((name) => !Object.hasOwn(MIGRATIONS, name))) {
    refuse(`${place} was written by a newer Muster. Upgrade Muster to open it.`);
  }
  return applied.length < Object.keys(MIGRATIONS).length;
}

/** Runs those of the wanted migrations that have not been applied. In a transaction, it runs all of them or none. */
export async function migrate(db: Database, applied: string[], wanted = Object.keys(MIGRATIONS)): Promise<void> {
  await sql`create table if not exists kysely_migration (name text primary key, timestamp text)`.execute(db);
  for (const name of wanted.toSorted()) {
    if (applied.includes(name)) continue;
    await MIGRATIONS[name]?.up(db);
    await sql`insert into kysely_migration values (${name}, ${new Date().toISOString()})`.execute(db);
  }
}
