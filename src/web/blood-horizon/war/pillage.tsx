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
  writeResources,
} from '../../../rulesets/blood-horizon/client.ts';
import { Card } from '../../kit/index.ts';
import { OrderOption } from '../orders/order-option.tsx';
import { usePad } from '../orders/pad.ts';
import { buildingIcon } from '../parts/icons.ts';

/** The buildings of the player's enemies that their units could pillage. */
export function Pillage(): ReactNode {
  const { world, planned, rehearsal } = usePad();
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
          </OrderOption>
        ))}
      </ul>
    </Card>
  );
}
