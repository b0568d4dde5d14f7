import { Eye, Megaphone, VenetianMask } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import {
  describeIntelligence,
  hasAgitators,
  hasSpies,
  playing,
  riskOf,
  type Warlord,
} from '../../../rulesets/blood-horizon/client.ts';
import { Card, Select } from '../../kit/index.ts';
import { useOrderList } from '../orders/list.ts';
import { OrderOption } from '../orders/order-option.tsx';
import { provinceOptions, warlordOptions } from '../parts/world.ts';

export function Intrigue(): ReactNode {
  const { world, warlord } = useOrderList();
  const { pack } = world;
  const [chosen, choose] = useState('');
  const rivals = playing(world).filter(({ seat }) => seat !== warlord.seat);
  const rival = rivals.find(({ seat }) => seat === chosen);
  if (!hasSpies(pack) && !hasAgitators(pack)) return null;
  return (
    <Card
      title="Spies and agitators"
      icon={VenetianMask}
      lead="They act as the next turn opens. If one is caught, you are named in public."
    >
      {rivals.map(({ seat, name }) => {
        const seen = warlord.intelligence?.[seat];
        return (
          seen && (
            <p key={seat} className="small">
              <strong>
                {name}, on turn {seen.turn}.
              </strong>{' '}
              {describeIntelligence(pack, seen)}
            </p>
          )
        );
      })}
      <Select label="Against" options={warlordOptions(rivals)} value={chosen} onChange={choose} />
      {rival && <Agents key={rival.seat} rival={rival} />}
    </Card>
  );
}

function Agents({ rival }: { rival: Warlord }): ReactNode {
  const { world, warlord } = useOrderList();
  const { pack } = world;
  const { spyCost, inciteCost, inciteUnrest, revoltAt } = pack.settings;
  const [target, setTarget] = useState(rival.provinces[0]?.id);
  const canIncite = hasAgitators(pack) && !rival.foreign && target !== undefined;
  const risk = (kind: 'spy' | 'incite'): string =>
    `The risk of being named is ${riskOf(pack, kind, warlord, rival).value}%.`;
  return (
    <>
      {canIncite && rival.provinces.length > 1 && (
        <Select
          label="Province to incite"
          options={provinceOptions(rival.provinces)}
          value={target}
          onChange={setTarget}
        />
      )}
      <ul className="bh-options">
        {spyCost && (
          <OrderOption
            order={{ type: 'spy', rival: rival.seat }}
            title={`Spy on ${rival.name}`}
            icon={Eye}
            price={spyCost}
          >
            Learn their army, stock and unrest. {risk('spy')}
          </OrderOption>
        )}
        {canIncite && (
          <OrderOption
            order={{ type: 'incite', target }}
            title={`Incite ${target}`}
            icon={Megaphone}
            price={inciteCost ?? undefined}
          >
            Adds {inciteUnrest} unrest, and a province revolts at {revoltAt}. {risk('incite')}
          </OrderOption>
        )}
      </ul>
    </>
  );
}
