import { refuse } from '../../../engine/refusal.ts';
import { readNumber, splitList } from '../../../language/amounts.ts';
import { Lexicon } from '../../../language/names.ts';
import type { CommandInput } from '../command.ts';
import { SETTING_NAMES } from '../content/settings.ts';
import { form, type Speaker } from './readers.ts';

export const SETTINGS = new Lexicon(
  'setting',
  SETTING_NAMES.map((name) => ({ value: name, names: [name, name.replace(/[A-Z]/g, ' $&')] })),
);

const SWITCH = new Lexicon('value', [
  { value: true, names: ['on', 'true', 'yes'] },
  { value: false, names: ['off', 'false', 'no'] },
]);

function readSetting(text: string, { game }: Speaker): CommandInput {
  const [, named, value] = /^(.+?)(?: to| =|:)? (\S+)$/.exec(text) ?? [];
  if (!named || !value) refuse('Give a name and a value, as in "setting stackedHealth spill".');
  const name = SETTINGS.read(named);
  const present = game.pack.settings[name];
  if (typeof present === 'boolean') return { type: 'setting', name, value: SWITCH.read(value) };
  return { type: 'setting', name, value: typeof present === 'number' ? readNumber(value) : value.toLowerCase() };
}

function ownSeat({ actor }: Speaker): string {
  return actor.role === 'player' ? actor.seat : refuse('The referee has no seat. Name the player.');
}

const PLAYERS = [
  form('add player {name:text}', ({ name }) => ({ type: 'add player', name })),
  form('call me {name:text}', ({ name }, speaker) => ({ type: 'name player', seat: ownSeat(speaker), name })),
  form('rename player {player} to {name:text}', ({ player, name }) => ({ type: 'name player', seat: player, name })),
  form('go afield', (_, speaker) => ({ type: 'travel', seat: ownSeat(speaker), afield: true })),
  form('go home', (_, speaker) => ({ type: 'travel', seat: ownSeat(speaker), afield: false })),
  form('send player {player} afield', ({ player }) => ({ type: 'travel', seat: player, afield: true })),
  form('send player {player} home', ({ player }) => ({ type: 'travel', seat: player, afield: false })),
];

const CAMPAIGN = [
  form('setting {setting:text}', ({ setting }, speaker) => readSetting(setting, speaker)),
  form('unlock {archetypes:text}', ({ archetypes }) => ({
    type: 'archetypes',
    names: splitList(archetypes),
    status: 'unlocked',
  })),
  form('lock {archetypes:text}', ({ archetypes }) => ({
    type: 'archetypes',
    names: splitList(archetypes),
    status: 'locked',
  })),
  form('mark {archetypes:text} [as] implausible', ({ archetypes }) => ({
    type: 'archetypes',
    names: splitList(archetypes),
    status: 'implausible',
  })),
  form('start [the] session', () => ({ type: 'start session' })),
  form('end [the] session', () => ({ type: 'end session', goHome: true })),
  form('end [the] session afield', () => ({ type: 'end session', goHome: false })),
];

const RULINGS = [
  form('damage {unit} for|by {hits} less armour|armor', ({ unit, hits }) => ({
    type: 'damage',
    unit,
    hits,
    armour: true,
  })),
  form('damage {unit} for|by {hits}', ({ unit, hits }) => ({ type: 'damage', unit, hits })),
  form('heal {unit} for|by {amount:number} {pool}', (healing) => ({ type: 'heal', ...healing })),
  form('kill {unit}', ({ unit }) => ({ type: 'adjust', unit, pools: { attention: 0, energy: 0, flesh: 0 } })),
  form('set {unit} pools [to] {pools}', (change) => ({ type: 'adjust', ...change })),
  form('set {unit} level [to] {level:number}', (change) => ({ type: 'adjust', ...change })),
  form('set {unit} {resource} [to] {amount:number}', ({ unit, resource, amount }) => ({
    type: 'adjust',
    unit,
    stock: { [resource]: amount },
  })),
  form('mark {squad:unit} [as] tested', ({ squad }) => ({ type: 'credit', unit: squad, tested: true })),
  form('mark {squad:unit} [as] untested', ({ squad }) => ({ type: 'credit', unit: squad, tested: false })),
  form('bar {unit} because {reason:text}', (ruling) => ({ type: 'bar', ...ruling })),
  form('unbar {unit}', ({ unit }) => ({ type: 'bar', unit, reason: null })),
  form('remove {unit}', ({ unit }) => ({ type: 'remove', unit })),
];

export const TABLE_FORMS = [...PLAYERS, ...CAMPAIGN, ...RULINGS];
