import { type Total, total } from '../../../engine/total.ts';
import { ancestry } from '../content/lookup.ts';
import type { Pack } from '../content/schema.ts';
import { working } from '../realm/effects.ts';
import type { Warlord } from '../state.ts';

export function favourOf(warlord: Warlord): number {
  return warlord.favour ?? 0;
}

/** Nobody is told. It does nothing in a game without favour, or in the world as a player knows it. */
export function addFavour({ favour: { most } }: Pack, warlord: Warlord, amount: number): void {
  if (most > 0 && amount !== 0) warlord.favour = Math.max(-most, Math.min(most, favourOf(warlord) + amount));
}

/** Where a warlord's favour is heading. */
export function favourLevel(pack: Pack, warlord: Warlord): Total {
  const { pointsPerFavour, from } = pack.favour;
  const terms = [
    ...Object.entries(pointsPerFavour).map(([label, each]) => ({
      label,
      value: Math.floor((warlord.points[label] ?? 0) / each),
    })),
    ...Object.entries(from).map(([label, each]) => ({
      label,
      value: each * (working(warlord, label).length + Number(warlord.traits.includes(label))),
    })),
  ];
  return total(terms.filter(({ value }) => value !== 0));
}

export function driftFavour(pack: Pack, warlord: Warlord): void {
  const { drift } = pack.favour;
  const gap = favourLevel(pack, warlord).value - favourOf(warlord);
  addFavour(pack, warlord, Math.max(-drift, Math.min(drift, gap)));
}

/** For razing or pillaging a building of this type. It costs favour if the building gave any. */
export function commitSacrilege(pack: Pack, warlord: Warlord, building: string): void {
  const { from, sacrilege } = pack.favour;
  if (sacrilege > 0 && ancestry(pack, building).some((type) => (from[type] ?? 0) > 0))
    addFavour(pack, warlord, -sacrilege);
}
