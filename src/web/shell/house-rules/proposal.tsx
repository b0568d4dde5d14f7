import { type ReactNode, useState } from 'react';
import type { PackSource } from '../../../campaign/requests.ts';
import type { Notice } from '../../../engine/notice.ts';
import { Button, Dialog, FieldError, Row, toast } from '../../kit/index.ts';
import { useAction, useWrite } from '../data/action.ts';
import { call, write } from '../data/api.ts';
import { asked, useCampaign } from '../data/campaign.ts';
import { Notices } from '../notices.tsx';

export interface Proposal {
  /** Shows what the change would do. Nothing changes unless the referee then applies it. */
  propose(source: PackSource): void;
  busy: boolean;
  /** Why it was refused. */
  error: string | null;
  dialog: ReactNode;
}

interface Previewed {
  source: PackSource;
  notices: Notice[];
}

export function useProposal(onApplied?: () => void): Proposal {
  const campaign = useCampaign();
  const [previewed, setPreviewed] = useState<Previewed | null>(null);
  const { run, busy, error } = useAction(
    async (source: PackSource) => {
      const notices = await call('POST /api/campaigns/:id/house-rules/preview', { ...asked(campaign), body: source });
      setPreviewed({ source, notices });
    },
    { inline: true },
  );
  function close(isApplied: boolean): void {
    setPreviewed(null);
    if (isApplied) onApplied?.();
  }
  return { propose: run, busy, error, dialog: previewed && <PreviewDialog {...previewed} onClose={close} /> };
}

function PreviewDialog({ source, notices, onClose }: Previewed & { onClose(isApplied: boolean): void }): ReactNode {
  // The step is the one previewed, so a turn published meanwhile is not changed unseen.
  const [step] = useState(useCampaign().stepToken);
  const apply = useWrite(
    (campaign) => write('POST /api/campaigns/:id/house-rules', { ...asked(campaign), body: { ...source, step } }),
    { inline: true },
  );
  async function confirm(): Promise<void> {
    if (!(await apply.run())) return;
    toast('The house rules are saved.');
    onClose(true);
  }
  return (
    <Dialog title="What this would do" wide onClose={() => onClose(false)}>
      <Notices notices={notices} />
      <FieldError error={apply.error} />
      <Row justify="end">
        <Button onClick={() => onClose(false)}>Back</Button>
        <Button variant="primary" busy={apply.busy} onClick={confirm}>
          Apply
        </Button>
      </Row>
    </Dialog>
  );
}
