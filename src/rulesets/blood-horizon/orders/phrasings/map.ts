import { refuse } from '../../../../engine/refusal.ts';
import { Grammar } from '../../../../language/grammar.ts';
import type { Line } from '../../order.ts';
import { isNothing, SLOTS } from '../slots.ts';
import type { Vocabulary } from '../vocabulary.ts';
import { type Meaning, type OrderPhrasing, orderPhrasings } from './phrasing.ts';

const EVERYTHING =
  /^(?:all|every(?:thing|one|body)|(?:all )?(?:of )?(?:the |my |our )?(?:whole )?(?:army|units|forces|troops))$/i;
const ALL_OF = /(?<=^|, | and )all (?:of )?(?:the |my |our )?/gi;

/** A name without a count is all such units, and an empty list is the whole army. */
export function readForce(text: string, vocabulary: Vocabulary): Line {
  if (isNothing(text)) refuse('Say who goes.');
  return EVERYTHING.test(text) ? [] : SLOTS.line(text.replace(ALL_OF, ''), vocabulary);
}

const phrasing = orderPhrasings({ ...SLOTS, force: readForce });

const MOVES: OrderPhrasing[] = [
  phrasing('move|march {force} [from|in {from:province}] to|into|towards {province}', ({ force, from, province }) => ({
    type: 'move',
    units: force,
    from,
    to: province,
  })),
  phrasing('move|march {force} to|into|towards {province} from {from:province}', ({ force, from, province }) => ({
    type: 'move',
    units: force,
    from,
    to: province,
  })),
  phrasing('move|march [from {from:province}] to|into|towards {province}', ({ from, province }) => ({
    type: 'move',
    units: [],
    from,
    to: province,
  })),
];

/** Only a game with the strategic map has these, so that elsewhere "We march at dawn" is still story. */
export const MAP_PHRASINGS: OrderPhrasing[] = [
  ...MOVES,
  phrasing('send {force} [from {from:province}] to {province}', ({ force, from, province }) => ({
    type: 'move',
    units: force,
    from,
    to: province,
  })),
  phrasing('halt {force} in|at {province}', ({ force, province }) => ({
    type: 'move',
    units: force,
    from: province,
    to: province,
  })),
  phrasing('halt in|at {province}', ({ province }) => ({ type: 'move', units: [], from: province, to: province })),
];

/** Knows a move in a game without the map, so that its writer can be told why nothing comes of it. */
export const moveGrammar = new Grammar<Vocabulary, Meaning>(MOVES);
