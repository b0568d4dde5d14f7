import { UserMinus } from 'lucide-react';
import type { ReactNode } from 'react';
import { attempt, Refusal } from '../../../../engine/refusal.ts';
import { counted } from '../../../../language/text.ts';
import {
  armyLimit,
  describeUnit,
  refund,
  requireBuildings,
  requireTier,
  trainingNeeds,
  type UnitType,
  unitType,
  worth,
  writeResources,
  writeWays,
} from '../../../../rulesets/blood-horizon/client.ts';
import { Disclosure, Figure, Select, Stack } from '../../../kit/index.ts';
import { UnitFigures } from '../../parts/amounts.tsx';
import { unitIcon } from '../../parts/icons.ts';
import { Sortable } from '../../parts/sortable.tsx';
import { namedOptions } from '../../parts/world.ts';
import { useOrderList } from '../list.ts';
import { OrderOption } from '../order-option.tsx';

export function ArmyTab(): ReactNode {
  const { world, warlord, planned } = useOrderList();
  const { pack } = world;
  const isKnown = ([name, { tier }]: [string, UnitType]): boolean => {
    const refusal = attempt(() => {
      requireTier(pack, planned, tier);
      requireBuildings(planned, trainingNeeds(pack, name));
    });
    return !(refusal instanceof Refusal);
  };
  const option = ([name, unit]: [string, UnitType]): ReactNode => (
    <OrderOption
      key={name}
      order={{ type: 'train', unit: name, count: 1 }}
      title={name}
      icon={unitIcon(pack, name)}
      price={unit.cost}
    >
      <UnitFigures strength={unit.strength} hp={unit.hp} /> Upkeep: {writeWays(pack, unit.upkeep)}.{' '}
      {unit.trainingTurns > 0 ? `Ready in ${counted(unit.trainingTurns, 'turn')}.` : 'Ready at once.'}{' '}
      {describeUnit(pack, unit)}
    </OrderOption>
  );
  const units = Object.entries(pack.units);
  const barred = units.filter((unit) => !isKnown(unit));
  return (
    <Stack>
      <p>
        With these orders you have {counted(planned.units.length, 'unit')}, of the{' '}
        <Figure label="Army limit" total={armyLimit(pack, planned)} /> that you may keep.
      </p>
      <ul className="bh-options" aria-label="What can be trained">
        {units.filter(isKnown).map(option)}
      </ul>
      {barred.length > 0 && (
        <Disclosure summary={`What cannot be trained yet, and why (${barred.length})`}>
          <ul className="bh-options">{barred.map(option)}</ul>
        </Disclosure>
      )}
      {warlord.units.length > 0 && (
        <Disclosure summary="Upkeep and disbanding">
          <Upkeep />
        </Disclosure>
      )}
    </Stack>
  );
}

function Upkeep(): ReactNode {
  const { world, warlord, planned, add } = useOrderList();
  const { pack } = world;
  const types = [...new Set(warlord.units.map(({ type }) => type))];
  const choices = Object.keys(pack.units)
    .map((name) => unitType(pack, name).upkeep)
    .filter((ways) => ways.length > 1);
  const payable = [...new Set([planned.payFirst, ...choices.flat().flatMap((way) => Object.keys(way))])];
  const priority = [...new Set([...planned.keepFirst, ...types])];
  return (
    <Stack>
      <Select
        label="Where there is a choice, pay upkeep with"
        options={namedOptions(payable)}
        value={planned.payFirst}
        onChange={(resource) => add({ type: 'pay first', resource }, ({ type }) => type === 'pay first')}
      />
      {priority.length > 1 && (
        <div className="field">
          <span className="field-label">If there is too little for all, keep first</span>
          <Sortable
            label="Who is paid first"
            names={priority}
            onChange={(names) => add({ type: 'keep first', names }, ({ type }) => type === 'keep first')}
          >
            {(name) => <strong>{name}</strong>}
          </Sortable>
        </div>
      )}
      <ul className="bh-options">
        {types.map((unit) => (
          <OrderOption
            key={unit}
            order={{ type: 'disband', unit, count: 1 }}
            title={`Disband ${unit}`}
            icon={UserMinus}
          >
            {worth(refund(pack, unit)) > 0
              ? `Refunds ${writeResources(pack, refund(pack, unit))}.`
              : 'There is no refund.'}
          </OrderOption>
        ))}
      </ul>
    </Stack>
  );
}
