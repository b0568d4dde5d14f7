import { z } from 'zod';
import { fieldOf } from '../../../commands/fields.ts';
import {
  type HouseRuleOptions,
  houseRulesEntry,
  presetEntry,
  writeSetting as settingAsTyped,
  settingEntry,
} from '../../../commands/house-rules.ts';
import { REFEREE_ONLY } from '../../../engine/notice.ts';
import { writeResources } from '../basics/amounts.ts';
import { fileForComputers } from '../bots/filing.ts';
import { PACK_FORMAT } from '../content/format.ts';
import { PRESETS } from '../content/pack.ts';
import type { Pack } from '../content/schema.ts';
import { type SettingName, settingsSchema } from '../content/settings.ts';
import type { Amounts } from '../content/values.ts';
import { changeRules } from '../house-rules/change.ts';
import { changeAdditions } from '../house-rules/presets.ts';
import { itemsOf, readResources } from '../orders/slots.ts';
import type { Vocabulary } from '../orders/vocabulary.ts';
import { reporterFor } from '../reports/reports.ts';
import { rulebook } from '../rulebook/rulebook.ts';
import type { View } from '../seats/view.ts';
import type { World } from '../state.ts';
import { endGame, resolve, startGame } from '../turn/turn.ts';
import { editsIn, inPublic } from './edit.ts';
import { field, namesIn, text, turnField } from './fields.ts';
import { REFEREE_SLOTS } from './slots.ts';

const edit = editsIn('The game', REFEREE_SLOTS);

const RULES: HouseRuleOptions<World, Vocabulary, View> = {
  format: PACK_FORMAT,
  settings: settingsSchema,
  settingsIn: ({ world }) => world.pack.settings,
  rulebook,
  changeRules: ({ game, context }, changes) => changeRules(game, changes, context),
  changeTables: ({ game, context }, preset) => changeAdditions(game, preset, context),
  // A setting that is not a switch or a number is a price, a list of terrains or a terrain.
  readValue(text, vocabulary, schema) {
    if (schema instanceof z.ZodRecord) return readResources(text, vocabulary, 0);
    const terrain = (name: string): string => vocabulary.terrains.read(name);
    return schema instanceof z.ZodArray ? itemsOf(text).map(terrain) : terrain(text);
  },
  askValue(at, schema) {
    const { inner, isNullable } = fieldOf(schema, at);
    if (inner instanceof z.ZodRecord) return { options: namesIn('resources') };
    return inner instanceof z.ZodString ? { options: namesIn('terrains'), ...(isNullable && { none: 'None' }) } : {};
  },
  writeValue: (pack, price) => writeResources(pack, price as Amounts),
};

export const GAME_EDITS = [
  edit({
    type: 'narrate',
    title: 'Add narration',
    help: 'Adds your own words to the report: for everyone, for some warlords, or as a note to yourself.',
    fields: { text: field(text, { label: 'Narration', rows: 5 }) },
    done: 'The narration is in the report.',
    sweeping: false,
    typed: (say) => [
      say('narrate|announce [:] {text}', undefined, { verbatim: true }),
      say('note [:] {text}', ({ text }) => ({ text, audience: REFEREE_ONLY }), { verbatim: true }),
      say('tell {warlords} : {text}', ({ warlords, text }) => ({ text, audience: warlords }), { verbatim: true }),
    ],
    apply: (_, { text }) => ({ ...inPublic(text), topic: 'story' }),
  }),
  edit({
    type: 'start',
    title: 'Start the game',
    help: 'Opens turn 1 with its income and upkeep. With a turn, it takes up a game that is already under way.',
    fields: { turn: field(turnField('At turn', 1), { tick: 'Take up a game that is already under way' }).optional() },
    typed: (say) => [say('start [the] [game] [at|on turn {turn}]')],
    apply({ game: world, context }, { turn }) {
      // A war entered during setup was declared on the turn before the one that is taken up.
      for (const war of world.conflicts) {
        const declared = (turn ?? 1) - 1;
        war.length = Math.max(0, war.length + war.declared - declared);
        war.declared = declared;
      }
      startGame(world, context, reporterFor(world), turn);
      return inPublic(turn === undefined ? 'The game begins.' : `The game is taken up at turn ${turn}.`);
    },
  }),
  edit({
    type: 'resolve',
    title: 'Resolve the turn',
    help: 'Runs all that is filed, without a look at the draft.',
    fields: {},
    form: false,
    typed: (say) => [say('resolve [the] [turn]')],
    apply({ game: world, context }) {
      fileForComputers(world);
      resolve(world, context, reporterFor(world));
    },
  }),
  edit({
    type: 'end game',
    title: 'End the game',
    help: 'Ends the game, and publishes the final standings.',
    fields: {},
    danger: true,
    typed: (say) => [say('end [the] game')],
    apply({ game: world, context }) {
      endGame(world, context, reporterFor(world));
      return inPublic('The referee ends the game.');
    },
  }),
  settingEntry(RULES),
  presetEntry(RULES, PRESETS),
  houseRulesEntry(RULES),
];

export function writeSetting(pack: Pack, name: SettingName): string {
  return settingAsTyped(RULES, pack, name);
}
