import type { Audience } from '../../../engine/notice.ts';
import { refuse } from '../../../engine/refusal.ts';
import { Grammar, withoutBlanks } from '../../../language/grammar.ts';
import { type Masked, maskerFor, slice, withoutClosing } from '../../../language/sentences.ts';
import { normalise, squeeze } from '../../../language/text.ts';
import { verbOf } from '../orders/clauses.ts';
import { givenNames, type Vocabulary, vocabularyOf } from '../orders/vocabulary.ts';
import type { World } from '../state.ts';
import { ANSWER_FORM, QUEUE_FORMS, takeTerms } from './forms/answers.ts';
import { COMPUTER_FORMS } from './forms/computers.ts';
import { EVENT_FORMS } from './forms/events.ts';
import type { RefereeCommand } from './forms/form.ts';
import { GAME_FORMS, SEAT_FORMS, SPEECH_FORMS } from './forms/game.ts';
import { MAP_FORMS } from './forms/map.ts';
import { HOLDING_FORMS, PROVINCE_FORMS, TIMER_FORMS } from './forms/realms.ts';
import { ORDER_FORMS, WAR_FORMS } from './forms/rulings.ts';
import { readAudience } from './slots.ts';

const speeches = new Grammar([...SPEECH_FORMS, ANSWER_FORM]);

const commands = new Grammar([
  ...COMPUTER_FORMS,
  ...SEAT_FORMS,
  ...GAME_FORMS,
  ...QUEUE_FORMS,
  ...EVENT_FORMS,
  ...TIMER_FORMS,
  ...HOLDING_FORMS,
  ...PROVINCE_FORMS,
  ...MAP_FORMS,
  ...WAR_FORMS,
  ...ORDER_FORMS,
  ...SPEECH_FORMS,
  ANSWER_FORM,
]);

const AUDIENCE = / ?\((?:tell ([^()]+)|(public|secret))\)/i;
const REASON = /,? (?:because|reason:) /i;

/** Far longer than any real command. It bounds the search for where one slot ends and the next begins. */
const MAX_COMMAND_LENGTH = 2000;

/** One command, which may end in "because REASON" and may say "(tell WHOM)". */
export function readRefereeCommand(world: World, text: string): RefereeCommand {
  const vocabulary = vocabularyOf(world, null);
  const typed = squeeze(normalise(text));
  if (speeches.isVerb(verbOf(typed))) return readSpeech(typed, vocabulary);
  if (typed.length > MAX_COMMAND_LENGTH) refuse(`A command may be at most ${MAX_COMMAND_LENGTH} characters long.`);

  const { rest, audience } = takeAudience(maskerFor(givenNames(world))(typed), vocabulary);
  const because = REASON.exec(rest.mask);
  const reason = because ? rest.text.slice(because.index + because[0].length) : undefined;
  const command = commands.read(withoutClosing(slice(rest, 0, because?.index)).text, vocabulary);
  if (command.type !== 'resolve') return withoutBlanks({ ...command, reason, audience });
  return reason || audience ? refuse('"resolve" takes no reason and no audience.') : command;
}

function readSpeech(typed: string, vocabulary: Vocabulary): RefereeCommand {
  const { rest, terms } = takeTerms(typed, vocabulary);
  const speech = speeches.read(rest, vocabulary);
  return withoutBlanks(speech.type === 'answer' ? { ...speech, ...terms } : speech);
}

function takeAudience(command: Masked, vocabulary: Vocabulary): { rest: Masked; audience?: Audience } {
  const found = AUDIENCE.exec(command.mask);
  if (!found) return { rest: command };
  const end = found.index + found[0].length;
  const without = (text: string): string => text.slice(0, found.index) + text.slice(end);
  const rest = { text: without(command.text), mask: without(command.mask) };
  const whom = command.text.slice(end - 1 - (found[1] ?? found[2] ?? '').length, end - 1);
  return { rest, audience: readAudience(whom, vocabulary) };
}
