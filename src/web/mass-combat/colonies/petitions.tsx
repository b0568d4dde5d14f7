import { Castle } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, Callout, Row } from '../../kit/index.ts';
import { FormButton, seatName, useOrders, useWar } from '../parts/war.ts';

/** Requests to found a colony: all of them for the referee, and a player's own. */
export function Petitions(): ReactNode {
  const war = useWar();
  const { send, busy } = useOrders();
  return war.petitions.map(({ player, name, facts }) => {
    const actions = war.isReferee && (
      <Row gap={1}>
        <Button
          size="small"
          variant="primary"
          busy={busy}
          onClick={() => send({ type: 'answer colony', player, approved: true })}
        >
          Approve
        </Button>
        <FormButton
          command={{ type: 'add colony', name }}
          suggested={{ ...facts, players: [player] }}
          about={name}
          action="Found it"
        >
          Change first
        </FormButton>
        <Button size="small" busy={busy} onClick={() => send({ type: 'answer colony', player, approved: false })}>
          Decline
        </Button>
      </Row>
    );
    const title = war.isReferee ? `${seatName(war, player)} asks to found ${name}` : `${name} waits for the referee`;
    return (
      <Callout key={player} icon={Castle} title={title} actions={actions}>
        Ruler’s level {facts.rulerLevel}, population {facts.population.toLocaleString('en')}, {facts.treasury} BP, and{' '}
        {facts.income} BP a month.
      </Callout>
    );
  });
}
