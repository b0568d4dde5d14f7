// What a forum prints around its posts, as it comes out when the page is copied.

const DAY = '(?:today|yesterday|(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?)';
const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const MONTH = String.raw`(?:${MONTHS.join('|')})[a-z]*\.?`;
const NUMERIC_DATE = String.raw`\d{1,4}[-/.]\d\d?[-/.]\d{1,4}`;
const WRITTEN_DATE = String.raw`(?:${MONTH} \d\d?(?:st|nd|rd|th)?|\d\d?(?:st|nd|rd|th)? ${MONTH}),? \d{4}`;
const CLOCK = String.raw`(\d\d?):(\d\d)(?::\d\d)? ?(?:([ap])\.?m\.?)?`;
const AGO = String.raw`(?:less than )?(?:an?|one|\d+) (?:moment|second|minute|hour|day)s? ago`;
const PART = `(?:${DAY}|${NUMERIC_DATE}|${WRITTEN_DATE}|${CLOCK}|${AGO})`;
const TIMESTAMP = new RegExp(`^${PART}(?:,? (?:at )?${PART}){0,2}$`, 'i');

const STATISTIC = 'posts|joined|messages|reaction score|likes received|(?:trophy )?points|location|contact|pronouns';
const STATISTIC_NAME = new RegExp(`^(?:${STATISTIC}):?$`, 'i');
const STATISTIC_LINE = new RegExp(`^(?:${STATISTIC})(?::.*| [\\d,]+| ${WRITTEN_DATE})?$`, 'i');
const RANK = /^(?:(?:new|active|well-known|staff) member|member|(?:global )?moderator|administrator|site admin)$/i;
const BUTTONS = /^(?:(?:like|reply|quote|\+ quote|report|share|edit|delete|add bookmark|new|thread starter|top) ?)+$/i;
const LABEL = /^(?:re: .*|reactions:.*|user avatar|online|offline)$/i;

export function isTimestamp(text: string): boolean {
  return TIMESTAMP.test(text);
}

/** "20:14" for "Tue Mar 03, 2026 8:14 pm". */
export function timeOfDay(timestamp: string): string | null {
  const [, hour, minute, half] = new RegExp(CLOCK, 'i').exec(timestamp) ?? [];
  if (hour === undefined) return null;
  const afternoon = half?.toLowerCase() === 'p' ? 12 : 0;
  return `${half ? (Number(hour) % 12) + afternoon : Number(hour)}:${minute}`;
}

/** The same text for one date however it is written, or null for "Today" and the like. Day and month may be either way round. */
export function dayOf(timestamp: string): string | null {
  const [date] = new RegExp(`${NUMERIC_DATE}|${WRITTEN_DATE}`, 'i').exec(timestamp) ?? [];
  if (date === undefined) return null;
  const month = MONTHS.findIndex((name) => date.toLowerCase().includes(name)) + 1;
  const numbers = [...(month ? [month] : []), ...(date.match(/\d+/g) ?? []).map((digits) => Number(digits) % 100)];
  return numbers.sort((a, b) => a - b).join('-');
}

export function isRank(text: string): boolean {
  return RANK.test(text);
}

/** XenForo draws the first letter of a name in place of a missing avatar. */
export function isAvatarOf(author: string, text: string): boolean {
  return text === author.charAt(0).toUpperCase();
}

/** Whether a line is blank, a button, a subject or part of a member's profile. */
export function isFurniture(lines: readonly string[], index: number): boolean {
  const text = lines[index] ?? '';
  if (text === '' || [STATISTIC_LINE, RANK, BUTTONS, LABEL].some((pattern) => pattern.test(text))) return true;
  return STATISTIC_NAME.test(lines[index - 1] ?? '');
}
