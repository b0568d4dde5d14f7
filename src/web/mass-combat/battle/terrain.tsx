import type { ReactNode } from 'react';
import { type BattleView, centreOf, squareName, type Terrain } from '../../../rulesets/mass-combat/client.ts';

/** Each is drawn on a square from -1 to 1, so that colour is never the only sign of the ground. */
const MARKS = {
  normal: '',
  road: 'M-.8 .05h.3m.35 0h.3m.35 0h.3',
  difficult: 'M-.6 .5l.15-.25.15 .25M.2 .65l.15-.25.15 .25M-.15 0l.15-.25.15 .25M.45-.1l.15-.25.15 .25',
  water: 'M-.6-.05q.15-.2.3 0t.3 0t.3 0t.3 0M-.6 .45q.15-.2.3 0t.3 0t.3 0t.3 0',
  sheer: 'M-.75 .65l.45-.9.3 .5.25-.35.5 .75z',
  forest: 'M-.35-.3l-.3 .7h.6zv0m0 .7v.25M.35-.15l-.28 .65h.56zm0 .65v.25',
  'high ground': 'M-.75 .6q.75-1.5 1.5 0M-.35 .6q.35-.65.7 0',
  wall: 'M-.8-.25h1.6v.9h-1.6zM-.8 .2h1.6M0-.25v.45M-.4 .2v.45M.4 .2v.45',
  special: 'M0-.25l.4 .4-.4 .4-.4-.4z',
};
type Look = keyof typeof MARKS;

const BATTLEMENTS = 'M-.88-.88h1.76v1.76h-1.76z';

/** A campaign's own terrain looks like the game's of the same going. */
function lookOf({ name, going, effects }: Terrain): Look {
  const own = name.toLowerCase();
  if (Object.hasOwn(MARKS, own)) return own as Look;
  return going === 'normal' && Object.keys(effects).length > 0 ? 'special' : going;
}

function Tile({ terrain }: { terrain: Terrain }): ReactNode {
  const look = lookOf(terrain);
  return (
    <g className="mc-tile" data-look={look}>
      <rect x={-1} y={-1} width={2} height={2} />
      <path d={MARKS[look]} />
    </g>
  );
}

export function Ground({ ground, terrains }: Pick<BattleView, 'ground'> & { terrains: Terrain[] }): ReactNode {
  return ground.map((square) => {
    const { x, y } = centreOf(square);
    const terrain = terrains.find(({ name }) => name === square.terrain);
    return (
      <g
        key={squareName(square)}
        className="mc-ground"
        data-terrain={square.terrain}
        transform={`translate(${x} ${y})`}
      >
        {terrain && <Tile terrain={terrain} />}
        {square.defense > 0 && <path className="mc-fort" d={BATTLEMENTS} />}
      </g>
    );
  });
}

/** One square, for a key. Without a terrain it is a fortification. */
export function Swatch({ terrain }: { terrain: Terrain | null }): ReactNode {
  return (
    <svg className="mc-swatch" viewBox="-1 -1 2 2" aria-hidden="true">
      {terrain ? <Tile terrain={terrain} /> : <path className="mc-fort" d={BATTLEMENTS} />}
    </svg>
  );
}
