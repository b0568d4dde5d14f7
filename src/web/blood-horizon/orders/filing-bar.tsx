import { Check, PencilLine, Save, SkipForward } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { Refusal } from '../../../engine/refusal.ts';
import type { Post } from '../../../engine/sealed-orders.ts';
import { counted } from '../../../language/text.ts';
import type { View } from '../../../rulesets/blood-horizon/client.ts';
import { Badge, Button, confirm, FieldError, Row, toast } from '../../kit/index.ts';
import { isFaulty, StatusBadge, useCampaign, useFileOrders } from '../../shell/index.ts';
import { Resources } from '../parts/amounts.tsx';
import { ORDER_LIST_ID } from './order-list.tsx';
import { usePad } from './pad.ts';

/** Save keeps the referee waiting, Ready does not, and Pass says that there are no orders on purpose. */
export function FilingBar(): ReactNode {
  const { view, stepToken } = useCampaign<View>();
  const { status } = view;
  const latestStep = useRef(stepToken);
  latestStep.current = stepToken;
  const { draft, check, planned } = usePad();
  const { run, busy, error } = useFileOrders({ inline: true });
  const lines =
    check instanceof Refusal
      ? []
      : check.lines.filter(({ from, verdict }) => from !== 'standing' && verdict !== 'story');
  const faults = lines.filter(isFaulty).length;
  const isBlank = draft.post.text.trim() === '' && draft.otherPosts.length === 0;

  async function file(post: Post, done: string): Promise<void> {
    // The turn may have moved on while a question was being answered.
    if (latestStep.current !== stepToken) return toast('The game has moved on, so nothing was filed.', 'bad');
    if (!(await run(post))) return;
    draft.drop(draft.post.text);
    const isResolved = post.ready && view.world.pack.settings.solo && view.awaited.every((seat) => seat === view.seat);
    toast(isResolved ? 'Resolved. Reports has what happened.' : done, 'good');
  }

  async function ready(): Promise<void> {
    const title = `${counted(faults, 'order')} will not run`;
    if (
      faults > 0 &&
      !(await confirm({ title, message: 'The rest will. The list says why.', action: 'File them anyway' }))
    )
      return;
    await file({ ...draft.post, ready: true }, 'Filed. You can change your orders until the turn is resolved.');
  }

  async function pass(): Promise<void> {
    const message = 'This discards the orders that you have written. Standing orders and policies go on.';
    if (!isBlank && !(await confirm({ title: 'Pass instead?', message, action: 'Discard and pass', danger: true })))
      return;
    await file({ text: '', replace: true, ready: true }, 'You pass. Standing orders and policies go on.');
  }

  return (
    <section className="action-bar bh-filing-bar no-print" aria-label="Filing">
      <div className="bh-filing-state">
        <Row role="status">
          {draft.isUnsent ? (
            <Badge tone="warn" icon={PencilLine}>
              Not saved
            </Badge>
          ) : (
            status && <StatusBadge status={status} />
          )}
          <a href={`#${ORDER_LIST_ID}`}>{lines.length > 0 ? `See ${counted(lines.length, 'order')}` : 'Type orders'}</a>
          {faults > 0 && <Badge tone="bad">{faults} will fail</Badge>}
        </Row>
        <p>
          <span className="muted">Left: </span>
          <Resources amounts={planned.stock} />
        </p>
      </div>
      <div className="bh-filing-buttons">
        <Button variant="quiet" icon={SkipForward} busy={busy} onClick={pass}>
          Pass
        </Button>
        <Button
          icon={Save}
          busy={busy}
          onClick={() => file({ ...draft.post, ready: false }, 'Saved. The referee is still waiting for you.')}
        >
          Save
        </Button>
        <Button variant="primary" icon={Check} busy={busy} disabled={isBlank} onClick={ready}>
          Ready
        </Button>
      </div>
      <FieldError error={error && `${error} Your orders are kept on this device.`} />
    </section>
  );
}
