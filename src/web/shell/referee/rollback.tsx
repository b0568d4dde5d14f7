import { type ReactNode, useState } from 'react';
import type { RollbackItem } from '../../../campaign/answers.ts';
import type { Rollback } from '../../../campaign/requests.ts';
import {
  Checkbox,
  Dialog,
  FieldError,
  focusableWhileScrolling,
  Loading,
  Select,
  Stack,
  SubmitRow,
  TextField,
  toast,
} from '../../kit/index.ts';
import { useWrite } from '../data/action.ts';
import { write } from '../data/api.ts';
import { asked, useCampaign } from '../data/campaign.ts';
import { useAnswer, useReports, WHILE_TYPING } from '../data/reading.ts';
import { rollbackTargets } from './rollback-targets.ts';

export function RollbackToStage({ onClose }: { onClose: () => void }): ReactNode {
  const { sealed } = useCampaign();
  const targets = rollbackTargets(useReports().data ?? [], sealed);
  const [place, setPlace] = useState('0');
  const options = targets.map(({ label }, index) => ({ value: `${index}`, label }));
  return (
    <RollbackDialog to={targets[Number(place)]?.to} onClose={onClose}>
      <Select label="Go back to" value={place} options={options} onChange={setPlace} />
    </RollbackDialog>
  );
}

export function RollbackBefore({ sequence, onClose }: { sequence: number; onClose: () => void }): ReactNode {
  return (
    <RollbackDialog to={{ before: sequence }} onClose={onClose}>
      <p>The game goes back to just before entry {sequence}.</p>
    </RollbackDialog>
  );
}

interface RollbackDialogProps {
  to: Rollback['to'];
  onClose: () => void;
  /** Says, or asks, how far back. */
  children: ReactNode;
}

function RollbackDialog({ to, onClose, children }: RollbackDialogProps): ReactNode {
  const [reason, setReason] = useState('');
  const [reroll, setReroll] = useState(false);
  const [drop, setDrop] = useState<number[]>([]);
  const plan = useAnswer('POST /api/campaigns/:id/rollback/preview', { body: { to, drop } }, WHILE_TYPING);
  const basis = plan.isPlaceholderData || plan.error ? undefined : plan.data?.basis;
  const { run, busy, error } = useWrite(
    (campaign) =>
      write('POST /api/campaigns/:id/rollback', {
        ...asked(campaign),
        body: { to, drop, basis, reason, reroll, step: campaign.stepToken },
      }),
    { inline: true },
  );

  async function rollBack(): Promise<void> {
    const receipt = await run();
    if (!receipt) return;
    toast(`Rolled back to ${receipt.stage.title}.`);
    onClose();
  }

  return (
    <Dialog title="Roll back" onClose={onClose} onSubmit={rollBack}>
      {children}
      {plan.error ? (
        <FieldError error={plan.error.message} />
      ) : plan.data ? (
        <Fates items={plan.data.items} drop={drop} onChange={setDrop} />
      ) : (
        <Loading />
      )}
      <TextField
        label="Reason"
        hint="It goes in the public report."
        value={reason}
        onChange={setReason}
        error={error}
      />
      <Checkbox
        label="Draw new dice"
        hint="Otherwise the same dice come up again. Everyone is told which."
        checked={reroll}
        onChange={setReroll}
      />
      <SubmitRow
        action="Roll back"
        justify="end"
        variant="danger"
        busy={busy}
        disabled={basis === undefined}
        onCancel={onClose}
      />
    </Dialog>
  );
}

function Fates(props: { items: RollbackItem[]; drop: number[]; onChange(drop: number[]): void }): ReactNode {
  const { items, drop, onChange } = props;
  const optional = items.filter((item) => item.optional && item.obstacle === null);
  const going = items.filter((item) => !optional.includes(item));
  return (
    <>
      <Listed title="This will be taken back" items={going.filter(({ fate }) => fate === 'dropped')} />
      <Listed title="These go back to their players as text" items={going.filter(({ fate }) => fate === 'returned')} />
      {optional.length > 0 && (
        <Stack gap={1}>
          <h3>This will be kept, unless you untick it</h3>
          {optional.map(({ entry, text }) => (
            <Checkbox
              key={entry}
              label={text}
              checked={!drop.includes(entry)}
              onChange={(keep) => onChange(keep ? drop.filter((other) => other !== entry) : [...drop, entry])}
            />
          ))}
        </Stack>
      )}
    </>
  );
}

function Listed({ title, items }: { title: string; items: RollbackItem[] }): ReactNode {
  if (items.length === 0) return null;
  return (
    <Stack gap={1}>
      <h3>{title}</h3>
      <ul className="rollback-list" aria-label={title} ref={focusableWhileScrolling}>
        {items.map(({ entry, text, obstacle }) => (
          <li key={entry}>
            {text} {obstacle && <span className="muted">It cannot be kept. {obstacle}</span>}
          </li>
        ))}
      </ul>
    </Stack>
  );
}
