import { Ban, Bomb, Flag } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, Card, Disclosure, Row, Stack, Switch } from '../../kit/index.ts';
import { OrderButton } from '../orders.tsx';
import type { Board } from './board.ts';
import { OffTheMap } from './deployment.tsx';

export function RefereeCard({ board }: { board: Board }): ReactNode {
  const { fight, orders } = board;
  return (
    <Card title="Referee">
      <Row gap={1}>
        <Button size="small" icon={Bomb} onClick={() => board.take({ type: 'blast', radius: 5, hex: null })}>
          Blast
        </Button>
        <Button size="small" icon={Ban} onClick={() => board.take({ type: 'block' })}>
          Block hexes
        </Button>
        <OrderButton orders={orders} command={{ type: 'end fight' }} icon={Flag}>
          End fight
        </OrderButton>
      </Row>
      <Switch
        label="An appropriate threat, for Veterancy"
        checked={fight.appropriate}
        onChange={(appropriate) => orders.send({ type: 'mark threat', appropriate })}
      />
      {fight.round > 0 && (
        <Disclosure summary="Bring on reinforcements">
          <Stack gap={3}>
            <OffTheMap board={board} />
          </Stack>
        </Disclosure>
      )}
    </Card>
  );
}
