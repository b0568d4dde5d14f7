import { line } from '../../engine/blocks.ts';
import { type Audience, type Block, PUBLIC } from '../../engine/notice.ts';
import type { Actor, SeatId } from '../../engine/people.ts';
import { refuse } from '../../engine/refusal.ts';
import type { RuleContext } from '../../engine/ruleset.ts';
import { ownersOf, pieceOf } from './lookup.ts';
import type { Campaign, Unit } from './state.ts';

/** One command in progress. */
export interface Play {
  game: Campaign;
  actor: Actor;
  context: RuleContext;
  /** The objections that the referee has set aside, or null if this command is not an overrule. */
  waived: string[] | null;
}

/** Why a rule says no: "Rule: what is wrong, and what would satisfy it." Null where it has nothing to say. */
export type Objection = string | null;

/** Refuses, unless the referee is overruling. What could not be played at all uses `refuse` instead. */
export function heed(play: Play, objection: Objection): void {
  if (objection === null) return;
  if (play.waived === null) refuse(objection);
  play.waived.push(objection);
}

export function insist(play: Play, satisfied: boolean, objection: string): void {
  if (!satisfied) heed(play, objection);
}

export function hasRefereePowers({ actor }: Play): boolean {
  return actor.role === 'referee' || actor.byReferee === true;
}

export function requireReferee(play: Play, what: string): void {
  if (!hasRefereePowers(play)) refuse(`Only the referee may ${what}.`);
}

/** Who may read the books that these players keep. */
export function readersOf(game: Campaign, owners: readonly SeatId[]): Audience {
  return owners.length > 0 && game.pack.settings.openBooks ? PUBLIC : [...owners];
}

/** What happens on the map happens in front of everyone. */
export function witnessesOf(game: Campaign, unit: Unit): Audience {
  return pieceOf(game, unit.id) ? PUBLIC : readersOf(game, ownersOf(game, unit));
}

export function announce({ context }: Play, audience: Audience, topic: string, ...said: (string | Block)[]): void {
  context.tell(audience, { topic, blocks: said.map((each) => (typeof each === 'string' ? line(each) : each)) });
}

export function tellOwners(play: Play, owners: readonly SeatId[], ...said: (string | Block)[]): void {
  announce(play, readersOf(play.game, owners), 'base', ...said);
}

export function tellTable(play: Play, ...said: (string | Block)[]): void {
  announce(play, PUBLIC, 'fight', ...said);
}
