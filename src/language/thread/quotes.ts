import { isTimestamp } from './furniture.ts';

/** A post with its quotations marked. */
export interface Marked {
  lines: string[];
  warnings: string[];
}

/** "dustqueen wrote: ↑Tue Mar 03, 2026 8:14 pm" on phpBB, and "dustqueen said:" on XenForo. */
const ATTRIBUTION = /^(.{1,40}?) (wrote|said):(.*)$/;
const END_OF_QUOTE = /^Click to (?:expand|shrink)\.*$/;

/**
 * A copied page shows where a quotation starts, but seldom where it ends. This puts "> " before each quoted line, so
 * that it never runs as an order. `earlier` holds every line of the posts above.
 */
export function markQuotes(post: readonly string[], earlier: ReadonlySet<string>, isMember: IsMember): Marked {
  const lines = [...post];
  const warnings: string[] = [];
  for (let index = 0; index < post.length; index += 1) {
    const quoted = quotedMember(post[index] ?? '', isMember);
    if (quoted === null) continue;
    const known = knownEnd(post, index, earlier);
    const end = known ?? runEnd(post, index + 1, (text) => text !== '');
    if (known === null) {
      const last = post[end - 1];
      warnings.push(`The paste does not show where the quotation of ${quoted} ends. It was taken to end at "${last}".`);
    }
    for (let line = index; line < end; line += 1) lines[line] = `> ${post[line]}`.trimEnd();
    index = end - 1;
  }
  return { lines, warnings };
}

/** Above a reply, Discord repeats "@name" and the message answered. A copy leaves them at the end of the post before. */
export function markReplyPreview(post: readonly string[], earlier: ReadonlySet<string>, isMember: IsMember): string[] {
  const own = post.slice(0, -2);
  const [name = '', preview = ''] = post.slice(-2);
  const isPreview = name.startsWith('@') && isMember(name) && (earlier.has(preview) || own.includes(preview));
  return isPreview ? [...own, `> ${name}`, `> ${preview}`] : [...post];
}

type IsMember = (name: string) => boolean;

/** "Old Meg said: dig." is story, so words after the colon make a quotation only if a member is named. */
function quotedMember(text: string, isMember: IsMember): string | null {
  const [, name, verb, rest = ''] = ATTRIBUTION.exec(text) ?? [];
  if (name === undefined) return null;
  return rest === '' || rest.includes('↑') || (verb === 'wrote' && isMember(name)) ? name : null;
}

/** The line after the quotation, if the page marks it or the quoted words are in a post above. */
function knownEnd(post: readonly string[], start: number, earlier: ReadonlySet<string>): number | null {
  const marker = runEnd(post, start + 1, (text) => !END_OF_QUOTE.test(text) && !/ (?:wrote|said):/.test(text));
  if (END_OF_QUOTE.test(post[marker] ?? '')) return marker + 1;

  const first = runEnd(post, start + 1, (text) => text === '' || isTimestamp(text));
  const [, , , opening = ''] = ATTRIBUTION.exec(post[start] ?? '') ?? [];
  if (!earlier.has(post[first] ?? '') && !earlier.has(opening.trim())) return null;
  return runEnd(post, first, (text) => text === '' || earlier.has(text));
}

function runEnd(post: readonly string[], start: number, continues: (text: string) => boolean): number {
  let end = start;
  while (end < post.length && continues(post[end] ?? '')) end += 1;
  return end;
}
