import { Flame, Swords } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import {
  type Amounts,
  countUnits,
  describeBuildings,
  findHolding,
  hasAbility,
  inPlay,
  playing,
} from '../../../rulesets/blood-horizon/client.ts';
import { Card, Select, Stack } from '../../kit/index.ts';
import { DeclarationOdds } from '../odds/lazy.tsx';
import { useOrderList } from '../orders/list.ts';
import { AddOrder } from '../orders/order-option.tsx';
import { AmountsField } from '../parts/amounts.tsx';
import { holdingOptions } from '../parts/world.ts';

export function Declarations(): ReactNode {
  const { world, warlord, planned } = useOrderList();
  const [target, setTarget] = useState('');
  const [chosen, setBand] = useState<Amounts | null>(null);
  const rivals = playing(world).filter(({ seat }) => seat !== warlord.seat);
  const held = findHolding(world, target);
  const raiders = countUnits(inPlay(planned).filter(({ type }) => hasAbility(world.pack, type, 'pillages')));
  const band = chosen ?? raiders;
  const { firstWarTurn } = world.pack.settings;
  const lead =
    world.turn < firstWarTurn
      ? `There is a truce until turn ${firstWarTurn}.`
      : 'A war is fought for a province. A raid is for loot, and names no attacker.';
  return (
    <Card title="Attack" icon={Swords} lead={lead}>
      <Select
        label="Target"
        hint={held && `${held.province.terrain}. Buildings: ${describeBuildings(held.province)}.`}
        options={holdingOptions(rivals)}
        value={target}
        onChange={setTarget}
      />
      {held && <DeclarationOdds order={{ type: 'declare war', target }} />}
      {held && (
        <AddOrder icon={Swords} order={{ type: 'declare war', defender: held.owner.seat, target }}>
          Declare war
        </AddOrder>
      )}
      {held && Object.keys(raiders).length > 0 && (
        <Stack gap={2} className="bh-well">
          <AmountsField label="Or send a raiding party" names={Object.keys(raiders)} value={band} onChange={setBand} />
          <DeclarationOdds order={{ type: 'raid', target, units: band }} />
          <AddOrder icon={Flame} order={{ type: 'raid', target, units: band }}>
            Raid
          </AddOrder>
        </Stack>
      )}
    </Card>
  );
}
