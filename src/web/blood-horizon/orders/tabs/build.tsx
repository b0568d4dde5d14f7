import { Droplets, Hammer, Trash2 } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { useSearchParams } from 'react-router';
import { allows, describeBuilding, halfPrice, type Province } from '../../../../rulesets/blood-horizon/client.ts';
import { Disclosure, Select, Stack, Switch } from '../../../kit/index.ts';
import { buildingIcon } from '../../parts/icons.ts';
import { ProvinceCard } from '../../realm/province-card.tsx';
import { affordableIn, describeSite, likeliestSite, priceIn } from '../building-sites.ts';
import { useOrderList } from '../list.ts';
import { NameOrder } from '../name-order.tsx';
import { OrderOption } from '../order-option.tsx';

export function BuildTab(): ReactNode {
  const { world, planned, warlord } = useOrderList();
  const { pack, turn } = world;
  const [search] = useSearchParams();
  const [chosen, choose] = useState({ id: search.get('in'), turn });
  const provinces = planned.provinces.length > 0 ? planned.provinces : warlord.provinces;
  const options = useMemo(
    () => provinces.map((each) => ({ value: each.id, label: describeSite(pack, planned, each) })),
    [pack, planned, provinces],
  );
  const likeliest = useMemo(() => likeliestSite(pack, warlord), [pack, warlord]);
  const wanted = (chosen.turn === turn && chosen.id) || likeliest?.id;
  const province = provinces.find(({ id }) => id === wanted) ?? provinces[0];
  if (!province) return null;
  return (
    <Stack>
      {provinces.length > 1 && (
        <Select label="Province" options={options} value={province.id} onChange={(id) => choose({ id, turn })} />
      )}
      <ProvinceCard pack={world.pack} owner={planned} province={province} level={2} />
      <Buildings province={province} />
      <Disclosure summary={`Name, raze or rest ${province.id}`}>
        <Stewardship key={province.id} province={province} />
      </Disclosure>
    </Stack>
  );
}

function Buildings({ province }: { province: Province }): ReactNode {
  const { world, warlord, planned } = useOrderList();
  const { pack } = world;
  const place = province.id;
  // What could be built before the list was begun stays in view, so that a click never moves its own button.
  const quotes = Object.entries(pack.buildings).map(([name, type]) => ({
    name,
    type,
    price: priceIn(pack, planned, place, name) ?? priceIn(pack, warlord, place, name),
  }));
  const option = ({ name, type, price }: (typeof quotes)[number]): ReactNode => (
    <OrderOption
      key={name}
      order={{ type: 'build', building: name, count: 1, place }}
      title={name}
      icon={buildingIcon(pack, name)}
      price={price ?? type.cost ?? type.upgrades?.cost}
    >
      {describeBuilding(pack, type)}
    </OrderOption>
  );
  const affordable = affordableIn(pack, warlord, place);
  const isDear = ({ name }: { name: string }): number => Number(!affordable.includes(name));
  const barred = quotes.filter(({ price }) => !price);
  const ruins =
    warlord.provinces.find(({ id }) => id === place)?.buildings.filter(({ pillagedOn }) => pillagedOn !== null) ?? [];
  const { drainFrom, drainInto, drainCost } = pack.settings;
  return (
    <>
      <ul className="bh-options" aria-label={`What can be built in ${place}`}>
        {[...new Map(ruins.map((ruin) => [ruin.type, ruin]))].map(([type, ruin]) => (
          <OrderOption
            key={`repair ${type}`}
            order={{ type: 'repair', building: type, place }}
            title={`Repair ${type}`}
            icon={Hammer}
            price={halfPrice(pack, ruin)}
          >
            It does nothing until it is repaired.
          </OrderOption>
        ))}
        {province.terrain === drainFrom && allows(pack, planned, 'drain') && (
          <OrderOption order={{ type: 'drain', place }} title="Drain" icon={Droplets} price={drainCost}>
            It becomes {drainInto}.
          </OrderOption>
        )}
        {quotes
          .filter(({ price }) => price)
          .sort((a, b) => isDear(a) - isDear(b))
          .map(option)}
      </ul>
      {barred.length > 0 && (
        <Disclosure summary={`What cannot be built here, and why (${barred.length})`}>
          <ul className="bh-options">{barred.map(option)}</ul>
        </Disclosure>
      )}
    </>
  );
}

function Stewardship({ province }: { province: Province }): ReactNode {
  const { planned, add, remove } = useOrderList();
  const { id, active } = province;
  const willBeActive = planned.switches.find((change) => change.province === id)?.active ?? active;
  function switchTo(next: boolean): void {
    if (next === active)
      remove((order) => (order.type === 'activate' || order.type === 'deactivate') && order.province === id);
    else add({ type: next ? 'activate' : 'deactivate', province: id });
  }
  return (
    <Stack>
      <Switch
        label="Active next turn"
        hint="A passive province yields nothing, and does not count against your hand limit."
        checked={willBeActive}
        onChange={switchTo}
      />
      <NameOrder
        label={`New name for ${id}`}
        action="Name it"
        order={(name) => ({ type: 'name', province: id, name })}
      />
      <ul className="bh-options">
        {[...new Set(province.buildings.map(({ type }) => type))].map((building) => (
          <OrderOption
            key={building}
            order={{ type: 'raze', building, place: id }}
            title={`Raze ${building}`}
            icon={Trash2}
          >
            There is no refund.
          </OrderOption>
        ))}
      </ul>
    </Stack>
  );
}
