import { klona } from 'klona/json';
import { REFEREE_ONLY } from '../../../engine/notice.ts';
import { joinWords } from '../../../language/text.ts';
import { alongEdge, numbered, unmetName } from '../../../tabletop/library/arrivals.ts';
import { type Force, isFromLibrary, type LibraryEntry, nameOfForce } from '../../../tabletop/library/prepared.ts';
import { excessOf } from '../base/books.ts';
import { newCreature, withOfficer } from '../base/roster.ts';
import type { Design } from '../content/stat-block.ts';
import { MAX_PIECES } from '../content/values.ts';
import { baseWithId, currentFight, headcount, pieceOf } from '../lookup.ts';
import { type AnnulusPlay, announce, tellAbout } from '../play.ts';
import { disc, distance, type Hex, hexGrid } from '../scale/hex.ts';
import type { AnnulusState, Creature, Unit } from '../state.ts';
import { battlefieldOf, combatantOf, covers, partySide } from './battlefield.ts';
import { hide, settleFog } from './hiding.ts';
import { fits } from './movement.ts';
import { arrive, newPiece } from './pieces.ts';

/** Of an id, in characters. The end of a name is kept, since that is where its number is. */
const MAX_STEM_LENGTH = 16;

/** A wave arrives in the middle of anyone's command, so a unit that cannot come is passed over and never refused. */
export function bringOn(play: AnnulusPlay, forces: readonly Force<Design>[]): void {
  for (const force of forces) {
    const obstacle = takeField(play, force);
    if (obstacle) announce(play, REFEREE_ONLY, 'fight', `${nameOfForce(force)} did not come on: ${obstacle}.`);
  }
}

function takeField(play: AnnulusPlay, force: Force<Design>): string | null {
  const { game } = play;
  const { source, side, hidden } = force;
  const fight = currentFight(game);
  const unit = isFromLibrary(source) ? hire(game, source, side === 0) : game.units.find(({ id }) => id === source.id);
  if (!unit) return 'they are no longer in the campaign';
  const party = withOfficer(game, unit);
  const obstacle = party.map((each) => whyUnfit(game, each)).find(Boolean) ?? whyNotAlone(unit);
  if (obstacle) return obstacle;
  if (fight.pieces.length + party.length > MAX_PIECES) return `a map holds at most ${MAX_PIECES} pieces`;
  const hex = hexFor(game, unit, force);
  if (!hex) return 'the map has no room';

  if (isFromLibrary(source)) enlist(game, unit as Creature, hex, hidden || fight.scenery.fog.includes(hex));
  arrive(fight, party, hex);
  if (hidden) hide(game, unit);
  settleFog(game);
  tellAbout(play, unit.id, `${joinWords(party.map(({ name }) => name))} took the field at ${hex}.`);
  return null;
}

function whyUnfit(game: AnnulusState, unit: Unit): string | null {
  if (pieceOf(game, unit.id)) return 'they are on the map already';
  if (headcount(unit) === 0) return 'they have fallen';
  if (unit.barred !== null) return `${unit.name} is barred`;
  if (unit.kind === 'creature') return null;
  if (unit.mothballed) return 'they are mothballed';
  return excessOf(game, baseWithId(game, unit.base), unit.kind) > 0
    ? 'their base must first mothball its excess'
    : null;
}

function whyNotAlone(unit: Unit): string | null {
  return unit.kind === 'officer' && unit.squad !== null ? 'an embedded officer comes with the squad' : null;
}

/** The hex asked for, or the nearest empty one. One who comes in sight heeds no hidden piece, or it would betray it. */
function hexFor(game: AnnulusState, unit: Unit, { side, cell, hidden }: Force): Hex | undefined {
  const whole = battlefieldOf(game);
  const field = { ...whole, combatants: whole.combatants.filter((other) => hidden || !other.hidden) };
  const self = combatantOf(game, unit, newPiece(unit.id, cell ?? 'A1'));
  const hasRoom = (hex: Hex): boolean => {
    const others = field.combatants.filter((other) => hex !== cell || other.side !== self.side);
    const isClear = (part: Hex): boolean => !others.some((other) => covers(other, part));
    return fits(field, self, hex) && disc(field, hex, self.radius).every(isClear);
  };
  if (cell !== null && hasRoom(cell)) return cell;
  const hexes = alongEdge(hexGrid(field), side);
  return (cell === null ? hexes : hexes.toSorted((a, b) => distance(a, cell) - distance(b, cell))).find(hasRoom);
}

/** It has no id until `enlist` gives it one. */
function hire(game: AnnulusState, { design, portrait }: LibraryEntry<Design>, isAlly: boolean): Creature {
  const creature = newCreature('', klona(design), []);
  return Object.assign(creature, { fromLibrary: true }, isAlly && { side: partySide(game) }, portrait && { portrait });
}

/** Its id is made from its name, so that neither counts a piece that the players have not met. */
function enlist(game: AnnulusState, creature: Creature, hex: Hex, isUnmet: boolean): void {
  const { name } = creature;
  const rivals = hiredIn(game).filter(({ unmet }) => isUnmet || unmet === undefined);
  rename(creature, isUnmet ? unmetName(name, hex) : name, rivals);
  if (isUnmet) creature.unmet = name;
  const stem = creature.name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-');
  const ids = new Set(game.units.map(({ id }) => id));
  const idFor = (copy: number): string => `~${[...stem].slice(-MAX_STEM_LENGTH).join('')}~${copy}`;
  let copy = 1;
  while (ids.has(idFor(copy))) copy += 1;
  creature.id = idFor(copy);
  game.units.push(creature);
}

function rename(creature: Creature, name: string, rivals: readonly Creature[]): void {
  const taken = rivals.map((other) => other.name);
  creature.name = numbered(name, taken);
  creature.block.name = creature.name;
}

function hiredIn(game: AnnulusState): Creature[] {
  return game.units.filter((unit): unit is Creature => unit.kind === 'creature' && unit.fromLibrary === true);
}

/** Runs after every command. The library's pieces leave with the fight, and take their numbers as they are met. */
export function settleArrivals(game: AnnulusState): void {
  const { fight, prepared } = game;
  const hired = hiredIn(game);
  if (!fight && prepared && prepared.waves.length > 0) prepared.waves = [];
  if (!fight && hired.length > 0) game.units = game.units.filter(({ id }) => !hired.some((each) => each.id === id));
  for (const creature of hired) {
    const piece = creature.unmet === undefined ? undefined : pieceOf(game, creature.id);
    if (creature.unmet === undefined || !piece || piece.hidden) continue;
    const met = hired.filter(({ unmet }) => unmet === undefined);
    rename(creature, creature.unmet, met);
    delete creature.unmet;
  }
}
