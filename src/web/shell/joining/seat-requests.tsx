import { DoorOpen } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { NamedSeat, SeatRequest } from '../../../campaign/joining/types.ts';
import { capitalise } from '../../../language/text.ts';
import { Button, Card, confirm, Dialog, Row, Select, SubmitRow, TextField, toast } from '../../kit/index.ts';
import { useWrite } from '../data/action.ts';
import { write } from '../data/api.ts';
import { type OpenCampaign, useCampaign } from '../data/campaign.ts';
import { useAnswer } from '../data/reading.ts';
import { When } from '../when.tsx';
import './joining.css';

const NEW_SEAT = '';

/** Who is asking for a seat, for the referee to answer. It is nothing while nobody asks. */
export function SeatRequests(): ReactNode {
  const { seatRequests } = useCampaign();
  const { data } = useAnswer('GET /api/campaigns/:id/seat-requests', {}, { enabled: Boolean(seatRequests) });
  if (!seatRequests || !data?.requests.length) return null;
  return (
    <Card title="Asking for a seat" icon={DoorOpen} tone="info" lead="Anyone can type any name. If in doubt, ask them.">
      <ul className="rows seat-requests">
        {data.requests.map((request) => (
          <RequestRow key={request.id} request={request} freeSeats={data.freeSeats} />
        ))}
      </ul>
    </Card>
  );
}

function RequestRow({ request, freeSeats }: { request: SeatRequest; freeSeats: NamedSeat[] }): ReactNode {
  const { name, note, account, seat: wanted, askedAt } = request;
  const isFree = (id: string): boolean => freeSeats.some((free) => free.id === id);
  const seats = (useCampaign().seats ?? []).filter(
    ({ status, nonPlayer }) => status !== 'open' && status !== 'out' && !nonPlayer,
  );
  // Whether it was free is kept from the moment of choosing, so that a seat which is taken meanwhile is not replaced.
  const [choice, setChoice] = useState({ seat: wanted?.id ?? NEW_SEAT, replace: false });
  const [isDeclining, setDeclining] = useState(false);
  const approving = useWrite(approve);
  const options = [
    { value: NEW_SEAT, label: 'A new seat' },
    ...seats.map((seat) => ({ value: seat.id, label: isFree(seat.id) ? seat.name : `${seat.name} (taken)` })),
  ];
  return (
    <li>
      <div className="row-name">
        <strong>{name}</strong>
        <p className="small muted">
          Asked for {wanted?.name ?? 'a new seat'}
          {account && ` on ${capitalise(account.replace(/:.*/, ''))}`}, <When at={askedAt} />
        </p>
        {note && <p className="seat-request-note">{note}</p>}
      </div>
      {seats.length > 0 && (
        <Select
          label={`Seat for ${name}`}
          hideLabel
          value={choice.seat}
          options={options}
          onChange={(seat) => setChoice({ seat, replace: seat !== NEW_SEAT && !isFree(seat) })}
        />
      )}
      <Row>
        <Button
          variant="primary"
          aria-label={`Approve ${name}`}
          busy={approving.busy}
          onClick={() => approving.run(request, choice)}
        >
          Approve
        </Button>
        <Button aria-label={`Decline ${name}`} onClick={() => setDeclining(true)}>
          Decline
        </Button>
      </Row>
      {isDeclining && <DeclineDialog request={request} onClose={() => setDeclining(false)} />}
    </li>
  );
}

async function approve(
  { id }: OpenCampaign,
  { id: request, name }: SeatRequest,
  { seat, replace }: { seat: string; replace: boolean },
): Promise<void> {
  const message = 'Whoever holds that seat now loses it, and their link stops working.';
  if (replace && !(await confirm({ title: `Give ${name} a taken seat?`, message, action: 'Give it', danger: true }))) {
    return;
  }
  await write('POST /api/campaigns/:id/seat-requests/:request/approve', {
    params: { id, request },
    body: { seat: seat === NEW_SEAT ? null : seat, replace },
  });
  toast(`${name} has a seat.`);
}

function DeclineDialog({ request, onClose }: { request: SeatRequest; onClose: () => void }): ReactNode {
  const [reason, setReason] = useState('');
  const { run, busy, error } = useWrite(
    ({ id }) =>
      write('POST /api/campaigns/:id/seat-requests/:request/decline', {
        params: { id, request: request.id },
        body: { reason },
      }),
    { inline: true },
  );
  return (
    <Dialog title={`Decline ${request.name}?`} onClose={onClose} onSubmit={run}>
      <TextField label="Reason" hint="Optional. They will read it." value={reason} onChange={setReason} error={error} />
      <SubmitRow action="Decline" justify="end" variant="danger" busy={busy} onCancel={onClose} />
    </Dialog>
  );
}
