import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, type ButtonProps, toast } from '../kit/index.ts';
import { useCampaign } from './data/campaign.ts';
import { useUndo } from './data/commands.ts';

export function UndoButton(props: Omit<ButtonProps, 'onClick' | 'children'>): ReactNode {
  const { mayUndo } = useCampaign();
  const { run, busy } = useUndo();
  async function undo(): Promise<void> {
    if (await run()) toast('The last action was taken back.');
  }
  return (
    <Button icon={Undo2} disabled={!mayUndo} busy={busy} onClick={undo} {...props}>
      <span>Undo</span>
    </Button>
  );
}
