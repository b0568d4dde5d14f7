// Layouts in which one line gives a post's author and its time: "von dustqueen » Di 3. Mär 2026, 20:10".

import { wordsIn } from './calendar-words.ts';
import { type Header, MAX_HEADER_LENGTH, MAX_NAME_LENGTH, type Mention, type Page, type Row } from './page.ts';
import { isEditNote, isWriting, withoutBadges } from './page-chrome.ts';
import { isAttribution } from './quotes.ts';
import { isCalendarWord, isStamp, postNumberIn } from './stamps.ts';

/** The fixed words of a byline. `joint` stands between the name and the stamp, whichever comes first. */
type Frame = { first: 'name'; lead: string; joint: string } | { first: 'stamp'; joint: string; opens: boolean };

/** phpBB's and Discord's, which are known even when none of the authors is. */
const COMMON_FRAMES: Frame[] = [
  { first: 'name', lead: 'by', joint: '»' },
  { first: 'name', lead: '', joint: '—' },
  { first: 'stamp', joint: ']', opens: false },
  { first: 'stamp', joint: ']', opens: true },
];
const MAX_FRAMES = 12;
const MAX_LEAD_LENGTH = 24;
const MAX_BADGE_LINES = 3;
const MAX_JOINT_WORDS = 3;
const DIVIDER = /[—»•·|]/;
const BADGE_LINE = /^(?:OP|APP|BOT|\[[^\]]{1,6}\],?|Role icon,.*)$/;

/** Each kind of byline in the paste, as the headers of that kind. */
export function findBylines(page: Page): Header[][] {
  const rows = joinSplitBylines(page).filter(({ text }) => !text.startsWith('>') && !isEditNote(text));
  const frames = new Map(COMMON_FRAMES.map((frame) => [JSON.stringify(frame), frame]));
  for (const { text } of rows) {
    const mention = page.handles.mentionIn(text.slice(0, MAX_HEADER_LENGTH));
    const frame = mention && frameAround(mention);
    if (frame && frames.size < MAX_FRAMES && !isAttribution(text)) frames.set(JSON.stringify(frame), frame);
  }
  return [...frames.values()]
    .map((frame) => rows.flatMap((row) => headerIn(page, row, frame) ?? []))
    .filter((headers) => headers.length > 0);
}

/** A byline that the page has broken over several lines. `last` is the last of them. */
interface Byline extends Row {
  last: number;
}

/** On Discord a badge or a role's icon pushes the name onto a line above the dash, and may push the time below it. */
function joinSplitBylines({ rows }: Page): Byline[] {
  const joined: Byline[] = [];
  for (let at = 0; at < rows.length; at += 1) {
    const { index, text: typed } = rows[at] as Row;
    const row = { index, last: index, text: typed.replace(/(?<=^| )–(?= |$)/, '—') };
    const below = rows[at + 1];
    if (/(?:^| )—$/.test(row.text) && below && isStamp(below.text)) {
      Object.assign(row, { last: below.index, text: `${row.text} ${below.text}` });
      at += 1;
    }
    const [, badge = '', stamp] = /^([^—]{0,60}?) *— (.+)$/.exec(row.text) ?? [];
    if (stamp && (badge === '' || BADGE_LINE.test(badge)) && isStamp(stamp)) {
      let name = joined.pop();
      for (let n = 0; n < MAX_BADGE_LINES && BADGE_LINE.test(name?.text ?? ''); n += 1) name = joined.pop();
      if (name && name.text.length <= MAX_NAME_LENGTH)
        Object.assign(row, { index: name.index, text: `${name.text} — ${stamp}` });
      else if (name) joined.push(name);
    }
    joined.push(row);
  }
  return joined;
}

function frameAround({ before, after }: Mention): Frame | null {
  const stamp = before.trim();
  const [, opens] = /^([:>] ?.*)?$/.exec(withoutBadges(after)) ?? [null, null];
  if (opens !== null && /\d/.test(stamp) && isStamp(stamp)) {
    const [joint = ''] = /[\]<)|»•·—-]$|(?<= )(?:by|von|par|por|door|av)$/.exec(stamp) ?? [];
    return { first: 'stamp', joint, opens: opens !== undefined };
  }
  if (stamp.length > MAX_LEAD_LENGTH || stamp.endsWith('@')) return null;
  const rest = after.replace(/^ *(?:\[[^\]]{1,6}\],?|OP\b)/, '').trim();
  const [punctuation] = /^[^\p{L}\p{N}\s#]/u.exec(rest) ?? [];
  const words = rest.split(' ');
  const start = words.findIndex((_, at) => isPure(words.slice(at).join(' ')));
  const joint = punctuation ?? words.slice(0, start).join(' ');
  // "Old Lantern Jr — 21:02" is a stranger's byline, and shows no frame of its own.
  if (!punctuation && (start < 0 || start > MAX_JOINT_WORDS || DIVIDER.test(joint))) return null;
  if (!isStamp(rest.slice(joint.length).trim())) return null;
  return { first: 'name', lead: (stamp.split(' ').at(-1) ?? '').toLowerCase().replace(/\d+/g, '9'), joint };
}

/** A stamp that opens with none of the words before it. */
function isPure(text: string): boolean {
  const [word = '', ...others] = text.split(' ');
  return isStamp(text) && (/\d/.test(word) || isCalendarWord(wordsIn(word)[0] ?? '') || !isStamp(others.join(' ')));
}

function headerIn(page: Page, row: Byline, frame: Frame): Header | null {
  const parts = frame.first === 'name' ? nameThenStamp(page, row.text, frame) : stampThenName(row.text, frame);
  if (!parts) return null;
  const { name, opening, ...rest } = parts;
  const author = page.handles.bare(name.trim());
  if (author.length > MAX_NAME_LENGTH) return null;
  const number = opening === undefined ? postNumberIn(row.text.replace(name, '')) : null;
  const header = { author: author || null, number, start: row.index, body: row.last + 1, ...rest };
  return opening ? { ...header, body: row.last, opening } : header;
}

interface Parts {
  name: string;
  when: string;
  opening?: string;
  doubt?: string;
}

function nameThenStamp({ handles }: Page, text: string, { lead, joint }: Frame & { first: 'name' }): Parts | null {
  if (text.length > MAX_HEADER_LENGTH || !text.includes(joint)) return null;
  const rest = afterLead(text, lead);
  if (rest === null || isAttribution(text)) return null;
  const cuts = cutsAt(rest, joint).map(([name, when]) => ({ name, when }));
  const fits = ({ name, when }: Parts): boolean =>
    joint ? isStamp(when) : name !== '' && /\d/.test(when) && isPure(when);
  const known = cuts.find(({ name }) => handles.find(handles.bare(name)));
  const stamped = known && fits(known) ? known : cuts.find(fits);
  if (stamped) return stamped;
  // Both fixed words together leave no doubt, whatever the page's way of telling the time.
  if (lead && DIVIDER.test(joint) && !isWriting(text)) return cuts[0] ?? null;
  // After a dash, a number is more likely a price than a time.
  const isTelling = DIVIDER.test(joint) ? !/\d/.test(known?.when ?? '') : /\p{L}{4}/u.test(joint);
  if (!known || !isTelling || isWriting(known.when) || known.when === '') return null;
  return { ...known, doubt: `"${text}" may start a post, but shows no time.` };
}

function afterLead(text: string, lead: string): string | null {
  if (!/[\p{L}\d]$/u.test(lead) && text.toLowerCase().startsWith(lead)) return text.slice(lead.length);
  const words = text.split(' ');
  let length = 0;
  for (const word of words) {
    length += word.length + 1;
    if (length > MAX_LEAD_LENGTH + 1) break;
    // A hidden label runs into the lead when the page is copied: "Postby", "Beitragvon".
    const shape = word.toLowerCase().replace(/\d+/g, '9');
    if (shape.endsWith(lead) || (shape.length > 1 && shape.length < 5 && lead.endsWith(shape)))
      return text.slice(length);
  }
  return null;
}

function stampThenName(text: string, { joint, opens }: Frame & { first: 'stamp' }): Parts | null {
  if (!/^.{0,40}\d/.test(text) || (joint === ']' && !text.startsWith('['))) return null;
  for (const [stamp, rest] of cutsAt(text.slice(0, MAX_HEADER_LENGTH), joint)) {
    const [first = ''] = rest.split(' ', 1);
    if (!joint && (/^(?:\d|[ap]m$|uhr$|at$)/i.test(first) || isCalendarWord(first.toLowerCase()))) continue;
    const when = stamp.replace(/^[[(]|\]$/g, '');
    if (!isStamp(when)) continue;
    const [, name, opening] = /^(.+?)(?:[:>](?: (.*))?)?$/.exec(text.slice(text.indexOf(rest, stamp.length))) ?? [];
    if (!rest || !name || opens !== (name !== rest)) return null;
    return { name, when, ...(opening && { opening: opening.trim() }) };
  }
  return null;
}

/** Each way to cut the text at the joint, or at a space if there is none. */
function cutsAt(text: string, joint: string): [string, string][] {
  const divider = /^\p{L}/u.test(joint) ? ` ${joint} ` : joint || ' ';
  const cuts: [string, string][] = [];
  for (let at = text.indexOf(divider); at >= 0 && at <= 2 * MAX_NAME_LENGTH; at = text.indexOf(divider, at + 1)) {
    cuts.push([text.slice(0, at).trim(), text.slice(at + divider.length).trim()]);
  }
  return cuts;
}
