import { annulus } from './annulus/game.ts';
import { bloodHorizon } from './blood-horizon/game.ts';
import { massCombat } from './mass-combat/game.ts';
import type { WebGame } from './shell/game.ts';

/** Every game, in the order of the front page. */
export const GAMES: readonly WebGame[] = [bloodHorizon, massCombat, annulus];
