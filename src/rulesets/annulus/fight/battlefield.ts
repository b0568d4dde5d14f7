import type { SeatId } from '../../../engine/people.ts';
import { refuse } from '../../../engine/refusal.ts';
import { lacksCrew } from '../base/loads.ts';
import type { Reading, Rounding } from '../content/pack.ts';
import { type Attack, bulkOf } from '../content/stat-block.ts';
import type { Pools } from '../content/values.ts';
import { baseWithId, currentFight, formOf, fullPools, headcount, ownersOf, profileOf, unitWithId } from '../lookup.ts';
import { distance, type Hex, type MapSize } from '../scale/hex.ts';
import type { Depth } from '../scale/ladder.ts';
import { spaceOf } from '../scale/space.ts';
import type { AnnulusState, Engagement, Fight, Piece, Unit } from '../state.ts';

/** All that the rules of a fight need to know about one piece. */
export interface Combatant {
  id: string;
  name: string;
  kind: Unit['kind'];
  /** The name of its base, or of the base that its players run. */
  side: string;
  /** Those who run it. With none, it is the referee's. */
  players: SeatId[];
  /** Only they and the referee see it. */
  hidden: boolean;
  /** Whose ground and engagements are its own: an embedded officer's squad, or else itself. */
  bearer: string;
  hex: Hex;
  /** Its size, or its mount's. */
  size: number;
  /** Rings of hexes around its own, and the twentieths that it takes of each. */
  radius: number;
  share: number;
  pools: Pools;
  fullPools: Pools;
  members: number;
  armour: number;
  attacks: Attack[];
  actionsLeft: number;
  done: boolean;
  impairments: number;
  progress: Piece['progress'];
  barred: string | null;
  /** It is a vehicle, and nobody is at hand to work it. */
  uncrewed: boolean;
}

/** A fight as flat data. The rules and the screens' previews both read this, so they cannot disagree. */
export interface Battlefield<Fighter extends Combatant = Combatant> extends MapSize {
  blocked: Hex[];
  fog: Hex[];
  wallsStopShots: boolean;
  /** Every piece on the side of the one whose turn it is may act. */
  bySides: boolean;
  round: number;
  /** Whose turn it is. */
  acting: string | null;
  /** In turn order. */
  combatants: Fighter[];
  engagements: Engagement[];
  reading: Reading;
  rounding: Rounding;
}

export function battlefieldOf(game: AnnulusState): Battlefield {
  const fight = currentFight(game);
  const units = new Map(game.units.map((unit) => [unit.id, unit]));
  return {
    columns: fight.columns,
    rows: fight.rows,
    blocked: [...fight.blocked],
    fog: fight.scenery.fog,
    wallsStopShots: game.pack.settings.wallsStopShots,
    bySides: fight.bySides,
    round: fight.round,
    acting: pieceToAct(fight)?.unit ?? null,
    combatants: fight.pieces.map((piece) =>
      combatantOf(game, units.get(piece.unit) ?? unitWithId(game, piece.unit), piece),
    ),
    engagements: fight.engagements,
    reading: game.pack.settings.stackedHealth,
    rounding: game.pack.settings.offLadder,
  };
}

export function combatantOf(game: AnnulusState, unit: Unit, piece: Piece): Combatant {
  const profile = profileOf(game, unit);
  const size = bulkOf(profile);
  const squad = unit.kind === 'officer' ? unit.squad : null;
  const { share, radius } = squad === null ? spaceOf(size, formOf(unit) === 'squad') : { share: 0, radius: 0 };
  return {
    id: unit.id,
    name: unit.name,
    kind: formOf(unit),
    side: sideOf(game, unit),
    players: ownersOf(game, unit),
    hidden: piece.hidden !== undefined,
    bearer: squad ?? unit.id,
    hex: piece.hex,
    size,
    radius,
    share,
    pools: { ...unit.pools },
    fullPools: fullPools(game, unit),
    members: headcount(unit),
    armour: profile.armour,
    attacks: profile.attacks,
    actionsLeft: Math.max(0, game.pack.settings.actionsPerRound - piece.actionsTaken),
    done: piece.done,
    impairments: piece.impairments,
    progress: piece.progress,
    barred: unit.barred,
    uncrewed: unit.kind === 'creature' && lacksCrew(game, unit),
  };
}

export const REFEREES_SIDE = 'Creatures';
const BASELESS_SIDE = 'Adventurers';

/** The side that an ally from the library joins: that of the players in sight, or else of their first base. */
export function partySide(game: AnnulusState): string {
  const inSight = (game.fight?.pieces ?? []).filter(({ hidden }) => !hidden).map(({ unit }) => unitWithId(game, unit));
  const played = inSight.find((unit) => ownersOf(game, unit).length > 0);
  return played ? sideOf(game, played) : (game.bases.find(({ owners }) => owners.length > 0)?.name ?? BASELESS_SIDE);
}

export function sideOf(game: AnnulusState, unit: Unit): string {
  if (unit.kind !== 'creature') return baseWithId(game, unit.base).name;
  if (unit.owners.length === 0) return unit.side ?? REFEREES_SIDE;
  return game.bases.find(({ owners }) => owners.some((seat) => unit.owners.includes(seat)))?.name ?? BASELESS_SIDE;
}

export function combatant<Fighter extends Combatant>(field: Battlefield<Fighter>, id: string): Fighter {
  return field.combatants.find((each) => each.id === id) ?? refuse('That piece is not on the map.');
}

export function bearerOf(field: Battlefield, piece: Combatant): Combatant {
  return piece.bearer === piece.id ? piece : combatant(field, piece.bearer);
}

export function covers({ hex: centre, radius }: Pick<Combatant, 'hex' | 'radius'>, hex: Hex): boolean {
  return radius === 0 ? centre === hex : distance(centre, hex) <= radius;
}

/** Hexes between the nearest hexes of two pieces: 0 if they share a space, and 1 if they are adjacent. */
export function gapBetween(field: Battlefield, one: Combatant, other: Combatant): number {
  const [a, b] = [bearerOf(field, one), bearerOf(field, other)];
  return Math.max(0, distance(a.hex, b.hex) - a.radius - b.radius);
}

export function engagementOf(engagements: Engagement[], one: Combatant, other: Combatant): Engagement | undefined {
  if (one.bearer === other.bearer) return undefined;
  return engagements.find(({ pair }) => pair.includes(one.bearer) && pair.includes(other.bearer));
}

export function depthBetween(field: Battlefield, one: Combatant, other: Combatant): Depth {
  return engagementOf(field.engagements, one, other)?.depth ?? 0;
}

export function engagedWith<Fighter extends Combatant>(field: Battlefield<Fighter>, piece: Combatant): Fighter[] {
  return field.engagements
    .filter(({ pair }) => pair.includes(piece.bearer))
    .map(({ pair: [one, other] }) => combatant(field, one === piece.bearer ? other : one));
}

/** Waiting for a hidden piece would give it away, so it has a turn only while no piece at all is in sight. */
export function pieceToAct({ round, pieces }: Fight): Piece | undefined {
  if (round === 0) return undefined;
  const inSight = pieces.find(({ done, hidden }) => !done && !hidden);
  return inSight ?? (pieces.every(({ hidden }) => hidden) ? pieces.find(({ done }) => !done) : undefined);
}

/** Whether the table is waiting for this piece. */
export function isToAct(field: Battlefield, piece: Combatant): boolean {
  if (field.acting === null || field.acting === piece.id) return field.acting !== null;
  return field.bySides && !piece.done && !piece.hidden && combatant(field, field.acting).side === piece.side;
}
