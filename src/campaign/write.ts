import type { Actor } from '../engine/people.ts';
import { refuse } from '../engine/refusal.ts';
import { insertLetters } from '../store/deliveries.ts';
import { insertEntries, SequenceTaken } from '../store/journal.ts';
import { deleteRequestsBefore, insertRequest, type StoredRequest, selectRequest } from '../store/requests.ts';
import { Change } from './change.ts';
import { moveClock } from './deadlines/after-write.ts';
import { postsFor } from './discord/after-write.ts';
import { type CampaignEvent, eventsOf } from './events.ts';
import { asStored, type Head, positionOf } from './head.ts';
import type { Journal } from './journal.ts';
import { Stale, Unavailable } from './refusals.ts';
import type { Write } from './requests.ts';
import { holderOf } from './seats.ts';
import { digest } from './secrets.ts';
import { SideEffects } from './side-effects.ts';

/** Each lost race means that another writer got through, so this many is a sign of something amiss. */
const MAX_RACES = 100;
const KEYS_KEPT_MS = 7 * 24 * 60 * 60 * 1000;
const MAX_REASON_LENGTH = 2000;

export interface Intent {
  /** The use case, so that one key cannot stand for two kinds of request. */
  action: string;
  actor: Actor;
  request: Write;
}

/** Adds entries to the change, and returns the answer. It is run again on the new game if another writer wins. */
type Plan<Answer> = (change: Change, effects: SideEffects) => Answer | Promise<Answer>;

/** The one way that a stored game changes. The answer comes only once the entries are on disk. */
export function write<Answer>(journal: Journal, intent: Intent, plan: Plan<Answer>): Promise<Answer> {
  return journal.runtime.write(journal.id, async (events) => {
    if ((intent.request.reason?.length ?? 0) > MAX_REASON_LENGTH) {
      refuse(`A reason may be at most ${MAX_REASON_LENGTH} characters long.`);
    }
    const attempt = (): Promise<Answer> => writeOnce(journal, intent, plan, events);
    for (let race = 0; race < MAX_RACES; race++) {
      try {
        return await (race === 0 ? attempt() : journal.runtime.store.queue(journal.id, attempt));
      } catch (error) {
        if (!(error instanceof SequenceTaken)) throw error;
      }
    }
    throw new Unavailable('Nothing was saved, because the campaign is too busy. Try again.');
  });
}

async function writeOnce<Answer>(
  journal: Journal,
  intent: Intent,
  plan: Plan<Answer>,
  events: CampaignEvent[],
): Promise<Answer> {
  // The head is read before the key, so that a twin request that lands between the two takes the sequence number.
  const head = await journal.headFor(intent.actor);
  const identity = identityOf(intent);
  const earlier = identity && (await selectRequest(journal.db, journal.id, identity.key));
  if (earlier) {
    if (earlier.fingerprint !== identity.fingerprint) refuse('That idempotency key was used for another request.');
    return JSON.parse(earlier.answer);
  }

  checkStep(journal, head, intent.request.step);
  const at = journal.runtime.now();
  const change = new Change(journal.ruleset, head, at, intent.request.reason);
  const effects = new SideEffects(journal, at);
  const answer = asStored(await plan(change, effects));
  for (const seat of change.newSeats) effects.vacate(seat);
  effects.events.push(...eventsOf(head, change));
  await moveClock(effects, change.head);
  await commit(
    journal,
    change,
    effects,
    identity && { ...identity, campaign: journal.id, answer: JSON.stringify(answer), at },
  );
  events.push(...effects.events);
  return answer;
}

/** Keys are each actor's own, so nobody can be given another's answer. */
function identityOf({ action, actor, request }: Intent): Pick<StoredRequest, 'key' | 'fingerprint'> | null {
  if (request.key === undefined) return null;
  const fields = Object.entries(request).filter(([, value]) => value !== undefined);
  fields.sort(([one], [other]) => (one < other ? -1 : 1));
  return { key: digest([holderOf(actor), request.key]), fingerprint: digest([action, fields]) };
}

function checkStep({ ruleset }: Journal, head: Head, token: string | undefined): void {
  const { stage, stepToken } = positionOf(ruleset, head);
  if (token === undefined || token === stepToken) return;
  const what = token.startsWith(`${head.epoch}:`) ? 'has moved on' : 'has been taken back';
  throw new Stale(`The game ${what} since this was written, so nothing was done. It now stands at ${stage.title}.`);
}

async function commit(
  { id, runtime }: Journal,
  change: Change,
  effects: SideEffects,
  request: StoredRequest | null,
): Promise<void> {
  const posts = await postsFor(effects);
  await runtime.store.commit(async (transaction) => {
    await insertEntries(transaction, id, change.entries);
    await effects.save(transaction);
    for (const { holder, letters } of posts)
      await insertLetters(transaction, { campaign: id, holder }, letters, effects.now);
    if (request) await insertRequest(transaction, request);
    if (change.entries.some(({ snapshot }) => snapshot)) {
      await deleteRequestsBefore(transaction, id, new Date(Date.parse(change.head.at) - KEYS_KEPT_MS).toISOString());
    }
  }, id);
  runtime.heads.set(id, change.head);
}
