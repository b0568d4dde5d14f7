import type { ZodType } from 'zod';
import type { Database } from '../../store/tables.ts';

/** A list in an export, after the entries, of something that belongs to the campaign and is no part of the game. */
export interface Section<Item = unknown> {
  schema: ZodType<Item>;
  items(db: Database, campaign: string): AsyncIterable<Item>;
  /** Refuses an item that is damaged in a way that its schema cannot see. It runs outside any transaction. */
  check?(item: Item): Promise<void>;
  insert(transaction: Database, campaign: string, item: Item): Promise<void>;
}
