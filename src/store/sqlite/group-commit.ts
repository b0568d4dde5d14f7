import type { Database, Work } from '../tables.ts';
import { isBusy } from './driver.ts';

/** More would save little, and would keep the first of them waiting on the work of all the rest. */
const MAX_IN_GROUP = 16;

interface Member {
  work: Work;
  resolve(): void;
  reject(error: unknown): void;
}

/** Lets the writes that arrive together share one transaction, and so one wait for the disk. */
export function groupCommits(db: Database): (work: Work) => Promise<void> {
  let waiting: Member[] = [];

  function flush(): void {
    if (waiting.length > 0) void commit(db, waiting);
    waiting = [];
  }

  return (work) =>
    new Promise((resolve, reject) => {
      waiting.push({ work, resolve, reject });
      if (waiting.length === 1) setImmediate(flush);
      else if (waiting.length === MAX_IN_GROUP) flush();
    });
}

/** A failure takes back the whole group. Each member is then tried alone, so that only those at fault fail. */
async function commit(db: Database, group: Member[]): Promise<void> {
  try {
    await db.transaction().execute(async (transaction) => {
      for (const { work } of group) await work(transaction);
    });
    for (const { resolve } of group) resolve();
  } catch (error) {
    // A lock that was never given is nobody's fault, and each member would only wait for it again.
    if (group.length === 1 || isBusy(error)) for (const { reject } of group) reject(error);
    else for (const member of group) await commit(db, [member]);
  }
}
