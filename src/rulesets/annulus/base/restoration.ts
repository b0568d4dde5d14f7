import { refuse } from '../../../engine/refusal.ts';
import { counted } from '../../../language/text.ts';
import type { CommandOf } from '../command.ts';
import { restoreMembers, SQUAD_MEMBERS } from '../health.ts';
import { asKind, baseWithId, headcount, ownUnit } from '../lookup.ts';
import { type Play, tellOwners } from '../play.ts';
import { fullPools } from '../profile.ts';
import type { Campaign, Soldier } from '../state.ts';
import { pay } from './ledger.ts';
import { requireFacility } from './limits.ts';
import { requireAtHome } from './postings.ts';
import { requireInService } from './roster.ts';

export function lossesOf(soldier: Pick<Soldier, 'kind' | 'pools'>): number {
  return (soldier.kind === 'squad' ? SQUAD_MEMBERS : 1) - headcount(soldier);
}

/** The level is left alone, so replacements keep it. */
export function refill(game: Campaign, soldier: Soldier, members: number): void {
  soldier.pools = soldier.kind === 'squad' ? restoreMembers(soldier.pools, members) : fullPools(game, soldier);
}

/** With no number, restores every lost member. */
export function restore(play: Play, command: CommandOf<'restore'>): void {
  const { game } = play;
  const squad = asKind(ownUnit(game, play.actor, command.unit), 'squad');
  const base = baseWithId(game, squad.base);
  const lost = lossesOf(squad);
  const members = command.members ?? lost;
  if (lost === 0) refuse(`Restoration: ${squad.name} already have all ${SQUAD_MEMBERS} members.`);
  if (members > lost) refuse(`Restoration: a squad has ${SQUAD_MEMBERS} members, so restore at most ${lost}.`);
  requireInService(squad);
  requireFacility(play, base, 'Barracks', 'Restoration');
  requireAtHome(play, squad, 'Restoration');
  const label = `Restored ${counted(members, 'member')} of ${squad.name}`;
  const paid = pay(play, base, members * game.pack.settings.restoreFee, 'Restoration', label);
  refill(game, squad, members);
  tellOwners(play, base.owners, `${label}, making ${headcount(squad)}. ${paid}`);
}

export function replace(play: Play, { unit }: CommandOf<'replace'>): void {
  const { game } = play;
  const officer = asKind(ownUnit(game, play.actor, unit), 'officer');
  const base = baseWithId(game, officer.base);
  if (lossesOf(officer) === 0) refuse(`Officers: only the dead are replaced, and ${officer.name} is alive.`);
  requireInService(officer);
  requireFacility(play, base, 'Lieutenants');
  const paid = pay(play, base, game.pack.settings.officerFee, 'Officers', `Replaced ${officer.name}`);
  refill(game, officer, 1);
  tellOwners(play, base.owners, `Replaced ${officer.name}, at level ${officer.level}. ${paid}`);
}
