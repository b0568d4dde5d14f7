import { klona } from 'klona/json';
import { numbered, takeWaves, unmetName } from '../../../tabletop/library/arrivals.ts';
import { type Force, isFromLibrary, type LibraryEntry, nameOfForce } from '../../../tabletop/library/prepared.ts';
import type { Design } from '../army/design.ts';
import { sheetOf } from '../army/sheet.ts';
import { FREE_COMPANIES, isHidden, runnersOf } from '../colony/access.ts';
import { foundColony } from '../colony/colonies.ts';
import { enrol } from '../colony/levy.ts';
import { idFor } from '../content/values.ts';
import { MAX_PIECES, type SideIndex } from '../state/battle.ts';
import { distance, readSquare, type Square, squareName } from '../state/squares.ts';
import { type Army, type Colony, MAX_ARMIES, type War } from '../state/war.ts';
import { type Fight, onMap } from './battlefield.ts';
import { edgeOf, freeSquareNear, makeWay, newPiece } from './deployment.ts';
import { isOnField } from './ground.ts';
import { clearFog, tellApart } from './hiding.ts';
import { Unit } from './unit.ts';

/** A wave arrives in the middle of anyone's command, so an army that cannot come is passed over and never refused. */
export function bringOn(war: War, fight: Fight, forces: readonly Force<Design>[]): string[] {
  // Those in sight go first, so that no hidden one can take a square from them.
  return forces
    .toSorted((a, b) => Number(a.hidden) - Number(b.hidden))
    .flatMap((force) => {
      const obstacle = arrive(war, fight, force);
      return obstacle === null ? [] : `${nameOfForce(force)} does not come on: ${obstacle}.`;
    });
}

/** Those due by this round or, for a side that has nobody left, its next wave whenever it was due. */
export function wavesDue({ prepared }: War, { battle }: Fight, beaten?: SideIndex): Force<Design>[] {
  if (beaten === undefined) return takeWaves(prepared, ({ round }) => round <= battle.round);
  const next = Math.min(...(prepared?.waves ?? []).filter(({ side }) => side === beaten).map(({ round }) => round));
  return takeWaves(prepared, ({ side, round }) => side === beaten && round === next);
}

function arrive(war: War, fight: Fight, { source, side, cell, hidden }: Force<Design>): string | null {
  const { battle } = fight;
  if (battle.pieces.length >= MAX_PIECES) return `a battle map holds at most ${MAX_PIECES} armies`;
  if (isFromLibrary(source) && war.armies.length >= MAX_ARMIES) return `a campaign has at most ${MAX_ARMIES} armies`;
  const army = isFromLibrary(source) ? hire(war, source) : war.armies.find(({ id }) => id === source.id);
  if (army?.status !== 'active') return 'it is no longer in being';
  if (battle.pieces.some((piece) => piece.army === army.id)) return 'it is in the battle already';

  const unit = new Unit(fight, newPiece(war, battle, army, side), army);
  const { piece } = unit;
  const square = squareFor(war, fight, unit, cell === null ? null : readSquare(cell), hidden);
  if (!square) return 'the map has no room';
  piece.at = square;
  if (hidden) piece.lurking = true;
  if (hidden || battle.phase !== 'setup') army.hidden = hidden;
  if (!army.hidden && runnersOf(war, army).length > 0) clearFog(fight, [square]);
  if (isFromLibrary(source)) christen(war, fight, unit);

  const displaced = onMap(fight).find((other) => distance(other.piece.at, square) === 0);
  battle.pieces.push(piece);
  fight.units.push(unit);
  if (displaced) makeWay(war, battle, displaced);
  if (battle.phase !== 'setup' && !unit.isHidden) tellApart(fight, unit);
  const verb = battle.phase === 'setup' ? 'stands' : 'arrives';
  fight.say(unit, () => `${piece.name} ${verb} on ${squareName(square)}, for ${battle.sides[side].name}.`);
  return null;
}

/** One who comes in sight takes the square of a hidden army, since stepping round it would betray it. */
function squareFor(war: War, fight: Fight, unit: Unit, wanted: Square | null, hidden: boolean): Square | undefined {
  const { battle } = fight;
  const standing = onMap(fight);
  const pieces = standing.map(({ piece }) => piece);
  const mayGiveWay = (other: Unit): boolean =>
    !hidden && staysUnseen(fight, other) && freeSquareNear(war, battle, other, other.piece.at, pieces) !== undefined;
  const taken = standing.filter((other) => !mayGiveWay(other)).map(({ piece }) => piece);
  const isFree = wanted && isOnField(battle, wanted) && taken.every(({ at }) => distance(at, wanted) > 0);
  return isFree ? wanted : freeSquareNear(war, battle, unit, wanted ?? edgeOf(battle, unit.piece.side), taken);
}

/** Whether the players will still not see it once the battle has begun. */
function staysUnseen({ battle, fog }: Fight, { piece, army }: Unit): boolean {
  return fog.has(squareName(piece.at)) || (battle.phase === 'setup' ? piece.lurking === true : army.hidden);
}

/** An army from the library, in the pay of nobody. */
function hire(war: War, { design, portrait }: LibraryEntry<Design>): Army {
  const army = enrol(war, freeCompanies(war), klona(design), sheetOf(design, war.pack));
  return Object.assign(army, { post: 'field', holdsTroops: false, lessons: 0 }, portrait && { portrait });
}

function freeCompanies(war: War): Colony {
  const standing = war.colonies.find(({ id }) => id === FREE_COMPANIES);
  return standing ?? Object.assign(foundColony(war, 'Free companies'), { id: FREE_COMPANIES });
}

/** Its id is made from its name, so that neither counts an army that the players have not met. */
function christen(war: War, fight: Fight, unit: Unit): void {
  const { army, piece } = unit;
  const { name } = army.design;
  const isUnmet = staysUnseen(fight, unit);
  const rivals = fight.units.filter((other) => isUnmet || other.army.unmet === undefined);
  const taken = rivals.filter((other) => other.army.colony === FREE_COMPANIES).map((other) => other.name);
  piece.name = numbered(isUnmet ? unmetName(name, squareName(piece.at)) : name, taken);
  if (isUnmet) army.unmet = name;
  army.design.name = piece.name;
  const others = war.armies.filter((other) => other !== army);
  army.id = idFor(piece.name, others, `${FREE_COMPANIES}/`);
  piece.army = army.id;
}

/** Runs after every command. The library's armies leave with the map, and take their numbers as they are met. */
export function settleArrivals(war: War): void {
  const { battle, prepared } = war;
  if (prepared && prepared.waves.length > 0 && (!battle || battle.phase === 'over')) prepared.waves = [];
  if (!war.colonies.some(({ id }) => id === FREE_COMPANIES)) return;
  const pieces = new Map(battle?.pieces.map((piece) => [piece.army, piece]));
  const isIdle = ({ colony, id }: Army): boolean => colony === FREE_COMPANIES && !pieces.has(id);
  if (war.armies.some(isIdle)) war.armies = war.armies.filter((army) => !isIdle(army));
  const hired = war.armies.filter(({ colony }) => colony === FREE_COMPANIES);
  if (hired.length === 0) war.colonies = war.colonies.filter(({ id }) => id !== FREE_COMPANIES);

  for (const army of hired) {
    const piece = pieces.get(army.id);
    if (army.unmet === undefined || !piece || isHidden(war, army)) continue;
    const met = hired.filter(({ unmet }) => unmet === undefined).map(({ design }) => design.name);
    piece.name = numbered(army.unmet, met);
    army.design.name = piece.name;
    delete army.unmet;
  }
}
