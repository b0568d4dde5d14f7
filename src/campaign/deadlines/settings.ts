import { refuse } from '../../engine/refusal.ts';
import { readNumber, splitList } from '../../language/amounts.ts';
import { type Cadence, writeCadence } from './cadence.ts';
import { plainPhrase, readDuration, writeDuration } from './durations.ts';
import { readCadence } from './read-cadence.ts';
import { type ScheduleChanges, type ScheduleSettings, USUAL_SETTINGS } from './types.ts';

/** The referee's choices once read. Lengths of time are in minutes. */
export interface Settings extends Omit<ScheduleSettings, 'cadence' | 'pauseLength' | 'reminders'> {
  cadence: Cadence;
  pauseLength: number;
  /** Longest first. */
  reminders: number[];
}

const MAX_REMINDERS = 5;
const MAX_MISSED_TURNS = 20;

/** What the changes leave out stays as it was. */
export function readSettings(changes: ScheduleChanges, present: Settings | undefined): Settings {
  const { cadence, zone, pauseLength, reminders, missedTurns } = changes;
  const base = present ? writeSettings(present) : USUAL_SETTINGS;
  return {
    cadence:
      cadence === undefined
        ? (present?.cadence ?? refuse('Say when the deadlines fall, such as "every 3 days at 20:00 Europe/London".'))
        : readCadence(cadence, zone),
    pauseLength: readDuration(pauseLength ?? base.pauseLength),
    atDeadline: changes.atDeadline ?? base.atDeadline,
    early: changes.early ?? base.early,
    reminders: readReminders(reminders ?? base.reminders),
    missedTurns: readNumber(String(missedTurns ?? base.missedTurns), 1, MAX_MISSED_TURNS),
    absentSeat: changes.absentSeat ?? base.absentSeat,
  };
}

export function writeSettings(settings: Settings): ScheduleSettings {
  return {
    ...settings,
    cadence: writeCadence(settings.cadence),
    pauseLength: writeDuration(settings.pauseLength),
    reminders: settings.reminders.map(writeDuration).join(', ') || 'none',
  };
}

function readReminders(text: string): number[] {
  const phrase = plainPhrase(text).replace(/ before\b/g, '');
  if (['', 'none', 'no', 'off', 'never'].includes(phrase)) return [];
  const reminders = [...new Set(splitList(phrase).map(readDuration))].sort((one, other) => other - one);
  if (reminders.length > MAX_REMINDERS) refuse(`A deadline may have at most ${MAX_REMINDERS} reminders.`);
  return reminders;
}
