import { CloudSun, Flame, Mountain, Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { capitalise, joinWords } from '../../../language/text.ts';
import {
  battleTurn,
  type Conflict,
  conflictTitle,
  describeFeature,
  featuresAt,
  isDue,
  nameAt,
  namedMembers,
  type Role,
  sideNames,
} from '../../../rulesets/blood-horizon/client.ts';
import { Badge, Card } from '../../kit/index.ts';
import { SideFaces } from '../factions/side-faces.tsx';
import { FoldedOdds } from '../odds/lazy.tsx';
import { useWorld } from '../parts/world.ts';

/** Every war and raid that is yet to be fought. */
export function Wars({ actions }: { actions?: (conflict: Conflict) => ReactNode }): ReactNode {
  const world = useWorld();
  return [...world.conflicts.entries()].map(([place, conflict]) => (
    <ConflictCard key={place} conflict={conflict}>
      <FoldedOdds world={world} conflict={conflict} />
      {actions?.(conflict)}
    </ConflictCard>
  ));
}

export function ConflictCard({ conflict, children }: { conflict: Conflict; children?: ReactNode }): ReactNode {
  const world = useWorld();
  const when = isDue(world, conflict) ? (
    <Badge tone="bad">Battle this turn</Badge>
  ) : (
    <Badge tone="warn">Battle on turn {battleTurn(conflict)}</Badge>
  );
  const side = (role: Role): ReactNode => {
    const { commander, leader } = conflict[role];
    // A raid's leader is known only to themselves and to the referee.
    const raider =
      conflict.kind === 'raid' && role === 'attacker' && world.warlords.find(({ seat }) => seat === leader);
    return (
      <div data-role={role}>
        <p className="eyebrow">{role}s</p>
        <SideFaces seats={namedMembers(conflict, role)}>
          <p className="display">{joinWords(sideNames(world, conflict, role))}</p>
        </SideFaces>
        {raider && <p className="small muted">In secret, {raider.name}</p>}
        {commander && <p className="small muted">{nameAt(world, commander)} commands</p>}
      </div>
    );
  };
  return (
    <Card
      title={capitalise(conflictTitle(conflict))}
      icon={conflict.kind === 'war' ? Swords : Flame}
      tone="bad"
      actions={when}
    >
      <div className="bh-versus">
        {side('attacker')}
        <span className="muted small">against</span>
        {side('defender')}
      </div>
      {featuresAt(world, conflict.target).map((feature, place) => (
        <p key={feature.name} className="bh-feature">
          {place === 0 ? <Mountain /> : <CloudSun />} {describeFeature(feature)}
        </p>
      ))}
      {children}
    </Card>
  );
}
