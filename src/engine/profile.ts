import type { SeatId } from './people.ts';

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

/** All that is needed to draw any seat. */
export interface Faces {
  /** Only those that have been edited. */
  profiles: Record<SeatId, Profile>;
  /** An address or a `data:` URI for each uploaded image, by its hash. */
  images: Record<string, string>;
}
