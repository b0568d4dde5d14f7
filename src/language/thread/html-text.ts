// HTML as the text that its author would have typed, with BBCode or Markdown for whatever changes its meaning.

import { is, selectAll, selectOne } from 'css-select';
import { type AnyNode, type Element, isTag, isText } from 'domhandler';
import { textContent } from 'domutils';
import { squeeze } from '../text.ts';

const UNSEEN = new Set('head script style noscript template svg button select textarea input iframe'.split(' '));
const PARAGRAPHS = new Set('p h1 h2 h3 h4 h5 h6 pre hr'.split(' '));
const BLOCKS = new Set(
  'div section article aside header footer nav main form fieldset center dl dt dd tr td th caption figure li'.split(
    ' ',
  ),
);
const STRUCK = new Set(['s', 'strike', 'del']);
const SPOILER =
  'details, .bbCodeSpoiler, .bbCodeSpoilerContainer, .ipsSpoiler, div.spoiler, dl.spoiler, .spoiler-wrap, .spoilerwrap';
const SPOILER_TITLE = 'summary, button, dt, [class*=itle], [class*=head]';
/** Stands for "start a line here, unless one has just started". */
const BREAK = '\u0001';
/** A space that is kept at the start of a line. */
const INDENT = '\u0002';

export interface TextStyle {
  /** Besides `blockquote`. */
  quote?: string | undefined;
  /** Line breaks in the source count, and a quotation is written as Markdown. */
  isChat?: boolean | undefined;
}

export interface Written {
  text: string;
  /** Whether it holds a spoiler with nothing in it. A browser does not copy what is hidden. */
  hasClosedSpoiler: boolean;
}

export function htmlToText(nodes: readonly AnyNode[], style: TextStyle = {}): Written {
  const writer = new Writer(style);
  const text = tidy(writer.all(nodes, style.isChat === true)).replaceAll(INDENT, ' ');
  return { text, hasClosedSpoiler: writer.hasClosedSpoiler };
}

class Writer {
  hasClosedSpoiler = false;
  private readonly style: TextStyle;

  constructor(style: TextStyle) {
    this.style = style;
  }

  all(nodes: readonly AnyNode[], keepsBreaks: boolean): string {
    return nodes.map((node) => this.one(node, keepsBreaks)).join('');
  }

  private one(node: AnyNode, inherited: boolean): string {
    if (isText(node)) return node.data.replace(inherited ? /[^\P{Cc}\n]+/gu : /[\s\p{Cc}]+/gu, ' ');
    if (!isTag(node) || UNSEEN.has(node.name)) return '';
    const { name, attribs } = node;
    const keepsBreaks =
      inherited || name === 'pre' || /white-space(?:-collapse)?: ?(?:pre|break-spaces)/.test(attribs.style ?? '');
    if (name === 'br') return '\n';
    if (name === 'img') return /\p{Extended_Pictographic}/u.test(attribs.alt ?? '') ? (attribs.alt ?? '') : '';
    if (this.isQuotation(node)) return this.quotation(tidy(this.all(node.children, keepsBreaks)));
    if (name === 'details' || (/spoiler/i.test(attribs.class ?? '') && is(node, SPOILER)))
      return this.spoiler(node, keepsBreaks);
    if (name === 'ul' || name === 'ol') return this.list(node, keepsBreaks);
    if (name === 'table') return this.table(node, keepsBreaks);

    const inner = this.all(node.children, keepsBreaks);
    const isStruck =
      STRUCK.has(name) || /line-through/.test(attribs.style ?? '') || /strike|bbc_del/.test(attribs.class ?? '');
    const text = isStruck ? struck(inner) : inner;
    if (PARAGRAPHS.has(name)) return `${BREAK}${text}${BREAK}\n`;
    return BLOCKS.has(name) ? `${BREAK}${text}${BREAK}` : text;
  }

  /** A forum may use the tag for a post's own body. */
  private isQuotation(node: Element): boolean {
    if (node.name === 'blockquote' && !/content|messageText/.test(node.attribs.class ?? '')) return true;
    return this.style.quote !== undefined && is(node, this.style.quote);
  }

  /** Tags inside it are dropped, so that none of them can end it early. */
  private quotation(text: string): string {
    if (this.style.isChat) return `${BREAK}${text.replace(/^/gm, '> ')}${BREAK}`;
    return `${BREAK}[quote]${text.replace(/\[\/?quote\b[^\]\n]{0,200}\]/gi, '').trim()}[/quote]${BREAK}`;
  }

  private spoiler(node: Element, keepsBreaks: boolean): string {
    const first = node.children.find(isTag);
    const heading = first && (is(first, SPOILER_TITLE) ? first : selectOne<AnyNode, Element>('button, summary', first));
    const title = squeeze(heading ? textContent(heading) : '').replace(/^(?:(?:show |hide )?spoiler:? ?)+|[[\]]/gi, '');
    const text = tidy(
      this.all(
        node.children.filter((child) => child !== heading),
        keepsBreaks,
      ),
    );
    if (text === '') this.hasClosedSpoiler = true;
    return text && `${BREAK}[spoiler${title && `=${title}`}]\n${text}\n[/spoiler]${BREAK}`;
  }

  private list(node: Element, keepsBreaks: boolean): string {
    let count = 0;
    const items = node.children.map((child) => {
      const text = tidy(this.one(child, keepsBreaks));
      if (text === '' || !isTag(child) || child.name !== 'li') return text;
      count += 1;
      return `${node.name === 'ol' ? `${count}.` : '-'} ${text.replace(/\n+/g, `\n${INDENT}${INDENT}`)}`;
    });
    return `${BREAK}${items.filter(Boolean).join('\n')}${BREAK}`;
  }

  /** A table that only lays out a page or a post has cells of several lines. */
  private table(node: Element, keepsBreaks: boolean): string {
    const rows = selectAll<AnyNode, Element>(':scope > tr, :scope > * > tr', node).map((row) =>
      row.children.filter(isTag).map((cell) => tidy(this.all(cell.children, keepsBreaks))),
    );
    const lines = rows.map((cells) =>
      cells.length > 1 && !cells.some((cell) => cell.includes('\n')) ? `| ${cells.join(' | ')} |` : cells.join('\n'),
    );
    return `${BREAK}${rows.length > 0 ? lines.join('\n') : this.all(node.children, keepsBreaks)}${BREAK}`;
  }
}

/** Line by line, so that no line is left with half of a pair of tags. */
function struck(text: string): string {
  const pieces = text.replace(/\[\/?s\]/gi, '').split(new RegExp(`([\n${BREAK}])`));
  return pieces.map((piece) => (/[\p{L}\p{N}]/u.test(piece) ? `[s]${piece}[/s]` : piece)).join('');
}

function tidy(text: string): string {
  return text
    .replace(/ {2,}/g, ' ')
    .replace(new RegExp(` ?${BREAK}[ ${BREAK}]*`, 'g'), BREAK)
    .replaceAll(`\n${BREAK}`, '\n')
    .replaceAll(BREAK, '\n')
    .replace(/ ?\n ?/g, '\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}
