import type { SeatId } from '../../../engine/people.ts';
import type { Sheet } from '../army/sheet.ts';
import { runnersOf } from '../colony/access.ts';
import { sheetOfArmy } from '../colony/army.ts';
import { type Bonus, type Feature, grants, type Trait } from '../content/effects.ts';
import { entryNamed, openGround } from '../content/lookup.ts';
import type { Pack, Terrain } from '../content/schema.ts';
import type { Battle, Piece } from '../state/battle.ts';
import { type Square, squareName } from '../state/squares.ts';
import type { Army, War } from '../state/war.ts';

export function terrainAt(pack: Pack, battle: Battle, square: Square): Terrain {
  const name = battle.terrain[squareName(square)];
  return name === undefined ? openGround(pack) : entryNamed(pack, 'terrains', name);
}

interface Stance {
  at: Square;
  strategy: string;
  tactic: string | null;
  situation: Feature[];
  features: Feature[];
  traits: Trait[];
  defense: number;
}

/** What the units of one battle share, for the length of one command. */
export interface Surroundings extends Pick<War, 'pack' | 'colonies'> {
  battle: Battle;
  /** The battle's fog, for quick asking. */
  fog: Set<string>;
}

export function surroundingsOf({ pack, colonies }: Pick<War, 'pack' | 'colonies'>, battle: Battle): Surroundings {
  return { pack, colonies, battle, fog: new Set(battle.scenery.fog) };
}

/** An army and its piece, for the length of one command. It works out only what the command asks about. */
export class Unit {
  readonly piece: Piece;
  readonly army: Army;
  private readonly pack: Pack;
  private readonly battle: Battle;
  private readonly surroundings: Surroundings;
  private knownPlayers: SeatId[] | undefined;
  private knownSheet: Sheet | undefined;
  private knownConditions: Feature[] | undefined;
  private knownImmunities: string[] | undefined;
  private stance: Stance | undefined;

  constructor(surroundings: Surroundings, piece: Piece, army: Army, sheet?: Sheet) {
    this.surroundings = surroundings;
    this.pack = surroundings.pack;
    this.battle = surroundings.battle;
    this.piece = piece;
    this.army = army;
    this.knownSheet = sheet;
  }

  get id(): string {
    return this.piece.army;
  }

  get name(): string {
    return this.piece.name;
  }

  get isOnMap(): boolean {
    return this.piece.fate === null;
  }

  /** By the referee's word, or by the fog on its square. */
  get isHidden(): boolean {
    const { fog } = this.surroundings;
    return this.army.hidden || (fog.size > 0 && this.isOnMap && fog.has(squareName(this.piece.at)));
  }

  /** On the map, and not hidden. */
  get isInSight(): boolean {
    return this.isOnMap && !this.isHidden;
  }

  /** Those who run it. With none, it is the referee's. */
  get players(): SeatId[] {
    this.knownPlayers ??= runnersOf(this.surroundings, this.army);
    return this.knownPlayers;
  }

  get isEngaged(): boolean {
    return this.piece.engaged.length > 0;
  }

  /** Of the fortification painted on its square, or 0. */
  get defense(): number {
    return this.stand().defense;
  }

  get isFortified(): boolean {
    return this.defense > 0 || this.source('defense') !== undefined;
  }

  get sheet(): Sheet {
    this.knownSheet ??= sheetOfArmy(this.pack, this.army);
    return this.knownSheet;
  }

  /** What the sheet does not count: conditions, terrain, strategy and tactical action. */
  get situation(): Feature[] {
    return this.stand().situation;
  }

  /** The sheet's features and the situation together. */
  get features(): Feature[] {
    return this.stand().features;
  }

  /** What gives it this trait, if anything does. */
  trait(trait: Trait): Feature | undefined {
    const { traits, features } = this.stand();
    return traits.includes(trait) ? features.find((feature) => grants(feature, trait)) : undefined;
  }

  /** The first of its features that has this effect. */
  source(effect: Bonus): Feature | undefined {
    return this.features.find(({ effects }) => effects[effect]);
  }

  private ignores(name: string): boolean {
    return this.immunities().includes(name);
  }

  /** Those of its features that this enemy is not immune to. */
  featuresAgainst(enemy: Unit): Feature[] {
    return enemy.immunities().length > 0 ? this.features.filter(({ name }) => !enemy.ignores(name)) : this.features;
  }

  private immunities(): string[] {
    this.knownImmunities ??= this.sheet.features.flatMap(({ effects }) => effects.ignores ?? []);
    return this.knownImmunities;
  }

  private stand(): Stance {
    const { at, strategy, tactic } = this.piece;
    const known = this.stance;
    if (known?.at === at && known.strategy === strategy && known.tactic === tactic) return known;
    const situation = [
      ...this.conditions(),
      terrainAt(this.pack, this.battle, at),
      entryNamed(this.pack, 'strategies', strategy),
    ];
    if (tactic !== null) situation.push(entryNamed(this.pack, 'tactics', tactic));
    const features = [...this.sheet.features, ...situation];
    const traits: Trait[] = [];
    for (const { effects } of features) if (effects.traits) traits.push(...effects.traits);
    const defense = this.battle.forts[squareName(at)] ?? 0;
    this.stance = { at, strategy, tactic, situation, features, traits, defense };
    return this.stance;
  }

  /** A condition that is set in more than one place counts once. */
  private conditions(): Feature[] {
    const { battle, piece } = this;
    this.knownConditions ??= [...battle.conditions, ...battle.sides[piece.side].conditions, ...piece.conditions]
      .filter((name, index, names) => names.indexOf(name) === index && !this.ignores(name))
      .map((name) => entryNamed(this.pack, 'conditions', name));
    return this.knownConditions;
  }
}
