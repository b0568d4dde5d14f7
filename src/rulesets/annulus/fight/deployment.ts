import { refuse } from '../../../engine/refusal.ts';
import { counted, joinWords } from '../../../language/text.ts';
import { requireFitToServe, withOfficer } from '../base/postings.ts';
import type { CommandOf } from '../command.ts';
import { MAX_PIECES, type Pools } from '../content/values.ts';
import { poolsOf } from '../health.ts';
import { currentFight, ownUnit, pieceOf, unitWithId } from '../lookup.ts';
import { heed, type Play, requireReferee, tellTable } from '../play.ts';
import { fullPools } from '../profile.ts';
import type { Hex } from '../scale/hex.ts';
import type { Campaign, Fight, Piece, Unit } from '../state.ts';
import { type Combatant, combatant, combatantOf, fieldOf, gapBetween } from './field.ts';
import { objectToEdge, objectToRoom } from './room.ts';
import { requirePiece } from './turns.ts';

export function newPiece(unit: string, hex: Hex): Piece {
  return { unit, hex, actionsTaken: 0, done: false, impairments: 0, progress: null };
}

/** Brings a unit on to the map, or lifts one that is there and sets it down again. */
export function place(play: Play, { unit: id, hex }: CommandOf<'place'>): void {
  const { game } = play;
  const fight = currentFight(game);
  const unit = ownLeader(play, id);
  if (fight.round > 0) requireReferee(play, 'place a piece once the fight has begun');
  const self = combatantOf(game, unit, newPiece(id, hex));
  const party = withOfficer(game, unit);
  const arriving = !pieceOf(game, id);
  if (arriving) for (const each of party) requireFitToServe(play, each);
  requireRoom(play, self);
  tellTable(play, `${joinWords(party.map(({ name }) => name))} ${arriving ? 'took the field at' : 'went to'} ${hex}.`);
  if (arriving) arrive(fight, party, hex);
  else relocate(play, self, hex);
}

function arrive(fight: Fight, party: Unit[], hex: Hex): void {
  if (fight.pieces.length + party.length > MAX_PIECES) refuse(`A map holds at most ${MAX_PIECES} pieces.`);
  for (const unit of party) {
    fight.pieces.push(newPiece(unit.id, hex));
    if (unit.kind !== 'creature') unit.afield = unit.base !== fight.at;
  }
}

export function withdraw(play: Play, { unit: id }: CommandOf<'withdraw'>): void {
  const { game } = play;
  const fight = currentFight(game);
  const unit = ownLeader(play, id);
  requirePiece(game, unit);
  if (fight.round > 0) requireReferee(play, 'withdraw a piece once the fight has begun');
  const party = withOfficer(game, unit);
  for (const each of party) lift(fight, each.id);
  tellTable(play, `${joinWords(party.map(({ name }) => name))} left the field.`);
}

function ownLeader({ game, actor }: Play, id: string): Unit {
  const unit = ownUnit(game, actor, id);
  if (unit.kind !== 'officer' || unit.squad === null) return unit;
  return refuse(`Embedded officers: ${unit.name} goes wherever ${unitWithId(game, unit.squad).name} go.`);
}

export function lift(fight: Fight, id: string): void {
  const index = fight.pieces.findIndex(({ unit }) => unit === id);
  if (index >= 0) fight.pieces.splice(index, 1);
  fight.engagements = fight.engagements.filter(({ pair }) => !pair.includes(id));
}

/** Its officer comes too, and any engagement that the move pulls apart ends. */
export function relocate({ game }: Play, self: Combatant, hex: Hex): void {
  for (const unit of withOfficer(game, unitWithId(game, self.id))) {
    Object.assign(requirePiece(game, unit), { hex, progress: null });
  }
  endSeparations(game, self.id);
}

function endSeparations(game: Campaign, id: string): void {
  const fight = currentFight(game);
  if (!fight.engagements.some(({ pair }) => pair.includes(id))) return;
  const field = fieldOf(game);
  fight.engagements = fight.engagements.filter(
    ({ pair }) => !pair.includes(id) || gapBetween(field, combatant(field, pair[0]), combatant(field, pair[1])) <= 1,
  );
}

function requireRoom(play: Play, self: Combatant): void {
  const field = fieldOf(play.game);
  const offMap = objectToEdge(field, self, self.hex);
  if (offMap) refuse(offMap);
  heed(play, objectToRoom(field, self, self.hex));
}

/** After a stat block changes: the living keep their wounds, and a piece must still fit where it stands. */
export function refit(play: Play, unit: Unit, poolsBefore: Pools): void {
  const { game } = play;
  const full = fullPools(game, unit);
  if (unit.kind !== 'squad' && unit.pools.flesh > 0) {
    unit.pools = poolsOf((pool) =>
      Math.max(pool === 'flesh' ? 1 : 0, full[pool] - poolsBefore[pool] + unit.pools[pool]),
    );
  }
  const piece = pieceOf(game, unit.id);
  if (!piece) return;
  const self = combatantOf(game, unit, piece);
  if (self.share > 0) requireRoom(play, self);
  endSeparations(game, unit.id);
}

export function impair(play: Play, { unit: id, impairments }: CommandOf<'impair'>): void {
  const unit = unitWithId(play.game, id);
  requirePiece(play.game, unit).impairments = impairments;
  tellTable(play, `The movement of ${unit.name} now has ${counted(impairments, 'impairment')}.`);
}
