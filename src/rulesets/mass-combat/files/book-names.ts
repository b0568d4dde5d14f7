import { z } from 'zod';
import { listFor } from '../army/read-choices.ts';
import written from '../content/book-names.yaml';
import { findNamed, lexiconOf } from '../content/lookup.ts';
import type { Pack } from '../content/schema.ts';

export type BookTable = 'classes' | 'gear' | 'abilities' | 'tactics';

interface BookName {
  name: string;
  /** Null where these rules have nothing like it. */
  nearest: string | null;
}

const tableSchema = z.record(z.string(), z.string().nullable());
const lexicons = new Map<BookTable, ReturnType<typeof lexiconOf<BookName>>>();

function bookName(table: BookTable, text: string): BookName | undefined {
  const lexicon =
    lexicons.get(table) ??
    lexiconOf(
      table,
      Object.entries(tableSchema.parse(Object(written)[table])).map(([name, nearest]) => ({ name, nearest })),
    );
  lexicons.set(table, lexicon);
  return lexicon.find(text);
}

/**
 * What the campaign's tables have that is nearest to one of the book's names, or null if they have nothing like it.
 * Undefined for a name that the tables have themselves, or that is not the book's.
 */
export function nearestTo(text: string, table: BookTable, pack: Pack): string | null | undefined {
  const things: readonly { name: string }[] = pack[table];
  if (table === 'classes' ? findNamed(things, text) : listFor(text, pack) === table) return undefined;
  // "bravery +1", "siege engines (2)" and "damage reduction 5/magic" go by their first words.
  const found = bookName(table, text.replace(/\s*[-+(\d].*$/, '') || text.replace(/^\d+\s*/, ''));
  if (!found) return undefined;
  return found.nearest === null ? null : (findNamed(things, found.nearest)?.name ?? null);
}
