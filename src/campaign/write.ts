import type { Actor } from '../engine/people.ts';
import { refuse } from '../engine/refusal.ts';
import { insertEntries, SequenceTaken } from '../store/journal.ts';
import { deleteRequestsBefore, insertRequest, type StoredRequest, selectRequest } from '../store/requests.ts';
import { Agenda } from './agenda.ts';
import type { Book } from './book.ts';
import { Change } from './change.ts';
import { followGame } from './deadlines/follow.ts';
import { asStored, type Head, positionOf } from './head.ts';
import { Stale, Unavailable } from './refusals.ts';
import type { Write } from './requests.ts';
import { holderOf } from './seats.ts';
import { digest } from './secrets.ts';

/** Each lost race means that another writer got through, so this many is a sign of something amiss. */
const MOST_RACES = 100;
const KEYS_KEPT_MS = 7 * 24 * 60 * 60 * 1000;
const MAX_REASON_LENGTH = 2000;

export interface Intent {
  /** The use case, so that one key cannot stand for two kinds of request. */
  action: string;
  actor: Actor;
  request: Write;
}

/** Adds entries to the change, and returns the answer. It is run again on the new game if another writer wins. */
type Plan<Answer> = (change: Change, agenda: Agenda) => Answer | Promise<Answer>;

/** The one way that a stored game changes. The answer comes only once the entries are on disk. */
export function write<Answer>(book: Book, intent: Intent, plan: Plan<Answer>): Promise<Answer> {
  return book.shelf.write(book.id, async () => {
    if ((intent.request.reason?.length ?? 0) > MAX_REASON_LENGTH) {
      refuse(`A reason may be at most ${MAX_REASON_LENGTH} characters long.`);
    }
    const attempt = (): Promise<Answer> => writeOnce(book, intent, plan);
    for (let race = 0; race < MOST_RACES; race++) {
      try {
        return await (race === 0 ? attempt() : book.shelf.store.queue(book.id, attempt));
      } catch (error) {
        if (!(error instanceof SequenceTaken)) throw error;
      }
    }
    throw new Unavailable('Nothing was saved, because the campaign is too busy. Try again.');
  });
}

async function writeOnce<Answer>(book: Book, intent: Intent, plan: Plan<Answer>): Promise<Answer> {
  // The head is read before the key, so that a twin request that lands between the two takes the sequence number.
  const head = await book.headFor(intent.actor);
  const identity = identityOf(intent);
  const earlier = identity && (await selectRequest(book.db, book.id, identity.key));
  if (earlier) {
    if (earlier.fingerprint !== identity.fingerprint) refuse('That idempotency key was used for another request.');
    return JSON.parse(earlier.answer);
  }

  checkStep(book, head, intent.request.step);
  const at = book.shelf.now();
  const change = new Change(book.ruleset, head, at, intent.request.reason);
  const agenda = new Agenda(book, at);
  const answer = asStored(await plan(change, agenda));
  for (const seat of change.newSeats) agenda.vacate(seat);
  await followGame(agenda, head, change);
  await commit(
    book,
    change,
    agenda,
    identity && { ...identity, campaign: book.id, answer: JSON.stringify(answer), at },
  );
  return answer;
}

/** Keys are each actor's own, so nobody can be given another's answer. */
function identityOf({ action, actor, request }: Intent): Pick<StoredRequest, 'key' | 'fingerprint'> | null {
  if (request.key === undefined) return null;
  const fields = Object.entries(request).filter(([, value]) => value !== undefined);
  fields.sort(([one], [other]) => (one < other ? -1 : 1));
  return { key: digest([holderOf(actor), request.key]), fingerprint: digest([action, fields]) };
}

function checkStep({ ruleset }: Book, head: Head, token: string | undefined): void {
  const { stage, stepToken } = positionOf(ruleset, head);
  if (token === undefined || token === stepToken) return;
  const what = token.startsWith(`${head.epoch}:`) ? 'has moved on' : 'has been taken back';
  throw new Stale(`The game ${what} since this was written, so nothing was done. It now stands at ${stage.title}.`);
}

async function commit(
  { id, shelf }: Book,
  change: Change,
  agenda: Agenda,
  request: StoredRequest | null,
): Promise<void> {
  await shelf.store.commit(async (transaction) => {
    await insertEntries(transaction, id, change.entries);
    await agenda.save(transaction);
    if (request) await insertRequest(transaction, request);
    if (change.entries.some(({ snapshot }) => snapshot)) {
      await deleteRequestsBefore(transaction, id, new Date(Date.parse(change.head.at) - KEYS_KEPT_MS).toISOString());
    }
  }, id);
  shelf.heads.set(id, change.head);
}
