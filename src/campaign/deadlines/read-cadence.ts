import { DateTime, IANAZone } from 'luxon';
import { refuse } from '../../engine/refusal.ts';
import { readNumber } from '../../language/amounts.ts';
import { Lexicon } from '../../language/names.ts';
import { type Cadence, type CalendarCadence, presentName, type TimeOfDay, WEEKDAYS } from './cadence.ts';
import { MAX_DAYS, plainPhrase, readDuration } from './durations.ts';

const EXAMPLES =
  'Write it like "every 3 days at 20:00 Europe/London", "Mondays and Thursdays at 8pm UTC" or "every 48 hours".';
const TIME = String.raw`\d{1,2}(?:[:.h]\d\d)? ?[ap]\.?m\b\.?|\d{1,2}[:.h]\d\d\b(?! ?(?:day|hour|week))|noon|midday|midnight`;
const AT_A_TIME = new RegExp(`^(.*?),? (?:(?:at|by|@) ?)?(${TIME})(?:,? (.+))?$`);
const REPEAT = /^(?:(\d+|[a-z]+(?= )) ?)?(day|week)s?(?:,? (?:on )?(.+))?$/;
const WITH_OFFSET = /t.*(?:z|[+-]\d\d:?\d\d)$/;
const SYNONYMS = new Map(
  Object.entries({
    daily: 'day',
    nightly: 'day',
    weekly: 'week',
    fortnightly: '2 weeks',
    fortnight: '2 weeks',
  }),
);

/** `usualZone` stands in where the text names none. */
export function readCadence(text: string, usualZone?: string): Cadence {
  const phrase = plainPhrase(text)
    .replace(/^(?:once )?(?:every|each|on|a) /, '')
    .replace(/^[a-z]+/, (word) => SYNONYMS.get(word) ?? word);
  const [, days, time, zone] = AT_A_TIME.exec(phrase) ?? [];
  if (days && time) return { ...readDays(days), ...readTime(time), zone: readZone(zone ?? usualZone) };

  const hour = / at (\d{1,2})(?: |$)/.exec(phrase)?.[1];
  if (hour) refuse(`"At ${hour}" could be morning or evening. Write it like 20:00 or 8pm.`);
  if (!/^[\w. ]*?(?:m|mins?|minutes?|h|hrs?|hours?|d|days?|weeks?)$/.test(phrase) || /\b(?:at|on)\b/.test(phrase)) {
    refuse(`"${text.trim()}" is not a schedule. ${EXAMPLES}`);
  }
  if (weekdayOf(phrase.replace(/.* /, '')) > 0) refuse(`Give a time of day too. ${EXAMPLES}`);
  return { minutes: readDuration(phrase.replace(/^other /, '2 ').replace(/^(?=[a-z]+$)/, '1 ')) };
}

/** "2027-03-28 20:00 Europe/London", or an ISO time with its offset. */
export function readMoment(text: string, usualZone?: string): string {
  const phrase = plainPhrase(text);
  const [, date, time, zone] = AT_A_TIME.exec(phrase) ?? [];
  const moment = time
    ? DateTime.fromFormat(date ?? '', 'yyyy-MM-dd', { zone: readZone(zone ?? usualZone) }).set(readTime(time))
    : DateTime.fromISO(WITH_OFFSET.test(phrase) ? phrase.toUpperCase() : '');
  if (moment.isValid) return moment.toJSDate().toISOString();
  return refuse(`"${text.trim()}" is not a date and time. Write it like "2027-03-28 20:00 Europe/London".`);
}

function readDays(phrase: string): Pick<CalendarCadence, 'days' | 'weekdays'> {
  const [, count = '1', unit, rest = ''] = REPEAT.exec(phrase) ?? [];
  if (!unit) {
    return { days: phrase.startsWith('other ') ? 14 : 7, weekdays: readWeekdays(phrase.replace(/^other /, '')) };
  }
  const length = unit === 'day' ? 1 : 7;
  const days = length * (count === 'other' ? 2 : readNumber(count, 1, Math.floor(MAX_DAYS / length)));
  if (rest !== '' && unit === 'day') refuse(`Give a number of days or days of the week, not both. ${EXAMPLES}`);
  return { days, weekdays: rest === '' ? [] : readWeekdays(rest) };
}

function readWeekdays(phrase: string): number[] {
  const words = phrase.split(/[ ,&/]+/).filter((word) => word !== 'and');
  const weekdays = words.map((word) => weekdayOf(word) || refuse(`"${word}" is not a day of the week. ${EXAMPLES}`));
  return [...new Set(weekdays)].sort();
}

/** 0 for a word that is no day. */
function weekdayOf(word: string): number {
  const stem = word.replace(/(?<=day|wed)s$/, '');
  return stem.length < 3 ? 0 : WEEKDAYS.findIndex((day) => day.toLowerCase().startsWith(stem)) + 1;
}

function readTime(phrase: string): TimeOfDay {
  // "Friday at midnight" means the end of Friday.
  if (phrase === 'midnight') return { hour: 23, minute: 59 };
  if (phrase === 'noon' || phrase === 'midday') return { hour: 12, minute: 0 };
  const [hour = 0, minute = 0] = phrase.match(/\d+/g)?.map(Number) ?? [];
  const half = /[ap]/.exec(phrase)?.[0];
  if (minute > 59 || (half ? hour < 1 || hour > 12 : hour > 23)) refuse(`"${phrase}" is not a time of day.`);
  return { hour: half ? (hour % 12) + (half === 'p' ? 12 : 0) : hour, minute };
}

/** An abbreviation is refused, because "GMT" and "EST" are said all year by people whose clocks change. */
function readZone(text: string | undefined): string {
  if (text === undefined) return refuse('Name a time zone too, such as Europe/London, America/New_York or UTC.');
  const name = text.replace(/^in |[()]| time\)?$/g, '');
  if (/^utc$/i.test(name)) return 'UTC';
  if (/^(?:gmt|[a-z]{1,3}t)$|^(?:utc|gmt)? ?[+-]\d/i.test(name)) {
    refuse(`"${name.toUpperCase()}" does not say when the clocks change. Name a place, such as Europe/London, or UTC.`);
  }
  if (name.includes('/') && IANAZone.isValidZone(name))
    return new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone;
  const zones = Intl.supportedValuesOf('timeZone').map((zone) => {
    const names = [presentName(zone), zone].flatMap((each) => {
      const spaced = each.replaceAll('_', ' ');
      return [each, spaced, spaced.replace(/.*\//, '')];
    });
    return { value: zone, names: [...new Set(names)] };
  });
  return new Lexicon('time zone', zones).read(name);
}
