import { Coins } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, Callout } from '../../kit/index.ts';
import { type OwnColony, useOrders, useWar } from '../parts/war.ts';

export function Arrears({ colony }: { colony: OwnColony }): ReactNode {
  const { settings } = useWar().pack;
  const { send, busy } = useOrders();
  const { arrears } = colony.books;
  if (arrears === 0) return null;
  const pay = (
    <Button icon={Coins} busy={busy} onClick={() => send({ type: 'pay arrears', colony: colony.id })}>
      Pay arrears
    </Button>
  );
  return (
    <Callout tone="warn" title={`${colony.name} owes its armies ${arrears} BP`} actions={pay}>
      Each missed payment costs an army {settings.missedPaymentMorale} Morale until it is paid.
    </Callout>
  );
}
