import { type ReactNode, type RefObject, useId, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { useDebouncedCallback } from 'use-debounce';
import {
  type Canvas,
  drawGround,
  drawLabels,
  type Forces,
  type Geography,
  type KeyEntry,
  type Pen,
  realmsKey,
  SWATCH,
  signsKey,
} from '../../../rulesets/blood-horizon/client.ts';
import { useFaces } from '../../shell/profiles/faces.ts';
import { drawn } from '../parts/drawn.tsx';

export const onScreen: Pen = ([light, dark]) => `light-dark(${light}, ${dark})`;

const DISPLAY = { family: 'var(--font-display)', width: 0.8 };

/** While a map is being zoomed, its labels are only stretched. */
const SETTLE_MS = 120;

interface LandsProps {
  geography: Geography;
  forces?: Forces | undefined;
  /** They lie between the ground and the labels. */
  children?: ReactNode;
}

/** Drawn once for each picture and size, because a large map has thousands of shapes. */
export function Lands({ geography, forces, children }: LandsProps): ReactNode {
  const group = useRef<SVGGElement>(null);
  const width = useDrawnWidth(group);
  const canvas = useCanvas(width ? geography.frame.width / width : 0);
  const ground = useMemo(() => canvas.unit > 0 && drawn(drawGround(geography, canvas), 'svg'), [geography, canvas]);
  const labels = useMemo(
    () => canvas.unit > 0 && drawn(drawLabels(geography, canvas, forces), 'svg'),
    [geography, canvas, forces],
  );
  return (
    <g ref={group}>
      {ground}
      {children}
      {labels}
    </g>
  );
}

function useCanvas(unit: number): Canvas {
  const faces = useFaces();
  const id = useId();
  return useMemo(() => ({ pen: onScreen, unit, id, faces, display: DISPLAY }), [unit, id, faces]);
}

/** In pixels, of the SVG that holds the group. It is 0 until that is shown. */
function useDrawnWidth(group: RefObject<SVGGElement | null>): number {
  const [width, setWidth] = useState(0);
  const settle = useDebouncedCallback(setWidth, SETTLE_MS);
  useLayoutEffect(() => {
    const svg = group.current?.ownerSVGElement;
    if (!svg) return;
    setWidth(svg.clientWidth);
    const observer = new ResizeObserver(() => settle(svg.clientWidth));
    observer.observe(svg);
    return () => observer.disconnect();
  }, [group, settle]);
  return width;
}

export function MapKey({ geography }: { geography: Geography }): ReactNode {
  const canvas = useCanvas(1);
  return useMemo(
    () => (
      <>
        <Key label="Realms" entries={realmsKey(geography, canvas)} />
        <Key label="Key" entries={signsKey(geography, canvas)} />
      </>
    ),
    [geography, canvas],
  );
}

function Key({ label, entries }: { label: string; entries: KeyEntry[] }): ReactNode {
  const box = `${-SWATCH / 2} ${-SWATCH / 2} ${SWATCH} ${SWATCH}`;
  return (
    <ul className="bh-map-key small" aria-label={label}>
      {[...entries.entries()].map(([place, entry]) => (
        <li key={place}>
          <svg className="bh-map-swatch" viewBox={box} aria-hidden="true">
            {drawn(entry.swatch, 'svg')}
          </svg>
          {entry.label}
        </li>
      ))}
    </ul>
  );
}
