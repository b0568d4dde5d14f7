import stringWidth from 'string-width';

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
  /** Lines that a reader opens, or can skip. Absent where the format cannot set them apart, and a heading stands in. */
  fold?(title: string): Frame;
  /** Absent where the format has no tables, and aligned text stands in. */
  table?: { open: string; close: string; row(cells: string[], isHeader: boolean): string };
}

export type Tone = 'failure' | 'warning' | 'aside';

/** Breaks up a tag or a mention without showing. The order reader drops it again. */
const ZERO_WIDTH_SPACE = '\u200B';

function withoutMentions(text: string): string {
  return text.replace(/@(?=\S)/g, `@${ZERO_WIDTH_SPACE}`);
}

const UNDERLINES = { 1: '=', 2: '-' };
const MAX_UNDERLINE_LENGTH = 60;
const MARKS = { failure: '! ', warning: '! ', aside: '' };

const plainText: Markup = {
  postSize: 10_000,
  heading(text, level) {
    if (level === 3) return /[.:!?]$/.test(text) ? text : `${text}:`;
    return `${text}\n${UNDERLINES[level].repeat(Math.min(stringWidth(text), MAX_UNDERLINE_LENGTH))}`;
  },
  line: (text, tone) => (tone ? MARKS[tone] + text : text),
  list: { open: '', close: '', dress: (text) => `- ${text}` },
  code: { open: '', close: '', dress: (text) => text },
};

const EMPHASIS = { failure: '**', warning: '**', aside: '*' };

function escapeMarkdown(text: string): string {
  return withoutMentions(text.trim())
    .replace(/[\\*_~`|[\]<>#]|&(?=#?\w+;)|^[-+=]/g, '\\$&')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');
}

/** Discord ends a code block at three backticks anywhere in a line, and a backslash does not stop it. */
function escapeFence(text: string): string {
  return withoutMentions(text).replace(/`(?=`)/g, `\`${ZERO_WIDTH_SPACE}`);
}

/** Markdown as Discord reads it, which has no tables. */
export const markdown: Markup = {
  postSize: 2000,
  heading: (text, level) => `${'#'.repeat(level)} ${escapeMarkdown(text)}`,
  line: (text, tone) => (tone ? EMPHASIS[tone] + escapeMarkdown(text) + EMPHASIS[tone] : escapeMarkdown(text)),
  list: { open: '', close: '', dress: (text) => `- ${escapeMarkdown(text)}` },
  code: { open: '```', close: '```', dress: escapeFence },
  fold: (title) => ({ open: `${escapeMarkdown(title)}: ||`, close: '||', dress: escapeMarkdown }),
};

/** phpBB has no escape for a tag: neither a backslash nor an entity works. */
function escapeTags(text: string): string {
  return withoutMentions(text).replaceAll('[', `[${ZERO_WIDTH_SPACE}`);
}

function escapeCode(text: string): string {
  return text.replace(/\[(?=\/?code)/gi, `[${ZERO_WIDTH_SPACE}`);
}

function line(text: string, tone: Tone | undefined): string {
  const safe = escapeTags(text);
  if (tone === 'failure') return `[b][color=#d0342c]${safe}[/color][/b]`;
  if (tone === 'warning') return `[b]${safe}[/b]`;
  return tone === 'aside' ? `[i]${safe}[/i]` : safe;
}

/** The two forums measure `[size]` differently. */
function headingSized(sizes: Record<1 | 2, number>): Markup['heading'] {
  return (text, level) => {
    const bold = `[b]${escapeTags(text)}[/b]`;
    return level === 3 ? bold : `[size=${sizes[level]}]${bold}[/size]`;
  };
}

function tableRow(cells: string[], isHeader: boolean): string {
  const tag = isHeader ? 'th' : 'td';
  return `[tr]${cells.map((cell) => `[${tag}]${escapeTags(cell)}[/${tag}]`).join('')}[/tr]`;
}

/** A stock phpBB board has no tables and no spoilers. */
export const phpbb: Markup = {
  postSize: 60_000,
  heading: headingSized({ 1: 170, 2: 130 }),
  line,
  list: { open: '[list]', close: '[/list]', dress: (text) => `[*]${escapeTags(text)}` },
  code: { open: '[code]', close: '[/code]', dress: escapeCode },
  fold: (title) => ({
    open: `[quote][size=85][b]${escapeTags(title)}[/b]`,
    close: '[/size][/quote]',
    dress: escapeTags,
  }),
};

export const xenforo: Markup = {
  ...phpbb,
  postSize: 10_000,
  heading: headingSized({ 1: 6, 2: 5 }),
  table: { open: '[table]', close: '[/table]', row: tableRow },
  fold: (title) => ({ open: `[spoiler="${title.replace(/["[\]]/g, '')}"]`, close: '[/spoiler]', dress: escapeTags }),
};

export const FORMAT_NAMES = ['text', 'markdown', 'phpbb', 'xenforo'] as const;
export type Format = (typeof FORMAT_NAMES)[number];

export const MARKUPS: Record<Format, Markup> = { text: plainText, markdown, phpbb, xenforo };

export const MIN_POST_SIZE = 200;
