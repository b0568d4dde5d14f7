import { type Markup, type Tone, withoutMentions, ZERO_WIDTH_SPACE } from './markup.ts';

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

/** A stock phpBB board has no tables. */
export const phpbb: Markup = {
  postSize: 60_000,
  heading: headingSized({ 1: 170, 2: 130 }),
  line,
  list: { open: '[list]', close: '[/list]', dress: (text) => `[*]${escapeTags(text)}` },
  code: { open: '[code]', close: '[/code]', dress: escapeCode },
};

export const xenforo: Markup = {
  ...phpbb,
  postSize: 10_000,
  heading: headingSized({ 1: 6, 2: 5 }),
  table: { open: '[table]', close: '[/table]', row: tableRow },
};
