import { NOBODY_TO_READ, type Recipients, TO_REFEREE, type WrittenLetter } from '../../engine/letters.ts';
import { REFEREE_ONLY } from '../../engine/notice.ts';
import { type Actor, player, REFEREE } from '../../engine/people.ts';
import { refuse } from '../../engine/refusal.ts';
import { nameOfAddressee } from '../../language/letters.ts';
import { counted } from '../../language/text.ts';
import { type Copy, insertLetter, selectLastLetterNumber, selectSent } from '../../store/letters.ts';
import type { Change } from '../change.ts';
import { holderOf, seatsIn } from '../seats.ts';
import { digest } from '../secrets.ts';
import type { SideEffects } from '../side-effects.ts';
import type { Party, StoredLetter } from './types.ts';

export const MAX_LETTERS_AN_HOUR = 60;
const AN_HOUR = 60 * 60 * 1000;

/** How many earlier letters with the same words are looked at, to tell whether a post's letter has been sent. */
const MAX_LOOK_BACK = 50;

const SHARE_KEPT_BY_AN_EDIT = 0.6;

export interface Outgoing extends WrittenLetter {
  writer: Actor;
  offers?: string[];
  corrects?: string;
  /** Set for a letter in a post, which may be filed again. `key` identifies a forum post from turn to turn. */
  post?: { key: string | null };
}

export function idOf(actor: Actor): string {
  return actor.role === 'referee' ? TO_REFEREE : actor.seat;
}

export function holderWithId(id: string): string {
  return holderOf(id === TO_REFEREE ? REFEREE : player(id));
}

/** Adds letters to a write, which stores them and their deliveries in its own transaction. */
export async function sendLetters(change: Change, effects: SideEffects, letters: Outgoing[]): Promise<void> {
  if (letters.length === 0) return;
  if (change.ruleset.sealed?.isPlayedAlone?.(change.state)) refuse(NOBODY_TO_READ);
  const { db, id: campaign } = effects.journal;
  // Read first, so that a letter which lands during the checks below takes the number, and this write runs again.
  const last = await selectLastLetterNumber(db, campaign);
  const fresh = await withoutRepeats(change, effects, letters);
  await checkRate(effects, fresh);

  const seats = seatsIn(change.ruleset, change.head.game).map(({ id }) => id);
  for (const [index, outgoing] of fresh.entries()) {
    const letter = asStoredLetter(change, outgoing);
    const writer = letter.from.id;
    const readers = (outgoing.to === 'everyone' ? [...seats, TO_REFEREE] : outgoing.to).filter((id) => id !== writer);
    const copies = [...new Set([writer, ...readers, TO_REFEREE])].map(
      (id): Copy => ({
        holder: holderWithId(id),
        unread: readers.includes(id) ? 1 : 0,
        fingerprint: id === writer ? fingerprintOf(outgoing) : null,
      }),
    );
    const row = { campaign, number: last + index + 1, letter: JSON.stringify(letter) };
    const conversation = conversationOf(writer, outgoing.to);
    effects.alsoSave((transaction) => insertLetter(transaction, row, conversation, copies));

    const players = readers.filter((id) => id !== TO_REFEREE);
    const audiences = [
      ...(players.length > 0 ? [players] : []),
      ...(readers.includes(TO_REFEREE) ? [REFEREE_ONLY] : []),
    ];
    for (const audience of audiences) effects.events.push({ type: 'letter', audience, conversation, letter });
  }
}

export function conversationOf(writer: string, to: Recipients): string {
  return to === 'everyone' ? to : digest([writer, ...to].sort()).slice(0, 12);
}

/** Case, spacing and punctuation do not count, because a forum may change them between one paste and the next. */
export function fingerprintOf({ to, text }: { to: Recipients; text: string }): string {
  return digest([to, text.toLowerCase().replace(/[\s\p{P}]+/gu, '')]).slice(0, 24);
}

function asStoredLetter(change: Change, outgoing: Outgoing): StoredLetter {
  const { writer, to, text, inCharacter, offers = [], post, corrects } = outgoing;
  const seats = seatsIn(change.ruleset, change.head.game);
  const party = (id: string): Party => ({ id, name: nameOfAddressee(id, seats) });
  const { number, title } = change.ruleset.stage(change.state);
  return {
    at: change.at,
    stage: { number, title },
    from: party(idOf(writer)),
    to: to === 'everyone' ? to : to.map(party),
    text,
    inCharacter,
    byReferee: writer.role === 'player' && writer.byReferee === true,
    ...(corrects !== undefined && { corrects }),
    offers,
    post: post?.key ?? null,
  };
}

/** A post's letter has been sent if the same words went to the same people in this turn, or from this forum post. */
async function withoutRepeats(change: Change, { journal }: SideEffects, letters: Outgoing[]): Promise<Outgoing[]> {
  const { number: turn } = change.ruleset.stage(change.state);
  const fresh = new Map<string, Outgoing>();
  for (const [index, letter] of letters.entries()) {
    const { post, writer } = letter;
    if (!post) {
      fresh.set(String(index), letter);
      continue;
    }
    const [holder, fingerprint] = [holderOf(writer), fingerprintOf(letter)];
    const earlier = await selectSent(journal.db, { campaign: journal.id, holder }, MAX_LOOK_BACK, fingerprint);
    const isRepeat = earlier
      .map((held): StoredLetter => JSON.parse(held.letter))
      .some((sent) => sent.stage.number === turn || (post.key !== null && sent.post === post.key));
    if (isRepeat) continue;
    const sent = await selectSent(journal.db, { campaign: journal.id, holder }, MAX_LOOK_BACK);
    const thisTurn = sent
      .filter(({ conversation }) => conversation === conversationOf(idOf(writer), letter.to))
      .map((held): StoredLetter => JSON.parse(held.letter))
      .filter(({ stage }) => stage.number === turn);
    const original = thisTurn.find(
      ({ text }) => !thisTurn.some(({ corrects }) => corrects === text) && isEditOf(text, letter, letters),
    );
    fresh.set(`${holder} ${fingerprint}`, { ...letter, ...(original && { corrects: original.text }) });
  }
  return [...fresh.values()];
}

/** The old words have gone from what is being filed, and most of them are in the new letter. */
function isEditOf(text: string, letter: Outgoing, filed: Outgoing[]): boolean {
  const old = fingerprintOf({ to: letter.to, text });
  if (filed.some((other) => fingerprintOf(other) === old)) return false;
  const wordsIn = (whole: string): Set<string> => new Set(whole.toLowerCase().match(/[\p{L}\p{N}]+/gu));
  const [before, after] = [wordsIn(text), wordsIn(letter.text)];
  const kept = [...before].filter((word) => after.has(word));
  return kept.length > Math.max(before.size, after.size) * SHARE_KEPT_BY_AN_EDIT;
}

/** The referee has no limit, even when filing for others: one paste may hold a week of their letters. */
async function checkRate({ journal, now }: SideEffects, letters: Outgoing[]): Promise<void> {
  const writer = letters[0]?.writer;
  if (writer?.role !== 'player' || writer.byReferee) return;
  const box = { campaign: journal.id, holder: holderOf(writer) };
  const room = MAX_LETTERS_AN_HOUR - letters.length;
  if (room < 0) refuse(`That is ${letters.length} letters, and the limit is ${MAX_LETTERS_AN_HOUR} an hour.`);
  const inTheWay = (await selectSent(journal.db, box, room + 1))[room];
  const wait = inTheWay ? Date.parse(JSON.parse(inTheWay.letter).at) + AN_HOUR - Date.parse(now) : 0;
  if (wait <= 0) return;
  const minutes = counted(Math.ceil(wait / 60_000), 'minute');
  const advice = letters[0]?.post ? `Nothing was filed: take the letters out, or wait ${minutes}.` : `Wait ${minutes}.`;
  refuse(`You may send ${MAX_LETTERS_AN_HOUR} letters an hour. ${advice}`);
}
