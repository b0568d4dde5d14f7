import type { CSSProperties, ReactNode } from 'react';
import type { Point } from '../../tabletop/grid.ts';

const SERIES = 8;

interface TokenProps {
  /** Its full name, for a tooltip. */
  name: string;
  /** Two or three characters. */
  initials: string;
  at: Point;
  radius: number;
  /** Which side it is on, from 0. It picks the colour. */
  side: number;
  /** `acting`: it is this piece's turn. `target`: it may be attacked. `chosen`: it is selected. */
  ring?: 'acting' | 'target' | 'chosen' | undefined;
  /** Its turn is over. */
  spent?: boolean;
  /** Without this, the mouse passes through to the cell. */
  onChoose?: (() => void) | undefined;
  /** More SVG, drawn around 0,0 on a disc of radius 1. */
  children?: ReactNode;
}

export function Token({ name, initials, at, radius, side, ring, spent, onChoose, children }: TokenProps): ReactNode {
  const style = { ...sideColour(side), transform: `translate(${at.x}px, ${at.y}px) scale(${radius})` };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keyboard reaches a token through its cell.
    <g
      className="token"
      style={style}
      data-token={name}
      data-ring={ring}
      data-spent={spent || undefined}
      data-live={onChoose && true}
      onClick={onChoose}
    >
      <title>{name}</title>
      {ring && <circle className="token-ring" r={1.16} />}
      <circle className="token-body" r={1} />
      <text>{initials}</text>
      {children}
    </g>
  );
}

/** Sets `--side`, so that a list can match the map's colours. */
export function sideColour(side: number): CSSProperties {
  return { '--side': `var(--series-${(side % SERIES) + 1})` } as CSSProperties;
}

/** "Axemen 2" is "Ax2", and "Marsh Troll" is "MT". */
export function initialsOf(name: string): string {
  const [, words = name, number = ''] = /^(.*\S) +(\d{1,3})$/.exec(name) ?? [];
  const [first = [], second] = words.split(' ').map((word) => [...word]);
  return `${first[0] ?? ''}${(second ?? first.slice(1))[0] ?? ''}${number}`;
}
