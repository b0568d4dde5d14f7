import { type Markup, withoutMentions, ZERO_WIDTH_SPACE } from './markup.ts';

const EMPHASIS = { failure: '**', warning: '**', aside: '*' };

function escapeMarkdown(text: string): string {
  return withoutMentions(text.trim())
    .replace(/[\\*_~`|[\]<>#]|&(?=#?\w+;)|^[-+=]/g, '\\$&')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');
}

/** Discord ends a code block at three backticks anywhere in a line, and a backslash does not stop it. */
function escapeCode(text: string): string {
  return withoutMentions(text).replace(/`(?=`)/g, `\`${ZERO_WIDTH_SPACE}`);
}

/** Markdown as Discord reads it, which has no tables. */
export const markdown: Markup = {
  postSize: 2000,
  heading: (text, level) => `${'#'.repeat(level)} ${escapeMarkdown(text)}`,
  line: (text, tone) => (tone ? EMPHASIS[tone] + escapeMarkdown(text) + EMPHASIS[tone] : escapeMarkdown(text)),
  list: { open: '', close: '', dress: (text) => `- ${escapeMarkdown(text)}` },
  code: { open: '```', close: '```', dress: escapeCode },
};
