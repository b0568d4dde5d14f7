import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, type ButtonProps, confirm, Stack, toast } from '../kit/index.ts';
import { useWrite } from './data/action.ts';
import { write } from './data/api.ts';
import { asked, useCampaign } from './data/campaign.ts';
import { useAnswer } from './data/reading.ts';

/** It takes back the action that it names, and asks first if that is someone else's or a published turn. */
export function UndoButton(props: Omit<ButtonProps, 'onClick' | 'children'>): ReactNode {
  const { id, who, mayUndo, seats, sealed } = useCampaign();
  // Only a referee's browser is sent the seats, and a referee who views as a player still undoes as the referee.
  const undoer = { id, who: seats ? 'referee' : who };
  const { data } = useAnswer('GET /api/campaigns/:id/undo', { query: { as: undoer.who } });
  const next = mayUndo ? data?.next : null;
  const { run, busy } = useWrite(({ stepToken }, entry: number | undefined) =>
    write('POST /api/campaigns/:id/undo', { ...asked(undoer), body: { step: stepToken, entry } }),
  );

  async function undo(): Promise<void> {
    if (!next) return;
    const message = (
      <Stack gap={2}>
        <p>{next.text}</p>
        {next.warning && <strong>{next.warning}</strong>}
      </Stack>
    );
    const mustAsk = sealed || next.warning !== null;
    if (mustAsk && !(await confirm({ title: 'Undo the last action?', message, action: 'Undo it' }))) return;
    const receipt = await run(next.entry ?? undefined);
    if (receipt) toast(`Taken back: ${receipt.undone}`);
  }

  return (
    <Button icon={Undo2} title={next?.text} disabled={!next} busy={busy} onClick={undo} {...props}>
      <span>Undo</span>
    </Button>
  );
}
