import { PUBLIC, REFEREE_ONLY } from '../../engine/notice.ts';
import { REFEREE, type Seat } from '../../engine/people.ts';
import { selectLastStanding } from '../../store/headers.ts';
import type { Change } from '../change.ts';
import type { Head } from '../head.ts';
import type { Journal } from '../journal.ts';
import type { SideEffects } from '../side-effects.ts';
import type { Schedule } from './schedule.ts';
import type { Absence } from './types.ts';

/** The journal says when each player last acted, so a return or a rollback needs no bookkeeping here. */
export async function absencesOf(journal: Journal, head: Head, { missed }: Schedule): Promise<Absence[]> {
  const present = journal.ruleset.stage(head.game.state).number;
  const absences: Absence[] = [];
  for (const { id, name, status } of journal.ruleset.seats(head.game.state)) {
    const record = missed[id];
    if (!record || status === 'out') continue;
    const acted = (await selectLastStanding(journal.db, journal.id, id))?.stage.number ?? -1;
    const turns = record.turns.filter((turn) => turn > acted && turn <= present);
    if (turns.length > 0) absences.push({ seat: id, name, turns, vacant: record.vacant });
  }
  return absences;
}

/** At a turn's deadline. Only `missing` is an absence: a player who saved orders or passed was there. */
export async function recordAbsences(schedule: Schedule, change: Change, effects: SideEffects): Promise<Schedule> {
  const { ruleset } = change;
  const turn = ruleset.stage(change.state).number;
  const earlier = await absencesOf(effects.journal, change.head, schedule);
  const missed = Object.fromEntries(earlier.map(({ seat, turns, vacant }) => [seat, { turns, vacant }]));
  for (const seat of ruleset.seats(change.state).filter(({ status }) => status === 'missing')) {
    const record = {
      turns: [...new Set([...(missed[seat.id]?.turns ?? []), turn])],
      vacant: missed[seat.id]?.vacant ?? false,
    };
    missed[seat.id] = record;
    if (record.turns.length < schedule.settings.missedTurns) continue;
    if (schedule.settings.absentSeat === 'computer') cover(change, seat);
    if (schedule.settings.absentSeat === 'open seat' && !record.vacant) {
      record.vacant = true;
      effects.vacate(seat.id);
      const event = { type: 'seat vacant', name: seat.name, missed: record.turns.length } as const;
      effects.events.push({ ...event, audience: PUBLIC }, { ...event, audience: REFEREE_ONLY });
    }
  }
  return { ...schedule, missed };
}

function cover(change: Change, { id, name }: Seat): void {
  const command = change.ruleset.sealed?.cover?.(change.state, id);
  if (command) change.play(REFEREE, command, { text: `The computer covers for ${name}, who is absent` });
}
