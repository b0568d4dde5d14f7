import { z } from 'zod';
import { type Phrasing, phrasingsWith, type SlotReaders, type SlotValues } from '../language/grammar.ts';
import type { LogEntry, Play } from './play.ts';
import { REMARKS } from './remarks.ts';

/** `player` needs a seat, for which the referee may act. With `anyone`, the rule decides what is whose. */
export type Giver = 'referee' | 'player' | 'anyone';

type CommandFields<Type extends string, Fields> = { type: z.ZodLiteral<Type> } & Omit<typeof REMARKS, keyof Fields> &
  Fields;

/** A command with these fields, as its rule receives it. It types a rule that is written apart from its entry. */
export type Given<Fields extends z.ZodRawShape> = z.output<z.ZodObject<Omit<typeof REMARKS, keyof Fields> & Fields>>;

/** The fields that a typed pattern supplies. */
type Said<Fields extends z.ZodRawShape> = z.input<z.ZodObject<Omit<typeof REMARKS, keyof Fields> & Fields>>;

/** What a pattern is read with: the game's own knowledge of the speaker, and whatever followed "because". */
export type Speaking<Speaker> = Speaker & { reason?: string | undefined };

export interface TypedPattern<Speaker> extends Phrasing<Speaking<Speaker>, object> {
  /** It ends in the speaker's own words, so nothing in it is read as a reason or an audience. */
  verbatim?: boolean;
  /** It is tried after every other pattern, because it would swallow their words. */
  last?: boolean;
}

type PatternOptions = Pick<TypedPattern<unknown>, 'verbatim' | 'last'>;

/** Pairs a pattern with the fields that it means. Where its slots are those fields already, the pattern is enough. */
export type Say<Speaker, Readers, Meaning> = <Pattern extends string>(
  pattern: Pattern,
  ...rest: SlotValues<Readers, Pattern> extends Meaning
    ? [build?: (slots: SlotValues<Readers, Pattern>, speaker: Speaking<Speaker>) => Meaning, options?: PatternOptions]
    : [build: (slots: SlotValues<Readers, Pattern>, speaker: Speaking<Speaker>) => Meaning, options?: PatternOptions]
) => TypedPattern<Speaker>;

/** What the manual and the form need of a command. */
export interface CommandDescription {
  type: string;
  by: Giver;
  /** Heads its form. It is a verb phrase, such as "Set a stock". */
  title: string;
  /** The heading that it stands under, in the manual and among the forms. */
  group: string;
  /** A sentence or two for the manual. */
  help: string;
  /** Its own fields, in the order of its form. One named `reason` takes the place of the usual remark. */
  fields: z.ZodRawShape;
  /** False where a screen of its own sends it, so that no plain form is offered. */
  form?: boolean;
  /** Its form's button is drawn as a warning. */
  danger?: boolean;
  /** What its form says on success, in place of the log's first line. */
  done?: string;
  schema: z.ZodObject;
  patterns: readonly Pick<Phrasing<never, unknown>, 'pattern' | 'variants'>[];
}

/** Reads typed text as the same actor would have it read. */
export type ReadCommand = (text: string) => { type: string };

/** One entry in a game's table of commands. */
export interface CommandEntry<State, Speaker, Schema extends z.ZodObject = z.ZodObject> extends CommandDescription {
  schema: Schema;
  patterns: TypedPattern<Speaker>[];
  sweeping?: boolean;
  lasting?: boolean;
  readWhole?(text: string, speaker: Speaker): object | undefined;
  apply(play: Play<State>, command: never, read: ReadCommand): unknown;
}

export interface Definition<State, Speaker, Readers, Type extends string, Fields extends z.ZodRawShape>
  extends Omit<CommandDescription, 'schema' | 'patterns'> {
  type: Type;
  fields: Fields;
  /** It touches much of the state, so it runs on a plain copy and is stored as a snapshot. */
  sweeping?: boolean;
  /** It changes the rules or who plays, and not the story, so a rollback keeps it. */
  lasting?: boolean;
  /** The ways to type it. Patterns are tried in the order of the table. */
  typed?(say: Say<Speaker, Readers, NoInfer<Said<Fields>>>): TypedPattern<Speaker>[];
  /** For text that no pattern can describe, such as YAML. It gets the text as typed, and may pass by returning nothing. */
  readWhole?(text: string, speaker: Speaker): NoInfer<Said<Fields>> | undefined;
  /** The rule. It tells what it did through `play.context`, or returns it as the log's entry. */
  // biome-ignore lint/suspicious/noConfusingVoidType: a rule declared to return void must fit.
  apply(play: Play<State>, command: NoInfer<Given<Fields> & { type: Type }>, read: ReadCommand): LogEntry | void;
}

export type DefinedCommand<State, Speaker, Type extends string, Fields extends z.ZodRawShape> = CommandEntry<
  State,
  Speaker,
  z.ZodObject<CommandFields<Type, Fields>, z.core.$strict>
>;

/**
 * Returns `command`, which defines one entry of a game's table. `readers` read the slots of its patterns.
 *
 *     const command = commandsFor<World, Vocabulary>()({ warlord: readWarlord });
 */
export function commandsFor<State, Speaker>() {
  return <Readers extends SlotReaders<Speaker>>(readers: Readers) =>
    <Type extends string, Fields extends z.ZodRawShape>({
      typed,
      ...definition
    }: Definition<State, Speaker, Readers, Type, Fields>): DefinedCommand<State, Speaker, Type, Fields> => {
      const { type, fields } = definition;
      const phrasing = phrasingsWith<Speaking<Speaker>, object>()(readers);
      const say = (pattern: string, build = (slots: object, _: Speaker) => slots, options?: PatternOptions) => ({
        ...phrasing(pattern, (slots, speaker) => ({ type, reason: speaker.reason, ...build(slots, speaker) })),
        ...options,
      });
      // The order of the keys is that of the stored command: its type, its own fields, and then the remarks.
      const shape = { ...{ type: z.literal(type), ...fields }, ...REMARKS, ...fields } as CommandFields<Type, Fields>;
      const patterns = typed?.(say as Say<Speaker, Readers, Said<Fields>>) ?? [];
      const schema = z.strictObject(shape) as z.ZodObject<CommandFields<Type, Fields>, z.core.$strict>;
      return { ...definition, schema, patterns };
    };
}
