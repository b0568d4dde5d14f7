import { overwrite, type Span, spansOf, spoilers, stripMarkup, unsaidSpans } from './markup.ts';
import { normalise, squeeze } from './text.ts';

/** A line of a post, or one item of a list on that line, without its markup. */
export interface Passage {
  /** From 1. */
  line: number;
  text: string;
  /** False for what is quoted, struck out, or outside the post's Orders section. */
  live: boolean;
  /** It is quoted or struck out. */
  unsaid: boolean;
}

const TURN = '(?:the battles of )?turn #?\\d+';
const OWNER = "(?:my|our|ooc|secret|battle|[^:]{1,60}'s) ";
const ORDERS = `(?:${OWNER})?(?:${TURN}[ ,:–—-]+)?orders(?:[ ,:(–—-]+(?:for )?(?:${TURN}|this turn)\\)?)?`;
const FRAME = '[^\\p{L}\\p{N}"\']{0,40}';
const ORDERS_HEADING = new RegExp(`^${FRAME}${ORDERS}(?::(.*)|${FRAME})$`, 'iu');
const STORY_HEADING = new RegExp(`^${FRAME}(?:story|ic|rp|roleplay|fluff|lore|narrative)(?::.*|${FRAME})$`, 'iu');
const COMMENT = /^#+(?: |$)/;

/** Divides a forum or Discord post. Headings that mark the orders, `#` comments and ruled lines yield nothing. */
export function readPost(text: string): Passage[] {
  const post = normalise(text);
  const unsaid = unsaidSpans(post);
  const said = overwrite(post, unsaid, ' ');
  const sealed = spoilers(said).filter(({ title }) => /\borders?\b/i.test(title));
  const inSpoiler = overwrite(said, gapsBetween(sealed, post.length), ' ').split('\n');
  const outside = overwrite(said, sealed, ' ').split('\n');
  const asides = overwrite(post, gapsBetween(unsaid, post.length), ' ').split('\n');

  let inSection = sealed.length === 0 && !outside.some((line) => ORDERS_HEADING.test(clean(line)));
  const hasSections = !inSection;
  return outside.flatMap((raw, index) => {
    const passages = (part: string | undefined, inOrders: boolean, isAside = false): Passage[] =>
      itemsOf(part ?? '').map((item) => {
        const isUnsaid = isAside || item.startsWith('>');
        return { line: index + 1, text: item, live: inOrders && !isUnsaid, unsaid: isUnsaid };
      });
    if (ORDERS_HEADING.test(clean(raw))) inSection = true;
    else if (hasSections && STORY_HEADING.test(clean(raw))) inSection = false;
    return [...passages(asides[index], false, true), ...passages(raw, inSection), ...passages(inSpoiler[index], true)];
  });
}

function itemsOf(line: string): string[] {
  return line
    .split(/\[\*\]|\[li\]/i)
    .map(clean)
    .map((item) => squeeze(item.replace(ORDERS_HEADING, '$1')))
    .filter((item) => !COMMENT.test(item) && /[\p{L}\p{N}]/u.test(item));
}

function clean(line: string): string {
  return squeeze(stripMarkup(line.trim()));
}

function gapsBetween(spans: Span[], length: number): Span[] {
  return spansOf(overwrite('-'.repeat(length), spans, ' '), /-+/g);
}
