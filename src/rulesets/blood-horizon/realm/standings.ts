import { type Total, total } from '../../../engine/total.ts';
import { joinWords } from '../../../language/text.ts';
import { worth } from '../basics/amounts.ts';
import { isPlaying } from '../basics/warlords.ts';
import type { Pack } from '../content/schema.ts';
import type { Building, Warlord, World } from '../state.ts';
import { listPrice } from './buildings.ts';
import { publicTracks, tierOf } from './progress.ts';

export interface Standing {
  warlord: Warlord;
  /** Equal scores share a rank. */
  rank: number;
  score: Total;
}

/** The best first. It uses public facts only, so it can betray no stock, army or raid. */
export function standings({ pack, warlords }: World): Standing[] {
  const scored = warlords
    .filter((warlord) => !warlord.retired && !warlord.foreign)
    .map((warlord) => ({ warlord, score: score(pack, warlord) }))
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
export function describeWinners(world: World): string {
  const ranked = standings(world).filter(({ warlord }) => isPlaying(warlord));
  const winners = ranked.filter(({ rank }) => rank === ranked[0]?.rank).map(({ warlord }) => warlord.name);
  return winners.length === 1 ? `${winners[0]} wins.` : `${joinWords(winners) || 'No warlords'} share the victory.`;
}

export function score(pack: Pack, warlord: Warlord): Total {
  const tiers = publicTracks(pack).reduce((sum, track) => sum + tierOf(pack, warlord, track), 0);
  let built = 0;
  for (const { buildings } of warlord.provinces) for (const building of buildings) built += value(pack, building);
  return total([
    { label: 'provinces', value: warlord.provinces.length * pack.settings.provincePoints, origin: 'assumed' },
    { label: 'tiers', value: tiers * pack.settings.tierPoints, origin: 'assumed' },
    { label: 'buildings', value: built, origin: 'assumed' },
  ]);
}

/** An upgrade adds its price to its parent's. */
function value(pack: Pack, building: Pick<Building, 'type' | 'builtOn'>): number {
  const parent = building.builtOn.at(-1);
  const beneath = parent === undefined ? 0 : value(pack, { type: parent, builtOn: building.builtOn.slice(0, -1) });
  return beneath + worth(listPrice(pack, building));
}
