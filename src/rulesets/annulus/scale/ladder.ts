import { counted } from '../../../language/text.ts';
import type { Rounding } from '../content/pack.ts';

/** How close two pieces stand: 1 is partial engagement, and 2 is full. */
export type Depth = 0 | 1 | 2;
export const DEPTH_NAMES = ['no engagement', 'partial engagement', 'full engagement'] as const;

export interface Reach {
  metres: number;
  /** The rung of the ladder that `metres` was rounded to. */
  rung: number;
  /** 0 where engagement is needed. */
  hexes: number;
  needs: Depth;
}

export interface Burst {
  metres: number;
  rung: number;
  /** The furthest ring struck in full, and the furthest struck at all. Ring 0 is the centre, and -1 is none. */
  fullRings: number;
  rings: number;
  fullSpaces: number;
  halfSpaces: number;
}

/** 1, 2, 5, 10, 20, 50… from step 0. */
function rungAt(step: number): number {
  const within = step % 3;
  return (within === 2 ? 5 : within + 1) * 10 ** Math.floor(step / 3);
}

function stepOf(metres: number, rounding: Rounding): number {
  let step = 0;
  while (rungAt(step + 1) <= metres) step += 1;
  const [below, above] = [rungAt(step), rungAt(step + 1)];
  if (metres <= below || rounding === 'down') return step;
  return rounding === 'up' || above - metres < metres - below ? step + 1 : step;
}

export function scaleReach(metres: number, rounding: Rounding): Reach {
  const step = stepOf(metres, rounding);
  const rung = rungAt(step);
  if (step < 2) return { metres, rung, hexes: 0, needs: step === 0 ? 2 : 1 };
  return { metres, rung, hexes: rungAt(step - 2), needs: 0 };
}

/** The game's table of bursts drops a radius by three steps, and fills the gap below 10 m with half spaces. */
export function scaleBurst(metres: number, rounding: Rounding): Burst {
  const step = stepOf(metres, rounding);
  const rings = step < 3 ? Math.floor(step / 2) : rungAt(step - 3);
  const fullRings = step === 0 || step === 2 ? rings - 1 : rings;
  const fullSpaces = hexesInDisc(fullRings);
  return { metres, rung: rungAt(step), fullRings, rings, fullSpaces, halfSpaces: hexesInDisc(rings) - fullSpaces };
}

export function hexesInDisc(rings: number): number {
  return rings < 0 ? 0 : 1 + 3 * rings * (rings + 1);
}

/** "20 m", or "30 m, rounded to 20 m" */
export function writeRung({ metres, rung }: Reach | Burst): string {
  return metres === rung ? `${metres} m` : `${metres} m, rounded to ${rung} m`;
}

/** "5 hexes" or "full engagement" */
export function writeReach({ hexes, needs }: Reach): string {
  return hexes > 0 ? counted(hexes, 'hex', 'hexes') : DEPTH_NAMES[needs];
}

/** "Full + 1 Half ring" */
export function writeBurst({ rings, fullRings }: Burst): string {
  const outer = rings === fullRings ? 'Full' : 'Half';
  return rings === 0 ? outer : `Full + ${counted(rings, `${outer} ring`)}`;
}
