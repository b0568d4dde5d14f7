import { Flag, Flame, ShieldHalf, Swords } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import {
  type Amounts,
  type Conflict,
  conflictsOf,
  countUnits,
  describeBuildings,
  findHolding,
  hasAbility,
  inPlay,
  isRaidBy,
  nameAt,
  openRole,
  playing,
  ROLES,
} from '../../../rulesets/blood-horizon/client.ts';
import { Card, Disclosure, Row, Select, Stack } from '../../kit/index.ts';
import { DeclarationOdds, FoldedOdds, FrontOdds } from '../odds/lazy.tsx';
import { useOrderList } from '../orders/list.ts';
import { AddOrder } from '../orders/order-option.tsx';
import { AmountsField } from '../parts/amounts.tsx';
import { holdingOptions } from '../parts/world.ts';
import { Council } from './council.tsx';
import { Intrigue } from './intrigue.tsx';
import { Pillage } from './pillage.tsx';
import { AllyPlanEditor, PlanEditor } from './plan-editor.tsx';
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
      {world.phase === 'orders' && <Intrigue />}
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
      ) : world.pack.settings.alliedOrders ? (
        <AllyPlanEditor front={{ conflict, role }} commander={nameAt(world, commander)} />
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

function Declarations(): ReactNode {
  const { world, warlord, planned } = useOrderList();
  const [target, setTarget] = useState('');
  const [chosen, setBand] = useState<Amounts | null>(null);
  const rivals = playing(world).filter(({ seat }) => seat !== warlord.seat);
  const held = findHolding(world, target);
  const raiders = countUnits(inPlay(planned).filter(({ type }) => hasAbility(world.pack, type, 'pillages')));
  const band = chosen ?? raiders;
  const { firstWarTurn } = world.pack.settings;
  const lead =
    world.turn < firstWarTurn
      ? `There is a truce until turn ${firstWarTurn}.`
      : 'A war is fought for a province. A raid is for loot, and names no attacker.';
  return (
    <Card title="Attack" icon={Swords} lead={lead}>
      <Select
        label="Target"
        hint={held && `${held.province.terrain}. Buildings: ${describeBuildings(held.province)}.`}
        options={holdingOptions(rivals)}
        value={target}
        onChange={setTarget}
      />
      {held && <DeclarationOdds order={{ type: 'declare war', target }} />}
      {held && (
        <AddOrder icon={Swords} order={{ type: 'declare war', defender: held.owner.seat, target }}>
          Declare war
        </AddOrder>
      )}
      {held && Object.keys(raiders).length > 0 && (
        <Stack gap={2} className="well">
          <AmountsField label="Or send a raiding party" names={Object.keys(raiders)} value={band} onChange={setBand} />
          <DeclarationOdds order={{ type: 'raid', target, units: band }} />
          <AddOrder icon={Flame} order={{ type: 'raid', target, units: band }}>
            Raid
          </AddOrder>
        </Stack>
      )}
    </Card>
  );
}
