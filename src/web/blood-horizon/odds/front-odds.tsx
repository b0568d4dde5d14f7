import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  type Conflict,
  holding,
  isProtected,
  lineOrder,
  type Order,
  openRole,
  ordersFor,
  type Prospect,
  reservesFor,
  type Undertaking,
  type Venture,
  writeOrder,
} from '../../../rulesets/blood-horizon/client.ts';
import { Button, Disclosure, Row, Stack, toast } from '../../kit/index.ts';
import { useOrderList } from '../orders/list.ts';
import { ForceAdviser, LineAdviser } from './adviser.tsx';
import BattleOdds from './battle-odds.tsx';

/** The odds of a battle as the player's orders would leave it, with advice that can be made into more orders. */
export default function FrontOdds({ conflict }: { conflict: Conflict }): ReactNode {
  const { rehearsal, warlord } = useOrderList();
  return (
    <BattleOdds world={rehearsal.after} conflict={conflict}>
      {(upcoming, prospect) => <Adviser venture={{ ...upcoming, seat: warlord.seat }} prospect={prospect} />}
    </BattleOdds>
  );
}

function Adviser({ venture, prospect }: { venture: Venture; prospect: Prospect }): ReactNode {
  const { world, conflict, seat } = venture;
  const side = openRole(conflict, seat);
  if (!side || (conflict[side].commander ?? conflict[side].leader) !== seat) return null;
  const aim = conflict.kind === 'war' && !isProtected(world, holding(world, conflict.target)) ? 'win' : 'plunder';
  const isDeclared = world.conflicts.includes(conflict);
  return (
    <>
      {isDeclared && prospect.attacker.line.length > 0 && (
        <LineAdviser prospect={prospect} side={side}>
          {({ line }) => <Orders orders={[lineOrder(line, conflict.target)]} obstacles={[]} />}
        </LineAdviser>
      )}
      {side === 'attacker' && world.phase === 'orders' && (
        <Disclosure summary={`What would it take to ${aim} ${conflict.target}?`}>
          <ForceAdviser pack={world.pack} prospect={prospect} reserves={reservesFor(venture)}>
            {(advice) => <Orders {...ordersFor(venture, advice)} />}
          </ForceAdviser>
        </Disclosure>
      )}
    </>
  );
}

function Orders({ orders, obstacles }: Undertaking): ReactNode {
  const list = useOrderList();
  const { world } = list;
  const isSuperseded = (old: Order): boolean =>
    old.type === 'line' && !old.against && orders.some((order) => order.type === 'line' && order.at === old.at);
  function add(): void {
    list.add(orders, isSuperseded);
    toast('Added to your orders. They are not filed yet.');
  }
  return (
    <Stack gap={2}>
      {obstacles.length > 0 && <p>It cannot be at this battle. {obstacles.join(' ')}</p>}
      {orders.length > 0 && (
        <>
          <code>{orders.map((order) => writeOrder(world, order)).join('; ')}</code>
          <Row>
            <Button icon={Plus} onClick={add}>
              Add to my orders
            </Button>
          </Row>
        </>
      )}
    </Stack>
  );
}
