import { refuse } from '../../../../engine/refusal.ts';
import { readNumber } from '../../../../language/amounts.ts';
import { Lexicon } from '../../../../language/names.ts';
import { maskerFor, piecesOf } from '../../../../language/sentences.ts';
import { readGivenName } from '../../basics/given-names.ts';
import { PRESETS } from '../../content/pack.ts';
import { SETTING_NAMES, type SettingName, settingsSchema } from '../../content/settings.ts';
import { isNothing, itemsOf, readResources } from '../../orders/slots.ts';
import type { Vocabulary } from '../../orders/vocabulary.ts';
import type { EditOf } from '../edit.ts';
import { REFEREE_SLOTS } from '../slots.ts';
import { type CommandForm, commandForms } from './form.ts';

const settings = new Lexicon(
  'setting',
  SETTING_NAMES.map((name) => ({ value: name, names: [name, name.replace(/[A-Z]/g, ' $&')] })),
);
const presets = Lexicon.of('preset', Object.keys(PRESETS));
const switches = new Lexicon('choice', [
  { value: true, names: ['on', 'true', 'yes'] },
  { value: false, names: ['off', 'false', 'no'] },
]);

const form = commandForms({
  ...REFEREE_SLOTS,
  newcomer: readNewcomer,
  handles: (text: string): string[] => (isNothing(text) ? [] : text.split(/ ?, ?/).filter((handle) => handle !== '')),
  setting: (text: string): SettingName => settings.read(text),
  preset: (text: string): string => presets.read(text),
});

export const SEAT_FORMS: CommandForm[] = [
  form('add warlord|latecomer {newcomer} [in seat {seat}]', ({ newcomer, seat }) => ({ ...newcomer, seat })),
  form('open [a] seat', () => ({ type: 'open seat' })),
  form('close seat {seat}', ({ seat }) => ({ type: 'close seat', seat })),
  form('remove warlord {warlord}', ({ warlord }) => ({ type: 'remove warlord', seat: warlord })),
  form('set {warlord} name [to] {name}', ({ warlord, name }) => ({ type: 'set warlord', seat: warlord, name })),
  form('rename {warlord} to|as {name}', ({ warlord, name }) => ({ type: 'set warlord', seat: warlord, name })),
  form('set {warlord} traits [to] {traits}', ({ warlord, traits }) => ({ type: 'set warlord', seat: warlord, traits })),
  form('set {warlord} handles|handle [to] {handles}', ({ warlord, handles }) => ({
    type: 'set warlord',
    seat: warlord,
    handles,
  })),
  form('set {warlord} kingdom [to] {name}', ({ warlord, name }) => ({
    type: 'set warlord',
    seat: warlord,
    kingdom: isNothing(name) ? null : name,
  })),
  form('retire {warlord}', ({ warlord }) => ({ type: 'retire', seat: warlord })),
  form('reinstate {warlord}', ({ warlord }) => ({ type: 'reinstate', seat: warlord })),
];

export const GAME_FORMS: CommandForm[] = [
  form('start [the] [game] [at|on turn {turn}]', ({ turn }) => ({ type: 'start', turn })),
  form('resolve [the] [turn]', () => ({ type: 'resolve' })),
  form('end [the] game', () => ({ type: 'end game' })),
  form('setting {setting} [to|:|=] {value:text}', ({ setting, value }, vocabulary) => ({
    type: 'setting',
    name: setting,
    value: readSetting(setting, value, vocabulary),
  })),
  form('preset {preset}', ({ preset }) => ({ type: 'preset', name: preset })),
];

/** These end in the referee's own words, so nothing in them is read as a reason or an audience. */
export const SPEECH_FORMS: CommandForm[] = [
  form('narrate|announce [:] {text}', ({ text }) => ({ type: 'narrate', text })),
  form('note [:] {text}', ({ text }) => ({ type: 'narrate', text, audience: [] })),
  form('tell {warlords} : {text}', ({ warlords, text }) => ({ type: 'narrate', text, audience: warlords })),
];

/** "Ash, Buzzards, Builder, Scorched Hills, Rust Hollow", of which the last two may be left out. */
function readNewcomer(text: string, { traits, terrains }: Vocabulary): EditOf<'add warlord'> {
  const fields = piecesOf(maskerFor([])(text), / ?, ?/g).map(({ start, end }) => text.slice(start, end));
  const [name, first, second, terrain, homeName, extra] = fields;
  if (!name || !first || !second || extra)
    refuse('Write "add warlord NAME, FACTION TRAIT, WARLORD TRAIT, TERRAIN, HOME NAME". The last two may be left out.');
  return {
    type: 'add warlord',
    name: readGivenName(name),
    traits: [traits.read(first), traits.read(second)],
    terrain: terrain && terrains.read(terrain),
    homeName: homeName && readGivenName(homeName),
  };
}

/** The setting's own schema says what kind of value it takes. */
function readSetting(name: SettingName, text: string, vocabulary: Vocabulary): EditOf<'setting'>['value'] {
  const takes = (example: unknown): boolean => settingsSchema.shape[name].safeParse(example).success;
  const terrain = (item: string): string => vocabulary.terrains.read(item);
  if (takes(true)) return switches.read(text);
  if (takes(null) && /^(?:none|null|off|never)$/i.test(text)) return null;
  if (takes('Name')) return terrain(text);
  if (takes(['Name'])) return itemsOf(text).map(terrain);
  return takes({}) ? readResources(text, vocabulary, 0) : readNumber(text);
}
