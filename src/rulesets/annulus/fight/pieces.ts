import { hasRefereePowers, heed } from '../../../commands/play.ts';
import { line } from '../../../engine/blocks.ts';
import { type Audience, PUBLIC } from '../../../engine/notice.ts';
import { refuse } from '../../../engine/refusal.ts';
import { counted } from '../../../language/text.ts';
import { unpair, withOfficer } from '../base/roster.ts';
import { MAX_PIECES, type Pools } from '../content/values.ts';
import { poolsOf, woundsOf, writePools } from '../health.ts';
import {
  currentFight,
  formOf,
  fullPools,
  headcount,
  officerOf,
  ownersOf,
  pieceOf,
  requirePiece,
  unitWithId,
} from '../lookup.ts';
import { type AnnulusPlay, announce, readersOf, witnessesOf } from '../play.ts';
import type { Hex } from '../scale/hex.ts';
import type { AnnulusState, Fight, Officer, Piece, Unit } from '../state.ts';
import { battlefieldOf, type Combatant, combatant, combatantOf, gapBetween } from './battlefield.ts';
import { asKnownTo } from './hiding.ts';
import { fits, objectToEdge, objectToRoom } from './movement.ts';

export function newPiece(unit: string, hex: Hex): Piece {
  return { unit, hex, actionsTaken: 0, done: false, impairments: 0, progress: null };
}

export function arrive(fight: Fight, party: Unit[], hex: Hex): void {
  if (fight.pieces.length + party.length > MAX_PIECES) refuse(`A map holds at most ${MAX_PIECES} pieces.`);
  for (const unit of party) {
    fight.pieces.push(newPiece(unit.id, hex));
    if (unit.kind !== 'creature') unit.afield = unit.base !== fight.at;
  }
}

export function lift(fight: Fight, id: string): void {
  const index = fight.pieces.findIndex(({ unit }) => unit === id);
  if (index >= 0) fight.pieces.splice(index, 1);
  fight.engagements = fight.engagements.filter(({ pair }) => !pair.includes(id));
}

/** Its officer comes too, and any engagement that the move pulls apart ends. */
export function relocate({ game }: AnnulusPlay, self: Combatant, hex: Hex): void {
  for (const unit of withOfficer(game, unitWithId(game, self.id))) {
    Object.assign(requirePiece(game, unit), { hex, progress: null });
  }
  endSeparations(game, self.id);
}

function endSeparations(game: AnnulusState, id: string): void {
  const fight = currentFight(game);
  if (!fight.engagements.some(({ pair }) => pair.includes(id))) return;
  const field = battlefieldOf(game);
  fight.engagements = fight.engagements.filter(
    ({ pair }) => !pair.includes(id) || gapBetween(field, combatant(field, pair[0]), combatant(field, pair[1])) <= 1,
  );
}

export function requireRoom(play: AnnulusPlay, self: Combatant): void {
  const whole = battlefieldOf(play.game);
  const field = hasRefereePowers(play.actor) ? whole : asKnownTo(whole, self);
  const offMap = objectToEdge(field, self, self.hex);
  if (offMap) refuse(offMap);
  heed(play, objectToRoom(field, self, self.hex));
}

/** After a stat block changes: the living keep their wounds, and a piece must still fit where it stands. */
export function refit(play: AnnulusPlay, unit: Unit, poolsBefore: Pools): void {
  const { game } = play;
  const full = fullPools(game, unit);
  if (formOf(unit) !== 'squad' && unit.pools.flesh > 0) {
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

/** What came of a change to a unit's pools. Each text is the end of a sentence. */
export interface Wounding {
  name: string;
  witnesses: Audience;
  /** What the witnesses are told: the figures if all of them may read those, and otherwise a word. */
  seen: string;
  /** The figures and their readers, where `seen` leaves them out. */
  kept: { readers: Audience; figures: string } | null;
}

/** The one way in which wounds land. */
export function setPools({ game }: AnnulusPlay, unit: Unit, pools: Pools): Wounding {
  const { name } = unit;
  const [witnesses, readers] = [witnessesOf(game, unit), readersOf(game, ownersOf(game, unit))];
  const figures = `${writePools(unit.pools)} became ${writePools(pools)}.`;
  const before = headcount(unit);
  unit.pools = { ...pools };
  const left = headcount(unit);
  const hasFallen = left === 0 && before > 0;
  if (hasFallen) retire(game, unit);
  const lost = left < before ? `${counted(before - left, 'member')} fell, leaving ${left}.` : '';
  const toll = hasFallen ? `${name} ${formOf(unit) === 'squad' ? 'were wiped out' : 'fell'}.` : lost;
  if (witnesses !== PUBLIC || readers === PUBLIC || game.pack.settings.openWounds) {
    return { name, witnesses, seen: `${figures} ${toll}`.trim(), kept: null };
  }
  const seen = hasFallen ? toll : `${woundsOf(pools, fullPools(game, unit))}. ${toll}`.trim();
  return { name, witnesses, seen, kept: { readers, figures } };
}

export function tellFigures(play: AnnulusPlay, { name, kept }: Wounding): void {
  if (kept) announce(play, kept.readers, 'wounds', line(`${name}: ${kept.figures}`, 'aside'));
}

/** Takes a unit out of the fight and out of its pairing. Fallen soldiers count as being at home. */
export function retire(game: AnnulusState, unit: Unit): void {
  if (game.fight) lift(game.fight, unit.id);
  if (unit.kind === 'creature') return;
  const survivor = unit.kind === 'squad' ? officerOf(game, unit) : undefined;
  unpair(game, unit);
  unit.fell = true;
  unit.afield = false;
  if (survivor) standAlone(game, survivor);
}

/** An officer whose squad is gone needs room of their own. Without it they wait for the referee to place them. */
function standAlone(game: AnnulusState, officer: Officer): void {
  if (!game.fight || !pieceOf(game, officer.id)) return;
  const field = battlefieldOf(game);
  const self = combatant(field, officer.id);
  if (!fits(asKnownTo(field, self), self, self.hex)) lift(game.fight, officer.id);
}
