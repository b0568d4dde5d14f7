import { refuse } from '../../engine/refusal.ts';
import { readNumber } from '../../language/amounts.ts';
import { counted, normalise, squeeze } from '../../language/text.ts';

export const HOUR = 60;
export const DAY = 24 * HOUR;
export const MAX_DAYS = 90;

const UNITS: Record<string, number> = { m: 1, h: HOUR, d: DAY, w: 7 * DAY };
const TERM = /(\d+(?:\.\d+)? ?|[a-z]+ )(m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|w(?:eeks?)?)(?![a-z])/g;
const MAX_PHRASE = 200;

/** A few typed words about time, in lower case and with no full stop. */
export function plainPhrase(text: string): string {
  if (text.length > MAX_PHRASE) refuse(`That is too long: a time may take at most ${MAX_PHRASE} characters.`);
  return squeeze(normalise(text)).toLowerCase().replace(/\.$/, '');
}

/** "24 hours", "a day and 6 hours" or "1h30m", in minutes. */
export function readDuration(text: string): number {
  const phrase = plainPhrase(text).replace(/\bhalf an? (?=[a-z])/g, '0.5 ');
  const terms = [...phrase.matchAll(TERM)];
  if (terms.length === 0 || phrase.replace(TERM, '').replace(/\band\b|[, ]/g, '') !== '') {
    refuse(`"${text.trim()}" is not a length of time. Write it like "24 hours", "2 days" or "90 minutes".`);
  }
  const lengths = terms.map(([, count = '', unit = '']) => countOf(count.trim()) * (UNITS[unit.charAt(0)] ?? 0));
  const minutes = Math.round(lengths.reduce((sum, length) => sum + length));
  if (minutes < 1 || minutes > MAX_DAYS * DAY) refuse(`"${text.trim()}" must be from 1 minute to ${MAX_DAYS} days.`);
  return minutes;
}

/** In the largest unit that it fills exactly. */
export function writeDuration(minutes: number): string {
  if (minutes % DAY === 0) return counted(minutes / DAY, 'day');
  return minutes % HOUR === 0 ? counted(minutes / HOUR, 'hour') : counted(minutes, 'minute');
}

export function minutesAfter(time: string, minutes: number): string {
  return new Date(Date.parse(time) + Math.round(minutes * 60_000)).toISOString();
}

function countOf(word: string): number {
  if (word === 'a' || word === 'an') return 1;
  return /^\d/.test(word) ? Number(word) : readNumber(word);
}
