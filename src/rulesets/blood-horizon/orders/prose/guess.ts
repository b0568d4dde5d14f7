import type { SeatId } from '../../../../engine/people.ts';
import type { Mood } from '../../../../language/moods.ts';
import { hasOneOf, wordsOf } from '../../../../language/tokens.ts';
import type { Amounts } from '../../content/values.ts';
import type { Order, ProvinceId } from '../../order.ts';
import type { Warlord, World } from '../../state.ts';
import type { Scope } from '../scope.ts';
import type { Clause } from './clauses.ts';
import type { Sense } from './senses.ts';
import type { Person } from './subjects.ts';
import { isDeed, means, type Word } from './words.ts';

/** A `sure` order runs, and a `likely` one is proposed. A `faint` one is proposed only if nothing speaks against it. */
export type Confidence = 'sure' | 'likely' | 'faint';

/** An order that some words may be giving. */
export interface Guess {
  order: Order;
  confidence: Confidence;
  mood?: Mood;
  /** Where in its sentence it stands. */
  at?: number | undefined;
  /** What the player said that it costs. */
  price?: Amounts | undefined;
  alternatives?: Order[];
  /** The province to suggest, if the order names none and several would do. */
  hint?: ProvinceId | undefined;
  /** Why it is not sure, for the player. */
  doubt?: string | undefined;
  /** It was written in the order language itself. */
  isExact?: boolean;
  /** It says "declare war" in so many words. */
  isDeclared?: boolean;
  /** It has no verb, and names just what the realm has already, as a status list would. */
  isHeld?: boolean;
  /** It has no verb. */
  isBare?: boolean;
  /** It says "another" or "also", so it does not repeat or replace an order above it. */
  isExtra?: boolean;
}

/** What one sentence was taken to say, before the rest of the post has had its word. */
export interface Statement {
  scope: Scope;
  clauses: Clause[];
  guesses: Guess[];
  /** Why none of it can run. Its guesses are then the correction. */
  fault?: string | undefined;
  isRequest?: boolean;
  /** It has the makings of an order, and none could be made of them. */
  isPuzzling?: boolean;
  /** Why the order language could not read it, where it opens as an order. */
  misreading?: string | undefined;
}

/** What the post has said so far, which later sentences refer back to. */
export interface Memory {
  place?: ProvinceId | undefined;
  rival?: SeatId | undefined;
  /** The last thing named, for "it" and "them". */
  thing?: Word | undefined;
  /** Where a building has just been razed. */
  razed?: ProvinceId | undefined;
  /** Whom "he", "she" and "they" stand for. */
  person: Person;
  /** The post has named its own warlord, as a story about them does. */
  isOnStage?: boolean;
  /** A battle that the post itself starts or joins. */
  battle?: ProvinceId | undefined;
}

/** One clause, with all that is around it. */
export interface Setting {
  world: World;
  writer: Warlord;
  scope: Scope;
  memory: Memory;
  clause: Clause;
  /** All the clauses of its sentence. */
  clauses: Clause[];
  /** That sentence as typed. */
  typed: string;
}

const RANKS: Confidence[] = ['faint', 'likely', 'sure'];

export function least(...confidences: Confidence[]): Confidence {
  return RANKS.find((rank) => confidences.includes(rank)) ?? 'sure';
}

export function isMeant({ mood = 'plain' }: Guess): boolean {
  return mood === 'plain' || mood === 'hedged';
}

/** The same guess, but not to run unless it is accepted. */
export function doubted<Kind extends Guess>(guess: Kind, doubt: string | undefined = guess.doubt): Kind {
  return { ...guess, confidence: least(guess.confidence, 'likely'), doubt };
}

export function rankOf({ confidence }: Guess): number {
  return RANKS.indexOf(confidence);
}

/** How far to trust a verb: "I build" is an order, "they built" may be a memory, and "they had built" surely is. */
export function trustIn({ clause, scope }: Setting, verb: Word | undefined): Confidence {
  if (verb && verb === scope.verb) return 'sure';
  const lead = clause.words.slice(0, verb ? Math.max(0, clause.words.indexOf(verb)) : 0);
  if (hasOneOf(lead, 'had') && !hasOneOf(lead, 'them')) return 'faint';
  const isPassive = hasOneOf(lead, 'is are be being get gets getting order orders want wants hereby');
  const isPast = (verb?.verb?.form === 'past' && !isPassive) || hasOneOf(lead, 'was were');
  return isPast && !clause.isNow && !scope.isAction ? 'likely' : 'sure';
}

/** As far as its verb is trusted where the words are clear, and otherwise only likely. */
export function sureIf(isClear: boolean, setting: Setting, verb: Word | undefined): Confidence {
  return least(trustIn(setting, verb), isClear ? 'sure' : 'likely');
}

/** The clause's own verb with one of these senses, or the one that it carries on from, or its heading's. */
export function verbMeaning({ clause, scope }: Setting, ...senses: Sense[]): Word | undefined {
  const own = clause.words.find((word) => means(word, ...senses));
  if (own || clause.words.some(isDeed)) return own;
  return [clause.carried, scope.verb].find((word) => means(word, ...senses));
}

/** The clause's words after its label's, for testing with cues. */
export function labelled({ clause, scope }: Setting): string {
  return `${scope.label} ${clause.text}`.trim();
}

export function clausesAfter({ clause, clauses }: Setting): Clause[] {
  return clauses.slice(clauses.indexOf(clause) + 1);
}

export function clausesBefore({ clause, clauses }: Setting): Clause[] {
  return clauses.slice(0, Math.max(0, clauses.indexOf(clause)));
}

/** The same setting with its clause put otherwise. */
export function reworded(setting: Setting, changes: Partial<Clause>): Setting {
  const clause = { ...setting.clause, ...changes, text: wordsOf(changes.words ?? setting.clause.words) };
  return { ...setting, clause, clauses: setting.clauses.map((each) => (each === setting.clause ? clause : each)) };
}
