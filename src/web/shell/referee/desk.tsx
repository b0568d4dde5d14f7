import { ClipboardCopy, ClipboardPaste, type LucideIcon, Stamp, UserPlus, UsersRound } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { type Amendment, type AmendOrders, amendOrdersCommand } from '../../../engine/amendments.ts';
import { isAwaited, type Seat, type SeatStatus } from '../../../engine/people.ts';
import type { Verdict } from '../../../engine/sealed-orders.ts';
import { counted } from '../../../language/text.ts';
import {
  Button,
  Card,
  Checkbox,
  Dialog,
  Empty,
  FieldError,
  Form,
  Grid,
  LinkButton,
  Page,
  Row,
  Split,
  Stat,
  Stats,
  TextArea,
  toast,
} from '../../kit/index.ts';
import { type Amend, CheckedLines } from '../checked-lines.tsx';
import { useCampaign, useKept } from '../data/campaign.ts';
import { useCommand } from '../data/commands.ts';
import { useFileOrders, useOrderCheck, useProposals } from '../data/orders.ts';
import { SeatRequests } from '../joining/seat-requests.tsx';
import { STATUS_LOOKS, StatusBadge } from '../seat-status.tsx';
import { DeliveryTroubles } from './delivery-troubles.tsx';
import { Proposals } from './proposals.tsx';

const DueReminders = lazy(() => import('../notebook/notes.tsx'));

const FILING: SeatStatus[] = ['missing', 'saved', 'ready', 'passed'];

export default function DeskScreen(): ReactNode {
  const { base, stage, screens, reminders } = useCampaign();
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
      <SeatRequests />
      {screens.DeskNote && <screens.DeskNote />}
      <DeliveryTroubles />
      <Suspense>{reminders > 0 && <DueReminders />}</Suspense>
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
        {seat.awaitedInSecret && <p className="small">Awaited in secret. Do not name them to the other players.</p>}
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

const NOT_ORDERS: Verdict[] = ['story', 'letter', 'proposed', 'unreadable'];

/** What one player has filed, and a box for orders that reached the referee some other way. */
function SeatOrders({ seat, onClose }: { seat: Seat; onClose: () => void }): ReactNode {
  const [text, setText, forgetText] = useKept(`orders of ${seat.id}`, '');
  const [replace, setReplace] = useState(false);
  const [amendments, setAmendments, forgetAmendments] = useKept<Amendment[]>(`amendments for ${seat.id}`, []);
  const amending = useCommand<AmendOrders>({ inline: true });
  const post = { text, amendments, replace };
  const check = useOrderCheck(post, seat.id);
  const filing = useFileOrders({ inline: true });
  const isBlank = text.trim() === '';
  const hasOrders = !check.isCurrent || check.data?.lines.some(({ verdict }) => !NOT_ORDERS.includes(verdict));
  const isPass = isBlank && (replace || seat.status === 'missing');

  async function file(): Promise<void> {
    if (!(await filing.run(post, seat.id))) return;
    toast(`Filed for ${seat.name}.`);
    forgetText();
    forgetAmendments();
    onClose();
  }

  const amend: Amend = (more, from) =>
    from === 'post'
      ? setAmendments((earlier) => [...earlier, ...more])
      : amending.send(amendOrdersCommand(more), { as: seat.id });

  return (
    <Dialog wide title={`Orders of ${seat.name}`} onClose={onClose}>
      <Grid fit min="18rem" gap={5}>
        <Form onSubmit={file}>
          <TextArea label="Add orders" mono rows={7} value={text} onChange={setText} error={filing.error} />
          {seat.status !== 'missing' && (
            <Checkbox label="Discard what is filed" checked={replace} onChange={setReplace} />
          )}
          <Row>
            <Button type="submit" variant="primary" busy={filing.busy}>
              {isPass ? 'File a pass' : isBlank ? 'Mark as ready' : hasOrders ? 'File as ready' : 'File'}
            </Button>
            <Button onClick={onClose}>Cancel</Button>
          </Row>
        </Form>
        <section aria-label="How they read">
          <h3 className="field-label">How they read</h3>
          <FieldError error={check.error?.message ?? amending.error} />
          {check.data?.lines.length === 0 && <p className="small muted">No orders yet.</p>}
          {check.data && <CheckedLines check={check.data} onAmend={amend} />}
        </section>
      </Grid>
    </Dialog>
  );
}
