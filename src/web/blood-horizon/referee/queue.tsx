import { BookMarked, CloudLightning, Hourglass, MessageCircleQuestion } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  describeDate,
  describeTerms,
  eventChanceOn,
  eventTitle,
  follow,
  nameAt,
  nearest,
  type Question,
  waitingQuestions,
} from '../../../rulesets/blood-horizon/client.ts';
import { Badge, Card, Disclosure, Row } from '../../kit/index.ts';
import { CommandButton } from '../../shell/index.ts';
import { useWorld } from '../parts/world.ts';

/** Players' requests, and what the rules leave to the referee. */
export function Questions({ lead }: { lead?: string }): ReactNode {
  const questions = waitingQuestions(useWorld());
  if (questions.length === 0) return null;
  return (
    <Card title="Waiting for your ruling" icon={MessageCircleQuestion} tone="warn" lead={lead}>
      <ul className="bh-rows">
        {questions.map((question) => (
          <QuestionRow key={`${question.seat} ${question.text}`} question={question} />
        ))}
      </ul>
    </Card>
  );
}

function QuestionRow({ question: { seat, turn, text, asked } }: { question: Question }): ReactNode {
  const world = useWorld();
  const about = asked ? `${nameAt(world, seat)} asks: ${text}` : text;
  const edit = { type: 'answer', seat, question: text } as const;
  const precedents = nearest(world, text);
  return (
    <li>
      <div>
        {about} <span className="muted">(turn {turn})</span>
        {precedents.length > 0 && (
          <Disclosure summary="Precedents, the nearest first">
            <ul className="bh-rows">
              {precedents.map((precedent) => (
                <li key={world.precedents.indexOf(precedent)}>
                  <div>
                    <strong>{precedent.question}</strong>
                    <p className="muted">{describeTerms(world.pack, precedent.terms)}</p>
                  </div>
                  <CommandButton about={about} command={edit} suggested={follow(world, precedent, seat)}>
                    Follow
                  </CommandButton>
                </li>
              ))}
            </ul>
          </Disclosure>
        )}
      </div>
      <CommandButton about={about} command={edit}>
        Answer
      </CommandButton>
    </li>
  );
}

export function Precedents(): ReactNode {
  const { pack, precedents } = useWorld();
  if (precedents.length === 0) return null;
  return (
    <Card title="Precedents" icon={BookMarked}>
      <ul className="bh-rows">
        {[...precedents.entries()].map(([index, { question, terms, turn }]) => (
          <li key={index}>
            <div>
              <strong>{`${index + 1}. ${question}`}</strong> <span className="muted">(turn {turn})</span>
              <p className="muted">{describeTerms(pack, terms)}</p>
            </div>
            <CommandButton variant="quiet" about={question} command={{ type: 'forget precedent', number: index + 1 }}>
              Forget
            </CommandButton>
          </li>
        ))}
      </ul>
    </Card>
  );
}

export function Events(): ReactNode {
  const world = useWorld();
  const eventChance = eventChanceOn(world);
  const forWhom = world.pack.settings.eventsForEach ? ' for each warlord' : '';
  const deck =
    eventChance > 0 ? `The deck has a ${eventChance}% chance each turn${forWhom}.` : 'The random deck is off.';
  const events = world.warlords.flatMap(({ seat, name, events }) => events.map((event) => ({ seat, name, event })));
  return (
    <Card title="Events" icon={CloudLightning} lead={`${describeDate(world)} ${deck}`}>
      {events.length > 0 && (
        <ul className="bh-rows">
          {[...events.entries()].map(([index, { seat, name, event }]) => (
            <li key={index}>
              <div>
                <strong>{`${name}: ${eventTitle(event)}`}</strong> {!event.known && <Badge>Secret</Badge>}
                <p className="muted">{`Turns ${event.first} to ${event.last}${event.answer ? `, answered with ${event.answer}` : ''}`}</p>
              </div>
              <CommandButton
                variant="quiet"
                about={`${name}: ${eventTitle(event)}`}
                command={{ type: 'cancel event', seat, event: event.type, province: event.province ?? undefined }}
              >
                End
              </CommandButton>
            </li>
          ))}
        </ul>
      )}
      <Row>
        <CommandButton icon={CloudLightning} command={{ type: 'play event' }}>
          Play an event
        </CommandButton>
        <CommandButton command={{ type: 'setting', name: 'eventChance' }}>Random deck</CommandButton>
        <CommandButton icon={Hourglass} command={{ type: 'turn length' }}>
          Turn length
        </CommandButton>
      </Row>
    </Card>
  );
}
