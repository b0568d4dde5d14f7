import { phpbb, xenforo } from './bbcode.ts';
import { markdown } from './markdown.ts';
import type { Markup } from './markup.ts';
import { plainText } from './plain-text.ts';

export const FORMAT_NAMES = ['text', 'markdown', 'phpbb', 'xenforo'] as const;
export type Format = (typeof FORMAT_NAMES)[number];

export const MARKUPS: Record<Format, Markup> = { text: plainText, markdown, phpbb, xenforo };

export const MIN_POST_SIZE = 200;
