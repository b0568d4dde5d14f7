import { denies, OPENS_CONDITION, OPENS_WAITING, timeOf } from '../../../../language/moods.ts';
import { cue, hasOneOf, isOneOf, wordsOf } from '../../../../language/tokens.ts';
import { DETERMINERS } from '../../../../language/verbs.ts';
import {
  AUXILIARIES,
  FIRST_PERSON,
  isDeed,
  isName,
  isThing,
  means,
  paddingOf,
  THIRD_PERSON,
  turnsIn,
  type Word,
} from './words.ts';

/** The words of one deed. */
export interface Piece {
  /**
   * The word or mark that joins it to the piece before. Every kind of reason is `because`, every wait `when`, and every
   * condition `if`, or `and if` where it cannot reach back.
   */
  joint: string;
  words: Word[];
}

const LISTING = ', and n & + plus or nor /';
const TURNING = '; but then so while whilst meanwhile yet though although however except before after ... comma period';
const BREAKS = '( ) [ ] - | = : ! ?';
const EXPLAINING = 'because since cause cuz coz bc which who whose until till whether why lest';
const SUBORDINATE = ['because', 'when', 'if', 'and if'];
const DEAL = /<rival>.*<resource>|<resource>.*<rival>/;
const CHOICE = /<place> (?:to|→|on) <resource>$/;
const ANOTHER_THERE = /^(?:<number>|another) (?:more )?(?:in|at) <place>/;
const MARKED_AS_DEED = /^(?:build|train|recruit)\w*(?: now| this turn)?$/;
const LINKING = cue('in (?:exchange|return)|as agreed|in total');
/** Bounds the work on one clause, which grows faster than its length. */
const MAX_GATHERED = 60;

export function isListing(joint: string): boolean {
  return isOneOf({ word: joint }, LISTING);
}

/** Divides a sentence wherever a deed may end, and then joins again what cannot stand alone. */
export function piecesOf(sentence: Word[]): Piece[] {
  return gathered(divided(withoutEchoes(sentence)));
}

/** "Two (2) units". */
function withoutEchoes(words: Word[]): Word[] {
  const isEcho = (at: number): boolean =>
    words[at]?.kind === 'number' && words[at - 1]?.word === '(' && words[at - 2]?.name === words[at]?.name;
  return words.filter((_, at) => !isEcho(at + 1) && !isEcho(at) && !isEcho(at - 1));
}

function divided(words: Word[]): Piece[] {
  let piece: Piece = { joint: '', words: [] };
  const pieces = [piece];
  const open = (joint: string, ...first: Word[]): void => {
    piece = { joint, words: first };
    pieces.push(piece);
  };
  for (const [index, word] of words.entries()) {
    const next = words[index + 1];
    const isSign = isOneOf(word, '- +') && next?.kind === 'number' && next.start === word.end;
    const joint = subordinatingJoint(words, index, piece);
    if (joint) open(joint, word);
    else if (isOneOf(word, LISTING, TURNING, BREAKS) && !isSign) {
      if (piece.words.length > 0) open(word.word);
      else if (word.kind !== 'mark' || piece.joint === '') piece.joint = word.word;
    } else if (opensReason(piece.words, word, next)) open('because', word);
    else if (opensContrast(piece.words, word, next)) open(';', word);
    else if (opensDeed(piece.words, word, next) || endsCondition(piece, word)) open('then', word);
    else piece.words.push(word);
  }
  return pieces.filter((each) => each.words.length > 0);
}

function subordinatingJoint(words: Word[], index: number, piece: Piece): string | undefined {
  const [previous, word, next] = [words[index - 1], words[index], words[index + 1]];
  const ahead = wordsOf(words.slice(index, index + 4));
  const behind = previous ? `${previous.word} ` : '';
  if (OPENS_WAITING.test(ahead) && previous?.word !== 'at') return 'when';
  const isEmpty = piece.words.length === 0;
  const isInverted = word?.word === 'should' && isEmpty && !isOneOf(next, 'i we be have cost leave');
  if (!isInverted && OPENS_CONDITION.exec(behind + ahead)?.index !== behind.length) return undefined;
  // "For so long as he keeps the peace" says when a tribute ends, and not whether it starts.
  if (previous?.word === 'for' && isOneOf(word, 'as so')) return 'because';
  return isEmpty && ['and', 'but', ';'].includes(piece.joint) && !/^only/.test(behind) ? 'and if' : 'if';
}

/** What follows explains, and orders nothing: "build a Barracks to train Warriors" trains none. */
function opensReason(before: Word[], word: Word, next: Word | undefined): boolean {
  if (isOneOf(word, EXPLAINING)) return next?.word !== 'now';
  if (word.word === 'in') return next?.word === 'case';
  if (word.word === 'as') return before.length > 0 && isOneOf(next, FIRST_PERSON, THIRD_PERSON);
  if (word.word !== 'to' || next?.kind !== 'word' || isOneOf(next, DETERMINERS, 'be go rise')) return false;
  const deed = before.findIndex((each) => means(each, 'acquire') && isDeed(each));
  return deed >= 0 && before.slice(deed).some(isThing);
}

/** "Wells instead of a Shrine" denies only the Shrine. */
function opensContrast(before: Word[], { word }: Word, next: Word | undefined): boolean {
  const last = before.at(-1);
  const isAgainst = ['instead of', 'rather than'].includes(`${word} ${next?.word}`);
  return last !== undefined && (isAgainst || (word === 'not' && last.kind !== 'word' && before.some(isDeed)));
}

/** "Unless Brand backs off I join Ash". */
function endsCondition({ joint, words }: Piece, word: Word): boolean {
  return (
    joint.endsWith('if') && words.length > 2 && isOneOf(word, 'i we im ill') && !isOneOf(words.at(-1), 'that what')
  );
}

/** People leave out the comma: "build wells in mercy train 2 fanatics". */
function opensDeed(before: Word[], word: Word, next: Word | undefined): boolean {
  const last = before.at(-1);
  if (!last || isOneOf(last, AUXILIARIES)) return false;
  if (isOneOf(word, 'you u')) return means(next, 'acquire', 'upgrade', 'sell');
  if (word.word === 'just')
    return next?.verb?.form === 'base' && before.length > 2 && !isOneOf(last, FIRST_PERSON, 'to gonna');
  if (!before.some(isThing) && !hasOneOf(before, '<resource>')) return false;
  if (isOneOf(word, 'i we im ill he she hes shes')) return !isOneOf(last, 'that what everything all');
  const isCommand = word.verb?.form === 'base' && means(word, 'acquire', 'upgrade', 'sell', 'give', 'remove');
  const hasObject =
    next !== undefined && next.kind !== 'abroad' && (next.kind !== 'word' || isOneOf(next, DETERMINERS));
  return isCommand && hasObject && last.kind !== 'word' && (before.some(isDeed) || hasOneOf(before, '<number>'));
}

function gathered(pieces: Piece[]): Piece[] {
  const kept: Piece[] = [];
  for (const piece of pieces) {
    const last = kept.at(-1);
    const mayJoin = last && last.words.length <= MAX_GATHERED && ![...SUBORDINATE, ';', 'but'].includes(piece.joint);
    const leadsIn =
      mayJoin &&
      !SUBORDINATE.includes(last.joint) &&
      (isLeadIn(last, piece) || isFirstSubject(last, piece, kept.at(-2)));
    if (mayJoin && (leadsIn || isDetail(piece, last, piece === pieces.at(-1)))) {
      last.words.push({ kind: 'mark', word: ',', text: piece.joint, name: '', start: -1, end: -1 }, ...piece.words);
    } else kept.push(piece);
  }
  return kept;
}

function hasSubstance({ words }: Piece): boolean {
  return words.some((word) => isThing(word) || word.verb) || hasOneOf(words, FIRST_PERSON, AUXILIARIES);
}

/** "In Mercy," and "2 Supplies, 1 Scrap" wait for the deed that follows. */
function isLeadIn(piece: Piece, next: Piece): boolean {
  if (isListing(next.joint) && next.joint !== ',' && isOneOf(next.words[0], FIRST_PERSON) && !piece.words.some(isName))
    return false;
  const text = wordsOf(piece.words);
  const standsAlone =
    DEAL.test(text) ||
    /(?:^|, )(?:<number>|another) (?:in|at) <place>$/.test(text) ||
    CHOICE.test(text) ||
    /^(?:the )?<rival> \w/.test(text) ||
    denies(text);
  return !hasSubstance(piece) && !standsAlone && paddingOf(piece.words) <= 2;
}

/** In "Outriders and both Raiders attack", the first piece is part of the subject. */
function isFirstSubject(last: Piece, piece: Piece, earlier: Piece | undefined): boolean {
  const deed = piece.words.findIndex((word) => isDeed(word) || isOneOf(word, AUXILIARIES));
  const isSubject = piece.words.slice(0, Math.max(0, deed)).some(isThing) && !hasOneOf(piece.words, FIRST_PERSON);
  const isAlone = last.words.some(isThing) && !last.words.some(isDeed) && paddingOf(last.words) <= 1;
  const isListed = earlier?.words.some(isDeed) && isListing(last.joint);
  return (
    ['and', '+', '&', ','].includes(piece.joint) &&
    (piece.joint !== ',' || piece.words.some((word) => means(word, 'attack', 'commit'))) &&
    isSubject &&
    isAlone &&
    !isListed
  );
}

/** A price, a count, a place or a time that stands apart belongs to the deed before it. */
function isDetail(piece: Piece, last: Piece, isFinal: boolean): boolean {
  const [text, before] = [wordsOf(piece.words), wordsOf(last.words)];
  if (piece.words.some(isThing)) return false;
  if (piece.joint === '(' && MARKED_AS_DEED.test(text) && !last.words.some(isDeed)) return true;
  const isAnotherDeal = DEAL.test(text) && (before.includes('<rival>') || last.words.some(isThing));
  const isMoreGoods =
    isListing(piece.joint) && /^(?:<number>|an?) (?:of )?<resource>/.test(text) && before.endsWith('<resource>');
  if (isMoreGoods && !isAnotherDeal && !last.words.some(isThing)) return true;
  const isAnotherChoice =
    (CHOICE.test(text) && /<place>.*<resource>/.test(before)) ||
    (ANOTHER_THERE.test(text) && before.includes('<place>'));
  if ((hasSubstance(piece) && !LINKING.test(text)) || denies(text) || isAnotherDeal || isAnotherChoice) return false;
  if (timeOf(text, turnsIn(piece.words))) {
    const isAfterthought = isFinal && piece.joint === ',' && piece.words.length <= 2;
    return piece.words.length <= 3 && (!isListing(piece.joint) || isAfterthought);
  }
  return (
    piece.words.some((word) => isName(word) && !isOneOf(word, '<speech> <self> <trait> <terrain>')) ||
    paddingOf(piece.words) === 0
  );
}
