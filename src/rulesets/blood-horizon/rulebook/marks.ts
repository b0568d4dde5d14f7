import type { Origin } from '../../../engine/total.ts';

/** Follows each statement that the game's own rules do not make. */
export const ASSUMED = '(assumed)';

export function assumed(text: string): string {
  return `${text} ${ASSUMED}`;
}

export function marked(text: string, origin: Origin): string {
  return origin === 'source' ? text : `${text} (${origin})`;
}
