import { dequal } from 'dequal';
import type { Compilable, CompiledQuery, DialectAdapter, InsertObject, QueryResult } from 'kysely';
import type { Database, Tables } from './tables.ts';

// Every request makes a few small queries. Building one costs more than running it, so each is built once a database.

/** A query for one row. Its parameters must be exactly its keys, in order. */
export function prepared<Keys extends string[], Row>(
  build: (db: Database, ...keys: Keys) => Compilable<Row>,
): (db: Database, ...keys: Keys) => Promise<Row | undefined> {
  const execute = builtOnce<Row>();
  return async (db, ...keys) => (await execute(db, keys, () => build(db, ...keys))).rows[0];
}

/** Inserts a row unless its key is taken, and says whether it did. Every row must list its columns in the same order. */
export function preparedInsert<Table extends keyof Tables>(
  table: Table,
  key: (keyof Tables[Table] & string)[],
): (db: Database, row: Tables[Table]) => Promise<boolean> {
  const execute = builtOnce();
  return async (db, row) => {
    const { numAffectedRows } = await execute(db, Object.values(row), () =>
      db
        .insertInto(table)
        .values(row as InsertObject<Tables, Table>)
        .onConflict((conflict) => conflict.columns(key as never).doNothing()),
    );
    return numAffectedRows !== 0n;
  };
}

type Execute<Row> = (db: Database, parameters: unknown[], build: () => Compilable<Row>) => Promise<QueryResult<Row>>;

function builtOnce<Row>(): Execute<Row> {
  // By adapter, which a database shares with its transactions.
  const queries = new WeakMap<DialectAdapter, CompiledQuery<Row>>();
  return (db, parameters, build) => {
    const { adapter } = db.getExecutor();
    let query = queries.get(adapter);
    if (!query) {
      query = build().compile();
      if (!dequal(query.parameters, parameters)) throw new Error(`"${query.sql}" has parameters of its own.`);
      queries.set(adapter, query);
    }
    return db.executeQuery<Row>({ ...query, parameters });
  };
}
