import { REFEREE_ONLY } from '../engine/notice.ts';
import type { Actor } from '../engine/people.ts';
import { refuse } from '../engine/refusal.ts';
import { WriteConflict } from '../store/errors.ts';
import { insertEntries } from '../store/journal.ts';
import { deleteRequestsBefore, insertRequest, type StoredRequest, selectRequest } from '../store/requests.ts';
import { Change } from './change.ts';
import { moveClock } from './deadlines/after-write.ts';
import { planDeliveries } from './delivery/after-write.ts';
import { type CampaignEvent, eventsOf } from './events.ts';
import { type Head, positionOf } from './head.ts';
import type { Journal } from './journal.ts';
import { disinherit } from './new-seat.ts';
import { remind } from './notebook/notebook.ts';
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
  /** It looks for itself at where the game stands, so it is never stale. */
  anyStep?: true;
}

/** One request, across its attempts. */
interface Arrival {
  at: number;
  /** The stage that its first attempt found. */
  stage?: string;
  events: CampaignEvent[];
}

/** Adds entries to the change, and returns the answer. It is run again on the new game if another writer wins. */
type Plan<Answer> = (change: Change, effects: SideEffects) => Answer | Promise<Answer>;

/** The one way that a stored game changes. The answer comes only once the entries are on disk. */
export function write<Answer>(journal: Journal, intent: Intent, plan: Plan<Answer>): Promise<Answer> {
  const at = intent.request.arrivedAt ?? performance.now();
  return journal.runtime.write(journal.id, async (events) => {
    const arrival = { at, events };
    if ((intent.request.reason?.length ?? 0) > MAX_REASON_LENGTH) {
      refuse(`A reason may be at most ${MAX_REASON_LENGTH} characters long.`);
    }
    const attempt = (): Promise<Answer> => writeOnce(journal, intent, plan, arrival);
    for (let race = 0; race < MAX_RACES; race++) {
      try {
        return await (race === 0 ? attempt() : journal.runtime.store.queue(journal.id, attempt));
      } catch (error) {
        if (!(error instanceof WriteConflict)) throw error;
      }
    }
    throw new Unavailable('Nothing was saved, because the campaign is too busy. Try again.');
  });
}

async function writeOnce<Answer>(
  journal: Journal,
  intent: Intent,
  plan: Plan<Answer>,
  arrival: Arrival,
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
  if (journal.ruleset.sealed) checkNotOvertaken(journal, head, intent, arrival);
  const at = journal.runtime.now();
  const change = new Change(journal.ruleset, head, at, intent.request.reason);
  const effects = new SideEffects(journal, at);
  const answer = JSON.stringify(await plan(change, effects));
  const movesOn = stageOf(journal, head) !== stageOf(journal, change.head);
  if (movesOn) checkNotOvertaken(journal, head, intent, arrival);
  for (const seat of change.newSeats) await disinherit(seat, change, effects);
  effects.events.push(...eventsOf(head, change));
  await remind(effects, head, change.head);
  await moveClock(effects, change.head);
  await commit(journal, head, change, effects, identity && { ...identity, campaign: journal.id, answer, at });
  const { events, seenBy } = effects;
  // Any further event may have moved the deadline, which everyone sees.
  if (seenBy && events.length === 0) arrival.events[0] = { type: 'changed', audience: REFEREE_ONLY, seenBy };
  arrival.events.push(...events);
  if (movesOn) await journal.runtime.noteMovedOn(journal.id);
  return JSON.parse(answer);
}

/** Keys are each actor's own, so nobody can be given another's answer. */
function identityOf({ action, actor, request }: Intent): Pick<StoredRequest, 'key' | 'fingerprint'> | null {
  if (request.key === undefined) return null;
  const fields = Object.entries(request).filter(([name, value]) => value !== undefined && name !== 'arrivedAt');
  fields.sort(([one], [other]) => (one < other ? -1 : 1));
  return { key: digest([holderOf(actor), request.key]), fingerprint: digest([action, fields]) };
}

function checkStep({ ruleset }: Journal, head: Head, token: string | undefined): void {
  const { stage, stepToken } = positionOf(ruleset, head);
  if (token === undefined || token === stepToken) return;
  const what = token.startsWith(`${head.epoch}:`) ? 'has moved on' : 'has been taken back';
  throw new Stale(`The game ${what} since this was written, so nothing was done. It now stands at ${stage.title}.`);
}

/**
 * A write that names no step is meant for the one that stood when it arrived. Two publishes sent together therefore
 * resolve one turn, and orders that arrive while a turn is being resolved do not land in the next.
 */
function checkNotOvertaken(journal: Journal, head: Head, { request, anyStep }: Intent, arrival: Arrival): void {
  if (anyStep || request.step !== undefined) return;
  arrival.stage ??= stageOf(journal, head);
  if (arrival.stage === stageOf(journal, head) && !journal.runtime.hasMovedOnSince(journal.id, arrival.at)) return;
  const { title } = journal.ruleset.stage(head.game.state);
  throw new Stale(`The game was moving on as this arrived, so nothing was done. It now stands at ${title}.`);
}

/** A live game's step may change with every move, and its players need not wait for each other. */
function stageOf({ ruleset }: Journal, head: Head): string {
  const { stage, stepToken } = positionOf(ruleset, head);
  return ruleset.sealed ? stepToken : stage.title;
}

async function commit(
  { id, runtime }: Journal,
  before: Head,
  change: Change,
  effects: SideEffects,
  request: StoredRequest | null,
): Promise<void> {
  const queueDeliveries = await planDeliveries(effects, change.head, { before, entries: change.entries });
  await runtime.store.commit(async (transaction) => {
    await insertEntries(transaction, id, change.entries);
    await effects.save(transaction);
    await queueDeliveries(transaction);
    if (request) await insertRequest(transaction, request);
    if (change.entries.some(({ snapshot, left }) => snapshot || left)) {
      await deleteRequestsBefore(transaction, id, new Date(Date.parse(change.head.at) - KEYS_KEPT_MS).toISOString());
    }
  }, id);
  runtime.heads.set(id, change.head);
}
