import { z } from 'zod';
import { checkCommand } from '../engine/check-command.ts';
import { type Actor, REFEREE, type Seat, type SeatId } from '../engine/people.ts';
import { refuse } from '../engine/refusal.ts';
import type { CommandHelp, RuleContext, Ruleset } from '../engine/ruleset.ts';
import { withoutBlanks } from '../language/grammar.ts';
import { Lexicon } from '../language/names.ts';
import type { CommandEntry } from './command.ts';
import { manualOf } from './manual.ts';
import { type LogEntry, type Play, requireReferee } from './play.ts';
import { readerOf } from './read.ts';
import { type Remarks, withRemarks } from './remarks.ts';
import { ownSeat } from './seats.ts';

/** The commands of these entries, as their rules receive them. */
export type CommandIn<Entries extends readonly { schema: z.ZodType }[]> = z.output<Entries[number]['schema']>;
/** The same as they may be sent, with their defaults left out. */
export type InputIn<Entries extends readonly { schema: z.ZodType }[]> = z.input<Entries[number]['schema']>;

type AnyCommand = Remarks & { type: string };

/** What the table needs to know of its game. */
export interface TableOptions<State, Speaker> {
  /** What the readers of slots are given. It should hold only names that the actor may know. */
  speakerOf(state: State, actor: Actor): Speaker;
  seats(state: State): Seat[];
  /** What seats are called in "(tell WHOM)", if by more than their names. */
  seatNames?(speaker: Speaker): Lexicon<SeatId>;
  /** Names in play, inside which "because" and punctuation mean nothing. */
  names?(speaker: Speaker): string[];
  /** Runs before and after every command's rule. */
  before?(play: Play<State>, command: { type: string }): void;
  after?(play: Play<State>, command: { type: string }): void;
}

export type CommandRules<State extends object, Command> = Required<
  Pick<Ruleset<State, Command>, 'commandSchema' | 'read' | 'apply' | 'isSweeping' | 'isLasting' | 'seats' | 'manual'>
>;

/** Makes a table of commands into the parts of a `Ruleset` that read, check, run and describe them. */
export function commandRules<State extends object, Speaker, Entries extends readonly CommandEntry<State, Speaker>[]>(
  entries: Entries,
  options: TableOptions<State, Speaker>,
): CommandRules<State, CommandIn<Entries>> {
  const byType = new Map(entries.map((entry) => [entry.type, entry]));
  const schemas = entries.map(({ schema }) => schema) as [z.ZodObject, ...z.ZodObject[]];
  const commandSchema = z.discriminatedUnion('type', schemas) as unknown as z.ZodType<AnyCommand>;
  const readText = readerOf(entries);
  // Its JSON Schemas are slow to write, and Discord asks for it at every keystroke.
  let manual: CommandHelp[] | undefined;

  function read(state: State, actor: Actor, text: string): AnyCommand {
    const speaker = options.speakerOf(state, actor);
    const names = (): string[] => options.names?.(speaker) ?? [];
    const seats = (): Lexicon<SeatId> => options.seatNames?.(speaker) ?? namesOf(options.seats(state));
    return withoutBlanks(checkCommand(commandSchema, readText(text, { actor, speaker, names, seats })));
  }

  function apply(game: State, giver: Actor, command: AnyCommand, context: RuleContext): void {
    const entry = byType.get(command.type) ?? refuse(`"${command.type}" is not a command.`);
    const { audience, overrule } = command;
    checkAuthority(entry, giver, command);
    if (Array.isArray(audience)) checkSeats(audience, options.seats(game));

    const actor = entry.by === 'referee' ? REFEREE : giver;
    const play: Play<State> = { game, actor, context, waived: overrule === undefined ? null : [] };
    const reason = 'reason' in entry.fields ? undefined : command.reason;
    options.before?.(play, command);
    const sequel = withRemarks(play, { reason, audience, overrule }, (remarked) => {
      return entry.apply(remarked, command as never, (text) => read(game, actor, text)) as LogEntry | undefined;
    });
    options.after?.({ ...play, waived: null }, command);
    for (const text of sequel) apply(game, actor, read(game, actor, text), context);
  }

  const rules: CommandRules<State, AnyCommand> = {
    commandSchema,
    read,
    apply,
    isSweeping: ({ type }) => byType.get(type)?.sweeping ?? false,
    isLasting: ({ type }) => byType.get(type)?.lasting ?? false,
    seats: options.seats,
    manual: () => (manual ??= manualOf(entries)),
  };
  return rules as unknown as CommandRules<State, CommandIn<Entries>>;
}

function checkAuthority({ by, title }: CommandEntry<never, never>, actor: Actor, remarks: Remarks): void {
  if (by === 'referee') requireReferee(actor, title.charAt(0).toLowerCase() + title.slice(1));
  if (by === 'player') ownSeat(actor);
  if (remarks.overrule !== undefined) requireReferee(actor, 'overrule');
  if (remarks.audience !== undefined) requireReferee(actor, 'choose who is told');
}

function checkSeats(audience: SeatId[], seats: Seat[]): void {
  const taken = new Set(seats.filter(({ status }) => status !== 'open').map(({ id }) => id));
  const stranger = audience.find((seat) => !taken.has(seat));
  if (stranger !== undefined) refuse(`Nobody sits in seat ${stranger}, so they cannot be told.`);
}

function namesOf(seats: Seat[]): Lexicon<SeatId> {
  return new Lexicon(
    'player',
    seats.map(({ id, name }) => ({ value: id, names: [name] })),
  );
}
