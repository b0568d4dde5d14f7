import { counted, excerpt } from '../text.ts';
import { findLayout, firstFrom } from './layout.ts';
import {
  CLOSED_SPOILER,
  type FoundPost,
  folded,
  type Handles,
  type Header,
  type OrderTest,
  type Page,
  pageOf,
  type Section,
} from './page.ts';
import { isEditNote, isSignatureRule } from './page-chrome.ts';
import { QuoteMarker } from './quotes.ts';
import { Tails } from './tails.ts';

const CHAT_EDIT =
  / ?\((?:edited|bearbeitet|modifié|editado|modificato|bewerkt|изменено)\)(?:\p{L}+,? .{1,40}\d:\d\d.{0,4})?$/u;
const SPOILER = /^(?:Show )?Spoiler(?:: .{1,60})?$/i;
/** DiscordChatExporter's, at the top and the bottom of its text. */
const BANNER = /^={62}\n(?:Guild: .*\n(?:.*\n){1,12}?|Exported .* message\(s\)\n)={62}$/gm;

/** Splits text by the page's own layout. Every line ends up in a post or in a warning, unless it is the page's own. */
export function splitPlainText(text: string, handles: Handles, holdsOrders?: OrderTest): FoundPost[] {
  const page = pageOf(
    text.replace(BANNER, (banner) => banner.replace(/.+/g, '')),
    handles,
    holdsOrders,
  );
  const { headers, strays } = findLayout(page);
  const sections = [null, ...headers].map((header, at): Section => {
    const next = headers[at];
    return { header, first: header?.body ?? 0, end: header?.end ?? next?.start ?? page.lines.length, next };
  });
  const tails = new Tails(page, sections.slice(1));
  const quotes = new QuoteMarker(handles);

  return sections.flatMap((section, at) => {
    const { header } = section;
    const { end, edited, warnings } = endingOf(page, section, tails);
    const doubt = header?.doubt ?? (tails.isUnlike(at - 2) ? unlike(header) : null);
    const pieces = cutAtStrays(page, { ...section, end }, strays);
    return pieces.flatMap((piece, place): FoundPost[] => {
      const { line, lines } = writtenIn(page, piece);
      const isLast = place === pieces.length - 1;
      const isMenu =
        !piece.header?.author &&
        !piece.header?.doubt &&
        !piece.header?.when &&
        headers.length > 0 &&
        holdsOrders?.(lines.join('\n')) === false;
      if ((lines.length === 0 && !(isLast && warnings.length > 0)) || isMenu) return [];
      const said = lines.map((each) => each.replace(CHAT_EDIT, ''));
      const marked = quotes.mark(piece.header?.author ?? null, said);
      const post = {
        author: piece.header?.author ?? null,
        id: null,
        number: piece.header?.number ?? null,
        when: piece.header?.when ?? null,
        line: line + 1,
        text: marked.lines.join('\n'),
        edited: edited || lines.some((each) => CHAT_EDIT.test(each)),
        form: 'text' as const,
        mayBeCut: !piece.header || (!section.next && isLast && !page.lines.slice(end).some(Boolean)),
        doubt: place === 0 ? doubt : (piece.header?.doubt ?? null),
        warnings: [
          ...marked.warnings,
          ...(isLast ? warnings : []),
          ...(SPOILER.test(said.at(-1) ?? '') ? [CLOSED_SPOILER] : []),
        ],
      };
      return [post];
    });
  });
}

function unlike(header: Header | null): string {
  return `The header of ${header?.author} lacks the lines that stand above the others, so it may have been typed.`;
}

/** Parts what the author wrote from an edit note and a signature, and from the page's own lines after them. */
function endingOf(page: Page, section: Section, tails: Tails): { end: number; edited: boolean; warnings: string[] } {
  const { first, header } = section;
  const all = page.lines.slice(first, section.end);
  // In any language, an edit note gives the author's name and a time.
  const notesEdit = (line: string): boolean =>
    isEditNote(line) ||
    (!!header?.author && line.includes(` ${header.author} `) && /\d{4}.*\d:\d\d|\d:\d\d.*\d{4}/.test(line));
  const lines = all.slice(0, tails.startIn(section) - first);
  const close = header ? lines.findIndex((line) => isEditNote(line) || isSignatureRule(line)) : -1;
  const last = lines.findLastIndex(Boolean);
  const end = close >= 0 ? close : last > 0 && notesEdit(lines[last] ?? '') ? last : lines.length;
  const leftOut = lines.slice(end + 1).filter((line) => line !== '' && !isEditNote(line) && !isSignatureRule(line));
  const matters = leftOut.length > 0 && page.holdsOrders?.(leftOut.join('\n')) !== false;
  const warning = `Left out ${counted(leftOut.length, 'line')} after the post's end, such as a signature, starting "${excerpt(leftOut[0] ?? '')}".`;
  return { end: first + end, edited: all.some(notesEdit), warnings: matters ? [warning] : [] };
}

/** What follows a header of another layout may be anybody's, so it is kept apart for the referee. */
function cutAtStrays({ lines }: Page, section: Section, strays: Header[]): Section[] {
  const pieces = [section];
  const owner = section.header?.author;
  for (const stray of strays.slice(firstFrom(strays, section.first), firstFrom(strays, section.end))) {
    const above = pieces.at(-1) as Section;
    const isOwn = pieces.length === 1 && folded(stray.author ?? '') === folded(owner ?? '');
    if (
      isOwn ||
      (stray.end ?? 0) >= section.end ||
      stray.start <= (above.header?.start ?? -1) ||
      stray.start < above.first
    )
      continue;
    const place = owner ? `inside a post by ${owner}` : 'above the first post';
    const doubt = `"${excerpt(lines[stray.start] ?? '')}" stands ${place}, and is not one of this page's headers.`;
    pieces[pieces.length - 1] = { ...above, end: stray.start };
    pieces.push({ ...section, header: { ...stray, doubt }, first: stray.body });
  }
  return pieces;
}

/** Without the blank lines at either end. */
function writtenIn(page: Page, { header, first, end }: Section): { line: number; lines: string[] } {
  const lines = page.lines.slice(first, Math.max(end, first));
  if (header?.opening !== undefined && lines.length > 0) lines[0] = header.opening;
  const start = Math.max(lines.findIndex(Boolean), 0);
  return { line: first + start, lines: lines.slice(start, lines.findLastIndex(Boolean) + 1) };
}
