import type { Database, Tables } from './tables.ts';

export type StoredBot = Tables['bots'];
export type StoredCode = Tables['account_codes'];

const DISCORD = 'discord';

export function selectBot(db: Database): Promise<StoredBot | undefined> {
  return db.selectFrom('bots').selectAll().where('service', '=', DISCORD).executeTakeFirst();
}

/** Whoever holds the connection keeps it. The same token again changes only a refusal of it. */
export async function putBot(db: Database, bot: Pick<StoredBot, 'token' | 'application' | 'name'>): Promise<void> {
  const fresh = { ...bot, state: 'connecting', trouble: null } as const;
  await db
    .insertInto('bots')
    .values({ ...fresh, service: DISCORD, held_by: null, held_until: '' })
    .onConflict((conflict) =>
      conflict
        .column('service')
        .doUpdateSet(fresh)
        .where(({ eb, or }) => or([eb('bots.token', '!=', bot.token), eb('bots.state', '=', 'refused')])),
    )
    .execute();
}

export async function deleteBot(db: Database): Promise<void> {
  await db.deleteFrom('bots').execute();
}

/** Takes or renews the right to the connection, and says whether it did. Only one of two racing servers can. */
export async function claimBot(db: Database, server: string, now: string, until: string): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('bots')
    .set({ held_by: server, held_until: until })
    .where(({ eb, or }) => or([eb('held_by', '=', server), eb('held_until', '<', now)]))
    .executeTakeFirst();
  return numUpdatedRows > 0n;
}

/** It changes nothing if the token has been replaced, or another server has taken over. */
export async function updateBot(
  db: Database,
  match: Partial<Pick<StoredBot, 'token' | 'held_by'>>,
  change: Partial<Pick<StoredBot, 'state' | 'trouble' | 'held_by' | 'held_until'>>,
): Promise<void> {
  await db
    .updateTable('bots')
    .set(change)
    .where((where) => where.and(match))
    .execute();
}

/** In every campaign. */
export function selectDestinationsAt(db: Database, kind: string, address: string): Promise<Tables['destinations'][]> {
  return db
    .selectFrom('destinations')
    .selectAll()
    .where((where) => where.and({ kind, address }))
    .orderBy('campaign')
    .execute();
}

/** A holder has one code, so this also withdraws the one before. */
export async function putCode(db: Database, code: StoredCode): Promise<void> {
  await db
    .insertInto('account_codes')
    .values(code)
    .onConflict((conflict) => conflict.columns(['campaign', 'holder']).doUpdateSet(code))
    .execute();
}

/** Removes the code as it reads it, so that only one person can use it. */
export function takeCode(db: Database, codeHash: string): Promise<StoredCode | undefined> {
  return db.deleteFrom('account_codes').where('code_hash', '=', codeHash).returningAll().executeTakeFirst();
}
