import {
  columnsOf,
  type Forces,
  inPlay,
  type ProvinceId,
  placeOf,
  type Unit,
  type Warlord,
  type World,
} from '../../../rulesets/blood-horizon/client.ts';

/** One warlord's units in one province. */
export interface Stack {
  owner: Warlord;
  units: Unit[];
}

export interface March {
  from: ProvinceId;
  to: ProvinceId;
}

/** The viewer's world holds only the units that they may see. */
export function stacksIn({ pack, warlords }: World, id: ProvinceId): Stack[] {
  if (!pack.settings.strategicMap) return [];
  return warlords
    .map((owner) => ({ owner, units: inPlay(owner).filter((unit) => placeOf(pack, owner, unit) === id) }))
    .filter(({ units }) => units.length > 0);
}

/** An army for each stack, and each march once. `planned` are those of the viewer's own orders. */
export function forcesOf(world: World, own: Warlord | undefined, planned: March[]): Forces {
  const { pack, warlords } = world;
  const columns = warlords.flatMap((owner) =>
    columnsOf(pack, owner, inPlay(owner)).map((column) => ({ owner, ...column })),
  );
  const marches = [
    ...columns.flatMap(({ owner, at, boundFor }) =>
      boundFor && !(owner === own && planned.some(({ from }) => from === at))
        ? [{ seat: owner.seat, from: at, to: boundFor }]
        : [],
    ),
    ...(own ? planned.map(({ from, to }) => ({ seat: own.seat, from, to })) : []),
  ];
  return {
    armies: [...new Set(columns.map(({ at }) => at))].flatMap((at) =>
      stacksIn(world, at).map(({ owner, units }) => ({ seat: owner.seat, at, count: units.length })),
    ),
    marches: [...new Map(marches.map((march) => [Object.values(march).join(), march])).values()],
  };
}
