import { PUBLIC } from '../../engine/notice.ts';
import { refuse } from '../../engine/refusal.ts';
import { joinWords } from '../../language/text.ts';
import { archetypesIn } from './base/block-rules.ts';
import type { CommandOf } from './command.ts';
import { choicesOf, describeSetting, settingsSchema, writeSetting } from './content/settings.ts';
import { isSameName } from './lookup.ts';
import { announce, insist, type Play } from './play.ts';

export function changeSetting(play: Play, { name, value }: CommandOf<'setting'>): void {
  const { pack } = play.game;
  const changed = settingsSchema.safeParse({ ...pack.settings, [name]: value });
  if (!changed.success) {
    const choices = choicesOf(name);
    const wanted = choices ? `Choose ${joinWords(choices, 'or')}` : changed.error.issues[0]?.message;
    refuse(`${name} cannot be ${value}. ${wanted}.`);
  }
  pack.settings = changed.data;
  const now = writeSetting(changed.data[name]);
  announce(play, PUBLIC, 'rules', `The setting ${name} is now ${now}. ${describeSetting(name).description}`);
}

const STATUS_NEWS = {
  unlocked: 'Unlocked for general use',
  implausible: 'Unlocked, but implausible for soldiers',
  locked: 'No longer unlocked',
} as const;

export function setArchetypes(play: Play, { names, status }: CommandOf<'archetypes'>): void {
  const { pack, types } = play.game;
  for (const name of names) {
    const without = (list: string[]): string[] => list.filter((other) => !isSameName(name, other));
    const users = types.filter(({ block }) => archetypesIn(block).some((other) => isSameName(name, other)));
    const blocks = joinWords(users.map(({ block }) => block.name));
    insist(
      play,
      status === 'unlocked' || blocks === '',
      `Archetypes: ${name} is used by ${blocks}. Change that first.`,
    );
    pack.unlocked = status === 'locked' ? without(pack.unlocked) : [...without(pack.unlocked), name].sort();
    pack.implausible = status === 'implausible' ? [...without(pack.implausible), name] : without(pack.implausible);
  }
  announce(play, PUBLIC, 'rules', `${STATUS_NEWS[status]}: ${joinWords(names)}.`);
}
