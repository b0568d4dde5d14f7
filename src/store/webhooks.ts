import type { Database, Tables } from './tables.ts';

export type StoredWebhook = Tables['webhooks'];
export type WebhookKey = Pick<StoredWebhook, 'campaign' | 'holder'>;

/** A holder has one webhook. What was waiting for the old address goes to the new one. */
export async function putWebhook(db: Database, key: WebhookKey, address: string, now: string): Promise<void> {
  const fresh = { address, set_at: now, ready_at: now };
  await db
    .insertInto('webhooks')
    .values({ ...key, ...fresh, queued: 0 })
    .onConflict((conflict) => conflict.columns(['campaign', 'holder']).doUpdateSet(fresh))
    .execute();
}

/** Call it inside a transaction. Its deliveries go with it. */
export async function deleteWebhook(transaction: Database, campaign: string, holder: string): Promise<void> {
  for (const table of ['webhooks', 'deliveries'] as const) {
    await transaction.deleteFrom(table).where('campaign', '=', campaign).where('holder', '=', holder).execute();
  }
}

export function selectWebhooks(db: Database, campaign: string): Promise<StoredWebhook[]> {
  return db.selectFrom('webhooks').selectAll().where('campaign', '=', campaign).orderBy('holder').execute();
}

/** It leaves alone a webhook that has since been given another address. */
export async function restWebhook(
  db: Database,
  { campaign, holder, address }: WebhookKey & { address: string },
  readyAt: string | null,
): Promise<void> {
  await db
    .updateTable('webhooks')
    .set({ ready_at: readyAt })
    .where((where) => where.and({ campaign, holder, address }))
    .execute();
}
