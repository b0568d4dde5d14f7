// A stamp is what a page says of when a post was made. No format is assumed: it is a clock, a date or an age, with few
// other words.

import { calendarWords, wordsIn } from './calendar-words.ts';

/** In characters. */
const MAX_STAMP_LENGTH = 80;
/** Such as "Posted", or a button's label. */
const MAX_STRAY_WORDS = 2;
/** Words this short join a stamp's parts: "at", "um", "pm", "Uhr". */
const MAX_JOINER_LENGTH = 3;
const MAX_JOINERS = 4;

const NUMERIC_DATE = /(?<!\d)\d{1,4}(?:([-/.]) ?\d\d?\1 ?|[年년] ?\d\d?[月월] ?)\d{1,4}/;
const CLOCK = /(?<![\d.])([01]?\d|2[0-3])[:.h]([0-5]\d)(?::\d\d)?(?!\d) ?(?:([ap])\.? ?m\b)?/i;
const YEAR = /(?<!\d)(?:19|20)\d\d(?!\d)/;
const POST_NUMBER = /# ?\d[\d,.]*/;
const SHORT_AGE = /^(\d{1,2}) ?(m|min|h|hr|d|w|mo|y)$/;
const SHORT_UNITS: Record<string, number> = { m: 1, min: 1, h: 60, hr: 60, d: 1440, w: 10_080, mo: 43_200, y: 525_600 };
const MOMENT = /^(?:posted )?(?:just now|(?:a |less than a )?(?:moments?|minute|few seconds) ago)$/i;
const SENTENCE_END = /(?:[!?]|\p{L}{4}\.|\d\.)$/u;
const ONE = /\b(?:an?|one|eine[mr]|une?|una)\b/i;

/** The least and the most minutes that a phrase such as "2 hours ago" can mean. */
export interface Age {
  least: number;
  most: number;
}

export function isStamp(text: string): boolean {
  if (text.length > MAX_STAMP_LENGTH || SENTENCE_END.test(text)) return false;
  if (ageOf(text)) return true;
  const words = wordsIn(text);
  const others = words.filter((word) => !isCalendarWord(word));
  const strays = others.filter((word) => word.length > MAX_JOINER_LENGTH);
  if (strays.length > MAX_STRAY_WORDS || others.length - strays.length > MAX_JOINERS) return false;
  if (timeOfDay(text) !== null || dayOf(text) !== null) return true;
  // "March 3" and "Yesterday" are stamps only when they stand alone.
  const rest = others.filter((word) => word !== 'posted' && word !== 'on');
  return rest.length === 0 && words.length > others.length && (/\d/.test(text) || words.every(isDayWord));
}

/** A clock beside a date with its year, among whatever subject and buttons share the line. */
export function holdsFullStamp(text: string): boolean {
  if (text.length > 2 * MAX_STAMP_LENGTH || SENTENCE_END.test(text)) return false;
  return (YEAR.test(text) || NUMERIC_DATE.test(text)) && timeOfDay(text) !== null;
}

export function isCalendarWord(word: string): boolean {
  return calendarWords().months.has(word) || isDayWord(word);
}

function isDayWord(word: string): boolean {
  return calendarWords().days.has(word);
}

/** "20:14" for "Tue Mar 03, 2026 8:14 pm". */
export function timeOfDay(stamp: string): string | null {
  const [, hour, minute, half] = CLOCK.exec(stamp.replace(NUMERIC_DATE, ' ')) ?? [];
  if (hour === undefined) return null;
  const afternoon = half?.toLowerCase() === 'p' ? 12 : 0;
  return `${half ? (Number(hour) % 12) + afternoon : Number(hour)}:${minute}`;
}

/** What is left without the clock, which is the same for two posts of one day on one page. */
export function withoutClock(stamp: string): string {
  const [date = ''] = NUMERIC_DATE.exec(stamp) ?? [];
  return `${date}${stamp.replace(date, ' ').replace(POST_NUMBER, ' ').replace(CLOCK, ' ')}`;
}

/** The same text for one date however it is written, or null for "Today" and the like. Day and month may swap. */
export function dayOf(stamp: string): string | null {
  const [numeric] = NUMERIC_DATE.exec(stamp) ?? [];
  const date = numeric ?? withoutClock(stamp);
  const numbers = (date.match(/\d+/g) ?? []).map((digits) => Number(digits) % 100);
  if (!numeric) {
    // The last, because a weekday comes first and may be spelt like another language's month.
    const month = wordsIn(date).flatMap((word) => calendarWords().months.get(word) ?? []);
    if (numbers.length !== 2 || (month.length === 0 && !YEAR.test(date))) return null;
    numbers.push(...month.slice(-1));
  }
  return numbers.sort((a, b) => a - b).join('-');
}

/** A few other words may stand beside it: "Posted 2 hours ago", "12 points 2h ago". */
export function ageOf(stamp: string): Age | null {
  const text = stamp.replace(/ ?[•·|(].*$/, '').trim();
  if (MOMENT.test(text)) return { least: 0, most: 2 };
  const [, short, letters = ''] = SHORT_AGE.exec(text) ?? [];
  if (short) return ageIn(Number(short), SHORT_UNITS[letters]);
  const numbered = /\d/.test(text) ? text : text.replace(ONE, '1');
  const [, before = '', count, after = ''] = /^(.*?)(\d+)(\D*)$/.exec(numbered) ?? [];
  if (count === undefined) return null;
  const [leading, trailing] = [wordsIn(before), wordsIn(after.replace(/\b(hr|min)s\b/, '$1'))];
  const words = [...leading, ...trailing];
  for (let start = 0; start <= Math.min(leading.length, MAX_STRAY_WORDS); start += 1) {
    for (let end = words.length; end > leading.length && start + words.length - end <= MAX_STRAY_WORDS; end -= 1) {
      const unit = calendarWords().ages.get(words.slice(start, end).join(' '));
      if (unit !== undefined) return ageIn(Number(count), unit);
    }
  }
  return null;
}

function ageIn(count: number, unit = 1): Age {
  return { least: count * unit, most: (count + 1) * unit };
}

/** "#12", from a line that holds little else but a stamp. */
export function postNumberIn(text: string): string | null {
  const [number] = POST_NUMBER.exec(text) ?? [];
  if (number === undefined || text.length > MAX_STAMP_LENGTH * 2) return null;
  const rest = text.replace(number, ' ');
  const isAlone = wordsIn(rest).length <= 1 && !/\d/.test(rest) && !/\b(?:turn|orders?)\b/i.test(rest);
  return isAlone || timeOfDay(rest) || dayOf(rest) ? number.replace(/ |[,.]$/g, '') : null;
}
