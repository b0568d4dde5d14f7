import { Flame } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  conflictsOf,
  enemyOf,
  halfPrice,
  hasAbility,
  inPlay,
  membersOf,
  openRole,
  pillageable,
  type Warlord,
  writeResources,
} from '../../../rulesets/blood-horizon/client.ts';
import { Card } from '../../kit/index.ts';
import { useOrderList } from '../orders/list.ts';
import { OrderOption } from '../orders/order-option.tsx';
import { buildingIcon } from '../parts/icons.ts';

/** The buildings of the player's enemies that their units could pillage. */
export function Pillage(): ReactNode {
  const { world, warlord, planned, rehearsal } = useOrderList();
  const { pack } = world;
  const { seat } = planned;
  if (!inPlay(planned).some(({ type }) => hasAbility(pack, type, 'pillages'))) return null;
  const enemies = conflictsOf(rehearsal.after, seat).flatMap((conflict) =>
    membersOf(conflict[enemyOf(openRole(conflict, seat) ?? 'attacker')]),
  );
  const marks = world.warlords
    .filter((warlord) => enemies.includes(warlord.seat))
    .flatMap(({ provinces }) => provinces)
    .flatMap((province) =>
      [...new Set(province.buildings.map(({ type }) => type))].flatMap((type) =>
        pillageable(pack, province, type)
          .slice(0, 1)
          .map((building) => ({ building, province: province.id })),
      ),
    );
  return (
    <Card
      title="Pillage"
      icon={Flame}
      lead={
        marks.length > 0
          ? 'Each building marked takes one unit out of the first round.'
          : 'Your enemies have nothing that can be pillaged.'
      }
    >
      <ul className="bh-options">
        {marks.map(({ building, province }) => (
          <OrderOption
            key={`${building.type} ${province}`}
            order={{ type: 'pillage', building: building.type, province }}
            title={`${building.type} in ${province}`}
            icon={buildingIcon(pack, building.type)}
          >
            Loot: {writeResources(pack, halfPrice(pack, building))}.
            {isMarked(warlord, building.type, province) &&
              isMarked(planned, building.type, province) &&
              ' Marked already.'}
          </OrderOption>
        ))}
      </ul>
    </Card>
  );
}

function isMarked({ pillageTargets }: Warlord, building: string, province: string): boolean {
  return pillageTargets.some((target) => target.building === building && target.province === province);
}
