import { join } from 'node:path';
import { refuse } from '../engine/refusal.ts';
import { IN_MEMORY, openSqlite } from './sqlite/open.ts';
import type { Store } from './tables.ts';

const DATABASE_FILE = 'muster.db';

/** `data` is a folder or a PostgreSQL address. Without it, the store lives in memory. */
export async function openStore(data: string | undefined): Promise<Store> {
  if (data === undefined) return openSqlite(IN_MEMORY);
  if (!data.includes('://')) return openSqlite(join(data, DATABASE_FILE));
  // The address may hold a password, so the refusal does not repeat it.
  if (!/^postgres(ql)?:\/\//.test(data)) refuse('A database address must begin with postgres://.');
  const { openPostgres } = await import('./postgres/open.ts');
  return openPostgres(data);
}
