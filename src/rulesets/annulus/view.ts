import type { FormContext } from '../../commands/fields.ts';
import type { SeatId, Viewer } from '../../engine/people.ts';
import type { Prepared } from '../../tabletop/library/prepared.ts';
import type { Scenery } from '../../tabletop/scenery.ts';
import type { WoundWord } from '../../tabletop/wounds.ts';
import { stepsInService } from './base/block-rules.ts';
import { excessOf, type Limits, limitsOf, vacanciesOf } from './base/books.ts';
import { reservesDue } from './base/roster.ts';
import type { Pack } from './content/pack.ts';
import type { Design, StatBlock } from './content/stat-block.ts';
import type { Pools } from './content/values.ts';
import { type Battlefield, battlefieldOf, type Combatant, REFEREES_SIDE } from './fight/battlefield.ts';
import { woundsOf } from './health.ts';
import {
  baseWithId,
  fullPools,
  headcount,
  mayCommand,
  ownersOf,
  pieceOf,
  playerName,
  profileOf,
  soldiersAt,
  typesAt,
  unitWithId,
} from './lookup.ts';
import { fightInSight, mayOpen, openBases, readsWounds, roughPools } from './secrets.ts';
import type {
  AnnulusState,
  Base,
  Creature,
  EncounterField,
  Fight,
  Share,
  Soldier,
  SoldierKind,
  SoldierType,
  Unit,
} from './state.ts';

const LAST_BANNER = 7;

export interface AnnulusView {
  isReferee: boolean;
  pack: Pack;
  session: number;
  inSession: boolean;
  players: PlayerView[];
  /** Only those whose books the viewer may open. */
  bases: BaseView[];
  creatures: UnitView<Creature>[];
  /** What a creature of each size can carry, where the referee has said. */
  carrying: Record<string, number>;
  fight: FightView | null;
  /** The library, the encounters and the waves to come. Null for all but the referee, and until there are any. */
  prepared: Prepared<Design, EncounterField> | null;
}

export interface PlayerView {
  seat: SeatId;
  name: string;
  /** False until someone takes the seat and gives a name. */
  named: boolean;
  afield: boolean;
}

export interface BaseView extends Omit<Base, 'issued'> {
  /** The viewer may give it orders. */
  yours: boolean;
  limits: Limits;
  vacancies: Record<SoldierKind, number>;
  excess: Record<SoldierKind, number>;
  reservesDue: Share[];
  types: TypeView[];
  soldiers: UnitView<Soldier>[];
}

export interface TypeView extends SoldierType {
  /** Steps of the track that someone has taken, or null while changing the block is free. */
  stepsInService: number | null;
}

export type UnitView<Kind extends Unit = Unit> = Kind & {
  yours: boolean;
  members: number;
  fullPools: Pools;
  /** Its stat block at its level. */
  profile: StatBlock;
  onMap: boolean;
};

export interface PieceView extends Combatant {
  yours: boolean;
  /** Stays the same for a side all through a fight, to colour it by: 0 for the referee's creatures. */
  banner: number;
  portrait: string | null;
  /** Null if the viewer reads its figures. Otherwise `pools` and `fullPools` are only stand-ins. */
  wounds: WoundWord | null;
}

export interface FightView extends Battlefield<PieceView> {
  name: string;
  /** The name of the base that is being defended. */
  at: string | null;
  appropriate: boolean;
  /** The sides that the automatic commander plays. */
  automatic: string[];
  scenery: Scenery;
}

export function view(game: AnnulusState, viewer: Viewer): AnnulusView {
  const creatures = game.units.filter((unit) => unit.kind === 'creature');
  return {
    isReferee: viewer.role === 'referee',
    pack: game.pack,
    session: game.session,
    inSession: game.inSession,
    players: game.players.map((player) => ({ ...player, name: playerName(player), named: player.name !== null })),
    bases: openBases(game, viewer).map((base) => baseView(game, viewer, base)),
    creatures: creatures
      .filter(({ owners }) => mayOpen(game, viewer, owners))
      .map((each) => unitView(game, viewer, each)),
    carrying: game.carrying,
    fight: game.fight && fightView(game, viewer, game.fight),
    prepared: (viewer.role === 'referee' && game.prepared) || null,
  };
}

function baseView(game: AnnulusState, viewer: Viewer, base: Base): BaseView {
  const { id, name, owners, ratings, facilities, dosh, ledger, refills, reserves } = base;
  return {
    ...{ id, name, owners, ratings, facilities, dosh, ledger, refills, reserves },
    yours: mayCommand(viewer, owners),
    limits: limitsOf(base, game.pack.settings),
    vacancies: { squad: vacanciesOf(game, base, 'squad'), officer: vacanciesOf(game, base, 'officer') },
    excess: { squad: excessOf(game, base, 'squad'), officer: excessOf(game, base, 'officer') },
    reservesDue: reservesDue(game, base),
    types: typesAt(game, base).map((type) => ({ ...type, stepsInService: stepsInService(game, type) })),
    soldiers: soldiersAt(game, base).map((soldier) => unitView(game, viewer, soldier)),
  };
}

function unitView<Kind extends Unit>(game: AnnulusState, viewer: Viewer, unit: Kind): UnitView<Kind> {
  return {
    ...unit,
    yours: mayCommand(viewer, ownersOf(game, unit)),
    members: headcount(unit),
    fullPools: fullPools(game, unit),
    profile: profileOf(game, unit),
    onMap: pieceOf(game, unit.id) !== undefined,
  };
}

function fightView(game: AnnulusState, viewer: Viewer, whole: Fight): FightView {
  const fight = fightInSight(game, viewer, whole);
  const { name, at, appropriate, automatic, scenery } = fight;
  const field = battlefieldOf({ ...game, fight });
  const combatants = field.combatants.map((piece): PieceView => {
    const unit = unitWithId(game, piece.id);
    const inFigures = readsWounds(game, viewer, unit);
    return {
      ...piece,
      ...(!inFigures && roughPools(game, unit)),
      wounds: inFigures ? null : woundsOf(piece.pools, piece.fullPools),
      attacks: mayOpen(game, viewer, piece.players) ? piece.attacks : [],
      uncrewed: piece.uncrewed && mayOpen(game, viewer, piece.players),
      portrait: unit.portrait ?? null,
      yours: mayCommand(viewer, piece.players),
      banner: bannerOf(game, piece.side),
    };
  });
  return {
    ...field,
    combatants,
    name,
    at: at === null ? null : baseWithId(game, at).name,
    appropriate,
    automatic,
    scenery,
  };
}

/** Adventurers with no base take the colour that a base would have last. */
function bannerOf({ bases }: AnnulusState, side: string): number {
  const base = bases.findIndex(({ name }) => name === side);
  return base < 0 && side !== REFEREES_SIDE ? LAST_BANNER : base + 1;
}

export function unitsOf({ bases, creatures }: AnnulusView): UnitView[] {
  return [...bases.flatMap(({ soldiers }) => soldiers), ...creatures];
}

/** The troop or officer type that a form is about. */
export function typeAt({ view, values }: FormContext<AnnulusView>): TypeView | undefined {
  return view.bases.flatMap(({ types }) => types).find(({ id }) => id === values.id);
}

/** Whose stat block a form is about. */
export function kindAt(at: FormContext<AnnulusView>): Unit['kind'] {
  const edited = at.view.creatures.find(({ id }) => id === at.values.unit);
  if (at.values.squad === true || edited?.isSquad) return 'squad';
  return (at.values.kind as SoldierKind | undefined) ?? typeAt(at)?.kind ?? 'creature';
}
