import { type ReactNode, useState } from 'react';
import type { PlayerView } from '../../rulesets/annulus/view.ts';
import { Card, Form } from '../kit/index.ts';
import { useCampaign } from '../shell/index.ts';
import { NameField } from './blocks/fields.tsx';
import { Submit, useAnnulus, useOrders } from './orders.tsx';

/** The viewer's own seat, if they have one. */
export function usePlayer(): PlayerView | undefined {
  const { viewer } = useCampaign();
  return useAnnulus().players.find(({ seat }) => viewer.role === 'player' && viewer.seat === seat);
}

/** Asks a newly invited player for a name, and is otherwise nothing. */
export function Welcome(): ReactNode {
  const player = usePlayer();
  const orders = useOrders();
  const [name, setName] = useState('');
  if (!player || player.named) return null;
  return (
    <Card title="Take your seat" tone="accent">
      <Form onSubmit={() => orders.send({ type: 'name player', seat: player.seat, name })}>
        <NameField label="Your name" value={name} onChange={setName} />
        <Submit orders={orders}>Join the table</Submit>
      </Form>
    </Card>
  );
}
