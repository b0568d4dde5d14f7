import { ClipboardCopy, ClipboardPaste, type LucideIcon, Stamp, UserPlus, UsersRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { isAwaited, type Seat, type SeatStatus } from '../../../engine/people.ts';
import { counted } from '../../../language/text.ts';
import { Button, Card, Empty, LinkButton, Page, Row, Split, Stat, Stats } from '../../kit/index.ts';
import { useCampaign } from '../data/campaign.ts';
import { useProposals } from '../data/orders.ts';
import { STATUS_LOOKS, StatusBadge } from '../seat-status.tsx';
import { Proposals } from './proposals.tsx';
import { SeatOrders } from './seat-orders.tsx';

const FILING: SeatStatus[] = ['missing', 'saved', 'ready', 'passed'];

export default function DeskScreen(): ReactNode {
  const { base, stage, screens } = useCampaign();
  const seats = useCampaign().seats ?? [];
  const proposals = useProposals();
  const isFiling = seats.some(({ status }) => FILING.includes(status));
  const awaited = seats.filter(isAwaited).length;
  const standing = awaited > 0 ? `Waiting for ${counted(awaited, 'player')}.` : 'Everyone has finished.';
  const invite = (
    <LinkButton variant="primary" icon={UserPlus} to={`${base}/links`}>
      Invite players
    </LinkButton>
  );
  return (
    <Page title="Desk" lead={isFiling && `${stage.title}. ${standing}`}>
      {screens.DeskNote && <screens.DeskNote />}
      <Proposals open={proposals} />
      <Split aside={<Steps next={isFiling ? (awaited > 0 ? 'thread' : 'draft') : null} />} asideWidth="19rem">
        <Card title="Players" actions={seats.length > 0 && !isFiling && invite}>
          {isFiling && <Tally seats={seats} />}
          {seats.length === 0 ? (
            <Empty icon={UsersRound} title="Nobody is playing yet" actions={invite}>
              Each player gets a link of their own, and needs no account.
            </Empty>
          ) : (
            <ul className="rows" aria-label="Seats">
              {seats.map((seat) => (
                <SeatRow key={seat.id} seat={seat} />
              ))}
            </ul>
          )}
        </Card>
      </Split>
      {screens.DeskFoot && <screens.DeskFoot />}
    </Page>
  );
}

function Tally({ seats }: { seats: Seat[] }): ReactNode {
  return (
    <Stats min="4.2rem">
      {FILING.map((status) => {
        const { label, tone } = STATUS_LOOKS[status];
        const count = seats.filter((seat) => seat.status === status).length;
        return (
          <Stat key={status} label={label} tone={count > 0 ? tone : 'neutral'}>
            {count}
          </Stat>
        );
      })}
    </Stats>
  );
}

function SeatRow({ seat }: { seat: Seat }): ReactNode {
  const { SeatActions } = useCampaign().screens;
  const [isOpen, setOpen] = useState(false);
  return (
    <li>
      <div className="row-name">
        <strong>{seat.name}</strong>
        {seat.handles.length > 0 && <p className="small muted">Posts as {seat.handles.join(', ')}</p>}
      </div>
      <StatusBadge status={seat.status} />
      <Row>
        {FILING.includes(seat.status) && (
          <Button size="small" aria-label={`Orders of ${seat.name}`} onClick={() => setOpen(true)}>
            Orders
          </Button>
        )}
        {SeatActions && <SeatActions seat={seat} />}
      </Row>
      {isOpen && <SeatOrders seat={seat} onClose={() => setOpen(false)} />}
    </li>
  );
}

function Steps({ next }: { next: 'thread' | 'draft' | null }): ReactNode {
  return (
    <Card title="Run the turn">
      <ol className="steps">
        <Step path="thread" icon={ClipboardPaste} action="Paste a thread" isNext={next === 'thread'}>
          Gather the orders that were posted on a forum or Discord.
        </Step>
        <Step path="draft" icon={Stamp} action="Review the draft" isNext={next === 'draft'}>
          See all that will happen, overrule what you like, and publish.
        </Step>
        <Step path="posts" icon={ClipboardCopy} action="Copy the reports" isNext={false}>
          Paste the public report, and send each player theirs.
        </Step>
      </ol>
    </Card>
  );
}

interface StepProps {
  path: string;
  icon: LucideIcon;
  action: string;
  isNext: boolean;
  children: string;
}

function Step({ path, icon, action, isNext, children }: StepProps): ReactNode {
  const { base } = useCampaign();
  return (
    <li>
      <p className="small muted">{children}</p>
      <LinkButton variant={isNext ? 'primary' : 'secondary'} icon={icon} to={`${base}/${path}`}>
        {action}
      </LinkButton>
    </li>
  );
}
