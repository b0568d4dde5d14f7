import { dequal } from 'dequal';
import type { Compilable, CompiledQuery } from 'kysely';
import type { Database } from './tables.ts';

/**
 * A query for one row that every request makes. Building it costs more than running it, so it is built once for each
 * database. Its parameters must be exactly its keys, in order.
 */
export function prepared<Keys extends string[], Row>(
  build: (db: Database, ...keys: Keys) => Compilable<Row>,
): (db: Database, ...keys: Keys) => Promise<Row | undefined> {
  const queries = new WeakMap<Database, CompiledQuery<Row>>();

  function compile(db: Database, keys: Keys): CompiledQuery<Row> {
    const query = build(db, ...keys).compile();
    if (!dequal(query.parameters, keys)) throw new Error(`The parameters of "${query.sql}" are not its keys.`);
    queries.set(db, query);
    return query;
  }

  return async (db, ...keys) => {
    const query = queries.get(db) ?? compile(db, keys);
    return (await db.executeQuery<Row>({ ...query, parameters: keys })).rows[0];
  };
}
