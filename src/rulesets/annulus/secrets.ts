import { klona } from 'klona/json';
import { mayRead } from '../../engine/notice.ts';
import type { SeatId, Viewer } from '../../engine/people.ts';
import { emptyStock } from './base/roster.ts';
import { type StatBlock, statBlockSchema } from './content/stat-block.ts';
import { baseWithId, ownersOf, pieceOf, profileOf } from './lookup.ts';
import { readersOf } from './play.ts';
import type { AnnulusState, Base, SoldierType, Unit } from './state.ts';

// A base's books are its owners' secret. A piece on the map shows everyone its name, size, armour and wounds.

export function mayOpen(game: AnnulusState, viewer: Viewer, owners: readonly SeatId[]): boolean {
  return mayRead(viewer, readersOf(game, owners));
}

export function openBases(game: AnnulusState, viewer: Viewer): Base[] {
  return game.bases.filter(({ owners }) => mayOpen(game, viewer, owners));
}

export function unitsInSight(game: AnnulusState, viewer: Viewer): Unit[] {
  return game.units.filter((unit) => mayOpen(game, viewer, ownersOf(game, unit)) || pieceOf(game, unit.id));
}

export function known(game: AnnulusState, viewer: Viewer): AnnulusState {
  if (viewer.role === 'referee') return klona(game);
  const bases = openBases(game, viewer);
  const inSight = unitsInSight(game, viewer);
  const strangers = inSight.filter((unit) => !mayOpen(game, viewer, ownersOf(game, unit)));
  const named = [game.fight?.at, ...strangers.map((unit) => (unit.kind === 'creature' ? null : unit.base))];
  const closed = game.bases.filter((base) => !bases.includes(base) && named.includes(base.id));
  return klona({
    ...game,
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
  return statBlockSchema.parse({ name: unit.name, size, mount, armour, pools });
}

function outwardType(game: AnnulusState, unit: Unit): SoldierType[] {
  return unit.kind === 'creature'
    ? []
    : [{ id: unit.id, base: unit.base, kind: unit.kind, block: outwardBlock(game, unit) }];
}

function outwardUnit(game: AnnulusState, unit: Unit): Unit {
  const stock = emptyStock();
  if (unit.kind === 'creature') return { ...unit, stock, block: outwardBlock(game, unit) };
  const plain = { stock, type: unit.id, level: game.pack.settings.soldierLevel, fell: false };
  return unit.kind === 'squad' ? { ...unit, ...plain, tested: false } : { ...unit, ...plain };
}
