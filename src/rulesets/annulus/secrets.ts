import { klona } from 'klona/json';
import type { ShownImage } from '../../engine/images.ts';
import { mayRead } from '../../engine/notice.ts';
import type { SeatId, Viewer } from '../../engine/people.ts';
import { preparedImages } from '../../tabletop/library/prepared.ts';
import { shownPicture, shownPortraits } from '../../tabletop/scenery.ts';
import { roughHealth } from '../../tabletop/wounds.ts';
import { emptyStock } from './base/roster.ts';
import { type StatBlock, statBlockSchema } from './content/stat-block.ts';
import type { Pools } from './content/values.ts';
import { sideOf } from './fight/battlefield.ts';
import { healingLimit, sumOf } from './health.ts';
import { baseWithId, formOf, fullPools, mayCommand, ownersOf, profileOf, unitWithId } from './lookup.ts';
import { readersOf } from './play.ts';
import { hexGrid } from './scale/hex.ts';
import type { AnnulusState, Base, Fight, Piece, SoldierType, Unit } from './state.ts';

const ROUGH_WHOLE = 100;

// A base's books are its owners' secret. A piece on the map shows everyone its name, size, armour and members, and
// a word for its wounds.

export function mayOpen(game: AnnulusState, viewer: Viewer, owners: readonly SeatId[]): boolean {
  return mayRead(viewer, readersOf(game, owners));
}

export function openBases(game: AnnulusState, viewer: Viewer): Base[] {
  return game.bases.filter(({ owners }) => mayOpen(game, viewer, owners));
}

export function unitsInSight(game: AnnulusState, viewer: Viewer): Unit[] {
  const onMap = new Set(piecesInSight(game, viewer).map(({ unit }) => unit));
  return game.units.filter((unit) => onMap.has(unit.id) || mayOpen(game, viewer, ownersOf(game, unit)));
}

export function piecesInSight(game: AnnulusState, viewer: Viewer): Piece[] {
  const pieces = game.fight?.pieces ?? [];
  return pieces.filter(({ hidden, unit }) => !hidden || mayCommand(viewer, ownersOf(game, unitWithId(game, unit))));
}

export function readsWounds(game: AnnulusState, viewer: Viewer, unit: Unit): boolean {
  return game.pack.settings.openWounds || mayOpen(game, viewer, ownersOf(game, unit));
}

/** What stands in for pools that may not be read: a squad's living members unhurt, or a rough share of 100 Flesh. */
export function roughPools(game: AnnulusState, unit: Unit): { pools: Pools; fullPools: Pools } {
  const full = fullPools(game, unit);
  if (formOf(unit) === 'squad') return { pools: healingLimit(unit.pools), fullPools: full };
  const [left, whole] = [sumOf(unit.pools), sumOf(full)];
  const share = left < whole ? Math.min(ROUGH_WHOLE - 1, Math.ceil((ROUGH_WHOLE * left) / whole)) : ROUGH_WHOLE;
  const asFlesh = (flesh: number): Pools => ({ attention: 0, energy: 0, flesh });
  return { pools: asFlesh(roughHealth(share, ROUGH_WHOLE)), fullPools: asFlesh(ROUGH_WHOLE) };
}

/** The fight without hidden pieces and the ground under fog. It shares parts with the real one. */
export function fightInSight(game: AnnulusState, viewer: Viewer, fight: Fight): Fight {
  if (viewer.role === 'referee') return fight;
  const pieces = piecesInSight(game, viewer);
  const fog = new Set(fight.scenery.fog);
  const sides = new Set(pieces.map(({ unit }) => sideOf(game, unitWithId(game, unit))));
  return {
    ...fight,
    pieces,
    blocked: fight.blocked.filter((hex) => !fog.has(hex)),
    fought: fight.fought.filter((id) => pieces.some(({ unit }) => unit === id)),
    automatic: fight.automatic.filter((side) => sides.has(side)),
  };
}

export function images(game: AnnulusState, viewer: Viewer): ShownImage[] {
  const { fight } = game;
  return [
    ...(fight ? shownPicture(fight.scenery, hexGrid(fight), viewer) : []),
    ...shownPortraits(unitsInSight(game, viewer)),
    ...preparedImages(game.prepared, viewer),
  ];
}

export function known(game: AnnulusState, viewer: Viewer): AnnulusState {
  if (viewer.role === 'referee') return klona(game);
  const bases = openBases(game, viewer);
  const inSight = unitsInSight(game, viewer);
  const strangers = inSight.filter((unit) => !mayOpen(game, viewer, ownersOf(game, unit)));
  const named = [game.fight?.at, ...strangers.map((unit) => (unit.kind === 'creature' ? null : unit.base))];
  const closed = game.bases.filter((base) => !bases.includes(base) && named.includes(base.id));
  const { freeRolls: _rolls, prepared: _prepared, ...open } = game;
  return klona({
    ...open,
    fight: game.fight && fightInSight(game, viewer, game.fight),
    bases: [...bases, ...closed.map(closedBase)],
    types: [
      ...game.types.filter((type) => bases.includes(baseWithId(game, type.base))),
      ...strangers.flatMap((unit) => outwardType(game, unit)),
    ],
    units: inSight.map((unit) => (strangers.includes(unit) ? outwardUnit(game, unit) : unit)),
  });
}

function closedBase({ id, name, owners }: Base): Base {
  const ratings = { Vitality: 0, Influence: 0, Economy: 0 };
  return { id, name, owners, ratings, facilities: [], dosh: 0, ledger: [], refills: 0, reserves: [], issued: 0 };
}

function outwardBlock(game: AnnulusState, unit: Unit): StatBlock {
  const { size, mount, armour, pools } = profileOf(game, unit);
  const shown = game.pack.settings.openWounds || formOf(unit) === 'squad' ? pools : roughPools(game, unit).fullPools;
  return statBlockSchema.parse({ name: unit.name, size, mount, armour, pools: shown });
}

function outwardType(game: AnnulusState, unit: Unit): SoldierType[] {
  return unit.kind === 'creature'
    ? []
    : [{ id: unit.id, base: unit.base, kind: unit.kind, block: outwardBlock(game, unit) }];
}

function outwardUnit(game: AnnulusState, whole: Unit): Unit {
  const unit = { ...whole };
  delete unit.load;
  if (unit.kind === 'creature') delete unit.crewedBy;
  const stock = emptyStock();
  const { pools } = game.pack.settings.openWounds ? unit : roughPools(game, unit);
  if (unit.kind === 'creature') return { ...unit, pools, stock, block: outwardBlock(game, unit) };
  const plain = { pools, stock, type: unit.id, level: game.pack.settings.soldierLevel, fell: false };
  return unit.kind === 'squad' ? { ...unit, ...plain, tested: false } : { ...unit, ...plain };
}
