import { z } from 'zod';
import { labelled } from '../../../commands/fields.ts';
import { type HouseRuleOptions, houseRulesEntry, settingEntry } from '../../../commands/house-rules.ts';
import { insist } from '../../../commands/play.ts';
import type { PackImpact } from '../../../engine/house-rules.ts';
import { PUBLIC } from '../../../engine/notice.ts';
import { counted, joinWords } from '../../../language/text.ts';
import { inUse, refuseIfAny } from '../../../packs/faults.ts';
import { archetypesIn, flawsIn, objectionsTo } from '../base/block-rules.ts';
import { limitsOf, TYPE_PLACES } from '../base/books.ts';
import { PACK_FORMAT, settingsSchema } from '../content/pack.ts';
import { isSameName, MAX_ARCHETYPES, nameSchema } from '../content/values.ts';
import type { Speaker } from '../language/readers.ts';
import { soldiersAt, typesAt } from '../lookup.ts';
import { announce } from '../play.ts';
import { rulebook } from '../rulebook.ts';
import type { AnnulusState, Base } from '../state.ts';
import type { AnnulusView } from '../view.ts';
import { command, field } from './entry.ts';

const OPTIONS: HouseRuleOptions<AnnulusState, Speaker, AnnulusView> = {
  format: PACK_FORMAT,
  settings: settingsSchema,
  settingsIn: ({ pack }) => pack.settings,
  rulebook,
  adopt(game, { unlocked }) {
    const locked = game.pack.unlocked.filter((name) => !unlocked.some((other) => isSameName(name, other)));
    const needed = locked.filter((name) => usersOf(game, name).length > 0);
    refuseIfAny(needed.map((name) => inUse('unlocked', name, usersOf(game, name))));
  },
};

const STATUS_NEWS = {
  unlocked: 'Unlocked for general use',
  implausible: 'Unlocked, but implausible for soldiers',
  locked: 'No longer unlocked',
} as const;

export const HOUSE_RULE_COMMANDS = [
  settingEntry(OPTIONS),
  houseRulesEntry(OPTIONS),
  command({
    type: 'archetypes',
    by: 'referee',
    group: 'Rules',
    lasting: true,
    title: 'Unlock or lock archetypes',
    help: 'Soldiers may take only archetypes that are unlocked, and not marked as implausible.',
    fields: {
      names: field(z.array(nameSchema).min(1).max(MAX_ARCHETYPES), { label: 'Archetypes' }),
      status: field(z.enum(['unlocked', 'implausible', 'locked']), { options: () => labelled(STATUS_NEWS) }),
    },
    typed: (say) => [
      say('unlock {archetypes:list}', ({ archetypes }) => ({ names: archetypes, status: 'unlocked' })),
      say('lock {archetypes:list}', ({ archetypes }) => ({ names: archetypes, status: 'locked' })),
      say('mark {archetypes:list} [as] implausible', ({ archetypes }) => ({
        names: archetypes,
        status: 'implausible',
      })),
    ],
    apply(play, { names, status }) {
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
    },
  }),
];

function usersOf({ types }: AnnulusState, archetype: string): string[] {
  const users = types.filter(({ block }) => archetypesIn(block).some((other) => isSameName(archetype, other)));
  return users.map(({ block }) => block.name);
}

/** Each base's limits and fees under the present settings. */
export function packImpacts(game: AnnulusState): PackImpact[] {
  const { settings } = game.pack;
  return game.bases.map((base) => {
    const { troopTypes, officerTypes, maxLevel } = limitsOf(base, settings);
    const figures = {
      'Troop types': troopTypes.value,
      'Officer types': officerTypes.value,
      'Highest level': maxLevel.value,
      'Dosh to restore a member': settings.restoreFee,
      'Dosh to replace an officer': settings.officerFee,
      'Dosh to retrain a level': settings.retrainFee,
      'Dosh to drill a level': settings.drillFee,
    };
    return { name: base.name, figures, troubles: breaches(game, base) };
  });
}

function breaches(game: AnnulusState, base: Base): string[] {
  const { pack } = game;
  const limits = limitsOf(base, pack.settings);
  const blocks = typesAt(game, base).flatMap(({ kind, block }) =>
    [...flawsIn(pack, kind, block), ...objectionsTo(pack, kind, block)].map((rule) => `${block.name}. ${rule}`),
  );
  const types = (['squad', 'officer'] as const).flatMap((kind) => {
    const [kept, most] = [typesAt(game, base, kind).length, limits[TYPE_PLACES[kind]].value];
    return kept > most ? [`It keeps ${counted(kept, `${kind} type`)}, over its limit of ${most}.`] : [];
  });
  const levels = soldiersAt(game, base)
    .filter(({ level }) => level > limits.maxLevel.value)
    .map(({ name, level }) => `${name} is at level ${level}, over the limit of ${limits.maxLevel.value}.`);
  return [...blocks, ...types, ...levels];
}
