import { attempt, Refusal } from '../../../engine/refusal.ts';
import { spansOf } from '../../../language/markup.ts';
import { type Masked, slice, withoutOpening } from '../../../language/sentences.ts';
import { isCouncilOrder, isPlanOrder, type Order, type ProvinceId, type StandingOrder } from '../order.ts';
import { readProvince } from './slots.ts';
import type { Vocabulary } from './vocabulary.ts';

/** A sentence without what leads up to its order, and the province that the lead-in named. */
export interface LedIn {
  words: Masked;
  place: ProvinceId | undefined;
}

/** A closed list, because any other word before a colon may be a speaker in the story. */
const TOPIC = new RegExp(
  '^(?:edit|update|p\\.?s\\.?|ooc|economy|military|army|battle plans?|plans?|buildings|construction|recruitment|' +
    'diplomacy|trades|policies|(?:(?:first|second|third|next|last) )?(?:action|order)s?|\\d(?:st|nd|rd|th)|t(?:urn)? ?\\d+)$',
  'i',
);
const LABEL_END = / ?: ?| [-–—] |[)\]] /g;
const PREPOSITION = /^(?:in|at|for) /i;
const LONGEST_LABEL = 80;

/** Takes off a bullet, "I will", "Edit:", "P1:", "In Rust Hollow," and the like, in any order. */
export function withoutLeadIn(vocabulary: Vocabulary, sentence: Masked): LedIn {
  let ledIn: LedIn = { words: withoutOpening(sentence), place: undefined };
  for (let next = afterOne(vocabulary, ledIn.words); next; next = afterOne(vocabulary, ledIn.words)) {
    ledIn = { words: withoutOpening(next.words), place: next.place ?? ledIn.place };
  }
  return ledIn;
}

/** The province of a line that names one and says nothing else. */
export function headingPlace(vocabulary: Vocabulary, line: Masked): ProvinceId | undefined {
  return placeNamed(vocabulary, withoutOpening(line).text.replace(/ ?[:\]]$/, ''));
}

/** A province that the order itself names wins. */
export function placed(vocabulary: Vocabulary, order: Order, place: ProvinceId): Order {
  switch (order.type) {
    case 'build':
    case 'repair':
    case 'raze':
    case 'drain':
    case 'choose':
    case 'policy':
    case 'stop policy':
      return { ...order, place: order.place ?? place };
    case 'train':
      return vocabulary.world.pack.settings.strategicMap ? { ...order, place: order.place ?? place } : order;
    case 'every turn':
      return { ...order, order: placed(vocabulary, order.order, place) as StandingOrder };
    case 'pillage':
      return order;
    default:
      return isCouncilOrder(order) || isPlanOrder(order) ? { ...order, at: order.at ?? place } : order;
  }
}

function afterOne(vocabulary: Vocabulary, words: Masked): LedIn | undefined {
  const opening = words.mask.slice(0, LONGEST_LABEL);
  const ends = PREPOSITION.test(opening) ? spansOf(opening, /[,:]? /g).reverse() : spansOf(opening, LABEL_END);
  for (const { start, end } of ends) {
    const label = words.text.slice(0, start);
    const isTopic = TOPIC.test(label) || label.toLowerCase() === vocabulary.writer?.name.toLowerCase();
    const place = isTopic ? undefined : placeNamed(vocabulary, label);
    if (isTopic || place) return { words: slice(words, end), place };
  }
  return undefined;
}

/** Only the writer's own provinces go by name here, or a rival could draw orders astray by naming one "Defences". */
function placeNamed(vocabulary: Vocabulary, label: string): ProvinceId | undefined {
  const text = label.replace(PREPOSITION, '');
  const numbered = /^(?:province |p)+ ?\d.*|(?<=\()P\d+(?=\)?$)/i.exec(text)?.[0];
  if (numbered === undefined) {
    const id = vocabulary.provinces.find(text);
    return vocabulary.writer?.provinces.find((own) => own.id === id)?.id;
  }
  const id = attempt(() => readProvince(numbered, vocabulary));
  return id instanceof Refusal ? undefined : id;
}
