import { createElement, type ReactNode, useMemo } from 'react';
import {
  drawGround,
  drawMarks,
  keyOf,
  type Pen,
  type Picture,
  type Shape,
  SWATCH,
} from '../../../rulesets/blood-horizon/client.ts';

export const onScreen: Pen = ([light, dark]) => `light-dark(${light}, ${dark})`;

export function drawn({ tag, attributes, children }: Shape): ReactNode {
  return createElement(tag, attributes, ...children.map((child) => (typeof child === 'string' ? child : drawn(child))));
}

/** Drawn once for each picture, because a large map has thousands of shapes. Children lie between the ground and the names. */
export function Lands({ picture, children }: { picture: Picture; children?: ReactNode }): ReactNode {
  const [ground, marks] = useMemo(
    () => [drawGround, drawMarks].map((draw) => drawn(draw(picture, onScreen))),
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
            {drawn(swatch)}
          </svg>
          {label}
        </li>
      ))}
    </ul>
  );
}
