import { type Audience, PUBLIC, REFEREE_ONLY } from '../engine/notice.ts';
import type { Actor, SeatId } from '../engine/people.ts';
import { attempt, Refusal, refuse } from '../engine/refusal.ts';
import { splitList } from '../language/amounts.ts';
import { Grammar } from '../language/grammar.ts';
import type { Lexicon } from '../language/names.ts';
import { type Masked, maskerFor, slice, withoutClosing } from '../language/sentences.ts';
import { normalise, squeeze } from '../language/text.ts';
import type { CommandEntry, Speaking } from './command.ts';
import { requireReferee } from './play.ts';

/** Far longer than any real command. It bounds the search for where one slot ends and the next begins. */
const MAX_COMMAND_LENGTH = 2000;

const OVERRULE = /^overrule\b:? ?/i;
const ANYWAY = /,? anyway$/i;
const REASON = /,? (?:because|reason:) /i;
const AUDIENCE = / ?\((?:tell ([^()]+)|(public|secret))\)/i;

/** Who is typing, and what they may name. */
export interface Typist<Speaker> {
  actor: Actor;
  speaker: Speaker;
  /** Names in play that may hold punctuation or keywords. */
  names(): string[];
  seats(): Lexicon<SeatId>;
}

/** One line of text, without its closing punctuation. A script's `expect` is tidied by it too. */
export function sentenceOf(text: string): string {
  return withoutClosing(maskerFor([])(oneLine(withinLimit(text)))).text;
}

/** Returns a function that reads one typed command, with its reason, audience and overrule. */
export function readerOf<Speaker>(
  entries: readonly CommandEntry<never, Speaker>[],
): (text: string, typist: Typist<Speaker>) => object {
  const patterns = entries.flatMap((entry) => entry.patterns).toSorted((a, b) => Number(!!a.last) - Number(!!b.last));
  const all = new Grammar(patterns);
  const verbatim = new Grammar(patterns.filter((pattern) => pattern.verbatim));
  const plain = new Grammar(patterns.filter((pattern) => !pattern.verbatim));

  function readVerbatim(text: string, speaker: Speaker): object | undefined {
    for (const { type, readWhole } of entries) {
      const fields = readWhole?.(text, speaker);
      if (fields) return { type, ...fields };
    }
    const sentence = oneLine(text);
    const verb = /^[^\s,:]*/.exec(sentence)?.[0] ?? '';
    if (!verbatim.isVerb(verb)) return undefined;
    const command = attempt(() => verbatim.read(sentence, speaker as Speaking<Speaker>));
    if (!(command instanceof Refusal)) return command;
    if (plain.isVerb(verb)) return undefined;
    throw command;
  }

  return (text, typist) => {
    const whole = readVerbatim(text, typist.speaker);
    if (whole) return whole;
    const { rest, audience } = takeAudience(maskerFor(typist.names())(oneLine(withinLimit(text))), typist);
    const { sentence, reason, overrule } = takeReason(rest);
    return { audience, overrule, ...all.read(sentence, { ...typist.speaker, reason }) };
  };
}

/** "everyone", "nobody", or some names. */
export function readAudience(text: string, seats: Lexicon<SeatId>): Audience {
  if (/^(?:public|everyone|everybody|all)$/i.test(text)) return PUBLIC;
  return /^(?:secret|nobody|no one)$/i.test(text) ? REFEREE_ONLY : readSeats(text, seats);
}

/** A name may itself hold a comma or an "and", so the whole text is tried first. */
export function readSeats(text: string, seats: Lexicon<SeatId>): SeatId[] {
  return [...new Set((seats.find(text) ? [text] : splitList(text)).map((name) => seats.read(name)))];
}

function withinLimit(text: string): string {
  if (text.length > MAX_COMMAND_LENGTH) refuse(`A command may be at most ${MAX_COMMAND_LENGTH} characters long.`);
  return text;
}

function oneLine(text: string): string {
  return squeeze(normalise(text));
}

function takeAudience(command: Masked, { actor, seats }: Typist<unknown>): { rest: Masked; audience?: Audience } {
  const found = AUDIENCE.exec(command.mask);
  if (!found) return { rest: command };
  requireReferee(actor, 'choose who is told');
  const end = found.index + found[0].length;
  const without = (text: string): string => text.slice(0, found.index) + text.slice(end);
  const whom = command.text.slice(end - 1 - (found[1] ?? found[2] ?? '').length, end - 1);
  return { rest: { text: without(command.text), mask: without(command.mask) }, audience: readAudience(whom, seats()) };
}

/** In "overrule COMMAND because REASON" and "COMMAND anyway because REASON", the reason is the overrule's. */
function takeReason(command: Masked): { sentence: string; reason?: string | undefined; overrule?: string } {
  const because = REASON.exec(command.mask);
  const reason = because ? command.text.slice(because.index + because[0].length) : undefined;
  const said = withoutClosing(slice(command, 0, because?.index));
  const opening = OVERRULE.exec(said.mask)?.[0];
  const anyway = ANYWAY.exec(said.mask);
  const sentence = said.text.slice(opening?.length, anyway?.index);
  if (!opening && !anyway) return { sentence, reason };
  if (opening && !reason) refuse('An overrule needs its reason: "overrule COMMAND because REASON".');
  return { sentence, overrule: reason ?? 'no reason given' };
}
