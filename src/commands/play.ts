import type { Audience } from '../engine/notice.ts';
import type { Actor } from '../engine/people.ts';
import { Objection, refuse } from '../engine/refusal.ts';
import type { RuleContext } from '../engine/ruleset.ts';

/** One command in progress. */
export interface Play<State = unknown> {
  game: State;
  /** In a command that is the referee's alone, this is the referee, even when they act for a seat. */
  actor: Actor;
  context: RuleContext;
  /** The objections that the referee has set aside, or null if this command is not an overrule. */
  waived: string[] | null;
}

/** What a command did, in words, and who is told unless the referee chooses otherwise. */
export interface LogEntry {
  /** Each line is a paragraph. */
  text: string;
  audience: Audience;
  /** "ruling" if absent. */
  topic?: string;
  /** Typed commands that follow from it. Each is read once the one before has run, and logged for its own audience. */
  sequel?: string[];
}

/**
 * Refuses with a rule's objection, if there is one, unless the referee is overruling. What could not be played at all
 * uses `refuse` instead.
 */
export function heed({ waived }: Pick<Play, 'waived'>, objection: string | null): void {
  if (objection === null) return;
  if (waived === null) throw new Objection(objection);
  waived.push(objection);
}

export function insist(play: Pick<Play, 'waived'>, satisfied: boolean, objection: string): void {
  if (!satisfied) heed(play, objection);
}

/** A referee who acts for a seat keeps the referee's powers, in every game. */
export function hasRefereePowers(actor: Actor): boolean {
  return actor.role === 'referee' || actor.byReferee === true;
}

export function requireReferee(actor: Actor, what: string): void {
  if (!hasRefereePowers(actor)) refuse(`Only the referee may ${what}.`);
}
