import { refuse } from '../../../engine/refusal.ts';
import { counted, joinWords } from '../../../language/text.ts';
import type { CommandOf } from '../command.ts';
import { MAX_NAME_LENGTH } from '../content/values.ts';
import { freshSquad } from '../health.ts';
import {
  asKind,
  baseWithId,
  headcount,
  isSameName,
  officerOf,
  ownType,
  ownUnit,
  pieceOf,
  requireNewName,
  soldiersAt,
} from '../lookup.ts';
import { insist, type Play, tellOwners } from '../play.ts';
import type { Base, Campaign, Soldier, SoldierKind, SoldierType, Unit } from '../state.ts';
import { limitsOf, PLACES, PROVIDERS, requireFacility } from './limits.ts';

function places(game: Campaign, base: Base, kind: SoldierKind): number {
  return limitsOf(base, game.pack.settings)[PLACES[kind]].value;
}

function serving(game: Campaign, base: Base, kind: SoldierKind): number {
  return soldiersAt(game, base, kind).filter(({ mothballed }) => !mothballed).length;
}

/** The dead and the mothballed keep their places, or raising would be a free way to replace them. */
export function vacanciesOf(game: Campaign, base: Base, kind: SoldierKind): number {
  return Math.max(0, places(game, base, kind) - soldiersAt(game, base, kind).length);
}

export function excessOf(game: Campaign, base: Base, kind: SoldierKind): number {
  return Math.max(0, serving(game, base, kind) - places(game, base, kind));
}

export function emptyStock(): Unit['stock'] {
  return { Provisions: 0, Supplies: 0, Mojo: 0 };
}

export function ownSoldier({ game, actor }: Play, id: string): Soldier {
  return asKind(ownUnit(game, actor, id), 'squad', 'officer');
}

export function raise(play: Play, { id, count, name }: CommandOf<'raise'>): void {
  const { game } = play;
  const type = ownType(game, play.actor, id);
  const base = baseWithId(game, type.base);
  const { facility, rating } = PROVIDERS[type.kind];
  requireFacility(play, base, facility);
  const wanted = soldiersAt(game, base, type.kind).length + count;
  insist(
    play,
    count <= vacanciesOf(game, base, type.kind),
    `${facility}: ${base.name} has ${rating} ${base.ratings[rating]}, and ${counted(wanted, type.kind)} would need ${wanted}.`,
  );
  if (name !== undefined) requireNewName(name, namesAt(game, base));
  const names = Array.from({ length: count }, () => enlist(game, base, type, name ?? type.block.name).name);
  tellOwners(
    play,
    base.owners,
    `${base.name} raised ${joinWords(names)}, at level ${game.pack.settings.soldierLevel}.`,
  );
}

function enlist(game: Campaign, base: Base, type: SoldierType, name: string): Soldier {
  base.issued += 1;
  const recruit = {
    id: `${base.id}-${base.issued}`,
    name: numbered(name, namesAt(game, base)),
    base: base.id,
    type: type.id,
    level: game.pack.settings.soldierLevel,
    stock: emptyStock(),
    barred: null,
    afield: false,
    mothballed: false,
    fell: false,
  };
  const soldier: Soldier =
    type.kind === 'squad'
      ? { ...recruit, kind: 'squad', pools: freshSquad(), tested: false }
      : { ...recruit, kind: 'officer', pools: { ...type.block.pools }, squad: null };
  game.units.push(soldier);
  return soldier;
}

function namesAt(game: Campaign, base: Base, except?: Soldier): string[] {
  return soldiersAt(game, base).flatMap(({ id, name }) => (id === except?.id ? [] : [name]));
}

/** "Axemen", then "Axemen 2". */
function numbered(name: string, taken: readonly string[], number: number = 1): string {
  const suffix = number === 1 ? '' : ` ${number}`;
  const candidate = name.slice(0, MAX_NAME_LENGTH - suffix.length) + suffix;
  const clash = taken.includes(candidate) || taken.some((other) => isSameName(candidate, other));
  return clash ? numbered(name, taken, number + 1) : candidate;
}

export function rename(play: Play, { unit, name }: CommandOf<'rename'>): void {
  const soldier = ownSoldier(play, unit);
  const base = baseWithId(play.game, soldier.base);
  requireNewName(name, namesAt(play.game, base, soldier));
  tellOwners(play, base.owners, `${soldier.name} became ${name}.`);
  soldier.name = name;
}

export function mothball(play: Play, { unit }: CommandOf<'mothball'>): void {
  const { game } = play;
  const soldier = ownSoldier(play, unit);
  const base = baseWithId(game, soldier.base);
  if (soldier.mothballed) refuse(`${soldier.name} cannot be mothballed twice.`);
  requireOffMap(game, soldier);
  insist(
    play,
    excessOf(game, base, soldier.kind) > 0,
    `Changing ratings: only an excess is mothballed, and ${base.name} supports every ${soldier.kind} that it has.`,
  );
  part(game, soldier);
  soldier.mothballed = true;
  soldier.afield = false;
  tellOwners(play, base.owners, `${soldier.name} went into mothballs, keeping level ${soldier.level}.`);
}

export function recall(play: Play, { unit }: CommandOf<'recall'>): void {
  const { game } = play;
  const soldier = ownSoldier(play, unit);
  const base = baseWithId(game, soldier.base);
  if (!soldier.mothballed) refuse(`Only the mothballed can be recalled, and ${soldier.name} never left.`);
  const wanted = serving(game, base, soldier.kind) + 1;
  const { facility, rating } = PROVIDERS[soldier.kind];
  insist(
    play,
    wanted <= places(game, base, soldier.kind),
    `Changing ratings: ${base.name} needs ${facility} and ${rating} ${wanted} to recall ${soldier.name}.`,
  );
  soldier.mothballed = false;
  tellOwners(play, base.owners, `${soldier.name} returned to service.`);
}

export function requireInService(soldier: Soldier): void {
  if (soldier.mothballed) refuse(`Changing ratings: recall ${soldier.name} from mothballs first.`);
}

export function requireAlive(unit: Unit): void {
  if (headcount(unit) > 0) return;
  if (unit.kind === 'squad') refuse(`Wiped out: nobody is left in ${unit.name}. Restore a member first.`);
  if (unit.kind === 'officer') refuse(`Officers: ${unit.name} is dead, and must be replaced first.`);
  refuse(`Lone creatures: ${unit.name} has no Flesh left. Only the referee can set it again.`);
}

export function requireOffMap(game: Campaign, unit: Unit): void {
  if (pieceOf(game, unit.id)) refuse(`${unit.name} must leave the map first.`);
}

/** Ends the pairing of a squad and its officer, given either. */
export function part(game: Campaign, soldier: Soldier): void {
  const officer = soldier.kind === 'officer' ? soldier : officerOf(game, soldier);
  if (officer) officer.squad = null;
}
