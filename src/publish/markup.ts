/** Lines that share a wrapping. A post may end between any two, because the wrapping is repeated in the next. */
export interface Frame {
  open: string;
  close: string;
  /** Turns one line of plain text into markup that is balanced in itself. */
  dress(text: string): string;
}

/** How one output format writes each thing. Every function takes plain text, and escapes it. */
export interface Markup {
  /** The longest post that its usual home accepts, in characters. */
  postSize: number;
  /** Level 1 is a report's title, 2 a notice's, and 3 a heading within a notice. */
  heading(text: string, level: 1 | 2 | 3): string;
  line(text: string, tone: Tone | undefined): string;
  list: Frame;
  /** Fixed-width text, shown exactly. */
  code: Frame;
  /** Absent where the format has no tables, and aligned text stands in. */
  table?: { open: string; close: string; row(cells: string[], isHeader: boolean): string };
}

export type Tone = 'failure' | 'warning' | 'aside';

/** Breaks up a tag or a mention without showing. The order reader drops it again. */
export const ZERO_WIDTH_SPACE = '\u200B';

export function withoutMentions(text: string): string {
  return text.replace(/@(?=\S)/g, `@${ZERO_WIDTH_SPACE}`);
}
