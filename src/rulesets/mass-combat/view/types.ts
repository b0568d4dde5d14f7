import type { SeatId } from '../../../engine/people.ts';
import type { Total } from '../../../engine/total.ts';
import type { Prepared } from '../../../tabletop/library/prepared.ts';
import type { Scenery } from '../../../tabletop/scenery.ts';
import type { WoundWord } from '../../../tabletop/wounds.ts';
import type { Commander, Design, Training } from '../army/design.ts';
import type { Limits } from '../army/limits.ts';
import type { Sheet } from '../army/sheet.ts';
import type { UpkeepForecast } from '../colony/calendar.ts';
import type { Pack } from '../content/schema.ts';
import type { Battle, Piece } from '../state/battle.ts';
import type { EncounterField } from '../state/encounters.ts';
import type { Bearing, Place, Road } from '../state/places.ts';
import type { Square } from '../state/squares.ts';
import type { Army, BattleRecord, Colony, LedgerEntry, Petition } from '../state/war.ts';

// Each view names the stored fields that it shows, so that a field added to the state is shown to nobody by default.

export interface WarView {
  /** The viewer's seat. Null for the referee and spectators. */
  seat: SeatId | null;
  date: DateView;
  /** The campaign's tables and settings, for `buildArmy`. */
  pack: Pack;
  /** A name is null while the seat is open. */
  players: { id: SeatId; name: string | null }[];
  colonies: ColonyView[];
  /** Requests to found a colony: all for the referee, and a player's own. */
  petitions: Petition[];
  places: Place[];
  roads: Road[];
  armies: ArmyView[];
  battle: BattleView | null;
  chronicle: BattleRecord[];
  /** The library, the encounters and the waves to come. Null for all but the referee, and until there are any. */
  prepared: Prepared<Design, EncounterField> | null;
}

export interface DateView {
  /** Days that have passed. */
  elapsed: number;
  /** "Month 2, week 1, day 3" */
  text: string;
  daysToWeekEnd: number;
  daysToMonthEnd: number;
}

export interface ColonyView extends Pick<Colony, 'id' | 'name' | 'players' | 'hidden'> {
  /** Null unless the viewer runs it. */
  books: BooksView | null;
}

export interface BooksView
  extends Pick<Colony, 'alignment' | 'rulerLevel' | 'population' | 'edict' | 'income' | 'treasury'> {
  poolsTyped: boolean;
  /** `free` is the pool less each army that draws on it. */
  troops: Record<Training, { pool: Total; free: Total; levelCap: Total }>;
  /** For `buildArmy`, to judge a design as `raise` will. */
  limits: Limits;
  commanders: (Commander & { army: string | null })[];
  ledger: { opening: number; entries: LedgerEntry[] };
  arrears: number;
  forecast: UpkeepForecast;
}

export interface ArmyView
  extends Pick<Army, 'id' | 'colony' | 'player' | 'hidden' | 'status' | 'design' | 'rulings' | 'hp' | 'routed'> {
  name: string;
  portrait: string | null;
  /** Null if the viewer reads its figures. Otherwise `hp` is only the middle of the range that this word covers. */
  wounds: WoundWord | null;
  sheet: Sheet;
  /** With what arrears cost it. */
  morale: Total;
  /** On the map, in a battle that is not over. */
  deployed: boolean;
  /** Null unless the viewer runs it. */
  service: ServiceView | null;
}

export interface ServiceView extends Pick<Army, 'post' | 'place' | 'arrears' | 'lessons' | 'holdsTroops'> {
  /** The nearest named places on each side of it. */
  bearings: Bearing[];
  /** The troops whom the referee can return to the pool. */
  fallen: number;
  march: { to: string | null; hexes: number; days: number } | null;
  /** Days of rest until it is at full HP. */
  daysToHeal: number;
  /** The Loyalty check that the referee has yet to judge. */
  loyalty: 'rally' | 'victory' | null;
  /** The tactical actions that it could choose for a lesson. */
  learnable: string[];
}

export interface BattleView
  extends Pick<Battle, 'name' | 'width' | 'height' | 'conditions' | 'round' | 'phase' | 'first' | 'turn' | 'winner'> {
  /** Only the squares that are painted or fortified. The rest are of `pack.terrains[0]`. */
  ground: (Square & { terrain: string; defense: number })[];
  scenery: Scenery;
  sides: [SideView, SideView];
  pieces: PieceView[];
  lastRound: number;
  /** A sentence on what the table is waiting for, or how the battle ended. */
  prompt: string;
  /** Whether the viewer may send `initiative` (in that phase) or `done` (in the others). */
  yourTurn: boolean;
}

export interface SideView {
  name: string;
  automatic: boolean;
  conditions: string[];
  general: string | null;
  mayAutomate: boolean;
}

export interface PieceView
  extends Pick<
    Piece,
    'army' | 'name' | 'side' | 'at' | 'fate' | 'strategy' | 'tactic' | 'conditions' | 'engaged' | 'avoiding' | 'marked'
  > {
  /** The viewer sees it, but others do not. */
  hidden: boolean;
  portrait: string | null;
  /** As for an army: with a word here, `hp` is rough. */
  wounds: WoundWord | null;
  hp: number;
  maxHp: number;
  /** Damage that lands as this phase ends. */
  incoming: number;
  /** As things stand, before what depends on the enemy. */
  ac: Total;
  melee: Total;
  ranged: Total | null;
  moraleCheck: Total;
  weapons: { name: string; range: number; shotsLeft: number | null }[];
  potions: number;
  /** Short labels: "Engaged", "Afraid", "Loses its next attack". */
  states: string[];
  /** It still has something to do in this turn. */
  awaited: boolean;
  /** The viewer runs it, and so may at least send `avoid`. */
  yours: boolean;
  /** Null unless the viewer runs it and it may act now. */
  options: Options | null;
}

/** All that an army may do now. Chances are from 0 to 1. */
export interface Options {
  /** The cost is in squares of Maneuver. */
  moves: (Square & { cost: number })[];
  /** Null where moving takes no roll. */
  disengageChance: number | null;
  withdraw: boolean;
  strategies: string[];
  /** Null among them is "no tactical action". */
  tactics: (string | null)[];
  /** Null where changing takes no roll. */
  tacticChance: number | null;
  /** The best first. */
  attacks: AttackOption[];
  /** The HP that a potion would heal. Null if it cannot drink one. */
  drink: number | null;
  marks: string[];
  feints: string[];
}

export interface AttackOption {
  target: string;
  /** Null in melee. */
  weapon: string | null;
  bonus: Total;
  ac: Total;
  /** What is added to the margin of a hit, besides `die`. */
  damage: Total;
  die: number | null;
  chance: number;
  expectedDamage: number;
}
