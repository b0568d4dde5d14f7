import { writeResources } from '../basics/amounts.ts';
import { inform, reportSetback } from '../basics/news.ts';
import { warlordAt } from '../basics/warlords.ts';
import { commitSacrilege } from '../faith/favour.ts';
import { isNear } from '../map/places.ts';
import { receive } from '../realm/ledger.ts';
import { findHolding, type Holding } from '../realm/provinces.ts';
import { halfPrice } from '../realm/repairs.ts';
import type { Building, Conflict, Role, Warlord, World } from '../state.ts';
import { enemyOf, membersOf } from '../war/conflicts.ts';
import { pillageable } from '../war/plans.ts';

/** A building that a side's pillagers will go for. */
export interface Mark extends Holding {
  building: Building;
}

/**
 * The commander's targets and then the other members', less those that cannot be pillaged now. The defenders of a raid
 * have none: which of their targets proved valid would say who the raider is.
 */
export function marksFor(world: World, conflict: Conflict, role: Role, commander: Warlord): Mark[] {
  if (conflict.kind === 'raid' && role === 'defender') return [];
  const enemies = membersOf(conflict[enemyOf(role)]);
  const members = new Set([commander, ...membersOf(conflict[role]).map((seat) => warlordAt(world, seat))]);
  const marks: Mark[] = [];
  for (const target of [...members].flatMap((member) => member.pillageTargets)) {
    const held = findHolding(world, target.province);
    if (!held || !enemies.includes(held.owner.seat) || !isNear(world, target.province, conflict.target)) continue;
    const building = pillageable(world.pack, held.province, target.building).find((candidate) =>
      marks.every((mark) => mark.building !== candidate),
    );
    if (building) marks.push({ owner: held.owner, province: held.province, building });
  }
  return marks;
}

/** The loot is created. It does not come out of the victim's stock. */
export function pillage(world: World, looter: Warlord, { owner, province, building }: Mark): void {
  const loot = halfPrice(world.pack, building);
  const what = `${building.type} in ${province.id}`;
  const price = writeResources(world.pack, loot);
  building.pillagedOn = world.turn;
  commitSacrilege(world.pack, looter, building.type);
  receive(looter, loot, `Loot from ${what}`);
  inform(looter, `You loot ${price} from the ${what}.`);
  reportSetback(owner, `Your ${what} is pillaged, and does nothing until you repair it for ${price}.`);
}
