import { playing } from '../basics/warlords.ts';
import { best } from '../bots/dice.ts';
import { advantage, armyOf, chanceOfWinning, lineOf } from '../bots/scouting.ts';
import { hasFortress } from '../realm/provinces.ts';
import type { Warlord, World } from '../state.ts';

const HOPELESS = 0.1;

/** Whether the strongest rival, with the real armies on both sides, would almost surely fail at their best fortress. */
export function isImpregnable(world: World, holder: Warlord): boolean {
  const { pack } = world;
  const attacks = playing(world).flatMap((rival) => (rival === holder ? [] : [lineOf(pack, rival, armyOf(rival))]));
  const sieges = holder.provinces.flatMap((province) => {
    if (!hasFortress(pack, province)) return [];
    const defence = lineOf(pack, holder, armyOf(holder), province);
    const attack = best(attacks, (line) => advantage(line, defence));
    return attack ? [{ attack, defence }] : [];
  });
  const hardest = best(sieges, ({ attack, defence }) => -advantage(attack, defence));
  return hardest !== undefined && chanceOfWinning(pack, hardest.attack, hardest.defence) < HOPELESS;
}
