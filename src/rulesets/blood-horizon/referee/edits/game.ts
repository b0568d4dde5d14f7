import { klona } from 'klona/json';
import { REFEREE_ONLY } from '../../../../engine/notice.ts';
import { refuse } from '../../../../engine/refusal.ts';
import type { Table } from '../../../../engine/ruleset.ts';
import { joinWords } from '../../../../language/text.ts';
import { resourceType, terrainType } from '../../content/lookup.ts';
import { PRESETS } from '../../content/pack.ts';
import type { Pack } from '../../content/schema.ts';
import {
  describeSetting,
  SETTING_NAMES,
  type SettingName,
  type Settings,
  settingsSchema,
} from '../../content/settings.ts';
import { writeResources } from '../../rules/amounts.ts';
import { endGame, startGame } from '../../rules/turn.ts';
import { warlordAt } from '../../rules/warlords.ts';
import type { World } from '../../state.ts';
import type { EditOf } from '../edit.ts';
import { inPrivate, inPublic, type Ruling } from './ruling.ts';

export function start(world: World, { turn }: EditOf<'start'>, table: Table): Ruling {
  // A war entered during setup was declared on the turn before the one that is taken up.
  for (const war of world.conflicts) {
    const declared = (turn ?? 1) - 1;
    war.length = Math.max(0, war.length + war.declared - declared);
    war.declared = declared;
  }
  startGame(world, table, turn);
  return inPublic(turn === undefined ? 'The game begins.' : `The game is taken up at turn ${turn}.`);
}

export function end(world: World, _: EditOf<'end game'>, table: Table): Ruling {
  endGame(world, table);
  return inPublic('The referee ends the game.');
}

export function changeSetting({ pack }: World, { name, value }: EditOf<'setting'>): Ruling {
  const was = writeSetting(pack, pack.settings[name]);
  const { data, error } = settingsSchema.safeParse({ ...pack.settings, [name]: value });
  if (!data) refuse(`That is not a value for ${name}, which is now ${was}. ${error.issues[0]?.message}.`);
  pack.settings = checkNames(pack, data);
  const { description } = describeSetting(name);
  return inPublic(`The setting ${name} is now ${writeSetting(pack, data[name])}, and was ${was}. ${description}`);
}

export function applyPreset({ pack }: World, { name }: EditOf<'preset'>): Ruling {
  if (!Object.hasOwn(PRESETS, name)) {
    refuse(`There is no preset called "${name}". Choose from ${joinWords(Object.keys(PRESETS), 'or')}.`);
  }
  const written = (setting: SettingName): string => `${setting} ${writeSetting(pack, pack.settings[setting])}`;
  const before = SETTING_NAMES.map(written);
  pack.settings = checkNames(pack, settingsSchema.parse({ ...pack.settings, ...klona(PRESETS[name]) }));
  const changes = SETTING_NAMES.map(written).filter((setting) => !before.includes(setting));
  return inPublic(
    `The preset ${name} applies${changes.length > 0 ? `: ${changes.join('; ')}` : ', and changes nothing'}.`,
  );
}

/** As the `setting` command takes it. */
export function writeSetting(pack: Pack, value: Settings[SettingName]): string {
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  if (value === null) return 'none';
  if (Array.isArray(value)) return value.join(', ');
  return typeof value === 'object' ? writeResources(pack, value) : String(value);
}

export function narrate(_: World, { text }: EditOf<'narrate'>): Ruling {
  return inPublic(text);
}

export function answer(world: World, { seat, question: asked, text }: EditOf<'answer'>): Ruling {
  const warlord = warlordAt(world, seat);
  const index = world.questions.findIndex((question) => question.seat === seat && question.text === asked);
  const question = world.questions[index] ?? refuse(`That question of ${warlord.name}'s is no longer waiting.`);
  const opening = question.asked ? `${warlord.name} asked: ${asked}` : asked;
  const audience = question.asked ? [seat] : REFEREE_ONLY;
  world.questions.splice(index, 1);
  if (text === undefined) return { text: `${opening}\nThe referee lets it pass.`, audience };
  return inPrivate(warlord, `${opening}\nThe referee answers: ${text}`);
}

function checkNames(pack: Pack, settings: Settings): Settings {
  const { discoveryTable, guaranteedTerrain, drainFrom, drainInto, drainCost } = settings;
  for (const terrain of [...discoveryTable, drainFrom, drainInto, guaranteedTerrain ?? drainFrom])
    terrainType(pack, terrain);
  for (const resource of Object.keys(drainCost)) resourceType(pack, resource);
  return settings;
}
