import { CircleCheck, CircleHelp, CircleX, Handshake, type LucideIcon, Quote, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CheckedLine, OrderCheck, Verdict } from '../../engine/sealed-orders.ts';
import { Callout, Stack, type Tone } from '../kit/index.ts';

const VERDICT_LOOKS: Record<Verdict, { label: string; tone: Tone; icon: LucideIcon }> = {
  ok: { label: 'Will run', tone: 'good', icon: CircleCheck },
  conditional: { label: 'Depends on another player', tone: 'info', icon: Handshake },
  failed: { label: 'Will fail', tone: 'bad', icon: CircleX },
  proposed: { label: 'Runs if accepted', tone: 'warn', icon: CircleHelp },
  unreadable: { label: 'Could not be read', tone: 'bad', icon: CircleHelp },
  story: { label: 'Story', tone: 'neutral', icon: Quote },
};

const SOURCES = { post: null, filed: 'Filed before', standing: 'Standing order' };

export function isFaulty({ verdict }: CheckedLine): boolean {
  return verdict === 'failed' || verdict === 'unreadable';
}

interface CheckedLinesProps {
  check: OrderCheck;
  /** Buttons for one line, such as remove or veto. */
  actions?: (line: CheckedLine) => ReactNode;
}

/** Each order with its answer: how it was read, what it costs, and why it fails. */
export function CheckedLines({ check, actions }: CheckedLinesProps): ReactNode {
  return (
    <Stack gap={2}>
      <ol className="checked-lines">
        {[...check.lines.entries()].map(([place, line]) => (
          <Line key={place} line={line} actions={actions?.(line)} />
        ))}
      </ol>
      {[...new Set(check.warnings)].map((warning) => (
        <Callout key={warning} tone="warn">
          {warning}
        </Callout>
      ))}
      {check.left && (
        <p className="small muted">
          Left after these orders: {check.left}.{check.forecast && ` Next turn opens with: ${check.forecast}.`}
        </p>
      )}
    </Stack>
  );
}

function Line({ line, actions }: { line: CheckedLine; actions: ReactNode }): ReactNode {
  const { label, tone, icon: Icon } = VERDICT_LOOKS[line.verdict];
  const isReworded = line.reading !== null && line.reading.toLowerCase() !== line.text.trim().toLowerCase();
  const notes = [SOURCES[line.from], isReworded && `Written as “${line.text}”`, line.cost && `Costs ${line.cost}`];
  return (
    <li data-tone={tone} data-verdict={line.verdict}>
      <Icon role="img" aria-label={`${label}:`} />
      <div className="checked-text">
        <p className="checked-order">{line.reading ?? line.text}</p>
        {line.verdict !== 'story' && <p className="checked-answer">{line.answer}</p>}
        {notes.some(Boolean) && <p className="muted">{notes.filter(Boolean).join(' · ')}</p>}
        {[...new Set(line.warnings)].map((warning) => (
          <p key={warning} className="block-line" data-kind="warning">
            <TriangleAlert role="img" aria-label="Warning:" /> {warning}
          </p>
        ))}
      </div>
      {actions}
    </li>
  );
}
