import { type ReactNode, useState } from 'react';
import type { Rollback } from '../../../campaign/requests.ts';
import { Button, Checkbox, Dialog, Form, Row, Select, TextField, toast } from '../../kit/index.ts';
import { useWrite } from '../data/action.ts';
import { write } from '../data/api.ts';
import { asked, useCampaign } from '../data/campaign.ts';
import { useReports } from '../data/reading.ts';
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
      <p>This takes back entry {sequence}, and every action after it.</p>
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
  const { run, busy, error } = useWrite(
    (campaign) =>
      write('POST /api/campaigns/:id/rollback', {
        ...asked(campaign),
        body: { to, reason, reroll, step: campaign.stepToken },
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
    <Dialog title="Roll back" onClose={onClose}>
      <Form onSubmit={rollBack}>
        {children}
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
        <Row justify="end">
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="danger" busy={busy}>
            Roll back
          </Button>
        </Row>
      </Form>
    </Dialog>
  );
}
