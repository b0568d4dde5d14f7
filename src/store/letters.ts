import { sql } from 'kysely';
import { WriteConflict } from './errors.ts';
import { prepared, preparedInsert } from './prepared.ts';
import type { Database, Tables } from './tables.ts';

export interface Mailbox {
  campaign: string;
  holder: string;
}

/** One reader's hold on a letter. */
export type Copy = Pick<Tables['mailboxes'], 'holder' | 'unread' | 'fingerprint'>;

/** A letter as one mailbox has it. */
export type HeldLetter = Pick<Tables['mailboxes'], 'place' | 'conversation' | 'unread'> & { letter: string };

const insertText = preparedInsert('letters', ['campaign', 'number']);

/** Throws if another writer has taken the number. That is what keeps two racing writes from sending one letter twice. */
export async function insertLetter(
  transaction: Database,
  row: Tables['letters'],
  conversation: string,
  copies: Copy[],
): Promise<void> {
  const { campaign, number, letter } = row;
  if (!(await insertText(transaction, { campaign, number, letter }))) throw new WriteConflict();
  const nextPlace = (holder: string) =>
    sql<number>`(select coalesce(max(place), 0) + 1 from mailboxes where campaign = ${campaign} and holder = ${holder})`;
  await transaction
    .insertInto('mailboxes')
    .values(copies.map((copy) => ({ ...copy, campaign, number, conversation, place: nextPlace(copy.holder) })))
    .execute();
}

export async function selectLastLetterNumber(db: Database, campaign: string): Promise<number> {
  const last = db.selectFrom('letters').select(({ fn }) => fn.max('number').as('number'));
  return Number((await last.where('campaign', '=', campaign).executeTakeFirst())?.number ?? 0);
}

/** Every scene asks, so it reads two indexes and no letter. */
const selectCounts = prepared((db, campaign: string, holder: string, sameCampaign: string, sameHolder: string) =>
  db.selectNoFrom(({ selectFrom }) => [
    selectFrom('mailboxes')
      .select(({ fn }) => fn.max('place').as('count'))
      .where('campaign', '=', campaign)
      .where('holder', '=', holder)
      .as('count'),
    selectFrom('mailboxes')
      .select(({ fn }) => fn.countAll().as('unread'))
      .where('campaign', '=', sameCampaign)
      .where('holder', '=', sameHolder)
      .where('unread', '=', sql.lit(1))
      .as('unread'),
  ]),
);

export async function countLetters(db: Database, box: Mailbox): Promise<{ count: number; unread: number }> {
  const row = await selectCounts(db, box.campaign, box.holder, box.campaign, box.holder);
  return { count: Number(row?.count ?? 0), unread: Number(row?.unread) };
}

function heldIn(db: Database, { campaign, holder }: Mailbox) {
  return db
    .selectFrom('mailboxes')
    .innerJoin('letters', (join) =>
      join.onRef('letters.campaign', '=', 'mailboxes.campaign').onRef('letters.number', '=', 'mailboxes.number'),
    )
    .select(['place', 'conversation', 'unread', 'letter'])
    .where('mailboxes.campaign', '=', campaign)
    .where('holder', '=', holder)
    .orderBy('place', 'desc');
}

export interface HeldPage {
  conversation?: string | undefined;
  before?: number | undefined;
  limit: number;
}

/** Newest first. */
export function selectHeld(
  db: Database,
  box: Mailbox,
  { conversation, before, limit }: HeldPage,
): Promise<HeldLetter[]> {
  return heldIn(db, box)
    .$if(conversation !== undefined, (query) => query.where('conversation', '=', String(conversation)))
    .$if(before !== undefined, (query) => query.where('place', '<', Number(before)))
    .limit(limit)
    .execute();
}

/** The latest letter of each conversation, newest first, with the number of unread letters in the conversation. */
export async function selectConversations(
  db: Database,
  box: Mailbox,
  limit: number,
): Promise<{ latest: HeldLetter; unread: number }[]> {
  const groups = await db
    .selectFrom('mailboxes')
    .select(({ fn }) => [fn.max('place').as('latest'), fn.sum('unread').as('unread')])
    .where('campaign', '=', box.campaign)
    .where('holder', '=', box.holder)
    .groupBy('conversation')
    .orderBy('latest', 'desc')
    .limit(limit)
    .execute();
  if (groups.length === 0) return [];
  const unread = new Map(groups.map((group) => [Number(group.latest), Number(group.unread)]));
  const letters = await heldIn(db, box)
    .where('place', 'in', [...unread.keys()])
    .execute();
  return letters.map((latest) => ({ latest, unread: unread.get(latest.place) ?? 0 }));
}

/** The holder's own latest letters, newest first: all of them, or those with one fingerprint. */
export function selectSent(db: Database, box: Mailbox, limit: number, fingerprint?: string): Promise<HeldLetter[]> {
  const sent = heldIn(db, box).where('fingerprint', 'is not', null).limit(limit);
  return (fingerprint === undefined ? sent : sent.where('fingerprint', '=', fingerprint)).execute();
}

export async function markRead(db: Database, box: Mailbox, conversation: string, through: number): Promise<void> {
  await db
    .updateTable('mailboxes')
    .set({ unread: 0 })
    .where('campaign', '=', box.campaign)
    .where('holder', '=', box.holder)
    .where('conversation', '=', conversation)
    .where('place', '<=', through)
    .where('unread', '=', 1)
    .execute();
}

/** The others who hold its letters keep them. */
export async function emptyMailbox(transaction: Database, { campaign, holder }: Mailbox): Promise<void> {
  await transaction.deleteFrom('mailboxes').where('campaign', '=', campaign).where('holder', '=', holder).execute();
}

const LETTERS_PER_PAGE = 200;

/** Oldest first, each with its copies. */
export async function* selectAllLetters(
  db: Database,
  campaign: string,
): AsyncGenerator<{ letter: string; copies: Copy[] }> {
  const last = await selectLastLetterNumber(db, campaign);
  for (let after = 0; after < last; after += LETTERS_PER_PAGE) {
    const page = (table: 'letters' | 'mailboxes') =>
      sql<boolean>`${sql.table(table)}.campaign = ${campaign} and number > ${after} and number <= ${after + LETTERS_PER_PAGE}`;
    const letters = await db.selectFrom('letters').selectAll().where(page('letters')).orderBy('number').execute();
    const copies = await db.selectFrom('mailboxes').selectAll().where(page('mailboxes')).execute();
    for (const { number, letter } of letters) yield { letter, copies: copies.filter((copy) => copy.number === number) };
  }
}
