import type { Actor } from '../../../engine/people.ts';
import { refuse } from '../../../engine/refusal.ts';
import { Grammar, withoutBlanks } from '../../../language/grammar.ts';
import { normalise, squeeze } from '../../../language/text.ts';
import type { Command } from '../command.ts';
import type { War } from '../state.ts';
import { visibleWar } from '../view/known.ts';
import { BATTLE_FORMS } from './battle-forms.ts';
import { COLONY_FORMS } from './colony-forms.ts';
import { readContentCommand } from './content-forms.ts';
import { armyNames, type Context } from './readers.ts';

const MAX_COMMAND_LENGTH = 2000;

const COMMANDS = new Grammar([...COLONY_FORMS, ...BATTLE_FORMS]);

export function tidy(text: string): string {
  if (text.length > MAX_COMMAND_LENGTH) refuse(`A command has at most ${MAX_COMMAND_LENGTH} characters.`);
  return squeeze(normalise(text)).replace(/ ?[.!]$/, '');
}

export function contextFor(whole: War, actor: Actor): Context {
  const war = visibleWar(whole, actor);
  return { war, actor, armies: armyNames(war), reason: undefined, allow: undefined };
}

/** A command may end with "because REASON", and with "anyway" before that to allow what the rules forbid. */
export function readCommand(war: War, actor: Actor, text: string): Command {
  const whole = tidy(text);
  const content = readContentCommand(whole, war.pack);
  if (content) return content;
  const [, sentence = '', anyway, reason] = /^(.*?)(,? anyway)?(?:,? because (.+))?$/i.exec(whole) ?? [];
  const allow = anyway === undefined ? undefined : (reason ?? 'none given');
  const command = COMMANDS.read(sentence, { ...contextFor(war, actor), reason, allow });
  if (anyway !== undefined && !('allow' in command)) refuse('This command has no limit that "anyway" could lift.');
  if (reason !== undefined && anyway === undefined && !('reason' in command || 'ruling' in command)) {
    refuse('allow' in command ? 'To overrule a limit, write "anyway because…".' : 'This command takes no reason.');
  }
  return withoutBlanks(command);
}
