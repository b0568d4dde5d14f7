import { setTimeout as sleep } from 'node:timers/promises';
import { DatabaseSync, type DatabaseSyncInstance, type StatementSyncInstance } from '@photostructure/sqlite';
import type { CompiledQuery, DatabaseConnection, Driver, QueryResult, TransactionSettings } from 'kysely';
import { LRUCache } from 'lru-cache';
import { outage, Unavailable } from '../errors.ts';

/** How long a write waits for another process's write, such as the command line's beside the server. */
const MAX_WAIT_MS = 10_000;
/** Whatever asks after the server's health gives up within a few seconds itself. */
const MAX_CHECK_WAIT_MS = 2000;
const MAX_PAUSE_MS = 20;
const MAX_PREPARED_STATEMENTS = 200;

// SQLite's own messages, because the driver gives no code for a statement that returns rows.
const BUSY = /^(database is locked|locking protocol)/;
const OUTAGE = /disk is full|readonly database|disk I\/O error|unable to open database|image is malformed/;

interface Prepared {
  statement: StatementSyncInstance;
  returnsRows: boolean;
  writes: boolean;
}

/**
 * One connection, lent to one caller at a time. SQLite would wait for another process's lock by stopping the thread, so
 * it is told not to wait. The caller waits here instead, and lends the connection to readers meanwhile.
 */
export class SqliteDriver implements Driver, DatabaseConnection {
  private readonly database: DatabaseSyncInstance;
  private readonly beforeCommit: () => void;
  private readonly statements = new LRUCache<string, Prepared>({
    max: MAX_PREPARED_STATEMENTS,
    memoMethod: (text) => this.prepare(text),
  });
  private readonly waiting: (() => void)[] = [];
  private isLent = false;
  /** The disk has failed a statement, and has not been seen to work since. */
  private hasFailed = false;

  constructor(file: string, beforeCommit: () => void) {
    this.database = new DatabaseSync(file, { timeout: 0 });
    this.beforeCommit = beforeCommit;
  }

  async init(): Promise<void> {}

  async acquireConnection(): Promise<DatabaseConnection> {
    if (this.isLent) await new Promise<void>((resolve) => this.waiting.push(resolve));
    this.isLent = true;
    return this;
  }

  async releaseConnection(): Promise<void> {
    const next = this.waiting.shift();
    if (next) next();
    else this.isLent = false;
  }

  /** A write takes its lock at the start, where waiting for it is safe. */
  async beginTransaction(_connection: DatabaseConnection, { accessMode }: TransactionSettings): Promise<void> {
    await this.execute(accessMode === 'read only' ? 'begin' : 'begin immediate');
  }

  async commitTransaction(): Promise<void> {
    this.beforeCommit();
    await this.execute('commit');
  }

  /** After some failures, such as a full disk, SQLite has rolled back by itself. */
  async rollbackTransaction(): Promise<void> {
    if (this.database.isTransaction) await this.execute('rollback');
  }

  executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    return this.execute(sql, parameters);
  }

  streamQuery(): never {
    throw new Error('A stream would hold the one connection. Read in pages.');
  }

  async destroy(): Promise<void> {
    this.statements.clear();
    this.database.close();
  }

  /** Throws `Unavailable` unless a write could be saved now. It writes only to learn whether a failed disk has recovered. */
  async checkWritable(): Promise<void> {
    await this.acquireConnection();
    try {
      await this.execute('begin immediate', [], MAX_CHECK_WAIT_MS);
      if (this.hasFailed) await this.execute('pragma user_version = 0');
      await this.commitTransaction();
      this.hasFailed = false;
    } finally {
      await this.rollbackTransaction().finally(() => this.releaseConnection());
    }
  }

  private async execute<Row>(
    text: string,
    parameters: readonly unknown[] = [],
    maxWaitMs = MAX_WAIT_MS,
  ): Promise<QueryResult<Row>> {
    const start = performance.now();
    for (let pauseMs = 1; ; pauseMs = Math.min(2 * pauseMs, MAX_PAUSE_MS)) {
      try {
        return this.run(text, parameters);
      } catch (error) {
        const mayWait = !this.database.isTransaction && performance.now() - start < maxWaitMs;
        if (!(isBusy(error) && mayWait)) throw this.explain(error);
      }
      await this.releaseConnection();
      await sleep(pauseMs);
      await this.acquireConnection();
    }
  }

  private run<Row>(text: string, parameters: readonly unknown[]): QueryResult<Row> {
    const { statement, returnsRows, writes } = this.statements.memo(text);
    if (writes && !this.database.isTransaction) this.beforeCommit();
    if (returnsRows) return { rows: statement.all(...parameters) };
    return { rows: [], numAffectedRows: BigInt(statement.run(...parameters).changes) };
  }

  private prepare(text: string): Prepared {
    const statement = this.database.prepare(text);
    return { statement, returnsRows: statement.columns().length > 0, writes: /^(insert|update|delete)/.test(text) };
  }

  private explain(error: unknown): unknown {
    if (!(error instanceof Error) || error instanceof Unavailable) return error;
    if (OUTAGE.test(error.message)) this.hasFailed = true;
    return OUTAGE.test(error.message) || isBusy(error) ? outage(error.message, error) : error;
  }
}

/** Whether another process held the lock. */
export function isBusy(error: unknown): boolean {
  return error instanceof Error && (BUSY.test(error.message) || isBusy(error.cause));
}
