import type { Alert } from '../engine/alerts.ts';
import { type Audience, PUBLIC, REFEREE_ONLY, type Told } from '../engine/notice.ts';
import { isAwaited } from '../engine/people.ts';
import type { Stage } from '../engine/ruleset.ts';
import type { EntryHeader } from '../store/entry.ts';
import type { Change } from './change.ts';
import type { ClockState } from './deadlines/types.ts';
import { type Head, positionOf } from './head.ts';
import type { SeatRequest } from './joining/types.ts';
import type { StoredLetter } from './letters/types.ts';
import { seatsIn } from './seats.ts';

/**
 * Something that a write did. Deadlines and deliveries act on it before the write is stored, and subscribers hear of it
 * afterwards. Its audience may know all that it holds, except that each notice in `told` has an audience of its own.
 */
export type CampaignEvent = { audience: Audience } /** With `seenBy`, no other viewer's scene has changed. */ & (
  | { type: 'changed'; seenBy?: Audience }
  | { type: 'step opened'; wentBack: boolean }
  /** The last awaited player has finished or, after that, the last open proposal has been settled. */
  | { type: 'all ready' }
  /** The first of a write also covers what was told before the write, through the entry `alsoThrough`. */
  | { type: 'report published'; stage: Stage; told: Told[]; alsoThrough: number | null }
  | { type: 'went back'; stage: Stage; told: Told[] }
  | { type: 'clock set'; stage: Stage; state: ClockState; dueAt: string | null; failure: string | null }
  | { type: 'letter'; conversation: string; letter: StoredLetter }
  | { type: 'reminders due'; stage: Stage; reminders: string[] }
  | { type: 'deadline near'; stage: Stage; dueAt: string | null; awaited: string[] }
  | { type: 'orders wanted'; stage: Stage; dueAt: string | null; hasSaved: boolean }
  | { type: 'proposals open'; stage: Stage; dueAt: string | null; proposals: string[] }
  /** Someone points at a cell of the map. It is stored nowhere, so only this process's subscribers hear it. */
  | { type: 'pinged'; cell: string; by: string }
  /** Only deliveries hear of these. */
  | { type: 'alert'; about: Alert['about']; text: string | null }
  | { type: 'seat vacant'; name: string; missed: number }
  | { type: 'seat requested' | 'seat request answered'; request: SeatRequest }
);

/** All that is known of a write in another process. Even this is a secret: it may be a player's hidden move. */
export const CHANGED: CampaignEvent = { type: 'changed', audience: REFEREE_ONLY };

export function publishesReport({ left, stage }: EntryHeader): boolean {
  return left !== null && left.title !== stage.title;
}

/** What a change did to the game. It costs no query. */
export function eventsOf(before: Head, change: Change): CampaignEvent[] {
  const { ruleset, head, entries } = change;
  if (head === before) return [];
  if (positionOf(ruleset, before).stepToken === positionOf(ruleset, head).stepToken) {
    const awaits = ({ game }: Head): boolean => seatsIn(ruleset, game).some(isAwaited);
    const proposes = ({ game }: Head): boolean => (ruleset.sealed?.proposals?.(game.state).length ?? 0) > 0;
    const isNews = ruleset.sealed && !awaits(head) && (awaits(before) || (proposes(before) && !proposes(head)));
    return isNews ? [{ type: 'all ready', audience: REFEREE_ONLY }] : [];
  }

  const events: CampaignEvent[] = [{ type: 'step opened', audience: PUBLIC, wentBack: head.epoch !== before.epoch }];
  let report: { told: Told[]; alsoThrough: number | null } = { told: [], alsoThrough: before.sequence };
  for (const entry of entries) {
    const { stage, restores, told } = entry;
    report.told.push(...told);
    if (restores !== null) events.push({ type: 'went back', audience: PUBLIC, stage, told });
    if (!publishesReport(entry)) continue;
    events.push({ type: 'report published', audience: PUBLIC, stage, ...report });
    report = { told: [], alsoThrough: null };
  }
  return events;
}
