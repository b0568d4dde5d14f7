import type { Actor, SeatId, Viewer } from '../../engine/people.ts';
import { refuse } from '../../engine/refusal.ts';
import { looseSpelling } from '../../language/names.ts';
import type { StatBlock } from './content/stat-block.ts';
import { membersOf } from './health.ts';
import type {
  Base,
  Campaign,
  Fight,
  Officer,
  Piece,
  Player,
  Soldier,
  SoldierKind,
  SoldierType,
  Squad,
  Unit,
} from './state.ts';

const KIND_NAMES = { squad: 'a squad', officer: 'an officer', creature: 'a lone creature' } as const;

// What does not exist and what is someone else's get the same answer, so that asking reveals nothing.
function missing(thing: string): never {
  return refuse(`You command no such ${thing}.`);
}

export function commands(viewer: Viewer, owners: readonly SeatId[]): boolean {
  return viewer.role === 'referee' || (viewer.role === 'player' && owners.includes(viewer.seat));
}

export function playerAt(game: Campaign, seat: SeatId): Player {
  return game.players.find((player) => player.seat === seat) ?? refuse(`Nobody sits at seat ${seat}.`);
}

export function playerName({ seat, name }: Player): string {
  return name ?? `Seat ${seat}`;
}

export function baseWithId(game: Campaign, id: string): Base {
  return game.bases.find((base) => base.id === id) ?? missing('base');
}

function typeWithId(game: Campaign, id: string): SoldierType {
  return game.types.find((type) => type.id === id) ?? missing('type');
}

export function unitWithId(game: Campaign, id: string): Unit {
  return game.units.find((unit) => unit.id === id) ?? missing('unit');
}

export function ownBase(game: Campaign, actor: Actor, id: string): Base {
  const base = baseWithId(game, id);
  return commands(actor, base.owners) ? base : missing('base');
}

export function ownType(game: Campaign, actor: Actor, id: string): SoldierType {
  const type = typeWithId(game, id);
  return commands(actor, baseWithId(game, type.base).owners) ? type : missing('type');
}

export function ownUnit(game: Campaign, actor: Actor, id: string): Unit {
  const unit = unitWithId(game, id);
  return commands(actor, ownersOf(game, unit)) ? unit : missing('unit');
}

export function asKind<Kind extends Unit['kind']>(unit: Unit, ...kinds: Kind[]): Extract<Unit, { kind: Kind }> {
  if ((kinds as string[]).includes(unit.kind)) return unit as Extract<Unit, { kind: Kind }>;
  return refuse(`That takes ${kinds.map((kind) => KIND_NAMES[kind]).join(' or ')}, and ${unit.name} is not one.`);
}

export function ownersOf(game: Campaign, unit: Unit): SeatId[] {
  return unit.kind === 'creature' ? unit.owners : baseWithId(game, unit.base).owners;
}

export function blockOf(game: Campaign, unit: Unit): StatBlock {
  return unit.kind === 'creature' ? unit.block : typeWithId(game, unit.type).block;
}

export function soldiersAt(game: Campaign, base: Base, kind?: SoldierKind): Soldier[] {
  return game.units.filter(
    (unit): unit is Soldier => unit.kind !== 'creature' && unit.base === base.id && unit.kind === (kind ?? unit.kind),
  );
}

export function soldiersOfType(game: Campaign, type: SoldierType): Soldier[] {
  return game.units.filter((unit): unit is Soldier => unit.kind !== 'creature' && unit.type === type.id);
}

export function typesAt(game: Campaign, base: Base, kind?: SoldierKind): SoldierType[] {
  return game.types.filter((type) => type.base === base.id && type.kind === (kind ?? type.kind));
}

export function officerOf(game: Campaign, squad: Squad): Officer | undefined {
  return game.units.find((unit): unit is Officer => unit.kind === 'officer' && unit.squad === squad.id);
}

/** Living members: up to ten for a squad, and one for anyone else. */
export function headcount({ kind, pools }: Pick<Unit, 'kind' | 'pools'>): number {
  return kind === 'squad' ? membersOf(pools) : Math.min(1, pools.flesh);
}

export function currentFight(game: Campaign): Fight {
  return game.fight ?? refuse('No fight is under way. The referee starts one.');
}

export function pieceOf(game: Campaign, id: string): Piece | undefined {
  return game.fight?.pieces.find((piece) => piece.unit === id);
}

export function isSameName(one: string, other: string): boolean {
  return looseSpelling(one) === looseSpelling(other);
}

/** Names that a typed command could not tell apart count as the same. */
export function requireNewName(name: string, taken: readonly string[]): void {
  const clash = taken.find((other) => isSameName(name, other));
  if (clash !== undefined) refuse(`The name ${clash} is taken. Choose another.`);
}
