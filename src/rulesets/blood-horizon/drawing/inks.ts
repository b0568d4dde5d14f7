import type { SeatId } from '../../../engine/people.ts';
import type { Faces } from '../../../engine/profile.ts';
import { mix, readableShades } from '../../../profiles/colours.ts';
import { profileOf } from '../../../profiles/profile.ts';

export type Ink = readonly [light: string, dark: string];

/** Turns an ink into a colour. A file takes the light one, and a page follows its reader's choice. */
export type Pen = (ink: Ink) => string;

/** Where a map is being drawn. */
export interface Canvas {
  pen: Pen;
  /** The drawing's units to a pixel. Lines and labels keep their size in pixels, and the land does not. */
  unit: number;
  /** Starts each element's id, so that several maps can share a page. */
  id: string;
  faces: Faces;
  /** For realms' names. `width` compares its capitals with those of a usual bold face. */
  display: { family: string; width: number };
}

export const PAPER: Ink = ['#f7efdf', '#17110f'];
export const TEXT: Ink = ['#271c17', '#fbf3e8'];
export const TRAIL: Ink = ['#5a4330', '#d8c2a8'];
export const BLOOD: Ink = ['#b3120c', '#ff5a48'];
export const BORDER: Ink = ['#33221a', '#0c0807'];
export const CHASM: Ink = ['#33221a', '#bfae9c'];

export const LOWLAND: Ink = ['#cba26a', '#3d2b1f'];
export const HIGHLAND: Ink = ['#f2dfb0', '#7d5e40'];
export const SHADOW: Ink = ['#74471f', '#120b07'];
export const HAZE: Ink = ['#eceae8', '#1d1e27'];

export interface RealmInks {
  /** Over its ground. */
  wash: Ink;
  /** For its name and its marks. */
  strong: Ink;
}

export function realmInks(faces: Faces, seat: SeatId): RealmInks {
  const { colour } = profileOf(faces, seat);
  const [onLight, onDark] = readableShades(colour);
  return {
    wash: [mix(colour, onDark, 0.25), mix(colour, onDark, 0.55)],
    strong: [mix(onLight, TEXT[0], 0.3), mix(onDark, TEXT[1], 0.3)],
  };
}

export function blend(from: Ink, to: Ink, share: number): Ink {
  return [mix(from[0], to[0], share), mix(from[1], to[1], share)];
}
