import { refuse } from '../engine/refusal.ts';
import { type Format, MARKUPS, MIN_POST_SIZE } from './formats.ts';
import { layOut, type Passage, type Publication, render, written } from './layout.ts';

/** Kept free in each post for its number, such as "(2/3)". */
const NUMBERING = '\n\n(99999/99999)'.length;

/**
 * The publication as posts of at most `size` characters, markup included. Each is balanced in itself, and they are
 * numbered if there are several. `size` defaults to what the format's usual home accepts.
 */
export function splitIntoPosts(
  publication: Publication,
  format: Format,
  size: number = MARKUPS[format].postSize,
): string[] {
  if (!(size >= MIN_POST_SIZE)) refuse(`A post must hold at least ${MIN_POST_SIZE} characters.`);
  const whole = render(publication, format);
  if (whole.length <= size) return whole === '' ? [] : [whole];

  const room = size - NUMBERING;
  const posts = pack(layOut(publication, MARKUPS[format], room), room);
  return posts.length === 1 ? posts : posts.map((post, index) => `${post}\n\n(${index + 1}/${posts.length})`);
}

function pack(passages: Passage[], room: number): string[] {
  const posts: string[] = [];
  let post = '';

  function startPost(): void {
    if (post !== '') posts.push(post);
    post = '';
  }

  for (const [index, passage] of passages.entries()) {
    if (post.length + roomWanted(passages, index, room) > room) startPost();
    let rows = passage.rows;
    while (rows.length > 0) {
      const before = post && post + (passage.spaced ? '\n\n' : '\n');
      const count = rowsThatFit(passage, rows, room - before.length);
      if (count > 0) post = before + written(passage, rows.slice(0, count));
      rows = rows.slice(count);
      if (rows.length > 0) startPost();
    }
  }
  startPost();
  return posts;
}

/** A heading stays with what it heads, and a table or an order template stays whole, where one post can hold them. */
function roomWanted(passages: Passage[], start: number, room: number): number {
  let wanted = 0;
  for (const passage of passages.slice(start, start + 4)) {
    const whole = written(passage, passage.rows).length + 2;
    wanted += wanted + whole <= room ? whole : written(passage, passage.rows.slice(0, 1)).length + 2;
    if (passage.kind !== 'heading') break;
  }
  return passages[start - 1]?.kind === 'heading' ? 0 : wanted;
}

function rowsThatFit(passage: Passage, rows: string[], room: number): number {
  let length = written(passage, []).length - 1;
  const overflow = rows.findIndex((row) => {
    length += row.length + 1;
    return length > room;
  });
  return overflow < 0 ? rows.length : overflow;
}
