import type { ReactNode } from 'react';
import {
  arrow,
  columnsOf,
  inPlay,
  type ProvinceId,
  placeOf,
  realmInk,
  translation,
  type Unit,
  type Warlord,
  type World,
} from '../../../rulesets/blood-horizon/client.ts';
import { drawn } from '../parts/drawn.tsx';
import { seatColour } from '../parts/world.ts';
import { onScreen } from './drawn.tsx';

/** One warlord's units in one province. */
export interface Stack {
  owner: Warlord;
  units: Unit[];
}

export interface March {
  from: ProvinceId;
  to: ProvinceId;
}

const TOKEN_SPACING = 20;

/** The viewer's world holds only the units that they may see. */
export function stacksIn({ pack, warlords }: World, id: ProvinceId): Stack[] {
  if (!pack.settings.strategicMap) return [];
  return warlords
    .map((owner) => ({ owner, units: inPlay(owner).filter((unit) => placeOf(pack, owner, unit) === id) }))
    .filter(({ units }) => units.length > 0);
}

/** A token for each stack, and an arrow for each march. `planned` are those of the viewer's own orders. */
export function Armies({
  world,
  own,
  planned,
}: {
  world: World;
  own: Warlord | undefined;
  planned: March[];
}): ReactNode {
  const { pack, map, warlords } = world;
  const columns = warlords.flatMap((owner) =>
    columnsOf(pack, owner, inPlay(owner)).map((column) => ({ owner, ...column })),
  );
  const marches = [
    ...columns.flatMap(({ owner, at, boundFor }) =>
      boundFor && !(owner === own && planned.some(({ from }) => from === at))
        ? [{ owner, from: at, to: boundFor }]
        : [],
    ),
    ...(own ? planned.map((march) => ({ owner: own, ...march })) : []),
  ];
  const arrows = new Map(marches.map((march) => [`${march.owner.seat} ${march.from} ${march.to}`, march]));
  return (
    <>
      {[...arrows].map(([key, { owner, from, to }]) => {
        const [a, b] = [map.places[from], map.places[to]];
        return a && b && from !== to && <g key={key}>{drawn(arrow(onScreen, a, b, realmInk(owner.seat)), 'svg')}</g>;
      })}
      {[...new Set(columns.map(({ at }) => at))].map((id) => {
        const hex = map.places[id];
        return (
          hex && (
            <g key={id} transform={translation(hex)}>
              {stacksIn(world, id).map(token)}
            </g>
          )
        );
      })}
    </>
  );
}

function token({ owner, units }: Stack, place: number, all: Stack[]): ReactNode {
  const x = (place - (all.length - 1) / 2) * TOKEN_SPACING;
  return (
    <g key={owner.seat} className="bh-map-token" style={seatColour(owner.seat)} transform={`translate(${x} -1)`}>
      <path d="M-11-11h22v12q0 8-11 12q-11-4-11-12z" />
      <text y={5}>{units.length}</text>
    </g>
  );
}
