import { Flag, ShieldHalf } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  type Conflict,
  conflictsOf,
  isRaidBy,
  nameAt,
  openRole,
  ROLES,
} from '../../../rulesets/blood-horizon/client.ts';
import { Card, Disclosure, Row, Stack } from '../../kit/index.ts';
import { FoldedOdds, FrontOdds } from '../odds/lazy.tsx';
import { useOrderList } from '../orders/list.ts';
import { AddOrder } from '../orders/order-option.tsx';
import { Council } from './council.tsx';
import { Declarations } from './declarations.tsx';
import { Pillage } from './pillage.tsx';
import { PlanEditor } from './plan-editor.tsx';
import { ConflictCard } from './wars.tsx';

/** It shows the wars as the player's orders would leave them, so a plan can go in with its declaration. */
export function WarTab(): ReactNode {
  const { world, warlord, rehearsal } = useOrderList();
  const { conflicts } = rehearsal.after;
  const fronts = conflictsOf(rehearsal.after, warlord.seat);
  return (
    <Stack>
      {[...conflicts.entries()].map(([place, conflict]) => (
        <ConflictCard key={place} conflict={conflict}>
          <Front conflict={conflict} />
          {fronts.includes(conflict) ? (
            <FrontOdds conflict={conflict} />
          ) : (
            <FoldedOdds world={rehearsal.after} conflict={conflict} />
          )}
        </ConflictCard>
      ))}
      {fronts.length > 0 && <Pillage />}
      {world.phase === 'orders' && <Declarations />}
      <Card title="Standing plan" icon={ShieldHalf} lead="It fills in whatever the plan for a battle leaves out.">
        <Disclosure summary="Change the standing plan">
          <PlanEditor />
        </Disclosure>
      </Card>
    </Stack>
  );
}

function Front({ conflict }: { conflict: Conflict }): ReactNode {
  const { world, warlord } = useOrderList();
  const { seat } = warlord;
  const role = isRaidBy(conflict, seat) ? 'attacker' : openRole(conflict, seat);
  if (!role) {
    const open = ROLES.filter((side) => conflict.kind === 'war' || side === 'defender');
    return (
      <Row>
        {open.map((side) => (
          <AddOrder key={side} icon={Flag} order={{ type: 'join', leader: conflict[side].leader, at: conflict.target }}>
            {`Join ${nameAt(world, conflict[side].leader)}`}
          </AddOrder>
        ))}
      </Row>
    );
  }
  const commander = conflict[role].commander ?? conflict[role].leader;
  return (
    <>
      {commander === seat ? (
        <PlanEditor front={{ conflict, role }} />
      ) : (
        <p>{nameAt(world, commander)} commands, and lines up your units too.</p>
      )}
      {!isRaidBy(conflict, seat) && (
        <Disclosure summary="Allies, timing and who fights">
          <Council front={{ conflict, role }} />
        </Disclosure>
      )}
    </>
  );
}
