import { Check, Handshake } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import {
  type Bundle,
  hasReferee,
  nameAt,
  type Offer,
  type OrderOf,
  type Province,
  partnersFor,
  provinceTitle,
  sameTrade,
  type View,
  writeBundle,
} from '../../../../rulesets/blood-horizon/client.ts';
import { Badge, Callout, Card, Checkbox, Disclosure, Empty, Select, Stack } from '../../../kit/index.ts';
import { useView } from '../../../shell/index.ts';
import { AmountsField } from '../../parts/amounts.tsx';
import { warlordOptions } from '../../parts/world.ts';
import { useOrderList } from '../list.ts';
import { AddOrder } from '../order-option.tsx';

const NOTHING: Bundle = { resources: {}, units: {}, provinces: [] };

export function TradeTab(): ReactNode {
  const { world, warlord } = useOrderList();
  const partners = partnersFor(world, warlord);
  const [chosen, choose] = useState('');
  const [give, setGive] = useState(NOTHING);
  const [get, setGet] = useState(NOTHING);
  const partner = partners.find(({ seat }) => seat === chosen) ?? partners[0];
  if (!partner) return <Empty icon={Handshake} title="There is nobody to trade with" />;

  function clear(): void {
    setGive(NOTHING);
    setGet(NOTHING);
  }
  function changePartner(seat: string): void {
    choose(seat);
    setGet({ ...get, provinces: [] });
  }
  const order: OrderOf<'trade'> = { type: 'trade', partner: partner.seat, give, get };
  return (
    <Card
      title="Offer a trade"
      icon={Handshake}
      lead={`${partner.computer ? 'The computer answers as the turn ends.' : 'They see the offer once you save, and accept it with a click.'} Ask for nothing to make a gift.`}
    >
      <Select label="Trade with" options={warlordOptions(partners)} value={partner.seat} onChange={changePartner} />
      <BundleField
        label="You give"
        units={[...new Set(warlord.units.map(({ type }) => type))]}
        provinces={warlord.provinces}
        value={give}
        onChange={setGive}
      />
      <BundleField
        label="You get"
        units={Object.keys(world.pack.units)}
        provinces={partner.provinces}
        value={get}
        onChange={setGet}
      />
      <AddOrder order={order} onAdded={clear}>
        Add the offer
      </AddOrder>
    </Card>
  );
}

interface BundleFieldProps {
  label: string;
  units: string[];
  provinces: Province[];
  value: Bundle;
  onChange: (value: Bundle) => void;
}

function BundleField({ label, units, provinces, value, onChange }: BundleFieldProps): ReactNode {
  const { pack } = useOrderList().world;
  // Land is traded only with a referee's approval.
  const land = hasReferee(pack) ? provinces : [];
  const toggle = (id: string, on: boolean): void =>
    onChange({ ...value, provinces: on ? [...value.provinces, id] : value.provinces.filter((other) => other !== id) });
  return (
    <Stack gap={1} className="well">
      <AmountsField
        label={label}
        names={Object.keys(pack.resources)}
        value={value.resources}
        onChange={(resources) => onChange({ ...value, resources })}
      />
      <Disclosure summary={land.length > 0 ? 'Units and land' : 'Units'}>
        <Stack gap={2}>
          <AmountsField
            label="Units"
            names={units}
            value={value.units}
            onChange={(next) => onChange({ ...value, units: next })}
          />
          {land.map((province) => (
            <Checkbox
              key={province.id}
              label={provinceTitle(province)}
              checked={value.provinces.includes(province.id)}
              onChange={(on) => toggle(province.id, on)}
            />
          ))}
        </Stack>
      </Disclosure>
    </Stack>
  );
}

/** Trades that others have offered this player. */
export function Offers(): ReactNode {
  const { offers } = useView<View>();
  return [...offers.entries()].map(([place, offer]) => <OfferCallout key={place} offer={offer} />);
}

function OfferCallout({ offer: { from, acceptance, isAgreed } }: { offer: Offer }): ReactNode {
  const { world, rehearsal } = useOrderList();
  const accepted = rehearsal.entries.some(({ order }) => order?.type === 'trade' && sameTrade(order, acceptance));
  const name = nameAt(world, from);
  const title = isAgreed && accepted ? `Your trade with ${name} is agreed` : `${name} offers a trade`;
  const action = accepted ? (
    <Badge tone="good" icon={Check}>
      In your orders
    </Badge>
  ) : (
    <AddOrder order={acceptance} icon={Check}>
      Accept
    </AddOrder>
  );
  return (
    <Callout icon={Handshake} title={title} actions={action}>
      You get {writeBundle(world, acceptance.get)}, and give {writeBundle(world, acceptance.give)}.
    </Callout>
  );
}
