import { CloudLightning, Signpost } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  describeOutcome,
  dilemmasOf,
  eventTitle,
  eventType,
  lengthOf,
} from '../../../rulesets/blood-horizon/client.ts';
import { Button, Card } from '../../kit/index.ts';
import { useOrderList } from './list.ts';
import { OrderOption } from './order-option.tsx';

/** The events that wait for an answer, above the tabs so that none is missed. */
export function Dilemmas(): ReactNode {
  const { world, warlord, planned, remove } = useOrderList();
  if (world.phase !== 'orders') return null;
  return dilemmasOf(world, warlord).map(({ event, choices }) => {
    const { sign, effects } = eventType(world.pack, event.type);
    const turns = lengthOf(event);
    const answer = planned.events.find(({ type, first }) => type === event.type && first === event.first)?.answer;
    if (answer) {
      const change = (): void => remove((order) => order.type === 'answer' && order.event === event.type);
      const actions = (
        <Button size="small" onClick={change}>
          Change the answer
        </Button>
      );
      return (
        <Card key={eventTitle(event)} title={eventTitle(event)} icon={CloudLightning} actions={actions}>
          <p>
            You answer with {answer}. {describeOutcome(world.pack, choices[answer]?.effects ?? [], turns)}
          </p>
        </Card>
      );
    }
    return (
      <Card
        key={eventTitle(event)}
        title={eventTitle(event)}
        icon={CloudLightning}
        tone="warn"
        lead={`${sign ?? ''} It comes on turn ${event.first}${turns > 1 ? `, for ${turns} turns` : ''}.`}
      >
        <ul className="bh-options">
          {Object.entries(choices).map(([name, choice]) => (
            <OrderOption
              key={name}
              order={{ type: 'answer', event: event.type, choice: name }}
              title={name}
              icon={Signpost}
              price={choice.cost}
            >
              {describeOutcome(world.pack, choice.effects, turns)}
            </OrderOption>
          ))}
        </ul>
        <p className="small muted">With no answer: {describeOutcome(world.pack, effects, turns)}</p>
      </Card>
    );
  });
}
