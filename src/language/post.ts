import { overwrite, type Span, spansOf, spoilers, spoilerTitle, stripMarkup, unsaidSpans } from './markup.ts';
import { normalise, squeeze } from './text.ts';

/** A line of a post, or one item of a list or row of a table on that line, without its markup. */
export interface Passage {
  /** From 1. */
  line: number;
  text: string;
  /**
   * `said`: the writer's own words. `aside`: the same, outside the post's Orders section. `unsaid`: quoted, struck out,
   * or beside an empty tick box. The rest only divide the post: a `heading`, and where a spoiler `opens` and `closes`.
   */
  role: 'said' | 'aside' | 'unsaid' | 'heading' | 'opens' | 'closes';
}

const TURN = '(?:the battles of )?turn #?\\d+';
const OWNER = "(?:my|our|ooc|secret|battle|[^:]{1,60}'s) ";
const ORDERS = `(?:${OWNER})?(?:${TURN}[ ,:–—-]+)?orders(?:[ ,:(–—-]+(?:for )?(?:${TURN}|this turn)\\)?)?`;
const FRAME = '[^\\p{L}\\p{N}"\']{0,40}';
const ORDERS_HEADING = new RegExp(`^${FRAME}(${ORDERS})(?::(.*)|${FRAME})$`, 'iu');
const STORY_HEADING = new RegExp(`^${FRAME}(?:story|ic|rp|roleplay|fluff|lore|narrative)(?::.*|${FRAME})$`, 'iu');
const COMMENT = /^#+(?: |$)/;
/** A comment that is short, and no sentence, is Markdown's heading. */
const TITLE = /^#+ ((?:[^\s.]+ ?){1,7})$/;
const SPOILER_TAG = /(\[\/?(?:spoiler|hider?)(?:[= ][^\]\n]{0,200})?\])/i;
const EMPTY_BOX = /^[^\p{L}\p{N}[(]{0,4}(?:\[ ?\]|\( ?\)|[☐❌✗✘🚫⬜○])/u;
const TABLE_ROW = /\[tr\].{0,2000}?\[\/tr\]/gis;
/** Two rows of three cells at least, because a tab may only be spacing, or follow a list's number. */
const SPREADSHEET = /(?:^[^\t\n]+\t[^\t\n]+\t[^\t\n][^\n]*(?:\n|$)){2,}/gm;
/** A quotation mark opens on one line, and the next one, some lines on, closes it. */
const LONG_SPEECH = /(?<![^\s(*_\]])"(?=\S)[^"\n]*\n[^"]{0,2000}[^\s"]"(?![\p{L}\p{N}])/gu;

/** Divides a forum or Discord post. `#` comments and ruled lines yield nothing, and a table's rows are as Markdown's. */
export function readPost(text: string): Passage[] {
  const post = normalise(text.replace(SPREADSHEET, (rows) => rows.replaceAll('\t', ' | ')))
    .replace(TABLE_ROW, asMarkdownRow)
    .replace(LONG_SPEECH, quoteEachLine);
  const unsaid = unsaidSpans(post);
  const said = overwrite(post, unsaid, ' ');
  const sealed = spoilers(said).filter(({ title }) => /\borders?\b/i.test(title));
  const inSpoiler = overwrite(said, gapsBetween(sealed, post.length), ' ').split('\n');
  const outside = overwrite(said, sealed, ' ').split('\n');
  const quoted = overwrite(post, gapsBetween(unsaid, post.length), ' ').split('\n');

  let inSection = sealed.length === 0 && !outside.some((line) => ORDERS_HEADING.test(clean(line)));
  const hasSections = !inSection;
  return outside.flatMap((raw, index) => {
    if (ORDERS_HEADING.test(clean(raw))) inSection = true;
    else if (hasSections && STORY_HEADING.test(clean(raw))) inSection = false;
    const parts = [
      ...partsOf(quoted[index] ?? '', 'unsaid').filter(({ role }) => role === 'unsaid'),
      ...partsOf(raw, inSection ? 'said' : 'aside'),
      ...partsOf(inSpoiler[index] ?? '', 'said'),
    ];
    return parts.map((part) => ({ line: index + 1, ...part }));
  });
}

type Part = Omit<Passage, 'line'>;

function partsOf(line: string, role: Passage['role']): Part[] {
  if (line.trim() === '') return [];
  return line.split(SPOILER_TAG).flatMap((piece, index): Part[] => {
    if (index % 2 === 0) return piece.split(/\[\*\]|\[li\]/i).flatMap((item) => itemParts(clean(item), role));
    return [{ role: piece.startsWith('[/') ? 'closes' : 'opens', text: spoilerTitle(piece) }];
  });
}

function itemParts(item: string, role: Passage['role']): Part[] {
  const [, orders, rest = ''] = ORDERS_HEADING.exec(item) ?? [];
  if (orders) return [{ role: 'heading', text: orders }, ...itemParts(rest.trim(), role)];
  if (COMMENT.test(item)) return TITLE.test(item) ? [{ role: 'heading', text: item.replace(COMMENT, '') }] : [];
  if (!/[\p{L}\p{N}]/u.test(item)) return [];
  return [{ role: item.startsWith('>') || EMPTY_BOX.test(item) ? 'unsaid' : role, text: item }];
}

/** Its line breaks move to its end, so that later lines keep their numbers. */
function asMarkdownRow(row: string): string {
  const cells = row.replace(/\[t[dh](?:[= ][^\]]*)?\]/gi, ' | ').replaceAll('\n', ' ');
  return `[li]${cells} |[li]${row.replace(/[^\n]/g, '')}`;
}

function quoteEachLine(speech: string): string {
  return speech.replace(/\n+/g, '"$&"');
}

function clean(line: string): string {
  return squeeze(stripMarkup(line.trim()));
}

function gapsBetween(spans: Span[], length: number): Span[] {
  return spansOf(overwrite('-'.repeat(length), spans, ' '), /-+/g);
}
