import type { CSSProperties, ReactNode } from 'react';
import type { Point } from '../../tabletop/grid.ts';
import { useImageAddress } from '../shell/images/address.ts';

const SERIES = 8;
/** It leaves a rim of the side's colour. */
const PORTRAIT_RADIUS = 0.84;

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
  /** The viewer sees it, but others do not. */
  hidden?: boolean;
  /** An uploaded image's hash. */
  portrait?: string | null;
  /** For a token that may share its cell. Without this, the pointer passes through to the cell. */
  piece?: { id: string; cell: string } | undefined;
  /** More SVG, drawn around 0,0 on a disc of radius 1. */
  children?: ReactNode;
}

export function Token(props: TokenProps): ReactNode {
  const { name, initials, at, radius, side, ring, spent, hidden, portrait, piece, children } = props;
  const style = { ...sideColour(side), transform: `translate(${at.x}px, ${at.y}px) scale(${radius})` };
  return (
    <g
      className="token"
      style={style}
      data-token={name}
      data-ring={ring}
      data-spent={spent || undefined}
      data-hidden={hidden || undefined}
      data-piece={piece?.id}
      data-stands-on={piece?.cell}
    >
      <title>{name}</title>
      {ring && <circle className="token-ring" r={1.16} />}
      <circle className="token-body" r={1} />
      {portrait ? <Portrait image={portrait} /> : <text>{initials}</text>}
      {children}
      {portrait && (
        <text className="token-tag" y={0.5}>
          {initials}
        </text>
      )}
    </g>
  );
}

function Portrait({ image }: { image: string }): ReactNode {
  const size = { x: -PORTRAIT_RADIUS, y: -PORTRAIT_RADIUS, width: 2 * PORTRAIT_RADIUS, height: 2 * PORTRAIT_RADIUS };
  return (
    <image className="token-portrait" href={useImageAddress()(image)} preserveAspectRatio="xMidYMid slice" {...size} />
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
