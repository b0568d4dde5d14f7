import { RotateCcw, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Stage } from '../../../engine/ruleset.ts';
import { Callout, Disclosure, IconButton, Verbatim } from '../../kit/index.ts';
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

/** Orders that a rollback or an undo took back stay at hand until their turn has been played, or they are dismissed. */
export function ReturnedOrders(): ReactNode {
  const { stage } = useCampaign();
  const returned = useTopic('returned orders').data ?? [];
  const [dismissed, setDismissed] = useKept<number[]>('returned orders seen', []);
  return [...returned.entries()].map(([place, { notice }]) => {
    const { number } = notice.data as Stage;
    if (dismissed.includes(place) || number < stage.number || number > stage.number + 1) return null;
    const text = notice.blocks.flatMap((block) => (block.type === 'orders' ? block.lines : [])).join('\n');
    const dismiss = (
      <IconButton size="small" icon={X} label="Dismiss" onClick={() => setDismissed([...dismissed, place])} />
    );
    return (
      <Callout key={place} tone="info" icon={RotateCcw} actions={dismiss}>
        <Disclosure summary={`${notice.title} are no longer filed`}>
          <Verbatim text={text} />
        </Disclosure>
      </Callout>
    );
  });
}
