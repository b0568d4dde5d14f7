import { Compass } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import {
  buildingType,
  describeBuilding,
  policyType,
  unitType,
  writeResources,
  writeWays,
} from '../../../rulesets/blood-horizon/client.ts';
import { useOrderList } from '../orders/list.ts';
import { OrderOption } from '../orders/order-option.tsx';
import { buildingIcon, unitIcon } from '../parts/icons.ts';
import { LessonCard } from './lesson-card.tsx';
import { type Lesson, lessonFor } from './lessons.ts';

/** The next thing to learn, given the orders so far, however they were entered. */
export default function Coach(): ReactNode {
  const { world, planned, rehearsal } = useOrderList();
  const { title, text, example } = useMemo(() => lessonFor(world, planned, rehearsal), [world, planned, rehearsal]);
  return (
    <LessonCard title={title}>
      <p>{text}</p>
      {example && (
        <ul className="bh-options">
          <Example key={JSON.stringify(example)} order={example} />
        </ul>
      )}
    </LessonCard>
  );
}

function Example({ order }: { order: NonNullable<Lesson['example']> }): ReactNode {
  const { pack } = useOrderList().world;
  switch (order.type) {
    case 'build':
      return (
        <OrderOption order={order} title={order.building} icon={buildingIcon(pack, order.building)}>
          {describeBuilding(pack, buildingType(pack, order.building))}
        </OrderOption>
      );
    case 'policy':
      return (
        <OrderOption order={order} title={order.policy} icon={Compass}>
          {writeResources(pack, policyType(pack, order.policy).cost)} a turn.
        </OrderOption>
      );
    case 'train':
      return (
        <OrderOption order={order} title={order.unit} icon={unitIcon(pack, order.unit)}>
          Upkeep: {writeWays(pack, unitType(pack, order.unit).upkeep)}.
        </OrderOption>
      );
  }
}
