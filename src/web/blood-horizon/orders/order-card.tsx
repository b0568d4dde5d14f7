import { ArrowUp, ScrollText, X } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { type AmendOrders, amendOrdersCommand } from '../../../engine/amendments.ts';
import { Refusal } from '../../../engine/refusal.ts';
import type { CheckedLine, OrderCheck } from '../../../engine/sealed-orders.ts';
import { counted } from '../../../language/text.ts';
import { Button, Callout, Card, confirm, IconButton } from '../../kit/index.ts';
import { type Amend, CheckedLines, useCommand } from '../../shell/index.ts';
import { ConditionForm } from './condition-form.tsx';
import type { OrderDraft } from './draft.ts';
import { useOrderList } from './list.ts';
import { OrderEditor } from './order-editor.tsx';
import { lineAbove } from './taps.ts';

export const ORDER_LIST_ID = 'order-list';

export function OrderCard(): ReactNode {
  const { check, draft } = useOrderList();
  const undo = draft.isUnsent && (
    <Button size="small" variant="quiet" onClick={() => discard(draft)}>
      Discard changes
    </Button>
  );
  return (
    <Card
      id={ORDER_LIST_ID}
      tabIndex={-1}
      className="bh-order-list"
      title="Your orders"
      icon={ScrollText}
      tone="accent"
      actions={undo}
    >
      {draft.otherPosts.length > 0 && (
        <Callout>
          You have {counted(draft.otherPosts.length, 'post')} filed already. Those orders run as well, and a change to
          one of them is saved at once.
        </Callout>
      )}
      <OrderEditor error={check instanceof Refusal ? check.message : null} />
      {!(check instanceof Refusal) && <Answers check={check} />}
      <ConditionForm />
    </Card>
  );
}

async function discard(draft: OrderDraft): Promise<void> {
  const message = 'The list goes back to what you last saved.';
  if (await confirm({ title: 'Discard your changes?', message, action: 'Discard', danger: true })) draft.drop();
}

function Answers({ check }: { check: OrderCheck }): ReactNode {
  const list = useOrderList();
  const { send } = useCommand<AmendOrders>();
  const box = useRef<HTMLDivElement>(null);
  const amend: Amend = (amendments, from) =>
    from === 'post' ? list.amend(amendments) : send(amendOrdersCommand(amendments));

  function actions(line: CheckedLine): ReactNode {
    const { part, from, verdict, reading, text, proposed } = line;
    if (part === null || from === 'standing' || verdict === 'story' || verdict === 'letter' || proposed.length > 0)
      return null;
    const before = check.lines[lineAbove(list.rehearsal.entries, check.lines.indexOf(line)) ?? -1]?.part;
    /** The button goes with its line, so the focus stays in the list. */
    const remove = (): void => {
      box.current?.focus({ preventScroll: true });
      if (from === 'post') list.removePart(part);
      else amend([{ type: 'remove', part }], from);
    };
    return (
      <span className="bh-line-actions">
        {before && (
          <IconButton
            size="small"
            icon={ArrowUp}
            label={`Run earlier: ${reading ?? text}`}
            onClick={() => amend([{ type: 'move', part, before }], from)}
          />
        )}
        <IconButton size="small" icon={X} label={`Remove: ${reading ?? text}`} onClick={remove} />
      </span>
    );
  }

  return (
    <div ref={box} tabIndex={-1} className="bh-answers">
      <CheckedLines check={check} onAmend={amend} actions={actions} />
    </div>
  );
}
