import { ArrowUp, PencilLine, ScrollText, X } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { Refusal } from '../../../engine/refusal.ts';
import type { CheckedLine, OrderCheck } from '../../../engine/sealed-orders.ts';
import { counted } from '../../../language/text.ts';
import { Button, Callout, Card, confirm, IconButton, Row, Verbatim } from '../../kit/index.ts';
import { CheckedLines } from '../../shell/index.ts';
import type { OrderDraft } from './draft.ts';
import { rewritten, withLineAbove, withoutSentences } from './list.ts';
import { OrderEditor } from './order-editor.tsx';
import { usePad } from './pad.ts';

export const ORDER_LIST_ID = 'order-list';

export function OrderList(): ReactNode {
  const { check, draft } = usePad();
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
      <OtherPosts />
      <OrderEditor error={check instanceof Refusal ? check.message : null} />
      {!(check instanceof Refusal) && <Answers check={check} />}
    </Card>
  );
}

async function discard(draft: OrderDraft): Promise<void> {
  const message = 'The list goes back to what you last saved.';
  if (await confirm({ title: 'Discard your changes?', message, action: 'Discard', danger: true })) draft.drop();
}

function Answers({ check }: { check: OrderCheck }): ReactNode {
  const { world, warlord, draft } = usePad();
  const box = useRef<HTMLDivElement>(null);
  const own = check.lines.filter(({ from }) => from === 'post');

  /** The button pressed may go with its line, so the focus stays in the list. */
  function edit(text: string): void {
    draft.write(text);
    box.current?.focus({ preventScroll: true });
  }

  function actions(checked: CheckedLine): ReactNode {
    const { line } = checked;
    const place = own.indexOf(checked);
    if (place < 0 || line === null) return null;
    const name = checked.reading ?? checked.text;
    const above = own.findLast((other) => other.line !== null && other.line < line)?.line;
    const { text } = draft.post;
    return (
      <span className="bh-line-actions">
        {above && (
          <IconButton
            size="small"
            icon={ArrowUp}
            label={`Run earlier: ${name}`}
            onClick={() => edit(withLineAbove(text, line, above))}
          />
        )}
        <IconButton
          size="small"
          icon={X}
          label={`Remove: ${name}`}
          onClick={() => edit(withoutSentences({ world, seat: warlord.seat }, text, (_, index) => index === place))}
        />
      </span>
    );
  }

  return (
    <div ref={box} tabIndex={-1} className="bh-answers">
      <CheckedLines check={check} actions={actions} />
    </div>
  );
}

/** Posts that came by another way, such as a forum thread. They run too, unless the player takes them over. */
function OtherPosts(): ReactNode {
  const { world, draft } = usePad();
  if (draft.otherPosts.length === 0) return null;
  function takeOver(): void {
    const written = rewritten(
      world,
      draft.otherPosts.flatMap(({ sentences }) => sentences),
    );
    draft.write([...written, draft.post.text].join('\n'), true);
  }
  const edit = (
    <Button size="small" icon={PencilLine} onClick={takeOver}>
      Edit them here
    </Button>
  );
  return (
    <Callout actions={edit}>
      You have {counted(draft.otherPosts.length, 'post')} filed already. Those orders run as well.
    </Callout>
  );
}

export function Leftovers(): ReactNode {
  const { draft } = usePad();
  return draft.leftovers.map(({ stage, text, drop }) => {
    function reuse(): void {
      draft.write([draft.post.text.trimEnd(), text].filter(Boolean).join('\n'));
      drop();
    }
    return (
      <Card
        key={stage + text}
        tone="warn"
        title="Never filed"
        lead={`You wrote this for “${stage}”, and the game moved on before it was saved.`}
      >
        <Verbatim text={text.trimEnd()} />
        <Row>
          <Button onClick={reuse}>Add to my orders</Button>
          <Button variant="quiet" onClick={drop}>
            Discard
          </Button>
        </Row>
      </Card>
    );
  });
}
