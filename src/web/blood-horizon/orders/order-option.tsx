import { Ban, type LucideIcon, Plus, Repeat } from 'lucide-react';
import { type ReactNode, useDeferredValue, useId, useMemo } from 'react';
import {
  type Amounts,
  type Order,
  type SheetLine,
  standingOrderSchema,
  worth,
  writeOrder,
} from '../../../rulesets/blood-horizon/client.ts';
import { Badge, Button, IconButton, Row } from '../../kit/index.ts';
import { Resources } from '../parts/amounts.tsx';
import { useOrderList } from './list.ts';

/** What this order would do at the end of the list, and how often it is there already. */
function useTrial(order: Order): { entry: SheetLine; reading: string; listed: number } {
  const list = useOrderList();
  // A screen tries dozens of orders, which can wait for a pause in the typing.
  const rehearsal = useDeferredValue(list.rehearsal);
  const reading = writeOrder(list.world, order);
  // An order is made afresh for each render, and its reading stands for it.
  const entry = useMemo(() => rehearsal.tryAlso(order), [rehearsal, reading]);
  const listed = rehearsal.entries.filter((other) => other.post !== null && other.reading === reading).length;
  return { entry, reading, listed };
}

interface OrderOptionProps {
  order: Order;
  title: string;
  icon: LucideIcon;
  /** Shown while the order cannot run, and so spends nothing. */
  price?: Amounts | undefined;
  /** Offers to make it a standing order. */
  repeatable?: boolean;
  children?: ReactNode;
}

/** Something that one click orders, with its price and, if it cannot be done, the rules' reason. */
export function OrderOption({ order, title, icon: Icon, price, repeatable, children }: OrderOptionProps): ReactNode {
  const { add } = useOrderList();
  const { entry, reading, listed } = useTrial(order);
  const reasonId = useId();
  const refused = entry.verdict === 'failed';
  const cost = refused ? price : entry.spent;
  const standing = repeatable ? standingOrderSchema.safeParse(order).data : undefined;
  return (
    <li className="bh-option" data-refused={refused || undefined}>
      <span className="bh-emblem">
        <Icon />
      </span>
      <div className="bh-option-head">
        <Row>
          <strong>{title}</strong>
          {listed > 0 && <Badge tone="good">{listed} ordered</Badge>}
        </Row>
        {cost && worth(cost) > 0 && <Resources amounts={cost} />}
      </div>
      {standing && !refused && (
        <IconButton
          icon={Repeat}
          label={`Every turn: ${reading}`}
          onClick={() => add({ type: 'every turn', order: standing })}
        />
      )}
      <IconButton
        icon={Plus}
        variant="secondary"
        label={`Add: ${reading}`}
        aria-disabled={refused || undefined}
        aria-describedby={refused ? reasonId : undefined}
        onClick={() => refused || add(order)}
      />
      <div className="bh-option-notes">
        {children && <div className="muted">{children}</div>}
        {refused && <WhyNot id={reasonId} entry={entry} />}
      </div>
    </li>
  );
}

interface AddOrderProps {
  order: Order;
  /** Orders that go into the list with it. */
  before?: Order[];
  icon?: LucideIcon;
  supersedes?: (other: Order) => boolean;
  onAdded?: () => void;
  children: string;
}

/** The button under a form that composes an order. */
export function AddOrder({ order, before = [], icon = Plus, supersedes, onAdded, children }: AddOrderProps): ReactNode {
  const { add } = useOrderList();
  const { entry, listed } = useTrial(order);
  const reasonId = useId();
  const refused = entry.verdict === 'failed';
  function press(): void {
    if (refused) return;
    add([...before, order], supersedes);
    onAdded?.();
  }
  return (
    <Row>
      <Button
        icon={icon}
        aria-disabled={refused || undefined}
        aria-describedby={refused ? reasonId : undefined}
        onClick={press}
      >
        {children}
      </Button>
      {listed > 0 && <Badge tone="good">Ordered</Badge>}
      {refused && listed === 0 && <WhyNot id={reasonId} entry={entry} />}
    </Row>
  );
}

function WhyNot({ id, entry }: { id: string; entry: SheetLine }): ReactNode {
  return (
    <p className="bh-why-not" id={id}>
      <Ban /> {entry.answer}
    </p>
  );
}
