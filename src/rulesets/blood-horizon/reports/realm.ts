import { grid, line } from '../../../engine/blocks.ts';
import type { Notice } from '../../../engine/notice.ts';
import { explain } from '../../../engine/total.ts';
import { writeUnits } from '../basics/amounts.ts';
import { trackNamed } from '../content/lookup.ts';
import type { Pack } from '../content/schema.ts';
import { countUnits, inPlay, inTraining } from '../realm/army.ts';
import { armyLimit, handLimit, slots, slotsUsed } from '../realm/limits.ts';
import { publicTracks, tiersReached } from '../realm/progress.ts';
import { provinceTitle } from '../realm/provinces.ts';
import type { Warlord, World } from '../state.ts';
import { describeBuildings } from './public.ts';

export function realmNotice({ pack }: World, warlord: Warlord): Notice {
  const rows = warlord.provinces.map((province) => [
    provinceTitle(province),
    province.active ? province.terrain : `${province.terrain} (passive)`,
    `${slotsUsed(pack, province)} of ${slots(pack, warlord, province).value}`,
    describeBuildings(province),
  ]);
  const active = warlord.provinces.filter((province) => province.active).length;
  const blocks = [
    ...(rows.length > 0 ? [grid(['Province', 'Land', 'Slots', 'Buildings'], rows)] : []),
    line(`Active provinces: ${active} of ${explain(handLimit(pack, warlord))}.`),
    line(describeArmy(pack, warlord)),
    ...publicTracks(pack).map((track) => line(describeProgress(pack, warlord, track))),
  ];
  return { topic: 'realm', title: 'Your realm', blocks };
}

function describeArmy(pack: Pack, warlord: Warlord): string {
  const recruits = inTraining(warlord);
  const training = recruits.length > 0 ? ` In training: ${writeUnits(pack, countUnits(recruits))}.` : '';
  const size = `${warlord.units.length} of ${explain(armyLimit(pack, warlord))}`;
  return `Units: ${size}. In play: ${writeUnits(pack, countUnits(inPlay(warlord)))}.${training}`;
}

function describeProgress(pack: Pack, warlord: Warlord, track: string): string {
  const reached = tiersReached(pack, warlord, track);
  const names = reached.length > 0 ? ` (${reached.map(({ name }) => name).join(', ')})` : '';
  const { tiers, announced } = trackNamed(pack, track);
  const isLast = reached.length >= Math.min(announced, tiers.length);
  const next = isLast ? '' : ` The next is at ${(reached.length + 1) * pack.settings.pointsPerTier}.`;
  return `${track}: ${warlord.points[track] ?? 0}, tier ${reached.length}${names}.${next}`;
}
