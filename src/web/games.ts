import type { WebGame } from './shell/game.ts';

/** Every game with screens of its own, in the order of the front page. */
export const GAMES: readonly WebGame[] = [];
