import { plus, times, writeUnits } from '../basics/amounts.ts';
import { announce, reportSetback } from '../basics/news.ts';
import { players } from '../basics/warlords.ts';
import type { Pack } from '../content/schema.ts';
import type { Amounts } from '../content/values.ts';
import { hasUnrest, isRebellious } from '../loyalty/unrest.ts';
import type { Province, World } from '../state.ts';
import { canInvade, sendFaction } from './invaders.ts';

const REBELS = 'The Rebels';

function rebelsOf({ settings }: Pack, { buildings }: Province): Amounts {
  return plus(settings.rebels, times(settings.rebelsPerBuilding, buildings.length));
}

/** A revolt is an ordinary war, fought as this turn ends. One that finds its province at war already waits. */
export function raiseRevolts(world: World): void {
  const { pack } = world;
  if (!hasUnrest(pack)) return;
  for (const warlord of players(world)) {
    for (const province of warlord.provinces) {
      if (!isRebellious(pack, province) || !canInvade(world, { province: province.id })) continue;
      const units = rebelsOf(pack, province);
      // The angriest have taken up arms, so those who stay at home are quiet.
      province.unrest = 0;
      delete province.conqueredOn;
      sendFaction(world, warlord, {
        target: province.id,
        faction: landlessRebels(world),
        units,
        stance: 'Charge',
        length: 0,
      });
      announce(world, 'revolt', { who: warlord.seat, place: province.id });
      reportSetback(
        warlord,
        `${province.id} revolts. ${writeUnits(pack, units)} rise against you, and the battle is at the end of this turn.`,
      );
    }
  }
}

/** Rebels who hold land are a faction apart, so that their army does not come to every later revolt. */
function landlessRebels({ warlords }: World): string {
  for (let number = 1; ; number += 1) {
    const name = number === 1 ? REBELS : `${REBELS} ${number}`;
    if (!warlords.some((other) => other.name === name && other.provinces.length > 0)) return name;
  }
}
