import type { PostgresPool, PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { codeOf, outage, Unconfirmed } from '../errors.ts';

const MAX_CONNECTIONS = 10;
const CONNECT_TIMEOUT_MS = 10_000;
const QUERY_TIMEOUT_MS = 60_000;

/** SQLSTATEs: the connection has ended, by a fault, a shutdown or a transaction left idle. */
const LOST_CODE = /^(08|57P|25P03)/;
/** Read-only, deadlocked, out of disk or memory, locked, cancelled, failing to read or write, or corrupt. */
const OUTAGE_CODE = /^(25006|40|53|55P03|57|58|XX)/;

/** What the store relies on, whatever the database's own defaults. A frozen server must not hold its locks for ever. */
const SESSION_SETTINGS = `
  set default_transaction_isolation = 'read committed';
  set idle_in_transaction_session_timeout = ${QUERY_TIMEOUT_MS};
  select set_config('synchronous_commit', 'on', false) where current_setting('synchronous_commit') = 'off'`;

export function connectionTo(url: string): pg.ClientConfig {
  // Counts and sums come as text by default. None of the store's is too large for a number.
  const types = new pg.TypeOverrides();
  for (const type of [pg.types.builtins.INT8, pg.types.builtins.NUMERIC]) types.setTypeParser(type, Number);
  return {
    connectionString: url,
    fallback_application_name: 'muster',
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    query_timeout: QUERY_TIMEOUT_MS,
    keepAlive: true,
    types,
  };
}

/** Connections that outlive any failure of the database, and report each as a refusal. It keeps their ids in `backends`. */
export function openPool(url: string, backends = new Set<number>()): PostgresPool {
  const pool = new pg.Pool({
    ...connectionTo(url),
    max: MAX_CONNECTIONS,
    onConnect: async (client) => {
      client.on('error', ignore);
      await client.query(SESSION_SETTINGS);
      // The id given at sign-in, which is this connection's alone even where a pooler shares the real backend.
      const { processID } = client as unknown as { processID: number };
      backends.add(processID);
      client.once('end', () => backends.delete(processID));
    },
  });
  pool.on('error', ignore);
  const connections = new WeakMap<pg.PoolClient, PooledConnection>();
  return {
    async connect() {
      const client = await pool.connect().catch((error: Error) => Promise.reject(outage(causeOf(error))));
      const connection = connections.get(client) ?? new PooledConnection(client);
      connections.set(client, connection);
      // Kysely's type also has a form for cursors, which the store never uses.
      return connection as unknown as PostgresPoolClient;
    },
    end: () => pool.end(),
  };
}

/** An error event that nobody hears ends the process. The next query on that connection reports it instead. */
function ignore(): void {}

/** One connection, and enough of its history to say what a failure means for the write under way. */
class PooledConnection {
  private readonly client: pg.PoolClient;
  private inTransaction = false;
  private lost = false;

  constructor(client: pg.PoolClient) {
    this.client = client;
  }

  async query(text: string, parameters: readonly unknown[]): Promise<Partial<pg.QueryResult>> {
    // The database rolls back by itself, and a second error would hide the first.
    if (this.lost && text === 'rollback') return { command: 'ROLLBACK' };
    const commits = this.inTransaction ? text === 'commit' : /^(insert|update|delete)/.test(text);
    const values = parameters.map(storable);
    if (/^(begin|start transaction|commit$|rollback$)/.test(text)) this.inTransaction = /^(begin|start)/.test(text);
    try {
      return await this.client.query(text, values);
    } catch (error) {
      throw this.explain(error as Error, commits);
    }
  }

  release(): void {
    this.client.release(this.lost);
  }

  private explain(error: Error, commits: boolean): Error {
    const code = codeOf(error);
    this.lost = !(error instanceof pg.DatabaseError) || LOST_CODE.test(code) || error.severity === 'PANIC';
    if (this.lost && commits) return new Unconfirmed();
    return this.lost || OUTAGE_CODE.test(code) ? outage(causeOf(error)) : error;
  }
}

/** PostgreSQL's text cannot hold a NUL. JSON escapes it, so this touches only keys, and alike when sought and stored. */
function storable(value: unknown): unknown {
  return typeof value === 'string' ? value.replaceAll('\0', '\uFFFD') : value;
}

/** Players read this, so a network error gives its code and not its address. */
function causeOf(error: Error): string {
  return error instanceof pg.DatabaseError ? error.message : codeOf(error) || error.message;
}
