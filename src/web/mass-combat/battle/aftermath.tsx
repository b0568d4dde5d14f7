import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BattleView } from '../../../rulesets/mass-combat/view/types.ts';
import { Blocks, Card, Grid } from '../../kit/index.ts';
import { useTopic } from '../../shell/index.ts';
import { LoyaltyCheck } from '../armies/status.tsx';
import { useWar } from '../parts/war.ts';

/** The battle may end while the page is scrolled far down, and its last button goes with it. */
function comeTo(card: HTMLElement | null): void {
  card?.focus();
}

export function Aftermath({ battle }: { battle: BattleView }): ReactNode {
  const { armies } = useWar();
  const notice = useTopic('aftermath').data?.findLast((told) =>
    told.notice.title?.startsWith(`${battle.name}:`),
  )?.notice;
  const due = armies.filter(({ id, service }) => service?.loyalty && battle.pieces.some(({ army }) => army === id));
  return (
    <Card
      title={battle.prompt}
      aria-label="Aftermath"
      icon={Trophy}
      tone="accent"
      tabIndex={-1}
      ref={comeTo}
      className="mc-aftermath"
    >
      {notice && <Blocks blocks={notice.blocks.filter(({ type }) => type === 'table')} />}
      {due.length > 0 && (
        <Grid min="22rem" gap={2}>
          {due.map((army) => (
            <LoyaltyCheck key={army.id} army={army} />
          ))}
        </Grid>
      )}
    </Card>
  );
}
