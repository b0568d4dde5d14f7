import { klona } from 'klona/json';
import { PUBLIC } from '../../engine/notice.ts';
import { refuse } from '../../engine/refusal.ts';
import { joinWords } from '../../language/text.ts';
import { amend } from '../../packs/amend.ts';
import { announceChanges } from '../../packs/announce.ts';
import { inUse, refuseIfAny } from '../../packs/faults.ts';
import { archetypesIn } from './base/block-rules.ts';
import type { CommandOf } from './command.ts';
import { PACK_FORMAT } from './content/format.ts';
import { choicesOf, describeSetting, settingsSchema, writeSetting } from './content/settings.ts';
import { isSameName } from './lookup.ts';
import { announce, insist, type Play } from './play.ts';
import { rulebook } from './rulebook.ts';
import type { Campaign } from './state.ts';

export function changeRules({ game, context }: Play, { changes }: CommandOf<'house rules'>): void {
  const before = klona(game.pack);
  const after = amend(PACK_FORMAT, { inForce: before }, changes);
  const locked = before.unlocked.filter((name) => !after.unlocked.some((other) => isSameName(name, other)));
  refuseIfAny(
    locked.flatMap((name) => (usersOf(game, name).length > 0 ? [inUse('unlocked', name, usersOf(game, name))] : [])),
  );
  game.pack = after;
  announceChanges(PACK_FORMAT, { title: 'House rules', before, after, rulebook }, context);
}

function usersOf({ types }: Campaign, archetype: string): string[] {
  const users = types.filter(({ block }) => archetypesIn(block).some((other) => isSameName(archetype, other)));
  return users.map(({ block }) => block.name);
}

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
  const { pack } = play.game;
  for (const name of names) {
    const without = (list: string[]): string[] => list.filter((other) => !isSameName(name, other));
    const blocks = joinWords(usersOf(play.game, name));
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
