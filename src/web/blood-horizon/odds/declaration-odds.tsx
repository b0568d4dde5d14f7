import type { ReactNode } from 'react';
import { attempt, Refusal } from '../../../engine/refusal.ts';
import {
  copyOf,
  featuresAt,
  hasBattlefields,
  holding,
  launchRaid,
  newConflict,
  type OrderOf,
  warAt,
  warlordAt,
} from '../../../rulesets/blood-horizon/client.ts';
import { useOrderList } from '../orders/list.ts';
import BattleOdds from './battle-odds.tsx';
import FrontOdds from './front-odds.tsx';

/** The odds of an attack that is not ordered yet. Once it is, they are on its own card. */
export default function DeclarationOdds({ order }: { order: OrderOf<'declare war' | 'raid'> }): ReactNode {
  const {
    rehearsal,
    warlord: { seat },
  } = useOrderList();
  const { target } = order;
  const { owner, province } = holding(rehearsal.after, target);
  if (order.type === 'declare war') {
    const war = newConflict(rehearsal.after, 'war', target, seat, owner.seat);
    if (warAt(rehearsal.after, target) || owner.seat === seat) return null;
    const isUntold = hasBattlefields(rehearsal.after.pack) && featuresAt(rehearsal.after, target).length === 0;
    return (
      <>
        <FrontOdds conflict={war} />
        {isUntold && (
          <p className="small muted">These odds leave out the ground and weather, which are not yet known.</p>
        )}
      </>
    );
  }

  const world = copyOf(rehearsal.after);
  const raider = warlordAt(world, seat);
  const raid = attempt(() => launchRaid(world, raider, order)) instanceof Refusal ? undefined : world.conflicts.at(-1);
  if (!raid) return null;
  const isUnmarked = raider.pillageTargets.length === 0;
  if (isUnmarked) {
    const band = raider.units.filter(({ duty }) => duty?.kind === 'raid' && duty.at === target);
    const working = province.buildings.filter(({ pillagedOn }) => pillagedOn === null).slice(0, band.length);
    raider.pillageTargets = working.map(({ type }) => ({ building: type, province: target }));
  }
  return (
    <BattleOdds world={world} conflict={raid}>
      {() => isUnmarked && <p className="small muted">There is loot only if you go on to mark those buildings.</p>}
    </BattleOdds>
  );
}
