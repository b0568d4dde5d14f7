import { RotateCcw, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Callout, IconButton } from '../../kit/index.ts';
import { useCampaign, useKept } from '../data/campaign.ts';
import { useTopic } from '../data/reading.ts';

/** A player whose game has gone back is told why on every screen, until they dismiss it or the game moves on. */
export function RollbackNote(): ReactNode {
  const { viewer } = useCampaign();
  const rollbacks = useTopic('rollback').data ?? [];
  const [dismissed, setDismissed] = useKept('rollbacks seen', 0);
  const last = rollbacks.at(-1);
  if (viewer.role === 'referee' || last?.report.publishedAt !== null || rollbacks.length <= dismissed) return null;
  const dismiss = <IconButton size="small" icon={X} label="Dismiss" onClick={() => setDismissed(rollbacks.length)} />;
  return (
    <Callout tone="warn" icon={RotateCcw} actions={dismiss}>
      {last.notice.blocks.flatMap((block) => (block.type === 'line' ? [block.text] : [])).join('\n')}
    </Callout>
  );
}
