import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, type ButtonProps, confirm, toast } from '../kit/index.ts';
import { useCampaign } from './data/campaign.ts';
import { useUndo } from './data/commands.ts';

interface UndoButtonProps extends Omit<ButtonProps, 'onClick' | 'children'> {
  /** Says what would be taken back, and asks first. */
  warning?: string;
}

export function UndoButton({ warning, ...rest }: UndoButtonProps): ReactNode {
  const { mayUndo } = useCampaign();
  const { run, busy } = useUndo();

  async function undo(): Promise<void> {
    if (warning && !(await confirm({ title: 'Undo the last action?', message: warning, action: 'Undo it' }))) return;
    if (await run()) toast('The last action was taken back.');
  }

  return (
    <Button icon={Undo2} disabled={!mayUndo} busy={busy} onClick={undo} {...rest}>
      <span>Undo</span>
    </Button>
  );
}
