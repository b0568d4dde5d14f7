// The words that pages put in dates, taken from the platform's own locale data.

const LOCALES = 'en de fr es pt it nl pl cs hu ro sv da nb fi ru uk tr el id ja zh ko'.split(' ');
const MINUTES = { second: 1 / 60, minute: 1, hour: 60, day: 1440, week: 10_080, month: 43_200, year: 525_600 } as const;
const UNITS = Object.keys(MINUTES) as (keyof typeof MINUTES)[];
/** Enough to meet each language's plural forms. */
const COUNTS = [1, 2, 5];

export interface CalendarWords {
  /** From 1. */
  months: Map<string, number>;
  /** Weekdays, and "today", "yesterday" and "now". */
  days: Set<string>;
  /** The minutes in the unit of a phrase such as "9 hours ago", by its words. */
  ages: Map<string, number>;
}

let gathered: CalendarWords | undefined;

export function calendarWords(): CalendarWords {
  if (gathered) return gathered;
  gathered = { months: new Map(), days: new Set(['tues', 'thurs']), ages: new Map() };
  for (const locale of LOCALES) {
    addNames(gathered, locale);
    addAges(gathered, locale);
  }
  return gathered;
}

export function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? [];
}

function addNames({ months, days }: CalendarWords, locale: string): void {
  for (const length of ['long', 'short'] as const) {
    const format = new Intl.DateTimeFormat(locale, { weekday: length, day: 'numeric', month: length, timeZone: 'UTC' });
    for (let month = 0; month < 12; month += 1) {
      // Four weeks and a day apart, these fall in every month and on every weekday.
      for (const { type, value } of format.formatToParts(Date.UTC(2001, 0, 26 + month * 29))) {
        const [word] = wordsIn(value);
        if (word && type === 'weekday') days.add(word);
        if (!word || type !== 'month') continue;
        for (const name of [word, word.slice(0, 3)]) if (!months.has(name)) months.set(name, month + 1);
      }
    }
  }
}

function addAges({ days, ages }: CalendarWords, locale: string): void {
  for (const style of ['long', 'short', 'narrow'] as const) {
    const format = new Intl.RelativeTimeFormat(locale, { style });
    for (const unit of UNITS) {
      for (const count of COUNTS) {
        const phrase = wordsIn(format.format(-count, unit));
        // One word alone, as in "-5 t", would make an age of many a short line.
        if (phrase.length > 1 || /\P{ASCII}/u.test(phrase.join(''))) ages.set(phrase.join(' '), MINUTES[unit]);
      }
    }
  }
  const named = new Intl.RelativeTimeFormat(locale, { numeric: 'auto' });
  for (const phrase of [named.format(0, 'day'), named.format(-1, 'day'), named.format(0, 'second')]) {
    for (const word of wordsIn(phrase)) if (word.length > 2 || /\P{ASCII}/u.test(word)) days.add(word);
  }
}
