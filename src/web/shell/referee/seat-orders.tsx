import { type ReactNode, useState } from 'react';
import { type Amendment, type AmendOrders, amendOrdersCommand } from '../../../engine/amendments.ts';
import type { Seat } from '../../../engine/people.ts';
import type { Verdict } from '../../../engine/sealed-orders.ts';
import { Button, Checkbox, Dialog, FieldError, Form, Row, TextArea, toast } from '../../kit/index.ts';
import { type Amend, CheckedLines } from '../checked-lines.tsx';
import { useKept } from '../data/campaign.ts';
import { useCommand } from '../data/commands.ts';
import { useFileOrders, useOrderCheck } from '../data/orders.ts';

const NOT_ORDERS: Verdict[] = ['story', 'proposed', 'unreadable'];

/** What one player has filed, and a box for orders that reached the referee some other way. */
export function SeatOrders({ seat, onClose }: { seat: Seat; onClose: () => void }): ReactNode {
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
      <div className="halves">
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
      </div>
    </Dialog>
  );
}
