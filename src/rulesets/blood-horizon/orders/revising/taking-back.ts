import { cue } from '../../../../language/tokens.ts';
import type { Order } from '../../order.ts';
import type { Clause } from '../prose/clauses.ts';
import { type Guess, isMeant } from '../prose/guess.ts';
import { isThing, named } from '../prose/words.ts';
import {
  type Given,
  givenBefore,
  isAlike,
  isFrom,
  mayBeOnePlace,
  placeIn,
  putInDoubt,
  type Revision,
  subjectOf,
  withdraw,
} from './given.ts';

export const TAKING_BACK = cue(`cancel\\w*|scratch\\w*|never ?mind|nvm|forget|ignore|disregard|retract\\w*|belay|undo|
  rescind\\w*|(?:take|taking) (?:\\w+ )?back|(?:scrap|strike|delete) (?:that|this|it)(?! turn)|remove order|
  (?:wait|actually) (?:, )?no|no (?:, )?(?:wait|actually)`);
const REMINDING = cue('(?:not|dont|never|wont) (?:\\w+ )?(?:forget|ignore|cancel)');
/** These take an order back only in a correction. Elsewhere "drop" and "cut" may give one. */
const DROPPING =
  cue(`drop\\w*|remov\\w+|scrap\\w*|skip\\w*|swap\\w*|replac\\w+|switch\\w*|chang\\w+|ditch\\w*|strike|delete|
  (?:stay|keep|pull|back)\\w* out|call\\w* off|cut`);
const DROPPING_IT = cue('^(?:\\w+ ){0,2}(?:drop|ditch|skip|cut)\\w* (?:the|my)');
const SWAPPING = cue('(?:swap|replac|switch|chang)\\w* .*(?:for|to|with|into|→)');
const KEEPING = cue('(?:keep|stay)\\w*');
const EVERYTHING = cue('all|everything|above|post|whole|orders|this');
const ALL_FILED = cue('all|everything|orders|post');
const SOMETHING_ELSE = cue('(?:the|my|his|her|their|your) (?!above|post|last|orders|previous)\\S+');
const FURTHER = cue('more|other|else|second|another');
const WAR = cue('war|attack\\w*|raid\\w*|join\\w*|fight\\w*|invasion|side');

/** The words by which an order is known, where the thing that it is about is not named. */
const KNOWN_AS: Partial<Record<Order['type'], RegExp>> = {
  join: WAR,
  'declare war': WAR,
  raid: WAR,
  assign: WAR,
  trade: cue('trade|gift|deal|tribute'),
  sell: cue('sale|sell\\w*'),
  expedition: cue('expeditions?|<policy>'),
};

/** "cancel build Wells" settles the matter at once where the Wells are above it. */
export function cancelExactly(revision: Revision, cancelling: Guess): void {
  if (cancelling.order.type !== 'cancel') return;
  const wanted = { ...cancelling, order: cancelling.order.order };
  const given = givenBefore(revision).find(
    ({ guess }) => isAlike(guess.order, wanted.order) && mayBeOnePlace(placeIn(guess), placeIn(wanted)),
  );
  if (!given) return;
  revision.latest.guesses = revision.latest.guesses.filter((guess) => guess !== cancelling);
  withdraw(revision, given);
}

/** Returns whether the clause took any order back. */
export function takeBack(revision: Revision, clause: Clause, isCorrecting: boolean): boolean {
  const { latest } = revision;
  const { text, mood } = clause;
  const given = (): Given[] => givenBefore(revision, clause.words[0]?.start);
  const spared = isCorrecting && KEEPING.test(text) ? given().filter(({ guess }) => isSpared(clause, guess.order)) : [];
  const isPlain = saysTakeBack(latest.clauses, clause);
  const isImplied = isCorrecting && (mood === 'denied' || mood === 'later' || DROPPING.test(text));
  if (spared.length === 0 && !isPlain && !isImplied) {
    if (mood === 'denied') noteDenial(revision, clause);
    return false;
  }

  const aimed = spared.length > 0 ? spared : aimedAt(clause, given());
  const targets = isPlain && aimed.length === 0 ? lastGiven(revision, clause, given()) : aimed;
  for (const target of targets) withdraw(revision, target);
  // "Cancel the Wells" gives no order of its own, but "swap the Wells for a Shrine" does.
  const names = namesIn(clause);
  const isEcho = (guess: Guess): boolean =>
    guess.order.type !== 'cancel' && isFrom(clause, guess) && names.includes(subjectOf(guess.order));
  if (isPlain || targets.length > 0 || DROPPING_IT.test(text)) {
    latest.guesses = latest.guesses.filter((guess) => !isEcho(guess));
    latest.fault = undefined;
  }
  return targets.length > 0;
}

function saysTakeBack(clauses: Clause[], clause: Clause): boolean {
  const { text, mood, subject, joint, words } = clause;
  const [before, after] = [-1, 1].map((step) => clauses[clauses.indexOf(clause) + step]?.text ?? '');
  const isListed = joint === 'and' && !words.some(({ verb }) => verb) && TAKING_BACK.test(before ?? '');
  const isSplit = /^(?:wait|no)$/.test(text) && /^(?:no|wait)\b/.test(after ?? '');
  return (
    (TAKING_BACK.test(text) || isListed || isSplit) &&
    !REMINDING.test(text) &&
    mood !== 'conditional' &&
    subject !== 'rival'
  );
}

/** "On reflection, keep the Militia." */
function isSpared({ words, text }: Clause, order: Order): boolean {
  if (order.type === 'stop policy') return /<policy>|explor/.test(text);
  return (order.type === 'raze' || order.type === 'disband') && words.some(({ name }) => name === subjectOf(order));
}

function namesIn({ words, text }: Clause): string[] {
  const names = words.filter((word) => isThing(word) || word.kind === 'rival').map(({ name }) => name);
  return SWAPPING.test(text) ? names.slice(0, 1) : names;
}

function aimedAt(clause: Clause, given: Given[]): Given[] {
  const { text, words } = clause;
  const names = namesIn(clause);
  const place = SWAPPING.test(text) ? undefined : named(words, 'place');
  const builds = given.filter(({ guess }) => guess.order.type === 'build');
  if (names.length === 0 && /\bupgrade\b/.test(text) && builds.length === 1) return builds;
  return given.filter(({ guess }) => {
    const isNamed = names.includes(subjectOf(guess.order)) && !(guess.order.type === 'trade' && WAR.test(text));
    return (isNamed && mayBeOnePlace(place, placeIn(guess))) || KNOWN_AS[guess.order.type]?.test(text);
  });
}

/** "Scratch that" names nothing. It means the last order, unless its own sentence has spoken of something since. */
function lastGiven({ latest }: Revision, clause: Clause, given: Given[]): Given[] {
  const { text, words, padding } = clause;
  const isAboutMore =
    namesIn(clause).length > 0 || latest.scope.things.length > 0 || SOMETHING_ELSE.test(text) || padding > 5;
  const start = words[0]?.start ?? 0;
  const isAboutOwn = latest.guesses.some((guess) => guess.at === start || (!isMeant(guess) && (guess.at ?? 0) < start));
  const opening = latest.clauses.slice(0, latest.clauses.indexOf(clause)).flatMap((each) => each.words);
  const hasStrayed =
    given[0]?.said !== latest && !latest.scope.isEdit && opening.some(({ kind }) => kind !== 'word' && kind !== 'mark');
  if (isAboutMore || isAboutOwn || hasStrayed) return [];
  if (EVERYTHING.test(text)) return given.filter(({ said }) => !said.isFiled || ALL_FILED.test(text));
  const [last, ...others] = given.filter(({ said }) => said === given[0]?.said);
  for (const other of others) if (other.said !== latest) putInDoubt(other, 'It may have been taken back.');
  return last ? [last] : [];
}

/** A story that builds Wells and then says that it will not is in two minds. */
function noteDenial(revision: Revision, clause: Clause): void {
  const isOfADeed = revision.latest.guesses.some(({ mood, isBare }) => mood === 'denied' && !isBare);
  if (!isOfADeed || FURTHER.test(clause.text)) return;
  for (const given of aimedAt(clause, givenBefore(revision, clause.words[0]?.start))) {
    if (!given.guess.isExact) putInDoubt(given, 'A later sentence seems to say otherwise.');
  }
}
