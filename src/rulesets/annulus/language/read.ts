import { checkCommand } from '../../../engine/check-command.ts';
import type { Actor } from '../../../engine/people.ts';
import { refuse } from '../../../engine/refusal.ts';
import { Grammar, withoutBlanks } from '../../../language/grammar.ts';
import { normalise } from '../../../language/text.ts';
import { type Command, type CommandInput, commandSchema } from '../command.ts';
import type { Campaign } from '../state.ts';
import { BASE_FORMS } from './base-forms.ts';
import { FIGHT_FORMS } from './fight-forms.ts';
import { type Speaker, speakerOf } from './readers.ts';
import { TABLE_FORMS } from './table-forms.ts';

const MAX_LINE_LENGTH = 2000;

export const COMMANDS = new Grammar<Speaker, CommandInput>([...BASE_FORMS, ...FIGHT_FORMS, ...TABLE_FORMS]);

export function sentenceOf(text: string): string {
  if (text.length > MAX_LINE_LENGTH) refuse(`A command is at most ${MAX_LINE_LENGTH} characters long.`);
  return normalise(text)
    .replace(/\s+/g, ' ')
    .replace(/[.! ]+$/, '')
    .trim();
}

export function read(game: Campaign, actor: Actor, text: string): Command {
  const sentence = sentenceOf(text);
  const [, order = sentence, overrule] = /^overrule:? (.+?) because (.+)$/i.exec(sentence) ?? [];
  if (/^overrule\b/i.test(order)) refuse('An overrule needs its reason: "overrule COMMAND because REASON".');
  const meant = COMMANDS.read(order, speakerOf(game, actor));
  return withoutBlanks(checkCommand(commandSchema, { ...meant, overrule }));
}
