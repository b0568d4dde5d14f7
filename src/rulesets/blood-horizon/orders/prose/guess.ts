import type { SeatId } from '../../../../engine/people.ts';
import type { Mood } from '../../../../language/moods.ts';
import { wordsOf } from '../../../../language/tokens.ts';
import type { Amounts } from '../../content/values.ts';
import type { Order, ProvinceId } from '../../order.ts';
import type { Warlord, World } from '../../state.ts';
import type { Scope } from '../scope.ts';
import { type Clause, isDeed, isThing } from './clauses.ts';
import type { Word } from './mentions.ts';

/** A `sure` order runs, and a `likely` one is proposed. A `faint` one is proposed only if nothing speaks against it. */
export type Confidence = 'sure' | 'likely' | 'faint';

/** An order that some words may be giving. */
export interface Guess {
  order: Order;
  confidence: Confidence;
  mood?: Mood;
  /** Where in its sentence it stands. */
  at?: number;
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

/** What the post has said so far, which later sentences refer back to. */
export interface Memory {
  place?: ProvinceId | undefined;
  rival?: SeatId | undefined;
  /** The last thing named, for "it" and "them". */
  thing?: Word | undefined;
  /** Where a building has just been razed. */
  razed?: ProvinceId | undefined;
  /** Whom "he", "she" and "they" stand for. */
  person: 'self' | 'rival';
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
}

const RANKS: Confidence[] = ['faint', 'likely', 'sure'];

export function least(...confidences: Confidence[]): Confidence {
  return RANKS.find((rank) => confidences.includes(rank)) ?? 'sure';
}

export function isMeant({ mood = 'plain' }: Guess): boolean {
  return mood === 'plain' || mood === 'hedged';
}

/** The same guess, but not to run unless it is accepted. */
export function doubted(guess: Guess, doubt: string | undefined = guess.doubt): Guess {
  return { ...guess, confidence: least(guess.confidence, 'likely'), doubt };
}

export function rankOf({ confidence }: Guess): number {
  return RANKS.indexOf(confidence);
}

export function named(words: readonly Word[], kind: Word['kind']): string | undefined {
  return words.find((word) => word.kind === kind)?.name;
}

/** How far to trust a verb: "I build" is an order, and "they built" may be a memory. */
export function trustIn({ clause, scope }: Setting, verb: Word | undefined): Confidence {
  if (verb && verb === scope.verb) return 'sure';
  const index = verb ? clause.words.indexOf(verb) : -1;
  const lead = clause.words.slice(0, Math.max(0, index)).map(({ word }) => word);
  const isOrdered = lead.some((word) => /^(?:is|are|be|being|gets?|getting|orders?|wants?|hereby)$/.test(word));
  if (lead.includes('had') && !lead.includes('them')) return 'faint';
  const isPast = (verb?.verb?.form === 'past' && !isOrdered) || lead.some((word) => word === 'was' || word === 'were');
  return isPast && !clause.isNow && !scope.isAction ? 'likely' : 'sure';
}

/** The writer's province that the words at `index` are about: the one named beside them, or by a heading. */
export function placeOf(
  setting: Setting,
  index: number,
): { place?: ProvinceId | undefined; hint?: ProvinceId | undefined } {
  const { clause, clauses, scope, memory } = setting;
  const { words, text } = clause;
  const near = named(words.slice(index), 'place') ?? named(words.slice(0, index).toReversed(), 'place');
  if (near) return { place: near };
  const beside = /\b(?:that has|with|beside|next to|where|alongside) (?:my |our |the )<building>/.test(
    wordsOf(words.slice(index)),
  )
    ? named(words.slice(index + 1), 'building')
    : undefined;
  const [site, second] = setting.writer.provinces.filter(({ buildings }) =>
    buildings.some(({ type }) => type === beside),
  );
  if (site && !second) return { place: site.id };
  const position = clauses.indexOf(clause);
  const earlier = clauses.slice(0, position).flatMap((each) => each.words);
  const last = named(earlier.toReversed(), 'place') ?? scope.place ?? memory.place;
  if (
    /(?<!^)\b(?:there|here|same (?:province|place))\b(?! (?:is|are|was|were|will))|\b(?:in|on|to|gives?) it\b|^(?:it|there) (?:gets|also|i|we)/.test(
      text,
    )
  )
    return { place: last };

  if (/\b(?:[io]n (?:its|the|this|that) (?:place|slot|site|spot)|(?:freed|that|same) slot)/.test(text) && memory.razed)
    return { place: memory.razed };
  const later = clauses.slice(position + 1);
  const listEnd = later.findIndex(({ carried, words: own }) => !carried && own.some(({ verb }) => verb));
  const list = later.slice(0, listEnd < 0 ? undefined : listEnd).filter(({ mood }) => mood === clause.mood);
  const shared = list.find((each) => each.words.some(({ kind }) => kind === 'place'));
  const fronted = clauses
    .slice(0, position)
    .findLast(({ words: own }) =>
      own.some(({ kind }, at) => kind === 'place' && !own.slice(0, at).some((word) => isThing(word) || isDeed(word))),
    );
  const listed = shared && named(shared.words, 'place');
  const isPlaced = shared?.words.some(({ kind }) => kind === 'building') || /\b(?:both|all)\b/.test(shared?.text ?? '');
  const place = (fronted && named(fronted.words, 'place')) ?? scope.place ?? (isPlaced ? listed : undefined);
  return {
    place,
    hint:
      listed ??
      named(
        later.flatMap((each) => each.words),
        'place',
      ) ??
      last,
  };
}
