import type { Actor, SeatId, Viewer } from '../../engine/people.ts';
import { refuse } from '../../engine/refusal.ts';
import { withBonus } from '../../language/dice.ts';
import type { Design, Leadership, StatBlock } from './content/stat-block.ts';
import { isSameName, type Pools } from './content/values.ts';
import { freshSquad, membersOf } from './health.ts';
import type {
  AnnulusState,
  Base,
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

export function mayCommand(viewer: Viewer, owners: readonly SeatId[]): boolean {
  return viewer.role === 'referee' || (viewer.role === 'player' && owners.includes(viewer.seat));
}

export function playerAt(game: AnnulusState, seat: SeatId): Player {
  return game.players.find((player) => player.seat === seat) ?? refuse(`Nobody sits at seat ${seat}.`);
}

export function playerName({ seat, name }: Player): string {
  return name ?? `Seat ${seat}`;
}

export function baseWithId(game: AnnulusState, id: string): Base {
  return game.bases.find((base) => base.id === id) ?? missing('base');
}

function typeWithId(game: AnnulusState, id: string): SoldierType {
  return game.types.find((type) => type.id === id) ?? missing('type');
}

export function unitWithId(game: AnnulusState, id: string): Unit {
  return game.units.find((unit) => unit.id === id) ?? missing('unit');
}

export function ownBase(game: AnnulusState, actor: Actor, id: string): Base {
  const base = baseWithId(game, id);
  return mayCommand(actor, base.owners) ? base : missing('base');
}

export function ownType(game: AnnulusState, actor: Actor, id: string): [type: SoldierType, base: Base] {
  const type = typeWithId(game, id);
  const base = baseWithId(game, type.base);
  return mayCommand(actor, base.owners) ? [type, base] : missing('type');
}

export function ownUnit(game: AnnulusState, actor: Actor, id: string): Unit {
  const unit = unitWithId(game, id);
  return mayCommand(actor, ownersOf(game, unit)) ? unit : missing('unit');
}

export function asKind<Kind extends Unit['kind']>(unit: Unit, ...kinds: Kind[]): Extract<Unit, { kind: Kind }> {
  if ((kinds as string[]).includes(unit.kind)) return unit as Extract<Unit, { kind: Kind }>;
  return refuse(`That takes ${kinds.map((kind) => KIND_NAMES[kind]).join(' or ')}, and ${unit.name} is not one.`);
}

export function ownersOf(game: AnnulusState, unit: Unit): SeatId[] {
  return unit.kind === 'creature' ? unit.owners : baseWithId(game, unit.base).owners;
}

export function blockOf(game: AnnulusState, unit: Unit): StatBlock {
  return unit.kind === 'creature' ? unit.block : typeWithId(game, unit.type).block;
}

export function soldiersAt(game: AnnulusState, base: Base, kind?: SoldierKind): Soldier[] {
  return game.units.filter(
    (unit): unit is Soldier => unit.kind !== 'creature' && unit.base === base.id && unit.kind === (kind ?? unit.kind),
  );
}

export function soldiersOfType(game: AnnulusState, type: SoldierType): Soldier[] {
  return game.units.filter((unit): unit is Soldier => unit.kind !== 'creature' && unit.type === type.id);
}

export function typesAt(game: AnnulusState, base: Base, kind?: SoldierKind): SoldierType[] {
  return game.types.filter((type) => type.base === base.id && type.kind === (kind ?? type.kind));
}

export function officerOf(game: AnnulusState, squad: Squad): Officer | undefined {
  return game.units.find((unit): unit is Officer => unit.kind === 'officer' && unit.squad === squad.id);
}

/** What it fights as. A squad that has no base is kept among the creatures. */
export function formOf(unit: Pick<Unit, 'kind'> & { isSquad?: true | undefined }): Unit['kind'] {
  return unit.isSquad ? 'squad' : unit.kind;
}

/** A unit at its present level, as the library keeps it. What only a base's soldiers have is left behind. */
export function designOf(unit: Unit, profile: StatBlock): Design {
  return { ...profile, name: unit.name, leads: null, track: [], squad: formOf(unit) === 'squad' };
}

/** Living members: up to ten for a squad, and one for anyone else. */
export function headcount(unit: Pick<Unit, 'kind' | 'pools'>): number {
  return formOf(unit) === 'squad' ? membersOf(unit.pools) : Math.min(1, unit.pools.flesh);
}

export function currentFight(game: AnnulusState): Fight {
  return game.fight ?? refuse('No fight is under way. The referee starts one.');
}

export function pieceOf(game: AnnulusState, id: string): Piece | undefined {
  return game.fight?.pieces.find((piece) => piece.unit === id);
}

export function requirePiece(game: AnnulusState, unit: Unit): Piece {
  return pieceOf(game, unit.id) ?? refuse(`${unit.name} must be placed on the map first.`);
}

/** A unit's stat block with every step of its track that it has reached, and what its officer gives it. */
export function profileOf(game: AnnulusState, unit: Unit): StatBlock {
  const block = blockOf(game, unit);
  const veteranLevels = unit.kind === 'creature' ? 0 : unit.level - game.pack.settings.soldierLevel;
  const own = veteranLevels > 0 ? advance(block, veteranLevels) : block;
  const officer = unit.kind === 'squad' ? officerOf(game, unit) : undefined;
  const leads = officer && blockOf(game, officer).leads;
  return leads ? improved(own, [leads]) : own;
}

/** A unit's pools when it is whole and unhurt. */
export function fullPools(game: AnnulusState, unit: Unit): Pools {
  return formOf(unit) === 'squad' ? freshSquad() : { ...blockOf(game, unit).pools };
}

function advance(block: StatBlock, levels: number): StatBlock {
  const steps = block.track.slice(0, levels);
  const archetypes = [...block.archetypes, ...steps.map(({ archetype }) => ({ name: archetype, levels: 1 }))];
  return { ...improved(block, steps), archetypes: sumByName(archetypes, 'levels') };
}

function improved(block: StatBlock, steps: Leadership[]): StatBlock {
  const gain = (figure: 'armour' | 'damage' | 'toHit'): number => steps.reduce((sum, step) => sum + step[figure], 0);
  return {
    ...block,
    abilities: [...block.abilities, ...steps.flatMap((step) => step.abilities)],
    ratings: sumByName([...block.ratings, ...steps.flatMap((step) => step.ratings)], 'value'),
    armour: block.armour + gain('armour'),
    attacks: block.attacks.map((attack) => ({
      ...attack,
      damage: withBonus(attack.damage, gain('damage')),
      toHit: attack.toHit && { ...attack.toHit, roll: withBonus(attack.toHit.roll, gain('toHit')) },
    })),
  };
}

export function sumByName<Key extends string, Item extends { name: string } & Record<Key, number>>(
  entries: readonly Item[],
  key: Key,
): Item[] {
  const alike = (entry: Item): Item[] => entries.filter(({ name }) => isSameName(name, entry.name));
  return entries
    .filter((entry) => alike(entry)[0] === entry)
    .map((entry) => ({ ...entry, [key]: alike(entry).reduce((sum, each) => sum + each[key], 0) }));
}
