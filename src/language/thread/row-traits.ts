import { MAX_NAME_LENGTH, type Page, type Row } from './page.ts';
import { isChrome, isEditNote, isFieldName, isProfileLine, isRank, isWriting, shapeOf } from './page-chrome.ts';
import { isAttribution } from './quotes.ts';
import { holdsFullStamp, isStamp, postNumberIn } from './stamps.ts';

/** What a page prints once for each post. */
export const NUMBER = '#';
export const STAMP = 'a stamp';
export type Mark = typeof NUMBER | typeof STAMP;

/** What a row looks like by itself. */
export interface Traits extends Row {
  marks: Mark[];
  /** Its marks or its shape, by which rows of different posts are compared. Writing has none. */
  features: string[];
  isWriting: boolean;
  isChrome: boolean;
  isProfile: boolean;
  isRank: boolean;
  isAttribution: boolean;
  /** It is the value of the profile's field on the row above. */
  isValue: boolean;
  /** It is short, and nothing else. */
  mayBeName: boolean;
}

/** Gives the traits of the row at a place. A place off the page gives a blank row. */
export type RowAt = (at: number) => Traits;

/** Each row is looked at from every header near it, and so is judged once. */
export function traitsOf(page: Page): RowAt {
  const judged = new Map<number, Traits>();
  return (at) => {
    const traits = judged.get(at) ?? judge(page, at);
    judged.set(at, traits);
    return traits;
  };
}

function judge({ rows, handles }: Page, at: number): Traits {
  const { index, text } = rows[at] ?? { index: 0, text: '' };
  const marks = marksOf(text);
  const mention = handles.mentionIn(text);
  const shape = shapeOf(mention ? `${mention.before}@${mention.after}` : text);
  const kind = { isWriting: isWriting(text), isChrome: isChrome(text), isProfile: isProfileLine(text) };
  const isPlain = !kind.isWriting && !kind.isChrome && marks.length === 0;
  return {
    index,
    text,
    marks,
    features: marks.length > 0 && !kind.isProfile ? marks : kind.isWriting ? [] : [shape],
    ...kind,
    isRank: isRank(text),
    isAttribution: isAttribution(text),
    isValue: isFieldName(rows[at - 1]?.text ?? ''),
    mayBeName: isPlain && text !== '' && text.length <= MAX_NAME_LENGTH,
  };
}

function marksOf(text: string): Mark[] {
  if (isEditNote(text) || isAttribution(text)) return [];
  const marks: Mark[] = postNumberIn(text) === null ? [] : [NUMBER];
  const isStamped = isStamp(text) || holdsFullStamp(text) || (marks.length > 0 && /\d[:/.-]\d/.test(text));
  return isStamped ? [...marks, STAMP] : marks;
}

/** A number beside a stamp, which nobody types in a post. */
export function isCertainMark(row: RowAt, at: number): boolean {
  const marks = [at - 1, at, at + 1].flatMap((near) => row(near).marks);
  return marks.includes(NUMBER) && marks.includes(STAMP);
}
