import { maskerFor } from '../../../../language/sentences.ts';
import { cue, hasOneOf, isOneOf, wordsOf } from '../../../../language/tokens.ts';
import { sortedJson } from '../../basics/amendments.ts';
import type { Order, ProvinceId } from '../../order.ts';
import { findHolding } from '../../realm/provinces.ts';
import type { Test } from '../phrasings/conditions.ts';
import { type Guess, isMeant } from '../prose/guess.ts';
import { wordsIn } from '../prose/mentions.ts';
import { isThing, named, type Word } from '../prose/words.ts';
import type { Reader } from '../reader.ts';
import { OPEN_SCOPE } from '../scope.ts';
import { readStatement } from '../statement.ts';
import { ATTACKING, DENYING } from './loose-tests.ts';

// The orders that wait on a condition in the writer's own words.

export const HELPING = cue(
  'join\\w*|help\\w*|aid|assist\\w*|defend\\w*|defen[cs]e|support\\w*|sid(?:e|ing)|jump in|stand\\w* (?:with|by)|back (?:him|her|them|<rival>)|rescue|reinforc\\w+|(?:be|along)side|declar\\w+ for|(?:fight|rid|march)\\w* (?:with|for|to)|(?:his|her|their|<rival>) back|answers? to (?:me|us)|(?:im|are) in|(?:step|pil|wad)\\w* in',
);

const masked = maskerFor([]);

/** "I come to her aid" joins whoever the condition says is attacked. */
export function ordersUnder(reader: Reader, { condition }: Test, text: string): Order[] {
  const orders = purchasesOr(reader, text)
    .map(({ order }) => order)
    .filter(
      (order, index, all) =>
        order.type !== 'assign' || all.findIndex((each) => sortedJson(each) === sortedJson(order)) === index,
    );
  if (condition.kind !== 'attack' || orders.some(({ type }) => type === 'join')) return orders;
  const words = wordsIn(reader.names(), text);
  const victim = condition.on ?? (condition.at && findHolding(reader.world, condition.at)?.owner.seat);
  // To go to war with the attacker, for no province, is to join their victim.
  const isAvenging =
    condition.by !== undefined &&
    named(words, 'rival') === condition.by &&
    !named(words, 'abroad') &&
    ATTACKING.test(wordsOf(words).replace('war', 'attack'));
  if (isAvenging && victim && victim !== reader.writer.seat && !DENYING.test(wordsOf(words)))
    return [{ type: 'join', leader: victim }];
  const isHelping = HELPING.test(wordsOf(words)) && !DENYING.test(wordsOf(words)) && !words.some(isThing);
  const friend = words.find((word, at) => word.kind === 'rival' && !isOneOf(words[at - 1], 'against on'));
  const leader = friend?.name ?? victim;
  return isHelping && leader && leader !== reader.writer.seat ? [{ type: 'join', leader }] : orders;
}

/** "If not, just 2" is the same order for fewer. */
export function ordersInstead(reader: Reader, text: string, main: string, [first]: Order[]): Order[] {
  const there = named(wordsIn(reader.names(), main).toReversed(), 'place');
  const orders = purchasesOr(reader, text, there).map(({ order }) => order);
  const count = Number(named(wordsIn(reader.names(), text), 'number'));
  return orders.length === 0 && count > 0 && first?.type === 'train' ? [{ ...first, count }] : orders;
}

/** Whatever its verb, a branch that names a building or a number of units most likely asks for them. */
function purchasesOr(reader: Reader, text: string, place?: ProvinceId): Guess[] {
  const guesses = guessesOf(reader, text, place);
  const words = wordsIn(reader.names(), text);
  const at = words.findIndex(isThing);
  if (guesses.length > 0 || at < 0 || DENYING.test(wordsOf(words)) || hasOneOf(words, '<rival> <abroad> keep hold'))
    return guesses;
  const count = words[at - 1]?.kind === 'number' ? words[at - 1]?.name : undefined;
  const site = named(words, 'place');
  const { kind, name } = words[at] as Word;
  if (kind === 'building') return guessesOf(reader, `build ${name}${site ? ` in ${site}` : ''}`, place);
  return kind === 'unit' && count ? guessesOf(reader, `train ${count} ${name}`) : [];
}

/** The words of a branch, read as if they stood alone among the turn's orders. */
export function guessesOf(reader: Reader, text: string, place?: ProvinceId): Guess[] {
  const alone: Reader = { ...reader, memory: { person: 'self', place } };
  const { guesses, fault } = readStatement(alone, masked(text.replace(/\b(?:instead|also|too)\b ?/gi, '').trim()), {
    ...OPEN_SCOPE,
    isAction: true,
  });
  return fault ? [] : guesses.filter((guess) => isMeant(guess) && guess.confidence !== 'faint');
}
