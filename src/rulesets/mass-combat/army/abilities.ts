import type { Lexicon } from '../../../language/names.ts';
import { counted, joinWords } from '../../../language/text.ts';
import { lexiconOf } from '../content/lookup.ts';
import { originOfSetting } from '../content/pack.ts';
import type { AbilityType, Pack, TableEntry } from '../content/schema.ts';
import { type Ability, type Design, levelOf } from './design.ts';
import { type Fault, forbidden, upTo } from './faults.ts';
import type { Sheet } from './sheet.ts';

/** A point of ACR adds to AC, attacks and HP together. */
const ACR_WEIGHT = 3;

/** An army picks so many abilities, and each must suit its creature or class, and its level. */
export function abilityFaults(design: Design, pack: Pack): Fault[] {
  const { abilities, creature, training } = design;
  const problem = `It has ${counted(abilities.length, 'special ability', 'special abilities')}.`;
  if (!creature && training === 'regular') {
    const rule = 'Classed Regulars have only the abilities of their class.';
    return abilities.length > 0 ? [forbidden('abilities', problem, rule, 'source', 'none')] : [];
  }
  const faults = abilities.flatMap((ability) => [
    ...listedAbilityFaults(design, ability, pack),
    ...modifierFaults(design, ability),
  ]);
  const setting = creature ? 'creatureAbilities' : 'eliteAbilities';
  const most = pack.settings[setting];
  if (abilities.length <= most) return faults;
  const rule = creature
    ? `A creature army picks up to ${most} of the abilities of its species.`
    : `Classed Elites pick up to ${most} from the abilities of their race or class.`;
  return [forbidden('abilities', problem, rule, originOfSetting(pack.settings, setting), upTo(most)), ...faults];
}

type Species = TableEntry<'creatures'>;

/** Who may pick what, with every name resolved. */
interface AbilityLists {
  species: Lexicon<Species>;
  /** A class that has no list is absent. */
  of: Map<Species | string, AbilityType[]>;
  /** A campaign's new ability is on no list, and so is open to all. */
  listed: Set<AbilityType>;
}

/** Resolving names is slow, and one file may hold a thousand armies. */
const LISTS = new WeakMap<Pack, AbilityLists>();

function abilityLists(pack: Pack): AbilityLists {
  const known = LISTS.get(pack);
  if (known) return known;
  const abilities = lexiconOf('ability', pack.abilities);
  const resolve = (names: string[]): AbilityType[] => names.flatMap((name) => abilities.find(name) ?? []);
  const racial = pack.abilities.filter((type) => type.racial);
  const of: AbilityLists['of'] = new Map(pack.creatures.map((species) => [species, resolve(species.abilities)]));
  for (const { name, abilities: own } of pack.classes) {
    if (own) of.set(name, [...new Set([...resolve(own), ...racial])]);
  }
  const lists = { species: lexiconOf('species', pack.creatures), of, listed: new Set([...of.values()].flat()) };
  LISTS.set(pack, lists);
  return lists;
}

/** The abilities that suit this army's species or class, and its level. Classed Regulars pick none. */
export function abilitiesOpenTo(design: Design, pack: Pack): AbilityType[] {
  if (!design.creature && design.training === 'regular') return [];
  return pack.abilities.filter(({ name }) => listedAbilityFaults(design, { name }, pack).length === 0);
}

function listedAbilityFaults(design: Design, { name, value = 0 }: Ability, pack: Pack): Fault[] {
  const type = pack.abilities.find((listed) => listed.name === name);
  if (!type) return [];
  const lists = abilityLists(pack);
  const species = design.creature?.species ? lists.species.find(design.creature.species) : undefined;
  const native = lists.of.get(species ?? design.class ?? '');
  if (native && !native.includes(type) && lists.listed.has(type)) {
    const problem = species
      ? `${species.name} do not have ${name}.`
      : `${name} is neither a racial ability nor one of the ${design.class} class.`;
    const rule = 'An army picks only abilities that its troops have.';
    return [
      forbidden(
        'abilities',
        problem,
        rule,
        'source',
        joinWords(
          native.map((each) => each.name),
          'or',
        ) || 'none',
      ),
    ];
  }
  const level = levelOf(design);
  const least = Math.min(type.level ?? level, species?.level ?? Number.POSITIVE_INFINITY);
  if (level < least) {
    const problem = `${name} needs level ${least}, and the army is level ${level}.`;
    return [forbidden('abilities', problem, "An ability must suit the army's level.", 'assumed', 'another ability')];
  }
  if (type.value?.perLevel === undefined) return [];
  const { usual, perLevel } = type.value;
  const most = Math.max(usual, perLevel * level);
  const rule = `${name} is at most ${usual}, or ${perLevel} for each level if that is more.`;
  return value > most ? [forbidden('abilities.value', `It has ${name} ${value}.`, rule, 'assumed', upTo(most))] : [];
}

function halfLevel(design: Design): number {
  return Math.max(1, Math.ceil(levelOf(design) / 2));
}

/** A penalty buys nothing, since it can be put on a figure that the army never uses. */
function modifierFaults(design: Design, { name, modifiers = {} }: Ability): Fault[] {
  const worth = Object.entries(modifiers).reduce(
    (sum, [figure, bonus = 0]) => sum + Math.max(0, bonus) * (figure === 'acr' ? ACR_WEIGHT : 1),
    0,
  );
  const most = halfLevel(design);
  if (worth <= most) return [];
  const rule = `An ability's written bonuses add up to half the level at most, with a point of ACR counted as ${ACR_WEIGHT}.`;
  return [forbidden('abilities.modifiers', `The bonuses of ${name} add up to ${worth}.`, rule, 'assumed', upTo(most))];
}

/** The spell level of an army that casts nothing counts for nothing. */
export function spellFaults(design: Design, { features }: Sheet): Fault[] {
  const most = halfLevel(design);
  if (design.spellLevel <= most || !features.some(({ effects }) => effects.perSpellLevel)) return [];
  const problem = `It has spell level ${design.spellLevel} at level ${levelOf(design)}.`;
  return [
    forbidden('spellLevel', problem, 'Spell level is at most half the level, rounded up.', 'assumed', upTo(most)),
  ];
}
