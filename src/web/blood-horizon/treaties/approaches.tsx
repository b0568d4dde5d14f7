import { Check, Megaphone, PenLine, Signature, Swords, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import {
  fingerprint,
  nameAt,
  type OpenTreatyProposal,
  type Order,
  sameText,
  treatyProposalsTo,
  unansweredCalls,
} from '../../../rulesets/blood-horizon/client.ts';
import { Badge, Button, Card, Row } from '../../kit/index.ts';
import { useOrderList } from '../orders/list.ts';
import { AddOrder } from '../orders/order-option.tsx';
import { Secrecy, Terms } from './treaty-card.tsx';

/** What others have put to this player: calls to arms, and treaties to sign. */
export function Approaches(): ReactNode {
  const { world, warlord } = useOrderList();
  const calls = unansweredCalls(world).filter(({ ally }) => ally === warlord.seat);
  return (
    <>
      {calls.map(({ friend, at }) => (
        <CallToArms key={`${friend} ${at}`} friend={friend} at={at} />
      ))}
      {treatyProposalsTo(world, warlord.seat).map((proposal) => (
        <Proposal key={proposalKey(proposal)} proposal={proposal} />
      ))}
    </>
  );
}

/** Names a proposal in the page's address, so that the form can start from it. */
export function proposalKey({ from, treaty }: OpenTreatyProposal): string {
  return fingerprint([from, treaty]);
}

function Proposal({ proposal }: { proposal: OpenTreatyProposal }): ReactNode {
  const { from: partner, treaty } = proposal;
  const { world, rehearsal, add, remove } = useOrderList();
  const [, setSearch] = useSearchParams();
  const isAnswer = (order: Order | null): boolean =>
    (order?.type === 'sign' || order?.type === 'reject') &&
    order.partner === partner &&
    sameText(order.treaty ?? treaty, treaty);
  const answer = rehearsal.entries.findLast(({ order, verdict }) => verdict === 'ok' && isAnswer(order))?.order?.type;
  return (
    <Card
      title={`${nameAt(world, partner)} proposes a treaty`}
      icon={Signature}
      tone="info"
      actions={<Secrecy treaty={treaty} />}
    >
      <Terms treaty={treaty} />
      {answer ? (
        <Row>
          <Badge tone={answer === 'sign' ? 'good' : 'warn'} icon={Check}>
            Your orders {answer} it
          </Badge>
          <Button size="small" variant="quiet" onClick={() => remove(isAnswer)}>
            Take that back
          </Button>
        </Row>
      ) : (
        <Row>
          <AddOrder order={{ type: 'sign', partner, treaty }} icon={PenLine} supersedes={isAnswer}>
            Sign
          </AddOrder>
          <Button onClick={() => setSearch({ tab: 'treaty', counter: proposalKey(proposal) })}>Counter</Button>
          <Button onClick={() => add({ type: 'reject', partner, treaty }, isAnswer)}>Reject</Button>
        </Row>
      )}
    </Card>
  );
}

function CallToArms({ friend, at }: { friend: string; at: string }): ReactNode {
  const name = nameAt(useOrderList().world, friend);
  const isAnswer = (order: Order): boolean =>
    (order.type === 'join' && order.leader === friend && order.at === at) ||
    (order.type === 'refuse call' && order.partner === friend && order.at === at);
  return (
    <Card
      title={`${name} calls you to arms at ${at}`}
      icon={Megaphone}
      tone="warn"
      lead="A treaty binds you to come. A refusal, or silence, goes on your record."
    >
      <Row>
        <AddOrder order={{ type: 'join', leader: friend, at }} icon={Swords} supersedes={isAnswer}>
          Answer the call
        </AddOrder>
        <AddOrder order={{ type: 'refuse call', partner: friend, at }} icon={X} supersedes={isAnswer}>
          Refuse
        </AddOrder>
      </Row>
    </Card>
  );
}
