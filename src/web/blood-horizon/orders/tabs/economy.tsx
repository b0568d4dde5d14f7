import { CircleStop, ClipboardList, Compass, Crown, Landmark, Repeat, Store, Wheat } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { capitalise } from '../../../../language/text.ts';
import {
  type Amounts,
  allows,
  choicesIn,
  describeEffect,
  describeEffects,
  describePolicy,
  isSaleable,
  type Order,
  type Province,
  policiesOffered,
  policyType,
  provinceTitle,
  realmEffects,
  type Stream,
  sourceLabel,
  streamLabel,
  writeOrder,
  writeResources,
} from '../../../../rulesets/blood-horizon/client.ts';
import { Card, Grid, Segments, Select, Stack } from '../../../kit/index.ts';
import { AmountsField } from '../../parts/amounts.tsx';
import { resourceIcon } from '../../parts/icons.ts';
import { namedOptions } from '../../parts/world.ts';
import { useOrderList } from '../list.ts';
import { NameOrder } from '../name-order.tsx';
import { AddOrder, OrderOption } from '../order-option.tsx';

const NO_POLICY = '';

export function EconomyTab(): ReactNode {
  const { world, planned, warlord } = useOrderList();
  const { pack } = world;
  const governed = planned.provinces.filter(
    (province) => province.policy || (province.active && policiesOffered(pack, planned, province).length > 0),
  );
  const streams = planned.provinces.flatMap((province) => choicesIn(pack, planned, province));
  return (
    <Stack>
      {governed.length > 0 && (
        <Card title="Policies" icon={Landmark} lead="A policy is paid each turn, until you stop it.">
          {governed.map((province) => (
            <Policy key={province.id} province={province} />
          ))}
        </Card>
      )}
      {streams.length > 0 && (
        <Card title="Yields" icon={Wheat} lead="A choice holds from next turn, until you change it.">
          <Grid min="17rem">
            {[...new Map(streams.map((stream) => [streamLabel(stream), stream]))].map(([label, stream]) => (
              <Yield key={label} stream={stream} />
            ))}
          </Grid>
        </Card>
      )}
      <Works />
      <Market />
      {allows(pack, planned, 'kingdom') && warlord.kingdom === null && (
        <Card title="Found a kingdom" icon={Crown} lead={describeEffects(pack, pack.kingdom.effects)}>
          <NameOrder label="The kingdom’s name" action="Found it" order={(name) => ({ type: 'found kingdom', name })} />
        </Card>
      )}
      {warlord.standingOrders.length > 0 && (
        <Card title="Standing orders" icon={Repeat}>
          <ul className="bh-options">
            {warlord.standingOrders.map((order) => (
              <OrderOption
                key={writeOrder(world, order)}
                order={{ type: 'stop every turn', order }}
                title={`Stop: ${writeOrder(world, order)}`}
                icon={CircleStop}
              />
            ))}
          </ul>
        </Card>
      )}
    </Stack>
  );
}

function Policy({ province }: { province: Province }): ReactNode {
  const { world, warlord, planned, add, remove } = useOrderList();
  const { pack } = world;
  const place = province.id;
  const tracks = Object.keys(pack.tracks);
  const standing = warlord.provinces.find(({ id }) => id === place)?.policy;
  const { name = NO_POLICY, track = null } = province.policy ?? {};
  const isAboutIt = (order: Order): boolean =>
    (order.type === 'policy' || order.type === 'stop policy') && (order.place ?? place) === place;

  function adopt(policy: string, wanted: string | null): void {
    const chosen = policy !== NO_POLICY && policyType(pack, policy).points ? (wanted ?? tracks[0]) : undefined;
    if (policy === (standing?.name ?? NO_POLICY) && chosen === (standing?.track ?? undefined)) remove(isAboutIt);
    else
      add(
        policy === NO_POLICY ? { type: 'stop policy', place } : { type: 'policy', policy, track: chosen, place },
        isAboutIt,
      );
  }

  const offered = [...new Set([...policiesOffered(pack, planned, province), ...(standing ? [standing.name] : [])])];
  const options = offered.map((value) => ({
    value,
    label: `${value} (${writeResources(pack, policyType(pack, value).cost)} a turn)`,
  }));
  return (
    <Stack gap={2}>
      <Select
        label={`Policy in ${provinceTitle(province)}`}
        hint={name !== NO_POLICY && describePolicy(pack, policyType(pack, name))}
        options={[{ value: NO_POLICY, label: 'None' }, ...options]}
        value={name}
        onChange={(policy) => adopt(policy, track)}
      />
      {track !== null && (
        <Segments
          label={`${name} in ${place} is for`}
          options={namedOptions(tracks)}
          value={track}
          onChange={(next) => adopt(name, next)}
        />
      )}
    </Stack>
  );
}

function Yield({ stream }: { stream: Stream }): ReactNode {
  const { add } = useOrderList();
  const source = {
    building: stream.building ?? undefined,
    bonus: stream.bonus ?? undefined,
    place: stream.province?.id,
  };
  const isAboutIt = (order: Order): boolean =>
    order.type === 'choose' &&
    order.building === source.building &&
    order.bonus === source.bonus &&
    order.place === source.place;
  return (
    <Segments
      label={streamLabel(stream)}
      options={namedOptions(stream.options)}
      value={stream.resource}
      onChange={(resource) => add({ type: 'choose', resource, ...source }, isAboutIt)}
    />
  );
}

/** Conversions, expeditions and the census: whatever the realm's buildings, traits and tiers allow. */
function Works(): ReactNode {
  const { world, planned } = useOrderList();
  const { pack } = world;
  const conversions = realmEffects(pack, planned, 'conversion').flatMap((converter) =>
    converter.effect.into.map((into) => [`${sourceLabel(converter)} ${into}`, { converter, into }] as const),
  );
  const [expedition] = realmEffects(pack, planned, 'expeditions');
  const { censusCost } = pack.settings;
  const census = allows(pack, planned, 'census');
  if (conversions.length === 0 && !expedition && !census) return null;
  return (
    <ul className="bh-options" aria-label="Conversions and undertakings">
      {[...new Map(conversions)].map(([key, { converter, into }]) => {
        const { effect, province } = converter;
        return (
          <OrderOption
            key={key}
            repeatable
            order={{ type: 'convert', verb: effect.verb, into, count: 1, place: province?.id }}
            title={`${capitalise(effect.verb)} ${into}`}
            icon={resourceIcon(pack, into)}
            price={effect.spend}
          >
            {sourceLabel(converter)}: {describeEffect(pack, effect)}
          </OrderOption>
        );
      })}
      {expedition && (
        <OrderOption
          repeatable
          order={{ type: 'expedition', count: 1 }}
          title="Send an expedition"
          icon={Compass}
          price={expedition.effect.cost}
        >
          {describeEffect(pack, expedition.effect)}
        </OrderOption>
      )}
      {census && (
        <OrderOption
          order={{ type: 'census' }}
          title="Hold a census"
          icon={ClipboardList}
          price={censusCost ?? undefined}
        >
          {censusCost && "Learn the size of every rival's army, stock and learning, at no risk."}
        </OrderOption>
      )}
    </ul>
  );
}

function Market(): ReactNode {
  const { world, warlord, planned } = useOrderList();
  const { pack } = world;
  const [goods, setGoods] = useState<Amounts>({});
  const [market] = realmEffects(pack, planned, 'market');
  if (!market) return null;
  const isOffered = (name: string): boolean => pack.resources[name]?.kind === 'good' || name in planned.stock;
  const names = Object.keys(pack.resources).filter((name) => isSaleable(pack, name) && isOffered(name));
  const held = (name: string): number => warlord.stock[name] ?? 0;
  const [glut] = names
    .filter((name) => pack.resources[name]?.kind === 'good' && held(name) >= pack.settings.goodsPerSale)
    .sort((a, b) => held(b) - held(a));
  const sale = glut && { [glut]: pack.settings.goodsPerSale };
  return (
    <Card title="Market" icon={Store} lead={describeEffect(pack, market.effect)}>
      {glut && sale && (
        <ul className="bh-options">
          <OrderOption
            repeatable
            order={{ type: 'sell', goods: sale }}
            title={`Sell ${writeResources(pack, sale)}`}
            icon={resourceIcon(pack, glut)}
          />
        </ul>
      )}
      <AmountsField label="Goods to sell" names={names} value={goods} onChange={setGoods} />
      <AddOrder order={{ type: 'sell', goods }} onAdded={() => setGoods({})}>
        Sell
      </AddOrder>
    </Card>
  );
}
