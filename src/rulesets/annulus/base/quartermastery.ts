import { refuse } from '../../../engine/refusal.ts';
import { counted } from '../../../language/text.ts';
import type { CommandOf } from '../command.ts';
import type { Resource } from '../content/values.ts';
import { asKind, baseWithId, ownersOf, ownUnit } from '../lookup.ts';
import { insist, type Play, tellOwners } from '../play.ts';
import type { Unit } from '../state.ts';
import { limit, requireFacility } from './limits.ts';
import { requireAtHome } from './postings.ts';
import { requireAlive, requireInService } from './roster.ts';

export const NO_SHARING = 'No sharing: a squad keeps its Provisions, Supplies and Mojo. Give your own instead.';

/** Without a named giver, the point comes off a character sheet that Muster does not keep. */
export function supply(play: Play, { unit, resource, giver: giverId }: CommandOf<'supply'>): void {
  const { game, actor } = play;
  const giver = giverId === undefined ? undefined : ownUnit(game, actor, giverId);
  insist(play, giver?.kind !== 'squad', NO_SHARING);
  const squad = asKind(ownUnit(game, actor, unit), 'squad');
  const base = baseWithId(game, squad.base);
  requireInService(squad);
  requireAlive(squad);
  requireFacility(play, base, 'Quartermastery');
  requireAtHome(play, squad, 'Quartermastery');
  const uses = limit(play, base, 'refills');
  insist(
    play,
    base.refills < uses,
    `Quartermastery: ${base.name} has had its ${counted(uses, 'use')}. Wait for the next session, or raise Economy.`,
  );
  if (giver) take(giver, resource, 1);
  base.refills += 1;
  squad.stock[resource] += 1;
  const payer = giver ? `${giver.name} paid the point.` : 'The giver crosses off one point.';
  const left = counted(Math.max(0, uses - base.refills), 'use');
  tellOwners(play, base.owners, `Every member of ${squad.name} gained 1 ${resource}. ${payer} ${left} left.`);
}

export function spend(play: Play, { unit: id, resource, amount }: CommandOf<'spend'>): void {
  const unit = ownUnit(play.game, play.actor, id);
  take(unit, resource, amount);
  tellOwners(
    play,
    ownersOf(play.game, unit),
    `${unit.name} spent ${amount} ${resource}, leaving ${unit.stock[resource]}.`,
  );
}

function take(unit: Unit, resource: Resource, amount: number): void {
  const held = unit.stock[resource];
  if (held < amount)
    refuse(`Resources: that takes ${amount} ${resource} from ${unit.name}, and there is only ${held}.`);
  unit.stock[resource] -= amount;
}
