import type { Passage } from '../../../language/post.ts';
import type { Masked } from '../../../language/sentences.ts';
import type { ProvinceId } from '../order.ts';
import { headingPlace } from './lead-in.ts';
import type { Vocabulary } from './vocabulary.ts';

/** What the heading above a line says of its orders. */
export interface Heading {
  place?: ProvinceId;
  isStanding?: boolean;
  /** The heading's words, where they deny the orders or make them wait on something. */
  proviso?: string;
}

export const STANDING_HEADING = /^(?:(?:my |our )?standing orders?|(?:every|each) turn) ?:$/i;
const NOT_YET = 'later|eventually|future|(?:(?:my |our )?plans? )?(?:for )?(?:the )?(?:next|following) turns?';
const PROVISO = new RegExp(`^(?:if|unless|when|once|in case|should|${NOT_YET}|do not|don't|never)\\b.*:$`, 'i');

/** One for each passage. A heading covers the lines under it, up to a blank line or another heading. */
export function headingsOf(vocabulary: Vocabulary, passages: Passage[], masked: (text: string) => Masked): Heading[] {
  let current: Heading = {};
  let lastCovered = Infinity;
  return passages.map(({ line, text, live }) => {
    const heading = live ? readHeading(vocabulary, masked(text)) : undefined;
    if (heading || text.endsWith(':') || line > lastCovered + 1) current = heading ?? {};
    lastCovered = heading ? Infinity : line;
    return current;
  });
}

function readHeading(vocabulary: Vocabulary, line: Masked): Heading | undefined {
  const place = headingPlace(vocabulary, line);
  if (place) return { place };
  if (STANDING_HEADING.test(line.text)) return { isStanding: true };
  return PROVISO.test(line.text) ? { proviso: line.text } : undefined;
}
