import { learnByConquest } from '../realm/learning.ts';
import { type Holding, handOver, ownProvince } from '../realm/provinces.ts';
import type { Warlord, World } from '../state.ts';
import { addUnrest, hasUnrest } from './unrest.ts';

/** Old grievances go with the old ruler, and the conquest is a new one. Invaders and rebels have no unrest. */
export function conquer(world: World, prize: Holding, victor: Warlord): void {
  const { pack } = world;
  handOver(pack, prize, victor);
  learnByConquest(world, victor, prize.owner, prize.province.id);
  if (!hasUnrest(pack)) return;
  const province = ownProvince(victor, prize.province.id);
  province.unrest = 0;
  if (victor.foreign) return;
  province.conqueredOn = world.turn;
  addUnrest(pack, province, pack.settings.conquestUnrest);
}
