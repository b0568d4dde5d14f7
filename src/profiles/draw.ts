import type { Element } from 'hast';
import { s } from 'hastscript';
import type { SeatId } from '../engine/people.ts';
import type { Faces } from '../engine/profile.ts';
import { emblemShapes } from './emblem.ts';
import { FLAG, firstEmblemOf, profileOf } from './profile.ts';

/** A seat's flag as part of an SVG drawing. It fills `FLAG` from (0, 0). */
export function drawFlag(faces: Faces, seat: SeatId): Element {
  const { flag, colour } = profileOf(faces, seat);
  const href = 'image' in flag && faces.images[flag.image];
  if (href) {
    const image = s('image', { ...FLAG, href, preserveAspectRatio: 'xMidYMid slice' });
    return s('g', s('rect', { ...FLAG, fill: colour }), image);
  }
  const shapes = emblemShapes('image' in flag ? firstEmblemOf(seat) : flag, colour, FLAG);
  return s('g', ...shapes.map((shape) => s('path', { ...shape })));
}
