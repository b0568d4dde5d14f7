import { WriteConflict } from './errors.ts';
import type { Database, Tables } from './tables.ts';

export type StoredSeatRequest = Tables['seat_requests'];

export async function putInvitation(db: Database, invitation: Tables['invitations']): Promise<void> {
  const { token, token_hash } = invitation;
  await db
    .insertInto('invitations')
    .values(invitation)
    .onConflict((conflict) => conflict.column('campaign').doUpdateSet({ token, token_hash }))
    .execute();
}

export async function deleteInvitation(db: Database, campaign: string): Promise<void> {
  await db.deleteFrom('invitations').where('campaign', '=', campaign).execute();
}

export function selectInvitation(
  db: Database,
  key: { campaign: string } | { token_hash: string },
): Promise<Tables['invitations'] | undefined> {
  return db
    .selectFrom('invitations')
    .selectAll()
    .where((where) => where.and(key))
    .executeTakeFirst();
}

/** An account has one request in a campaign, so this drops its earlier one. Call it inside a transaction. */
export async function insertSeatRequest(transaction: Database, request: StoredSeatRequest): Promise<void> {
  const { campaign, account } = request;
  if (account !== null) {
    await transaction
      .deleteFrom('seat_requests')
      .where((where) => where.and({ campaign, account }))
      .execute();
  }
  await transaction.insertInto('seat_requests').values(request).execute();
}

/** Oldest first. */
export function selectSeatRequests(
  db: Database,
  key: Partial<Pick<StoredSeatRequest, 'campaign' | 'id' | 'account' | 'token_hash' | 'state'>>,
): Promise<StoredSeatRequest[]> {
  return db
    .selectFrom('seat_requests')
    .selectAll()
    .where((where) => where.and(key))
    .orderBy('asked_at')
    .orderBy('id')
    .execute();
}

/** Stores the answer to a waiting request. Of two that race, the second gets a `WriteConflict`. */
export async function answerSeatRequest(db: Database, request: StoredSeatRequest): Promise<void> {
  const { campaign, id, state, details } = request;
  const { numUpdatedRows } = await db
    .updateTable('seat_requests')
    .set({ state, details })
    .where((where) => where.and({ campaign, id, state: 'waiting' }))
    .executeTakeFirst();
  if (numUpdatedRows === 0n) throw new WriteConflict();
}

export interface HeldSeat {
  campaign: string;
  holder: string;
  account: string;
  token_hash: string;
}

/** An account holds a seat for as long as the seat's link is the one that its request was given. */
export function selectHeldSeats(db: Database, key: { campaign?: string; account?: string }): Promise<HeldSeat[]> {
  const held = db
    .selectFrom('seat_requests')
    .innerJoin('links', 'links.token_hash', 'seat_requests.token_hash')
    .select(['links.campaign', 'holder', 'account', 'links.token_hash'])
    .where('account', 'is not', null)
    .$narrowType<{ account: string }>();
  const inCampaign = key.campaign === undefined ? held : held.where('seat_requests.campaign', '=', key.campaign);
  return (key.account === undefined ? inCampaign : inCampaign.where('account', '=', key.account)).execute();
}

/** Gives a link another token, and keeps it with its account. Call it inside a transaction. */
export async function changeToken(transaction: Database, oldHash: string, newHash: string): Promise<void> {
  for (const table of ['links', 'seat_requests'] as const) {
    await transaction.updateTable(table).set({ token_hash: newHash }).where('token_hash', '=', oldHash).execute();
  }
}
