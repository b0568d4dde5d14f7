import { PUBLIC } from '../engine/notice.ts';
import type { Actor } from '../engine/people.ts';
import { refuse } from '../engine/refusal.ts';
import type { Journal } from './journal.ts';
import { seatOf } from './seats.ts';

/** Pointing is talk, and not a move: it leaves no entry for an undo to trip over. */
export async function ping(journal: Journal, actor: Actor, cell: string): Promise<void> {
  const { ruleset, runtime, id } = journal;
  if (ruleset.sealed) refuse('Pings are for games that are played live on a map.');
  const { game } = await journal.headFor(actor);
  const by = actor.role === 'referee' ? 'The referee' : seatOf(ruleset, game, actor.seat).name;
  runtime.subscribers.notify(id, [{ type: 'pinged', audience: PUBLIC, cell, by }]);
}
