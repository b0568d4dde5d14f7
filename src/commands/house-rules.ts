import { klona } from 'klona/json';
import { z } from 'zod';
import { noteOf, type PackFormat } from '../engine/house-rules.ts';
import { type Notice, PUBLIC } from '../engine/notice.ts';
import { attempt, Refusal, refuse } from '../engine/refusal.ts';
import { MAX_AMOUNT, readNumber } from '../language/amounts.ts';
import { Lexicon } from '../language/names.ts';
import { capitalise, joinWords } from '../language/text.ts';
import { amend } from '../packs/amend.ts';
import { announceChanges } from '../packs/announce.ts';
import { withPackFile } from '../packs/file.ts';
import { inWords } from '../packs/shape.ts';
import { commandsFor, type DefinedCommand } from './command.ts';
import { type FormContext, fieldOf, fieldsFor, type Question, type Values } from './fields.ts';
import type { Play } from './play.ts';

interface Packed {
  pack: { settings: Values };
  /** Rules that wait for the next turn. */
  nextPack?: { settings: Values } | null;
}

/** What the commands that change a game's rules need to know of it. */
export interface HouseRuleOptions<State extends Packed, Speaker, View> {
  format: PackFormat<State['pack']>;
  settings: z.ZodObject;
  settingsIn(view: View): Values;
  rulebook(pack: State['pack']): Notice[];
  /** What in the game would be left with a name that means nothing, were this entry to go. */
  usersOf?(state: State, table: string, name: string): string[];
  /** Brings the game into line with new rules, or refuses them. The state still has the old. */
  adopt?(state: State, pack: State['pack']): void;
  /** In place of `changeRules`, for a game in which a pack does not act at once. */
  changeRules?(play: Play<State>, changes: unknown): void;
  /** For presets that change tables too. It runs before the settings change, and may say what the preset is. */
  changeTables?(play: Play<State>, preset: string): string | undefined;
  /** Reads and asks for a setting that is not a switch, a number or one of a few words. */
  readValue?(text: string, speaker: Speaker, schema: z.ZodType): SettingValue;
  askValue?(at: FormContext<View>, schema: z.ZodType): Question<View>;
  writeValue?(pack: State['pack'], value: object): string;
}

type Options<State extends Packed> = HouseRuleOptions<State, never, never>;

const word = z.string().max(100);
const valueSchema = z.union([z.boolean(), z.number(), z.null(), word, z.array(word), z.record(word, z.number())]);
export type SettingValue = z.infer<typeof valueSchema>;

const GROUP = 'Rules';
const INLINE_PACK = /^\s*house rules:?\s*(\{.*)$/is;
const SWITCH = new Lexicon('choice', [
  { value: true, names: ['on', 'true', 'yes'] },
  { value: false, names: ['off', 'false', 'no'] },
]);

/** Changes the tables at once, and tells everyone what the rulebook now says. */
export function changeRules<State extends Packed>(options: Options<State>, play: Play<State>, changes: unknown): void {
  const before = amendInForce(options, play.game, changes);
  const { format, rulebook } = options;
  announceChanges(format, { title: 'House rules', before, after: play.game.pack, rulebook }, play.context);
}

export function houseRulesEntry<State extends Packed>(
  options: Options<State>,
): DefinedCommand<State, unknown, 'house rules', { changes: z.ZodUnknown }> {
  return commandsFor<State, unknown>()({})({
    type: 'house rules',
    by: 'referee',
    title: 'Change the rules',
    group: GROUP,
    help: 'Applies a pack of house rules. Typed, it is "house rules:" and then the pack on one line, in braces.',
    fields: { changes: z.unknown() },
    form: false,
    sweeping: true,
    lasting: true,
    readWhole(text) {
      const pack = INLINE_PACK.exec(text)?.[1];
      return pack === undefined
        ? undefined
        : withPackFile({ name: 'house rules', text: pack }, (changes) => ({ changes }));
    },
    apply: (play, { changes }) =>
      options.changeRules ? options.changeRules(play, changes) : changeRules(options, play, changes),
  });
}

export function settingEntry<State extends Packed, Speaker, View>(
  options: HouseRuleOptions<State, Speaker, View>,
): DefinedCommand<State, Speaker, 'setting', { name: z.ZodEnum<Record<string, string>>; value: typeof valueSchema }> {
  const { settings, settingsIn, askValue } = options;
  const names = Object.keys(settings.shape);
  const lexicon = Lexicon.by('setting', names, (name) => [name, inWords(name)]);
  const field = fieldsFor<View>();
  const schemaAt = ({ values }: FormContext): z.ZodType => settings.shape[String(values.name)];
  const presentAt = ({ view, values }: FormContext<View>): unknown => settingsIn(view)[String(values.name)];

  return commandsFor<State, Speaker>()({ name: (text) => lexicon.read(text), value: (text) => text })({
    type: 'setting',
    by: 'referee',
    title: 'Change a setting',
    group: GROUP,
    help: 'Changes one setting at once. The rulebook lists the settings.',
    fields: {
      name: field(z.enum(names), {
        label: 'Setting',
        leads: true,
        options: () => names.map((value) => ({ value, label: settingTitle(value) })),
      }),
      value: field(valueSchema, {
        as(at) {
          const schema = schemaAt(at);
          const { inner, isNullable } = fieldOf(schema, at);
          return field(schema, {
            label: settingTitle(String(at.values.name)),
            hint: noteOf(schema).description,
            initial: presentAt,
            ...(isNullable && inner instanceof z.ZodNumber && { tick: 'It applies' }),
            ticked: () => presentAt(at) !== null,
            ...askValue?.(at, schema),
          });
        },
      }),
    },
    sweeping: true,
    lasting: true,
    typed: (say) => [
      say('setting {name} [to|:|=] {value}', ({ name, value }, speaker) => ({
        name,
        value: readValue(options, settings.shape[name], value, speaker),
      })),
    ],
    apply({ game }, { name, value }) {
      const was = writeSetting(options, game.pack, name);
      const refusal = attempt(() => changeSettings(options, game, { [name]: value }));
      if (refusal instanceof Refusal)
        refuse(`That is not a value for ${name}, which is now ${was}. ${refusal.message}`);
      const now = writeSetting(options, game.pack, name);
      const { description } = noteOf(settings.shape[name]);
      return { text: `The setting ${name} is now ${now}, and was ${was}. ${description}`, audience: PUBLIC };
    },
  });
}

export function presetEntry<State extends Packed>(
  options: Options<State>,
  presets: Record<string, Values>,
): DefinedCommand<State, unknown, 'preset', { name: typeof word }> {
  const names = Object.keys(presets);
  const lexicon = Lexicon.of('preset', names);
  return commandsFor<State, unknown>()({ name: (text) => lexicon.read(text) })({
    type: 'preset',
    by: 'referee',
    title: 'Apply a preset',
    group: GROUP,
    help: `Changes several rules at once. The presets are ${joinWords(names)}.`,
    fields: { name: fieldsFor()(word, { label: 'Preset', options: () => names }) },
    sweeping: true,
    lasting: true,
    typed: (say) => [say('preset {name}')],
    apply(play, { name }) {
      const { game } = play;
      if (!names.includes(name)) refuse(`There is no preset called "${name}". Choose from ${joinWords(names, 'or')}.`);
      const written = (): string[] =>
        Object.keys(options.settings.shape).map((setting) => `${setting} ${writeSetting(options, game.pack, setting)}`);
      const before = written();
      const summary = options.changeTables?.(play, name);
      changeSettings(options, game, presets[name] ?? {});
      const changes = written().filter((setting) => !before.includes(setting));
      const effect = changes.length > 0 ? `: ${changes.join('; ')}` : ', and changes nothing';
      return { text: `The preset ${name} applies${summary ? `: ${summary}` : effect}.`, audience: PUBLIC };
    },
  });
}

/** As the `setting` command takes it. */
export function writeSetting<State extends Packed>(
  { writeValue }: Pick<Options<State>, 'writeValue'>,
  pack: State['pack'],
  name: string,
): string {
  const value = pack.settings[name] ?? 'none';
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  if (Array.isArray(value)) return value.join(', ');
  return typeof value === 'object' && writeValue ? writeValue(pack, value) : String(value);
}

/** "firstWarTurn" as "First war turn". */
export function settingTitle(name: string): string {
  return capitalise(inWords(name).replace(/\b(?:hp|dc)\b/, (initials) => initials.toUpperCase()));
}

/** Settings pass the checks that a pack does. They also change any rules that wait, which would otherwise undo them. */
function changeSettings<State extends Packed>(options: Options<State>, state: State, settings: Values): void {
  amendInForce(options, state, { settings });
  if (state.nextPack) state.nextPack = amend(options.format, { inForce: state.nextPack }, { settings });
}

/** Returns the rules as they were. */
function amendInForce<State extends Packed>(options: Options<State>, state: State, changes: unknown): State['pack'] {
  const before = klona(state.pack);
  const usersOf = (table: string, name: string): string[] => options.usersOf?.(state, table, name) ?? [];
  const after = amend(options.format, { inForce: before, usersOf }, changes);
  options.adopt?.(state, after);
  state.pack = after;
  return before;
}

function readValue<Speaker>(
  options: Pick<HouseRuleOptions<Packed, Speaker, never>, 'readValue'>,
  schema: z.ZodType,
  text: string,
  speaker: Speaker,
): SettingValue {
  const { inner, isNullable } = fieldOf(schema, { view: null, values: {} });
  if (inner instanceof z.ZodBoolean) return SWITCH.read(text);
  if (isNullable && /^(?:none|null|off|never)$/i.test(text)) return null;
  if (inner instanceof z.ZodNumber) return readNumber(text, -MAX_AMOUNT);
  if (inner instanceof z.ZodEnum) return Lexicon.of('choice', inner.options.map(String)).read(text);
  return options.readValue?.(text, speaker, inner) ?? text;
}
