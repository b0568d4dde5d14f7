import { CheckCheck, Quote } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, Suspense, useRef } from 'react';
import { type Amendment, acceptAll, isOpenProposal } from '../../engine/amendments.ts';
import type { CheckedLine, OrderCheck } from '../../engine/sealed-orders.ts';
import { counted } from '../../language/text.ts';
import { Button, Callout, Row, Stack } from '../kit/index.ts';
import { Line } from './checked-line.tsx';
import { useCampaign } from './data/campaign.ts';

/** Amendments to the post being checked go into its `amendments`, and the others into an `amend orders` command. */
export type Amend = (amendments: Amendment[], from: 'post' | 'filed') => void;

interface CheckedLinesProps {
  check: Pick<OrderCheck, 'lines'> & Partial<OrderCheck>;
  /** Without it, proposals are shown and cannot be accepted. */
  onAmend?: Amend | undefined;
  /** More buttons for one line, such as remove. */
  actions?: ((line: CheckedLine) => ReactNode) | undefined;
}

export function isFaulty({ verdict }: CheckedLine): boolean {
  return verdict === 'failed' || verdict === 'unreadable';
}

/** A post as it was read: each order with its answer, each proposal with its choices, and the story folded away. */
export function CheckedLines({ check, onAmend, actions: more }: CheckedLinesProps): ReactNode {
  const { viewer, screens } = useCampaign();
  const box = useRef<HTMLDivElement>(null);
  const open = check.lines.filter(isOpenProposal);

  function actions(line: CheckedLine): ReactNode {
    const isUnread = line.part !== null && line.reading === null && !line.amended;
    return (
      <>
        {viewer.role === 'referee' && isUnread && screens.LineActions && (
          <Suspense>
            <screens.LineActions line={line} />
          </Suspense>
        )}
        {more?.(line)}
      </>
    );
  }

  /** The button pressed goes with its proposal, so the focus moves on to the next, and Enter works down the post. */
  function amendLine(line: CheckedLine, amendment: Amendment): void {
    const place = check.lines.indexOf(line);
    const others = open.filter((other) => other !== line);
    const next = others.find((other) => check.lines.indexOf(other) > place) ?? others[0];
    const accept =
      next && box.current?.querySelector<HTMLElement>(`[data-part="${next.part}"] [aria-keyshortcuts="a"]`);
    (accept ?? box.current)?.focus({ preventScroll: !accept });
    onAmend?.([amendment], line.from === 'post' ? 'post' : 'filed');
  }

  function acceptEvery(): void {
    box.current?.focus({ preventScroll: true });
    for (const from of ['filed', 'post'] as const) {
      const amendments = acceptAll(open.filter((line) => line.from === from));
      if (amendments.length > 0) onAmend?.(amendments, from);
    }
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: The keys press the buttons within, which name them.
    <div ref={box} tabIndex={-1} className="checked-post" onKeyDown={pressShortcut}>
      <Stack gap={2}>
        {onAmend && open.length > 1 && (
          <Row>
            <Button size="small" icon={CheckCheck} aria-keyshortcuts="Shift+A" title="Shift+A" onClick={acceptEvery}>
              Accept all {open.length}
            </Button>
          </Row>
        )}
        <ol className="checked-lines">
          {withStoryTogether(check.lines).map((row, place) =>
            Array.isArray(row) ? (
              <Story key={row[0]?.part ?? place} lines={row} actions={actions} />
            ) : (
              <Line
                key={row.part ?? place}
                line={row}
                actions={actions(row)}
                onAmend={onAmend && ((amendment) => amendLine(row, amendment))}
              />
            ),
          )}
        </ol>
        {[...new Set(check.warnings)].map((warning) => (
          <Callout key={warning} tone="warn">
            {warning}
          </Callout>
        ))}
        {check.left && (
          <p className="small muted">
            Left after these orders: {check.left}.
            {check.forecast && ` Next turn opens with: ${check.forecast}, not counting new land or battles.`}
          </p>
        )}
      </Stack>
    </div>
  );
}

/** A key presses the button that names it, in the line that has the focus or, with Shift, in the whole post. */
function pressShortcut({ key, target, currentTarget, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
  const isTyping = !(target instanceof HTMLElement) || target.matches('input, textarea, select');
  if (isTyping || ctrlKey || metaKey || altKey || !/^\w$/.test(key) || !currentTarget.contains(target)) return;
  const isForPost = shiftKey && key.toLowerCase() === 'a';
  const scope = isForPost ? currentTarget : target.closest('[data-part]');
  const named = (keys: string): HTMLElement | null | undefined => scope?.querySelector(`[aria-keyshortcuts="${keys}"]`);
  ((isForPost && named('Shift+A')) || named(key.toLowerCase()))?.click();
}

/** Story that carries a warning, or was once an order, stays in sight. */
function withStoryTogether(lines: CheckedLine[]): (CheckedLine | CheckedLine[])[] {
  const rows: (CheckedLine | CheckedLine[])[] = [];
  for (const line of lines) {
    const last = rows.at(-1);
    if (line.verdict !== 'story' || line.amended || line.warnings.length > 0) rows.push(line);
    else if (Array.isArray(last)) last.push(line);
    else rows.push([line]);
  }
  return rows;
}

function Story({ lines, actions }: { lines: CheckedLine[] } & Pick<CheckedLinesProps, 'actions'>): ReactNode {
  return (
    <li data-tone="neutral" data-verdict="story">
      <Quote aria-hidden />
      <details className="checked-story">
        <summary>{counted(lines.length, 'sentence')} of story</summary>
        {lines.map((line, place) => (
          <p key={line.part ?? place}>
            {line.text} {actions?.(line)}
          </p>
        ))}
      </details>
    </li>
  );
}
