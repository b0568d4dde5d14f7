import type { SeatId } from '../../../engine/people.ts';
import type { Look } from '../content/schema.ts';
import { seatNumber } from '../realm/setup.ts';

export type Ink = readonly [light: string, dark: string];

/** Turns an ink into a colour. A file takes the light one, and a page follows its reader's choice. */
export type Pen = (ink: Ink) => string;

export const PAPER: Ink = ['#efe4d0', '#1b1412'];
export const UNEXPLORED: Ink = ['#e2d3b8', '#2a201c'];
export const TEXT: Ink = ['#271c17', '#f6ede4'];
export const TRAIL: Ink = ['#6b5642', '#c2ab94'];
export const BLOOD: Ink = ['#b3160f', '#ff5f4d'];

/** The same as the web app's series, so that a warlord has one colour everywhere. */
const REALMS: Ink[] = [
  ['#b5402a', '#f28b72'],
  ['#2464a8', '#7db4f0'],
  ['#2c7540', '#7fcf94'],
  ['#8a6100', '#e8bf55'],
  ['#7848ab', '#c3a0ee'],
  ['#0e7078', '#62ced6'],
  ['#ad3573', '#f092c2'],
  ['#5c6168', '#b3b9c1'],
];

export function realmInk(seat: SeatId): Ink {
  return REALMS[(seatNumber(seat) - 1) % REALMS.length] ?? TEXT;
}

/** Each has a sign as well as a colour, for readers who cannot tell the colours apart. Signs are drawn about (0, 0). */
export const GROUNDS: Record<Look, { ink: Ink; sign: string }> = {
  plain: {
    ink: ['#cfd09a', '#474a2a'],
    sign: 'M-17 6h12M-11 6v-7M-11 6l-5-5M-11 6l5-5M4 2h12M10 2v-7M10 2l-5-5M10 2l5-5',
  },
  ruins: { ink: ['#bfc3c8', '#3d424a'], sign: 'M-17 7h34M-13 7v-10l4 2l3-3v11M-3 7v-15l4 3l4-1v13M8 7v-7l6 3v4' },
  hills: { ink: ['#e0a97f', '#613a26'], sign: 'M-18 7l9-12l6 8M-6 7l10-15l12 15M4-8l-1 7' },
  desert: { ink: ['#f3e0ac', '#5a4b2b'], sign: 'M-17 0q7-8 14 0M-6 7q9-9 18 0M6-3q5-6 11 0' },
  forest: { ink: ['#a3c496', '#2a4a31'], sign: 'M-9 8v-4M-15 4l6-11l6 11zM8 8v-4M1 4l7-13l7 13z' },
  marsh: { ink: ['#a9c7bb', '#2b4642'], sign: 'M-17 7h12M1 7h15M-8 3h18M-3 3v-10M2 3l2-8M-13 7v-7' },
  water: { ink: ['#a8c8e2', '#27425c'], sign: 'M-16-2q4-5 8 0t8 0t8 0t8 0M-16 6q4-5 8 0t8 0t8 0t8 0' },
};

export const SIGNS = {
  fortress: 'M-5 5v-10h2.5v2.5h1.25v-2.5h2.5v2.5h1.25v-2.5h2.5v10z',
  road: 'M-2.5-5l-3 10M2.5-5l3 10M0-4v2M0 1v3',
  war: 'M-5.5-5.5l11 11M5.5-5.5l-11 11M-6 1.5l4.5 4.5M6 1.5l-4.5 4.5',
  raid: 'M0-7q6 6 5 9.5a5 5 0 0 1-10 0q0-2 2-4l1.5 2q2-3 1.5-7.5z',
};
