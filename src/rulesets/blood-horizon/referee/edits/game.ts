import { attempt, Refusal, refuse } from '../../../../engine/refusal.ts';
import type { RuleContext } from '../../../../engine/ruleset.ts';
import { joinWords } from '../../../../language/text.ts';
import { writeResources } from '../../basics/amounts.ts';
import { PRESETS } from '../../content/pack.ts';
import type { Pack } from '../../content/schema.ts';
import { describeSetting, SETTING_NAMES, type SettingName, type Settings } from '../../content/settings.ts';
import { changeSettings } from '../../house-rules/change.ts';
import { REPORTS } from '../../reports/reports.ts';
import type { World } from '../../state.ts';
import { endGame, startGame } from '../../turn/turn.ts';
import type { EditOf } from '../edit.ts';
import { inPublic, type Ruling } from './ruling.ts';

export function start(world: World, { turn }: EditOf<'start'>, context: RuleContext): Ruling {
  // A war entered during setup was declared on the turn before the one that is taken up.
  for (const war of world.conflicts) {
    const declared = (turn ?? 1) - 1;
    war.length = Math.max(0, war.length + war.declared - declared);
    war.declared = declared;
  }
  startGame(world, context, REPORTS, turn);
  return inPublic(turn === undefined ? 'The game begins.' : `The game is taken up at turn ${turn}.`);
}

export function end(world: World, _: EditOf<'end game'>, context: RuleContext): Ruling {
  endGame(world, context, REPORTS);
  return inPublic('The referee ends the game.');
}

export function changeSetting(world: World, { name, value }: EditOf<'setting'>): Ruling {
  const written = (): string => writeSetting(world.pack, world.pack.settings[name]);
  const was = written();
  const refusal = attempt(() => changeSettings(world, { [name]: value }));
  if (refusal instanceof Refusal) refuse(`That is not a value for ${name}, which is now ${was}. ${refusal.message}`);
  return inPublic(`The setting ${name} is now ${written()}, and was ${was}. ${describeSetting(name).description}`);
}

export function applyPreset(world: World, { name }: EditOf<'preset'>): Ruling {
  if (!Object.hasOwn(PRESETS, name)) {
    refuse(`There is no preset called "${name}". Choose from ${joinWords(Object.keys(PRESETS), 'or')}.`);
  }
  const written = (setting: SettingName): string =>
    `${setting} ${writeSetting(world.pack, world.pack.settings[setting])}`;
  const before = SETTING_NAMES.map(written);
  changeSettings(world, PRESETS[name] ?? {});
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
