import { line } from '../engine/blocks.ts';
import type { ChatField, Typed } from '../engine/chat.ts';
import type { Notice } from '../engine/notice.ts';
import type { Asker } from './asker.ts';
import type { Form, Row } from './controls.ts';
import type { Attachment } from './rest.ts';

export interface Reply {
  title?: string | undefined;
  notices: Notice[];
  /** A deadline to end with. */
  dueAt?: string | null | undefined;
  rows?: Row[];
  files?: Attachment[];
}

export function saying(...texts: string[]): Reply {
  return { notices: [{ topic: 'discord', blocks: texts.map((text) => line(text)) }] };
}

export interface Input {
  /** A command's options, or a form's fields. */
  typed: Typed;
  /** From a control's purpose. */
  details: string[];
  /** The message that a menu item was used on. */
  message?: { id: string; author: string; content: string } | undefined;
}

/**
 * What the bot does about a command, a button or a form. Discord must be told how it will answer before the work starts:
 * - `private`: with a new message that only the asker sees.
 * - `public`: with one that the channel sees.
 * - `rewrite`: by rewriting the private message that holds the button.
 * - `form`: by opening a form. That cannot be put off, so the work must be quick, and must change nothing.
 */
export type Action =
  | { answers: 'private' | 'public' | 'rewrite'; run(asker: Asker, input: Input): Promise<Reply> }
  | { answers: 'form'; run(asker: Asker, input: Input): Promise<Form> };

export interface Option extends ChatField {
  /** All that it could hold. Those that fit what has been typed are offered. */
  suggest?(asker: Asker, typed: string): Promise<string[]>;
}

export type SlashCommand = Action & {
  name: string;
  summary: string;
  options?: Option[];
  /** It is not about one of the asker's campaigns, and so has no option for naming one. */
  standsAlone?: true;
};

/** One area of play: its slash commands, and its other actions by the name that starts a control's purpose. */
export interface Feature {
  commands: SlashCommand[];
  controls?: Record<string, Action>;
}
