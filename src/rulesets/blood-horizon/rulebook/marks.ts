import type { Origin } from '../../../engine/total.ts';

/** Follows each statement that the game's own rules do not make. */
export const ASSUMED = '(assumed)';

/** Follows whatever the complete preset adds to the game. */
export const ADDED = "(Muster's own)";

export function assumed(text: string): string {
  return `${text} ${ASSUMED}`;
}

export function added(text: string): string {
  return `${text} ${ADDED}`;
}

export function marked(text: string, origin: Origin): string {
  if (origin === 'added') return added(text);
  return origin === 'source' ? text : `${text} (${origin})`;
}
