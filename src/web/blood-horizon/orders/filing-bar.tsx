import { Check, PencilLine, Save, SkipForward } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { type Amendment, isOpenProposal } from '../../../engine/amendments.ts';
import { line, list } from '../../../engine/blocks.ts';
import { Refusal } from '../../../engine/refusal.ts';
import type { Post } from '../../../engine/sealed-orders.ts';
import { counted } from '../../../language/text.ts';
import { basisOf, type View } from '../../../rulesets/blood-horizon/client.ts';
import { Badge, Blocks, Button, confirm, FieldError, Row, toast } from '../../kit/index.ts';
import { isFaulty, StatusBadge, useCampaign, useFileOrders } from '../../shell/index.ts';
import { Resources } from '../parts/amounts.tsx';
import { useOrderList } from './list.ts';
import { ORDER_LIST_ID } from './order-card.tsx';
import { amended, type Written } from './taps.ts';

const PASS: Amendment = { type: 'add', orders: ['pass'] };

/**
 * Save keeps the turn waiting, Ready does not, and Pass says that there are no orders on purpose. One who plays alone
 * has nobody to tell, and needs only one button.
 */
export function FilingBar(): ReactNode {
  const { view, stepToken, isPlayedAlone } = useCampaign<View>();
  const { status } = view;
  const latestStep = useRef(stepToken);
  latestStep.current = stepToken;
  const { draft, check, warlord, planned, rehearsal } = useOrderList();
  const { run, busy, error } = useFileOrders({ inline: true });
  const lines =
    check instanceof Refusal
      ? []
      : check.lines.filter(({ from, verdict }) => from !== 'standing' && verdict !== 'story' && verdict !== 'letter');
  const faults = lines.filter(isFaulty).length;
  // A policy is paid after the orders, so one more building can starve it unnoticed.
  const [lapse, ...otherLapses] =
    check instanceof Refusal ? [] : check.lines.filter((each) => each.from === 'standing' && isFaulty(each));
  const warnings = check instanceof Refusal ? 0 : check.warnings.length;
  const open = lines.filter(({ verdict }) => verdict === 'proposed').length;
  const isBlank = draft.post.text.trim() === '' && lines.length === 0;
  const hasOrders = rehearsal.entries.some(
    ({ post, order }) => post !== null && order && order.type !== 'ask' && order.type !== 'proclaim',
  );

  async function file(post: Written & Post, done: string): Promise<void> {
    // The turn may have moved on while a question was being answered.
    if (latestStep.current !== stepToken) return toast('The game has moved on, so nothing was filed.', 'bad');
    draft.expect(post);
    if (!(await run({ ...post, basis: basisOf(warlord) }))) return;
    draft.drop(draft.post);
    if (isPlayedAlone) return;
    const isResolved = post.ready && view.world.pack.settings.solo && view.awaited.every((seat) => seat === view.seat);
    toast(isResolved ? 'Resolved. Reports has what happened.' : done, 'good');
  }

  async function ready(): Promise<void> {
    const guesses = lines
      .filter(isOpenProposal)
      .filter(({ from, verdict }) => from === 'post' && verdict === 'proposed');
    const idle = lines.filter((each) => isFaulty(each) || each.verdict === 'proposed');
    const why = open > 0 ? 'A guess runs only if you accept it.' : 'Your list of orders says why.';
    const question = hasOrders
      ? {
          title: `${counted(faults + open, 'order')} will not run`,
          message: <Blocks blocks={[list(idle.map(({ text }) => text)), line(`The rest will. ${why}`)]} />,
          action: 'File them anyway',
        }
      : {
          title: 'No order here will run',
          message: `${open > 0 ? 'A guess runs only if you accept it. ' : ''}Finishing now counts as a pass.`,
          action: 'Finish without orders',
        };
    if ((!hasOrders || faults + open > 0) && !(await confirm(question))) return;
    // The player has now seen these guesses and declined them, so they must not hold up the turn.
    const { amendments } = amended(draft.post, [
      ...guesses.map(({ part }): Amendment => ({ type: 'remove', part })),
      ...(hasOrders ? [] : [PASS]),
    ]);
    const post = { ...draft.post, amendments, ready: true };
    await file(post, 'Filed. You can change your orders until the turn is resolved.');
  }

  async function pass(): Promise<void> {
    const message = 'This discards the orders that you have written. Standing orders and policies go on.';
    if (!isBlank && !(await confirm({ title: 'Pass instead?', message, action: 'Discard and pass', danger: true })))
      return;
    await file(
      { text: '', amendments: [], replace: true, ready: true },
      'You pass. Standing orders and policies go on.',
    );
  }

  return (
    <section className="action-bar bh-filing-bar no-print" data-alone={isPlayedAlone || undefined} aria-label="Filing">
      <div className="bh-filing-state">
        <Row role="status">
          {isPlayedAlone ? null : draft.isUnsent ? (
            <Badge tone="warn" icon={PencilLine}>
              Not saved
            </Badge>
          ) : (
            status && <StatusBadge status={status} />
          )}
          <a href={`#${ORDER_LIST_ID}`}>{lines.length > 0 ? `See ${counted(lines.length, 'order')}` : 'Type orders'}</a>
          {faults > 0 && <Badge tone="bad">{faults} will fail</Badge>}
          {lapse && (
            <Badge tone="warn">
              {otherLapses.length > 0 ? `${otherLapses.length + 1} standing orders` : lapse.text} will fail
            </Badge>
          )}
          {warnings > 0 && <Badge tone="warn">{counted(warnings, 'warning')}</Badge>}
          {open > 0 && <Badge tone="warn">{open} to accept</Badge>}
        </Row>
        <p>
          <span className="muted">Left: </span>
          <Resources amounts={planned.stock} />
        </p>
      </div>
      <div className="bh-filing-buttons">
        {isPlayedAlone ? (
          <Button variant="primary" busy={busy} onClick={isBlank ? pass : ready}>
            {view.world.phase === 'plans' ? 'Go on' : 'End turn'}
          </Button>
        ) : (
          <>
            <Button variant="quiet" icon={SkipForward} busy={busy} onClick={pass}>
              Pass
            </Button>
            <Button
              icon={Save}
              busy={busy}
              onClick={() => file({ ...draft.post, ready: false }, 'Saved. The turn still waits for you.')}
            >
              Save
            </Button>
            <Button variant="primary" icon={Check} busy={busy} disabled={isBlank} onClick={ready}>
              Ready
            </Button>
          </>
        )}
      </div>
      <FieldError error={error && `${error} Your orders are kept on this device.`} />
    </section>
  );
}
