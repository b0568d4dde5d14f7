// Plain text shows where a quotation starts, but seldom where it ends.

import { UNSURE } from '../unsure.ts';
import { folded, type Handles, MAX_HEADER_LENGTH } from './page.ts';
import { isStamp } from './stamps.ts';

const WROTE =
  'wrote|said|schrieb|hat geschrieben|a écrit|a dit|escribió|dijo|ha scritto|escreveu|disse|schreef|napisał\\(a\\)|pisze|' +
  'писал\\(а\\)|сказал\\(а\\)|kirjoitti|skrev';
/** "dustqueen wrote: ↑Tue Mar 03, 2026 8:14 pm", and "On 3/3/2026 at 8:14 PM, dustqueen said:". */
const NAME_FIRST = new RegExp(`^(?:.{3,40}, )?(.{1,40}?) (${WROTE}) ?:(.*)$`, 'u');
/** "Quote from: dustqueen on March 10", and "Originally Posted by dustqueen View Post". */
const NAME_LAST =
  /^(?:(?:Quote:? )?Originally Posted by|Quote from:?|Zitat von:?) (.{1,40}?)(?: on .*| am .*| View Post)?$/i;
/** phpBB's link to the quoted post, in any language. */
const LINKED = /^(.{1,60}?): ?(↑.*)$/;
const END_OF_QUOTE = /^(?:Click to (?:expand|shrink)|Zum Vergrößern anklicken|Cliquez pour agrandir)[.…]*$/;
/** What DiscordChatExporter prints under a message, none of which its author said. */
const APPENDIX = /^\{(?:Forwarded Message|Embed|Attachments|Reactions|Stickers|Components)\}$|^Forwarded$/;
/** How many of a member's posts a quotation is sought in. */
const MAX_POSTS_SEARCHED = 20;
const MAX_QUOTED_LINES = 1000;

export interface Marked {
  lines: string[];
  warnings: string[];
}

/** A line that is surely the start of a quotation. */
export function isAttribution(text: string): boolean {
  if (text.length > MAX_HEADER_LENGTH) return false;
  const [, , , rest] = NAME_FIRST.exec(text) ?? [];
  return rest === '' || NAME_LAST.test(text) || LINKED.test(text);
}

/** Puts "> " before what each post of a page quotes, and marks what it may be quoting. Give it the posts in order. */
export class QuoteMarker {
  private readonly handles: Handles;
  /** Each author's posts so far, as one line each. */
  private readonly said = new Map<string, string[]>();

  constructor(handles: Handles) {
    this.handles = handles;
  }

  mark(author: string | null, post: readonly string[]): Marked {
    const name = folded(author ?? '');
    const posts = this.said.get(name) ?? [];
    this.said.set(name, posts);
    const own = post.slice(0, this.appendixOf(name, post));
    const marked = this.markQuotations(own);
    posts.push(flat(own.join(' ')));
    return { ...marked, lines: [...marked.lines, ...post.slice(own.length).map(quoted)] };
  }

  /** Above a reply, Discord repeats "@name" and the message answered. A copy leaves them at the end of the post before. */
  private appendixOf(author: string, post: readonly string[]): number {
    const appendix = post.findIndex((text) => APPENDIX.test(text));
    if (appendix >= 0) return appendix;
    const name = post.findLastIndex((text, at) => at >= post.length - 3 && text.startsWith('@'));
    const preview = flat(
      post
        .slice(name + 1)
        .join(' ')
        .replace(/\(edited\)$/, ''),
    );
    if (name < 0 || preview === '') return post.length;
    const member = folded(this.handles.bare(post[name] ?? ''));
    const sources = [...this.postsOf(member), ...(member === author ? [flat(post.slice(0, name).join(' '))] : [])];
    return sources.some((source) => source.includes(preview)) ? name : post.length;
  }

  private markQuotations(post: readonly string[]): Marked {
    const lines = [...post];
    const warnings: string[] = [];
    for (let start = 0; start < post.length; start += 1) {
      const quotation = this.quotationAt(post, start);
      if (!quotation) continue;
      const { member, end, isSure } = quotation;
      for (let at = start; at < end; at += 1) lines[at] = quoted(post[at] ?? '');
      if (!isSure) {
        const last = unsureEnd(post, start, end);
        for (let at = end; at < last; at += 1) if (post[at]) lines[at] = `${UNSURE}${post[at]}`;
        if (post.slice(end, last).some(Boolean)) {
          warnings.push(
            `The paste does not show where the quotation of ${member} ends, so what follows is only proposed.`,
          );
        }
        break;
      }
      start = end - 1;
    }
    return { lines, warnings };
  }

  private quotationAt(post: readonly string[], start: number): { member: string; end: number; isSure: boolean } | null {
    const text = post[start] ?? '';
    const [, named, verb, rest = ''] = NAME_FIRST.exec(text) ?? [];
    // "Old Meg said: dig." is story, so words after the colon make a quotation only if a member wrote them.
    const runsOn = named !== undefined && verb !== 'said' && (this.isMember(named) || /^\S/.test(rest));
    const isAttributed = isAttribution(text) || runsOn;
    const member = named ?? NAME_LAST.exec(text)?.[1] ?? this.handles.mentionIn(text)?.name ?? LINKED.exec(text)?.[1];
    if (member === undefined || text.startsWith('>') || (!isAttributed && !text.endsWith(':'))) return null;

    const marker = runEnd(
      post,
      start + 1,
      (line) => isAttributed && !END_OF_QUOTE.test(line) && !NAME_FIRST.test(line) && !isAttribution(line),
    );
    if (isAttributed && END_OF_QUOTE.test(post[marker] ?? '')) return { member, end: marker + 1, isSure: true };
    const opening = rest.includes('↑') ? '' : rest.trim();
    const first = opening ? start : runEnd(post, start + 1, (line) => line === '' || line === '↑' || isStamp(line));
    const words = [opening || (post[first] ?? ''), ...post.slice(first + 1, first + MAX_QUOTED_LINES)];
    const repeated = Math.max(0, ...this.postsOf(folded(member)).map((source) => linesRepeated(words, source)));
    if (repeated > 0) return { member, end: first + repeated, isSure: true };
    // With no member's name, "The scout said:" may as well be story.
    if (!isAttributed || (verb === 'said' && !this.isMember(member))) return null;
    return { member, end: Math.min(first + 1, post.length), isSure: false };
  }

  private isMember(name: string): boolean {
    return this.handles.find(name) !== null || this.said.has(folded(name));
  }

  private postsOf(member: string): string[] {
    return this.said.get(member)?.slice(-MAX_POSTS_SEARCHED) ?? [];
  }
}

/** A post that opens with a quotation goes on to answer it, so its last line, past a gap, is the author's own. */
function unsureEnd(post: readonly string[], start: number, end: number): number {
  const isAnswered = start === 0 && post.slice(end).includes('') && !post.slice(end).some(isAttribution);
  return isAnswered ? post.length - 1 : post.length;
}

/** How many of these lines, from the first, are in the source in the same order. */
function linesRepeated(lines: readonly string[], source: string): number {
  let from = 0;
  let count = 0;
  for (const [at, line] of lines.entries()) {
    const words = flat(line);
    if (words === '') continue;
    const found = source.indexOf(words, from);
    if (found < 0) break;
    from = found + words.length;
    count = at + 1;
  }
  return count;
}

function flat(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '');
}

function quoted(line: string): string {
  return `> ${line}`.trimEnd();
}

function runEnd(post: readonly string[], start: number, continues: (text: string) => boolean): number {
  let end = start;
  while (end < post.length && continues(post[end] ?? '')) end += 1;
  return end;
}
