import type { SeatId } from '../engine/people.ts';

/** How an emblem's field is divided between the faction's colour and a second one. */
export const DIVISIONS = [
  'plain',
  'hoist',
  'band',
  'bend',
  'chevron',
  'quarters',
  'border',
  'saltire',
  'teeth',
] as const;

/** The sign in an emblem's middle. */
export const CHARGES = [
  'skull',
  'cog',
  'flame',
  'swords',
  'sun',
  'eye',
  'tower',
  'bolt',
  'crown',
  'drop',
  'bird',
  'radiation',
  'moon',
  'axe',
  'spider',
  'star',
  'horse',
  'snake',
  'anchor',
  'tree',
  'paw',
  'hammer',
  'wheat',
  'hood',
  'helm',
  'mask',
  'pirate',
  'robot',
  'none',
] as const;

export type Division = (typeof DIVISIONS)[number];
export type Charge = (typeof CHARGES)[number];

export interface Emblem {
  division: Division;
  charge: Charge;
  /** The second colour, as #rrggbb. Null is a darker shade of the first. */
  trim: string | null;
}

/** An uploaded image, by its hash, or an emblem. */
export type Artwork = { image: string } | Emblem;

export interface Proportions {
  width: number;
  height: number;
}

export const FLAG: Proportions = { width: 36, height: 24 };
export const PORTRAIT: Proportions = { width: 24, height: 24 };

/** How a seat presents itself. It is public, and no part of the game. Text that has not been given is empty. */
export interface Profile {
  /** The faction's. Orders still use the seat's own name. */
  name: string;
  /** As #rrggbb. */
  colour: string;
  motto: string;
  lore: string;
  flag: Artwork;
  portrait: Artwork | null;
}

export const MAX_LENGTHS = { name: 40, motto: 120, lore: 4000 };

/** All that is needed to draw any seat. */
export interface Faces {
  /** Only those that have been edited. */
  profiles: Record<SeatId, Profile>;
  /** An address or a `data:` URI for each uploaded image, by its hash. */
  images: Record<string, string>;
}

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
