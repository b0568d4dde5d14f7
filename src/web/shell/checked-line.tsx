import {
  Check,
  CircleCheck,
  CircleHelp,
  CircleX,
  Handshake,
  type LucideIcon,
  Mail,
  Quote,
  TriangleAlert,
  Undo2,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { type Amended, type Amendment, isOpenProposal } from '../../engine/amendments.ts';
import type { CheckedLine, Verdict } from '../../engine/sealed-orders.ts';
import { Button, IconButton, Row, type Tone } from '../kit/index.ts';

const VERDICT_LOOKS: Record<Verdict, { label: string; tone: Tone; icon: LucideIcon }> = {
  ok: { label: 'Will run', tone: 'good', icon: CircleCheck },
  conditional: { label: 'Depends on another player', tone: 'info', icon: Handshake },
  failed: { label: 'Will fail', tone: 'bad', icon: CircleX },
  proposed: { label: 'Runs if accepted', tone: 'warn', icon: CircleHelp },
  unreadable: { label: 'Could not be read', tone: 'bad', icon: CircleHelp },
  story: { label: 'Does not run', tone: 'neutral', icon: Quote },
  letter: { label: 'A letter', tone: 'info', icon: Mail },
};

const SOURCES = { post: null, filed: 'Filed before', standing: 'Standing order' };

const AMENDED_NOTES: Record<Amended, string | null> = {
  accepted: 'Accepted',
  dismissed: 'Dismissed',
  replaced: 'Changed',
  removed: 'Removed',
  added: null,
};

interface LineProps {
  line: CheckedLine;
  actions: ReactNode;
  onAmend: ((amendment: Amendment) => void) | undefined;
}

/** One order with its answer: how it was read, what it costs, and why it fails. */
export function Line({ line, actions, onAmend }: LineProps): ReactNode {
  const { part, amended, reading, text } = line;
  const { label, tone, icon: Icon } = VERDICT_LOOKS[line.verdict];
  const order = reading ?? (line.proposed.join('; ') || text);
  const isReworded = amended !== 'added' && order.toLowerCase() !== text.trim().toLowerCase();
  const notes = [SOURCES[line.from], amended && AMENDED_NOTES[amended], line.cost && `Costs ${line.cost}`];
  return (
    <li data-tone={tone} data-verdict={line.verdict} data-amended={amended} data-part={part}>
      <Icon role="img" aria-label={`${label}:`} />
      <div className="checked-text">
        <p className="checked-order">
          {order}
          {line.proposed.length > 0 && '?'}
        </p>
        {isReworded && (
          <p className="muted">
            Written as <mark>{text}</mark>
          </p>
        )}
        {line.verdict !== 'story' && <p className="checked-answer">{line.answer}</p>}
        {notes.some(Boolean) && <p className="muted">{notes.filter(Boolean).join(' · ')}</p>}
        {[...new Set(line.warnings)].map((warning) => (
          <p key={warning} className="block-line" data-kind="warning">
            <TriangleAlert role="img" aria-label="Warning:" /> {warning}
          </p>
        ))}
        {onAmend && isOpenProposal(line) && <Choices proposal={line} onAmend={onAmend} />}
      </div>
      {onAmend && part !== null && amended && amended !== 'added' && (
        <IconButton
          size="small"
          icon={Undo2}
          label={`Put back as written: ${text}`}
          aria-keyshortcuts="u"
          onClick={() => onAmend({ type: 'restore', part })}
        />
      )}
      {actions}
    </li>
  );
}

interface ChoicesProps {
  proposal: CheckedLine & { part: string };
  onAmend(amendment: Amendment): void;
}

function Choices({ proposal: { part, proposed, alternatives, text }, onAmend }: ChoicesProps): ReactNode {
  const accept = (orders: string[]) => (): void => onAmend({ type: 'replace', part, orders });
  const shortcut = (key: string): object => ({ 'aria-keyshortcuts': key, title: `Key: ${key.toUpperCase()}` });
  return (
    <div className="checked-choices">
      <Row gap={1}>
        <Button
          size="small"
          icon={Check}
          aria-label={`Accept: ${proposed.join('; ')}`}
          {...shortcut('a')}
          onClick={accept(proposed)}
        >
          Accept
        </Button>
        {alternatives.map((orders, index) => (
          <Button key={orders.join()} size="small" {...shortcut(`${index + 1}`)} onClick={accept(orders)}>
            Or: {orders.join('; ')}
          </Button>
        ))}
        <Button
          size="small"
          variant="quiet"
          aria-label={`Dismiss: ${text}`}
          {...shortcut('d')}
          onClick={() => onAmend({ type: 'remove', part })}
        >
          Dismiss
        </Button>
      </Row>
    </div>
  );
}
