import type { ReactNode } from 'react';
import {
  centreOf,
  costOfSpace,
  disc,
  type FightView,
  isToAct,
  type PieceView,
  SQUAD_MEMBERS,
  sumOf,
  WHOLE_HEX,
} from '../../../rulesets/annulus/client.ts';
import { initialsOf, type Point, sideColour, Token } from '../../map/index.ts';
import { type Board, isTarget } from './board.ts';
import { hexOutline } from './hex-grid.ts';

interface Spot {
  at: Point;
  radius: number;
}

/** Which of the map's colours each banner takes: violet for those of no base, then blue against red. */
const COLOURS = [4, 1, 0, 2, 3, 6, 5, 7];

export function colourOf({ banner }: Pick<PieceView, 'banner'>): number {
  return COLOURS[banner % COLOURS.length] ?? 0;
}

export function Pieces({ board }: { board: Board }): ReactNode {
  const { fight, self, chosen, tool, selection } = board;
  const ringOf = (piece: PieceView): 'acting' | 'chosen' | 'target' | undefined => {
    if (selection.ids.includes(piece.id)) return 'chosen';
    if (selection.ids.length > 0) return undefined;
    if (piece === self || (!self?.yours && isToAct(fight, piece))) return 'acting';
    if (piece === chosen) return 'chosen';
    return !tool && isTarget(board, piece) ? 'target' : undefined;
  };
  // A wide piece moves on to hexes that it covers, so while it acts the mouse passes through it.
  const takesClicks = (piece: PieceView): boolean => !tool && !(piece === self && piece.radius > 0);
  return (
    <>
      {fight.combatants.map((piece) => piece.radius > 0 && <Footprint key={piece.id} fight={fight} piece={piece} />)}
      {fight.combatants
        .toSorted((a, b) => b.share - a.share)
        .map((piece) => (
          <Token
            key={piece.id}
            name={piece.name}
            initials={piece.share === 0 ? '★' : initialsOf(piece.name)}
            {...spotOf(fight, piece)}
            side={colourOf(piece)}
            ring={ringOf(piece)}
            spent={piece.done}
            hidden={piece.hidden}
            portrait={piece.portrait}
            piece={takesClicks(piece) ? { id: piece.id, cell: piece.hex } : undefined}
          >
            <Strength piece={piece} />
          </Token>
        ))}
      <Ties fight={fight} />
    </>
  );
}

function Footprint({ fight, piece }: { fight: FightView; piece: PieceView }): ReactNode {
  return (
    <g className="piece-ground" style={sideColour(colourOf(piece))}>
      {disc(fight, piece.hex, piece.radius).map((hex) => (
        <polygon key={hex} points={hexOutline(hex)} />
      ))}
    </g>
  );
}

/** Pieces that share a hex stand in a ring within it, and an officer at the shoulder of the squad. */
function spotOf(fight: FightView, piece: PieceView): Spot {
  const squad = piece.bearer === piece.id ? undefined : fight.combatants.find(({ id }) => id === piece.bearer);
  if (squad) {
    const { at, radius } = spotOf(fight, squad);
    return { at: around(at, radius, -5 / 12), radius: 0.26 };
  }
  const centre = centreOf(piece.hex);
  const company = fight.combatants.filter(({ hex, share }) => hex === piece.hex && share > 0);
  if (company.length === 1) return { at: centre, radius: piece.share < WHOLE_HEX ? 0.5 : 0.7 + 0.55 * piece.radius };
  const sine = Math.sin(Math.PI / company.length);
  const radius = (0.82 * sine) / (1 + sine);
  return { at: around(centre, 0.84 - radius, company.indexOf(piece) / company.length), radius };
}

/** `turns` is the fraction of a circle, clockwise from the right. */
function around({ x, y }: Point, distance: number, turns: number): Point {
  return { x: x + distance * Math.cos(2 * Math.PI * turns), y: y + distance * Math.sin(2 * Math.PI * turns) };
}

/** A pip for each of a squad's soldiers, or an arc for what is left of a lone creature. */
function Strength({ piece: { kind, members, pools, fullPools } }: { piece: PieceView }): ReactNode {
  if (kind !== 'squad') {
    return (
      <circle
        className="piece-arc"
        r={0.82}
        pathLength={sumOf(fullPools)}
        strokeDasharray={`${sumOf(pools)} ${sumOf(fullPools)}`}
      />
    );
  }
  return Array.from({ length: SQUAD_MEMBERS }, (_, soldier) => {
    const { x, y } = around({ x: 0, y: 0 }, 0.79, soldier / SQUAD_MEMBERS - 0.25);
    return (
      <circle
        key={`${x},${y}`}
        className="piece-pip"
        data-dead={soldier >= members || undefined}
        cx={x}
        cy={y}
        r={0.115}
      />
    );
  });
}

/** A wide piece's edge is its footprint's, well outside its token. */
function edgeOf(fight: FightView, piece: PieceView): Spot {
  const spot = spotOf(fight, piece);
  return piece.radius > 0 ? { ...spot, radius: 0.7 + Math.sqrt(3) * piece.radius } : spot;
}

/** Engagements, and the progress of slow pieces towards their next space. */
function Ties({ fight }: { fight: FightView }): ReactNode {
  const spots = new Map(fight.combatants.map((piece) => [piece.id, edgeOf(fight, piece)]));
  const engagements = fight.engagements.map(({ pair, depth }) => (
    <Tie
      key={pair.join()}
      from={spots.get(pair[0])}
      to={spots.get(pair[1])}
      look="engaged"
      text={depth === 2 ? '1 m' : '2 m'}
    />
  ));
  const struggles = fight.combatants.map(
    (piece) =>
      piece.progress && (
        <Tie
          key={piece.id}
          from={spots.get(piece.id)}
          to={{ at: centreOf(piece.progress.toward), radius: 0.3 }}
          look="progress"
          text={`${piece.progress.paid}/${costOfSpace(piece)}`}
        />
      ),
  );
  return [...engagements, ...struggles];
}

/** A label half way between the edges of two spots. */
function Tie({ from, to, look, text }: { from?: Spot; to?: Spot; look: string; text: string }): ReactNode {
  if (!from || !to) return null;
  const [across, down] = [to.at.x - from.at.x, to.at.y - from.at.y];
  const { x, y } = around(
    from.at,
    (Math.hypot(across, down) + from.radius - to.radius) / 2,
    Math.atan2(down, across) / (2 * Math.PI),
  );
  return (
    <g className="piece-tie" data-look={look} transform={`translate(${x} ${y})`}>
      <rect x={-0.38} y={-0.21} width={0.76} height={0.42} rx={0.21} />
      <text>{text}</text>
    </g>
  );
}
