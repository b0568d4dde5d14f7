/**
 * Opens a line of a pasted post that may be somebody else's words. It is written as a quotation is, so a game that knows
 * nothing of it runs nothing; a game that does proposes the line's orders.
 */
export const UNSURE = '>? ';

const UNSURE_LINE = /^>\? /gm;

/** Counted from 1. */
export function unsureLines(text: string): Set<number> {
  if (!text.includes(UNSURE)) return new Set();
  return new Set(text.split('\n').flatMap((line, index) => (line.startsWith(UNSURE) ? [index + 1] : [])));
}

/** The post as it would be if those lines were its author's. */
export function asIfSure(text: string): string {
  return text.replace(UNSURE_LINE, '');
}
