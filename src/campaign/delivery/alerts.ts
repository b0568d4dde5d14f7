import type { Alert } from '../../engine/alerts.ts';
import type { Ruleset } from '../../engine/ruleset.ts';
import type { EntryHeader } from '../../store/entry.ts';
import type { CampaignEvent } from '../events.ts';
import type { Head } from '../head.ts';

/** An event for each alert that these entries have raised. Going back raises none, and nor does a player's own move. */
export function alertEvents(ruleset: Ruleset, before: Head, after: Head, entries: EntryHeader[]): CampaignEvent[] {
  if (!ruleset.alerts || entries.some(({ restores }) => restores !== null)) return [];
  const standing = byIdentity(ruleset.alerts(after.game.state));
  if (standing.size === 0) return [];
  const earlier = byIdentity(ruleset.alerts(before.game.state));
  const movers = entries.flatMap(({ actor }) => (actor.role === 'player' && !actor.byReferee ? [actor.seat] : []));
  return [...standing]
    .filter(([identity, { seat }]) => !earlier.has(identity) && !movers.includes(seat))
    .map(([, { seat, about, text = null }]) => ({ type: 'alert', audience: [seat], about, text }));
}

function byIdentity(alerts: Alert[]): Map<string, Alert> {
  return new Map(alerts.map((alert) => [JSON.stringify([alert.seat, alert.about, alert.key]), alert]));
}
