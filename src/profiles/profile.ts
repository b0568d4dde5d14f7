import type { SeatId } from '../engine/people.ts';
import { CHARGES, DIVISIONS, type Emblem, type Faces, type Profile } from '../engine/profile.ts';

export interface Proportions {
  width: number;
  height: number;
}

export const FLAG: Proportions = { width: 36, height: 24 };
export const PORTRAIT: Proportions = { width: 24, height: 24 };

export const MAX_LENGTHS = { name: 40, motto: 120, lore: 4000 };

export const NO_FACES: Faces = { profiles: {}, images: {} };

/** Seats take these in turn. Each differs from the next in lightness or hue, since they are often neighbours. */
export const COLOURS = {
  Rust: '#b5402a',
  Cobalt: '#2464a8',
  Moss: '#3d7f36',
  Gold: '#d09a1b',
  Violet: '#7848ab',
  Teal: '#0f8a8c',
  Rose: '#c23f7c',
  Slate: '#56616e',
  Ember: '#e06c1c',
  Indigo: '#41409c',
  Lime: '#8c9c1e',
  Wine: '#7d1f3d',
  Sky: '#4aa0d5',
};

export const TRIMS = { Soot: '#221a17', Bone: '#f3e9d2' };

/** Every seat has a face from the start. The lists differ in length, so that no two flags are alike even in grey. */
export function profileOf({ profiles }: Pick<Faces, 'profiles'>, seat: SeatId): Profile {
  const edited = Object.hasOwn(profiles, seat) && profiles[seat];
  if (edited) return edited;
  const colour = inTurn(Object.values(COLOURS), seat);
  return { name: '', colour, motto: '', lore: '', flag: firstEmblemOf(seat), portrait: null };
}

export function firstEmblemOf(seat: SeatId): Emblem {
  const signs = CHARGES.slice(0, CHARGES.indexOf('hood'));
  return { division: inTurn(DIVISIONS.slice(1), seat), charge: inTurn(signs, seat), trim: null };
}

export function imagesIn({ flag, portrait }: Partial<Profile>): string[] {
  return [flag, portrait].flatMap((artwork) => (artwork && 'image' in artwork ? [artwork.image] : []));
}

/** By the number in a seat's id, which unlike its place in the list never changes. */
function inTurn<Item>(items: readonly Item[], seat: SeatId): Item {
  const number = Math.max(1, Number(seat.replace(/\D/g, '')));
  return items[(number - 1) % items.length] as Item;
}
