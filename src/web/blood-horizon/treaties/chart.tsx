import type { CSSProperties, ReactNode } from 'react';
import { BOND_KINDS, type Bond, nameAt } from '../../../rulesets/blood-horizon/client.ts';
import { Flag } from '../../shell/profiles/artwork.tsx';
import { useWorld } from '../parts/world.ts';
import { BOND_LOOKS } from './kinds.ts';

/** In hundredths of the chart's side. */
interface Point {
  x: number;
  y: number;
}

const RADIUS = 36;
/** How far short of a flag a line stops. */
const CLEARANCE = 8;
/** A larger ring has no room for names on a phone. */
const MAX_NAMED = 10;

/** The warlords stand in a ring, with one line for each pair. Its badge has a sign for each bond between them. */
export function BondChart({ bonds }: { bonds: Bond[] }): ReactNode {
  const world = useWorld();
  const seats = world.warlords
    .map(({ seat }) => seat)
    .filter((seat) => bonds.some(({ from, to }) => seat === from || seat === to));
  const pairs = seats.flatMap((one, index) =>
    seats.slice(index + 1).flatMap((other) => {
      const between = bonds.filter(({ from, to }) => (from === one && to === other) || (from === other && to === one));
      return between.length > 0
        ? [between.toSorted((a, b) => BOND_KINDS.indexOf(a.kind) - BOND_KINDS.indexOf(b.kind))]
        : [];
    }),
  );
  function pointOf(seat: string): Point {
    const angle = (2 * Math.PI * seats.indexOf(seat)) / seats.length - (seats.length === 2 ? Math.PI : Math.PI / 2);
    return { x: 50 + RADIUS * Math.cos(angle), y: 50 + RADIUS * Math.sin(angle) };
  }
  const sentence = ({ kind, from, to, secret }: Bond): string =>
    `${nameAt(world, from)} ${BOND_LOOKS[kind].verb} ${nameAt(world, to)}${secret ? ', in secret' : ''}.`;
  const told = bonds.filter(({ kind, from, to }) => !BOND_LOOKS[kind].isMutual || from < to).map(sentence);

  return (
    <figure className="bh-bonds">
      <div
        className="bh-bonds-ring"
        role="img"
        aria-label={[...new Set(told)].join(' ')}
        data-size={sizeOf(seats.length)}
      >
        {pairs.map((between) => (
          <Tie key={`${between[0]?.from} ${between[0]?.to}`} bonds={between} pointOf={pointOf} />
        ))}
        {seats.map((seat) => (
          <span key={seat} className="bh-bonds-warlord" style={placed(pointOf(seat))} title={nameAt(world, seat)}>
            <Flag seat={seat} />
            {seats.length <= MAX_NAMED && <span>{nameAt(world, seat)}</span>}
          </span>
        ))}
      </div>
      <Key bonds={bonds} />
    </figure>
  );
}

function sizeOf(warlords: number): string {
  return warlords === 2 ? 'pair' : warlords > MAX_NAMED ? 'crowd' : 'ring';
}

function placed({ x, y }: Point): CSSProperties {
  return { left: `${x}%`, top: `${y}%` };
}

/** The line is drawn for the strongest bond, which comes first. */
function Tie({ bonds, pointOf }: { bonds: Bond[]; pointOf: (seat: string) => Point }): ReactNode {
  const [main] = bonds;
  if (!main) return null;
  const directed = bonds.find(({ kind }) => !BOND_LOOKS[kind].isMutual);
  const { from, to } = directed ?? main;
  const [start, end] = [pointOf(from), pointOf(to)];
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  const along = (share: number): Point => ({
    x: start.x + (end.x - start.x) * share,
    y: start.y + (end.y - start.y) * share,
  });
  const gap = Math.min(0.25, CLEARANCE / length);
  const [tail, head] = [along(gap), along(1 - gap)];
  const degrees = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
  const isOneWay = directed && !bonds.some((other) => other.kind === directed.kind && other.from === to);
  return (
    <div data-bond={main.kind} data-secret={bonds.every(({ secret }) => secret) || undefined}>
      <svg className="bh-bonds-line" viewBox="0 0 100 100" aria-hidden="true">
        <line x1={tail.x} y1={tail.y} x2={head.x} y2={head.y} />
        {isOneWay && <path d="M1 0-3 2v-4z" transform={`translate(${head.x} ${head.y}) rotate(${degrees})`} />}
      </svg>
      {/* Off the middle, where the lines across a ring would stack their badges. */}
      <span className="bh-bonds-badge" style={placed(along(length > RADIUS * 1.9 ? 0.38 : 0.5))}>
        {[...new Set(bonds.map(({ kind }) => kind))].map((kind) => {
          const Icon = BOND_LOOKS[kind].icon;
          return <Icon key={kind} />;
        })}
      </span>
    </div>
  );
}

function Key({ bonds }: { bonds: Bond[] }): ReactNode {
  const kinds = BOND_KINDS.filter((kind) => bonds.some((bond) => bond.kind === kind));
  return (
    <figcaption>
      {kinds.map((kind) => {
        const { icon: Icon, label } = BOND_LOOKS[kind];
        return (
          <span key={kind} data-bond={kind}>
            <Icon /> {label}
          </span>
        );
      })}
      {bonds.some(({ secret }) => secret) && <span>A dashed line is secret.</span>}
      {kinds.some((kind) => !BOND_LOOKS[kind].isMutual) && <span>An arrow leads from the one who is bound.</span>}
    </figcaption>
  );
}
