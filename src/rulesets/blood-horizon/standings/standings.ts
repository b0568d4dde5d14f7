import { type Term, type Total, total } from '../../../engine/total.ts';
import { joinWords } from '../../../language/text.ts';
import { mapAmounts, worth } from '../basics/amounts.ts';
import { isPlaying } from '../basics/warlords.ts';
import { buildingType, traitNamed } from '../content/lookup.ts';
import type { Pack } from '../content/schema.ts';
import { listPrice } from '../realm/buildings.ts';
import { publicTracks, tierOf } from '../realm/progress.ts';
import type { Building, Warlord, World } from '../state.ts';
import { type Bond, bondsOf, vassalsOf } from '../treaties/bonds.ts';

/** The bonds by which a warlord stands behind another. */
const PLEDGES: Bond['kind'][] = ['alliance', 'guarantee'];

export interface Standing {
  warlord: Warlord;
  /** Equal scores share a rank. */
  rank: number;
  score: Total;
}

/** The best first. It uses public facts only, so it can betray no stock, army or raid. */
export function standings(world: World): Standing[] {
  const scored = world.warlords
    .filter((warlord) => !warlord.retired && !warlord.foreign)
    .map((warlord) => ({ warlord, score: score(world, warlord) }))
    .sort((a, b) => b.score.value - a.score.value);
  return scored.map((entry) => ({
    warlord: entry.warlord,
    score: entry.score,
    rank: 1 + scored.findIndex(({ score }) => score.value === entry.score.value),
  }));
}

export function describeEnding(world: World): string {
  return `The game ends on turn ${world.turn}. ${describeWinners(world)}`;
}

/** The best placed of those who are still playing. */
export function winnersOf(world: World): Warlord[] {
  const ranked = standings(world).filter(({ warlord }) => isPlaying(warlord));
  return ranked.filter(({ rank }) => rank === ranked[0]?.rank).map(({ warlord }) => warlord);
}

export function describeWinners(world: World): string {
  const winners = winnersOf(world).map(({ name }) => name);
  return winners.length === 1 ? `${winners[0]} wins.` : `${joinWords(winners) || 'No warlords'} share the victory.`;
}

/** A game shows only the terms for which it gives points. */
export function score(world: World, warlord: Warlord): Total {
  const { pack } = world;
  const { provincePoints, tierPoints, victoryPoints, victoriesPerRival, vassalPoints } = pack.settings;
  const tiers = publicTracks(pack).reduce((sum, track) => sum + tierOf(pack, warlord, track), 0);
  let built = 0;
  for (const { buildings } of warlord.provinces) for (const building of buildings) built += value(pack, building);
  const terms: Term[] = [
    { label: 'provinces', value: warlord.provinces.length * provincePoints, origin: 'assumed' },
    { label: 'tiers', value: tiers * tierPoints, origin: 'assumed' },
    { label: 'buildings', value: built, origin: 'assumed' },
  ];
  if (victoryPoints > 0) {
    const victories = worth(mapAmounts(warlord.victories ?? {}, (won) => Math.min(won, victoriesPerRival)));
    terms.push({ label: 'victories', value: victories * victoryPoints, origin: 'added' });
  }
  if (vassalPoints > 0) {
    const vassals = vassalsOf(world, warlord.seat, 'open').length;
    terms.push({ label: 'vassals', value: vassals * vassalPoints, origin: 'added' });
  }
  if (countsInfluence(pack))
    terms.push({ label: 'influence', value: influence(world, warlord).value, origin: 'added' });
  return total(terms);
}

export function countsInfluence({ settings, buildings, traits }: Pack): boolean {
  const { allyPoints, kingdomPoints, betrayalPoints } = settings;
  const isGiven = (table: Pack['buildings'] | Pack['traits']): boolean =>
    Object.values(table).some((entry) => entry.influence);
  return allyPoints + kingdomPoints + betrayalPoints > 0 || isGiven(buildings) || isGiven(traits);
}

/** What a warlord's name is worth, with each thing that adds to it or takes from it. */
export function influence(world: World, warlord: Warlord): Total {
  const { pack } = world;
  const { kingdomPoints, allyPoints, alliesCounted, betrayalPoints } = pack.settings;
  const standing = warlord.provinces
    .flatMap(({ buildings }) => buildings)
    .filter(({ pillagedOn }) => pillagedOn === null);
  const points: Record<string, number> = {};
  for (const { type } of standing) points[type] = (points[type] ?? 0) + (buildingType(pack, type).influence ?? 0);
  for (const trait of warlord.traits) points[trait] = traitNamed(pack, trait).influence ?? 0;
  points['a kingdom'] = warlord.kingdom === null ? 0 : kingdomPoints;
  const pledges = bondsOf(world, 'open').filter(({ kind, from }) => from === warlord.seat && PLEDGES.includes(kind));
  points.allies = allyPoints * Math.min(alliesCounted, new Set(pledges.map(({ to }) => to)).size);
  points['broken word'] =
    -betrayalPoints * world.breaches.filter(({ by, secret }) => by === warlord.seat && !secret).length;
  return total(
    Object.entries(points).flatMap(([label, value]): Term[] =>
      value === 0 ? [] : [{ label, value, origin: 'added' }],
    ),
  );
}

/** An upgrade adds its price to its parent's. */
function value(pack: Pack, building: Pick<Building, 'type' | 'builtOn'>): number {
  const parent = building.builtOn.at(-1);
  const beneath = parent === undefined ? 0 : value(pack, { type: parent, builtOn: building.builtOn.slice(0, -1) });
  return beneath + worth(listPrice(pack, building));
}
