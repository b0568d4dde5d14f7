import stringWidth from 'string-width';
import type { Markup } from './markup.ts';

const UNDERLINES = { 1: '=', 2: '-' };
const MAX_UNDERLINE_LENGTH = 60;
const MARKS = { failure: '! ', warning: '! ', aside: '' };

export const plainText: Markup = {
  postSize: 10_000,
  heading(text, level) {
    if (level === 3) return /[.:!?]$/.test(text) ? text : `${text}:`;
    return `${text}\n${UNDERLINES[level].repeat(Math.min(stringWidth(text), MAX_UNDERLINE_LENGTH))}`;
  },
  line: (text, tone) => (tone ? MARKS[tone] + text : text),
  list: { open: '', close: '', dress: (text) => `- ${text}` },
  code: { open: '', close: '', dress: (text) => text },
};
