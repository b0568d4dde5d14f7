import { type ReactNode, useMemo } from 'react';
import {
  drawGround,
  drawMarks,
  keyOf,
  type Pen,
  type Picture,
  SWATCH,
} from '../../../rulesets/blood-horizon/client.ts';
import { drawn } from '../parts/drawn.tsx';

export const onScreen: Pen = ([light, dark]) => `light-dark(${light}, ${dark})`;

/** Drawn once for each picture, because a large map has thousands of shapes. Children lie between the ground and the names. */
export function Lands({ picture, children }: { picture: Picture; children?: ReactNode }): ReactNode {
  const [ground, marks] = useMemo(
    () => [drawGround, drawMarks].map((draw) => drawn(draw(picture, onScreen), 'svg')),
    [picture],
  );
  return (
    <>
      {ground}
      {children}
      {marks}
    </>
  );
}

export function MapKey({ picture }: { picture: Picture }): ReactNode {
  const box = `${-SWATCH / 2} ${-SWATCH / 2} ${SWATCH} ${SWATCH}`;
  return (
    <ul className="bh-map-key small" aria-label="Key">
      {[...keyOf(picture, onScreen).entries()].map(([place, { label, swatch }]) => (
        <li key={place}>
          <svg className="bh-map-swatch" viewBox={box} aria-hidden="true">
            {drawn(swatch, 'svg')}
          </svg>
          {label}
        </li>
      ))}
    </ul>
  );
}
