import { heed, insist } from '../../../commands/play.ts';
import type { SeatId } from '../../../engine/people.ts';
import { refuse } from '../../../engine/refusal.ts';
import { counted } from '../../../language/text.ts';
import type { Design } from '../content/stat-block.ts';
import { freshSquad, restoreMembers, SQUAD_MEMBERS } from '../health.ts';
import {
  asKind,
  baseWithId,
  formOf,
  fullPools,
  headcount,
  officerOf,
  ownUnit,
  pieceOf,
  soldiersAt,
} from '../lookup.ts';
import type { AnnulusPlay } from '../play.ts';
import {
  type AnnulusState,
  type Base,
  type Creature,
  type Share,
  type Soldier,
  type SoldierKind,
  soldierKindSchema,
  type Unit,
} from '../state.ts';
import { excessOf, limitsOf } from './books.ts';

export function emptyStock(): Unit['stock'] {
  return { Provisions: 0, Supplies: 0, Mojo: 0 };
}

export function newCreature(id: string, { squad, ...block }: Design, owners: SeatId[]): Creature {
  const pools = squad ? freshSquad() : { ...block.pools };
  const creature = { id, name: block.name, owners, block, pools, stock: emptyStock(), barred: null };
  return { ...creature, kind: 'creature', ...(squad && { isSquad: true }) };
}

/** One of the actor's own soldiers, and its base. */
export function ownSoldier<Kind extends SoldierKind = SoldierKind>(
  { game, actor }: AnnulusPlay,
  id: string,
  kind?: Kind,
): [soldier: Extract<Soldier, { kind: Kind }>, base: Base] {
  const soldier = asKind(ownUnit(game, actor, id), ...(kind ? [kind] : soldierKindSchema.options));
  return [soldier as Extract<Soldier, { kind: Kind }>, baseWithId(game, soldier.base)];
}

export function requireInService(soldier: Soldier): void {
  if (soldier.mothballed) refuse(`Changing ratings: recall ${soldier.name} from mothballs first.`);
}

export function requireAlive(unit: Unit): void {
  if (headcount(unit) > 0) return;
  if (formOf(unit) === 'squad') refuse(`Wiped out: nobody is left in ${unit.name}. Restore a member first.`);
  if (unit.kind === 'officer') refuse(`Officers: ${unit.name} is dead, and must be replaced first.`);
  refuse(`Lone creatures: ${unit.name} has no Flesh left. Only the referee can set it again.`);
}

export function requireOffMap(game: AnnulusState, unit: Unit): void {
  if (pieceOf(game, unit.id)) refuse(`${unit.name} must leave the map first.`);
}

/** Ends the pairing of a squad and its officer, given either. */
export function unpair(game: AnnulusState, soldier: Soldier): void {
  const officer = soldier.kind === 'officer' ? soldier : officerOf(game, soldier);
  if (officer) officer.squad = null;
}

export function withOfficer<Leader extends Unit>(game: AnnulusState, unit: Leader): (Leader | Soldier)[] {
  const officer = unit.kind === 'squad' ? officerOf(game, unit) : undefined;
  return officer ? [unit, officer] : [unit];
}

export function requireFitToServe(play: AnnulusPlay, unit: Unit): void {
  requireAlive(unit);
  heed(play, objectToBarred(unit));
  if (unit.kind === 'creature') return;
  requireInService(unit);
  const base = baseWithId(play.game, unit.base);
  const excess = excessOf(play.game, base, unit.kind);
  insist(play, excess === 0, `Changing ratings: ${base.name} must first mothball ${counted(excess, unit.kind)}.`);
}

export function objectToBarred({ name, barred }: Pick<Unit, 'name' | 'barred'>): string | null {
  return barred === null ? null : `Barred: the referee has barred ${name} (${barred}), and must lift that first.`;
}

export function lossesOf(soldier: Pick<Soldier, 'kind' | 'pools'>): number {
  return (soldier.kind === 'squad' ? SQUAD_MEMBERS : 1) - headcount(soldier);
}

/** The level is left alone, so replacements keep it. */
export function refill(game: AnnulusState, soldier: Soldier, members: number): void {
  soldier.pools = soldier.kind === 'squad' ? restoreMembers(soldier.pools, members) : fullPools(game, soldier);
}

/** Who would be replaced if a session started now: the owner's plan first, and then the weakest. */
export function reservesDue(game: AnnulusState, base: Base): Share[] {
  if (!base.facilities.includes('Reserves')) return [];
  return [
    ...shareOut(game, base, 'squad', limitsOf(base, game.pack.settings).reserves.value),
    ...shareOut(game, base, 'officer', base.facilities.includes('Lieutenants') ? 1 : 0),
  ];
}

function shareOut(game: AnnulusState, base: Base, kind: SoldierKind, allowance: number): Share[] {
  const waiting = soldiersAt(game, base, kind)
    .filter(({ mothballed }) => !mothballed)
    .sort((a, b) => headcount(a) - headcount(b));
  const claims = [...base.reserves, ...waiting.map(({ id }) => ({ unit: id, members: allowance }))];
  const given = new Map<string, number>();
  let left = allowance;
  for (const { unit, members } of claims) {
    const soldier = waiting.find(({ id }) => id === unit);
    const already = given.get(unit) ?? 0;
    const share = soldier ? Math.min(members, left, lossesOf(soldier) - already) : 0;
    if (share > 0) given.set(unit, already + share);
    left -= share;
  }
  return [...given].map(([unit, members]) => ({ unit, members }));
}
