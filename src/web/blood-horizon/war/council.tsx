import { Ban, Crown, FastForward, Hourglass, Users } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Amounts, countUnits, membersOf, nameAt } from '../../../rulesets/blood-horizon/client.ts';
import { Stack } from '../../kit/index.ts';
import { useOrderList } from '../orders/list.ts';
import { AddOrder, OrderOption } from '../orders/order-option.tsx';
import { AmountsField } from '../parts/amounts.tsx';
import type { Front } from './line-editor.tsx';

/** The orders about a battle that are not part of its plan. */
export function Council({ front: { conflict, role } }: { front: Front }): ReactNode {
  const { world, planned } = useOrderList();
  const at = conflict.target;
  const [chosen, setUnits] = useState<Amounts | null>(null);
  const army = countUnits(planned.units);
  const others = membersOf(conflict[role]).filter((seat) => seat !== planned.seat && seat !== conflict[role].leader);
  return (
    <Stack>
      <ul className="bh-options">
        {conflict.kind === 'war' && (
          <>
            <OrderOption order={{ type: 'extend', turns: 1, at }} title="Put the battle off a turn" icon={Hourglass} />
            <OrderOption order={{ type: 'hasten', turns: 1, at }} title="Bring it forward a turn" icon={FastForward} />
          </>
        )}
        {others.map((commander) => (
          <OrderOption
            key={`commander ${commander}`}
            order={{ type: 'commander', commander, at }}
            title={`Let ${nameAt(world, commander)} command`}
            icon={Crown}
          />
        ))}
        {others.map((ally) => (
          <OrderOption
            key={`bar ${ally}`}
            order={{ type: 'bar', ally, at }}
            title={`Turn ${nameAt(world, ally)} away`}
            icon={Ban}
          />
        ))}
      </ul>
      {planned.units.length > 0 && (
        <>
          <AmountsField
            label="Units for this battle, if you have several"
            names={Object.keys(army)}
            value={chosen ?? army}
            onChange={setUnits}
          />
          <AddOrder
            icon={Users}
            order={{ type: 'assign', units: chosen ?? army, at }}
            supersedes={(order) => order.type === 'assign' && order.at === at}
          >
            Assign them
          </AddOrder>
        </>
      )}
    </Stack>
  );
}
