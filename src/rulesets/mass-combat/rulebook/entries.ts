import { signed } from '../../../engine/total.ts';
import { capitalise, counted, joinWords } from '../../../language/text.ts';
import { describeGear } from '../army/read-choices.ts';
import type { Bonus, Effects, Trait, WeaponType } from '../content/effects.ts';
import type { AbilityType, GearType, TableEntry, TableName, Terrain } from '../content/schema.ts';

const plus =
  (label: string, tail: string = '') =>
  (value: number): string =>
    `${label} ${signed(value)}${tail}`;

/** Typed by `Bonus` and `Trait`, so that an effect cannot be added without its words. */
const BONUSES: Record<NonNullable<Bonus>, (value: number) => string> = {
  acr: plus('ACR'),
  attacks: plus('attacks'),
  melee: plus('Melee'),
  ranged: plus('Ranged'),
  ac: plus('AC'),
  damage: plus('damage'),
  meleeDamage: plus('melee damage'),
  rangedDamage: plus('ranged damage'),
  maneuver: plus('Maneuver'),
  moraleChecks: plus('Morale checks'),
  freeTactics: (value) => counted(value, 'free tactical action'),
  maneuverRolls: plus('Maneuver rolls'),
  avoidRolls: plus('rolls to avoid melee'),
  disengageRolls: plus('rolls to disengage'),
  meleeAgainstUnmounted: plus('Melee', ' against the unmounted'),
  meleeOnce: plus('Melee', ' in the first Melee phase in which it attacks, once a battle'),
  meleeFollowUp: plus('damage', ' when its melee does damage'),
  feintBonus: plus('attacks and AC', ' in melee with the army that chases it'),
  markBonus: plus('marks one enemy: its attacks', ' against that army'),
  adjacentAllies: plus("adjacent allies' attacks"),
  acUnlessPierced: plus('AC', ' against armies that cannot bypass it'),
  acAgainstCasters: plus('AC', ' against casters'),
  unseen: (value) => `enemies have attacks and AC ${-value} against it`,
  grip: (value) => `armies that it engages have ${-value} on rout and disengage rolls`,
  lingeringDie: (value) => `after its melee damage, 1d${value} more as the next round starts`,
  sapsAc: (value) => `each time it damages an army, that army's AC falls by ${value} for the battle`,
  drains: (value) => `an army that it damages has attacks and AC ${-value} for the day`,
  defense: plus('AC', ' against attacks from outside'),
  maxRange: (value) => `range at most ${value}`,
  damageEachRound: (value) => `${value} damage as each round starts`,
};

const TRAIT_TEXTS: Record<Trait, string> = {
  mounted: 'counts as mounted',
  caster: 'counts as a caster',
  piercing: 'bypasses Significant defense',
  elusive: 'disengages or avoids melee without a roll, and enemies trying that against it take the worse of two rolls',
  cannotShoot: 'cannot shoot',
  demoralizing: 'its melee damage also costs the target 1 Morale',
  frightening:
    'an army that it damages makes a Morale check, DC 10 + its ACR, or loses its next attack; failing while afraid routs it',
  ferocious: 'fights one more Melee phase after defeat, at attacks and AC -4',
  regenerating: 'heals half the value as each round starts',
  mindless: 'never fails a Morale check, and keeps standard strategy and no tactical action',
  neverRouts: 'never routs',
  flies: 'crosses any ground, and is safe from non-fliers in a Melee phase in which it does not attack',
  swims: 'crosses water',
  climbs: 'treats walls and cliffs as difficult ground',
  feints:
    'once a battle it may feign a retreat in place of a melee attack: next round it moves and the target chases, both ignoring Engaged',
  ambushing:
    "a Maneuver roll against the target's Maneuver DC holds the target to standard strategy and no tactical action in round 1",
  halfDamage: 'damage dealt is halved, to at least 1',
  doubleSpeed: 'speed is doubled',
  roughGoing: 'normal ground is difficult',
};

const GOINGS: Record<Terrain['going'], string> = {
  road: 'costs half a square',
  normal: 'costs 1 square',
  difficult: 'costs 2 squares',
  water: 'only swimmers and fliers cross it',
  sheer: 'only climbers and fliers cross it',
};

function describeBonuses(effects: Effects): string[] {
  return Object.entries(BONUSES).flatMap(([bonus, describe]) => {
    const value = effects[bonus as keyof typeof BONUSES];
    return value === undefined ? [] : [describe(value)];
  });
}

function describeWeapon({ name, range, shots, acrPerExtraShot, every, damageDie, selfDamage }: WeaponType): string {
  const parts = [
    `${name ? `${name.toLowerCase()}: ` : ''}${range ? `range ${range}` : 'a ranged attack'}`,
    shots && `${counted(shots, 'Shot')}${acrPerExtraShot ? ` + 1 per ${acrPerExtraShot} ACR` : ''}`,
    every && every > 1 && `once in ${every} rounds`,
    damageDie && `+1d${damageDie} damage on a hit`,
    selfDamage && `takes ${selfDamage} damage for each use`,
  ];
  return parts.filter(Boolean).join(', ');
}

function describeEffects(effects: Effects): string[] {
  const { weapon, perSpellLevel, longerRange, ignores, traits = [] } = effects;
  return [
    ...(weapon ? [describeWeapon(weapon)] : []),
    ...traits.map((trait) => TRAIT_TEXTS[trait]),
    ...describeBonuses(effects),
    ...(perSpellLevel ? [`${joinWords(describeBonuses(perSpellLevel))} for each level of its highest spell`] : []),
    ...(longerRange ? [`ranged gear has range +${longerRange.by}, to at most ${longerRange.most}`] : []),
    ...(ignores ? [`ignores ${joinWords(ignores)}`] : []),
  ];
}

function describeGearType(gear: GearType): string[] {
  const { cost, consumption, consumptionPerShot, extraShots, most, healsPerAcr, slot } = gear;
  const parts = [
    `${cost} BP${gear.pricedByMount ? " for each point of the mount's ACR" : ''}`,
    extraShots && `up to ${counted(extraShots.most, 'more Shot')} at ${extraShots.cost} BP each`,
    consumption > 0 && `Consumption +${consumption}`,
    consumptionPerShot > 0 && `Consumption +${consumptionPerShot} for each Shot`,
    slot && `fills the ${slot} slot`,
    most > 1 && `up to ${most}`,
    healsPerAcr && `in place of an attack, heals ${healsPerAcr} × ACR`,
  ];
  return parts.filter((part) => typeof part === 'string');
}

function describeFacts(entry: TableEntry<TableName>): string[] {
  if ('headcount' in entry) return [`headcount from ${entry.headcount}`, `ACR ${signed(entry.acr)}`];
  if ('regular' in entry) return [`Regulars ${entry.regular}% of the population`, `Elites ${entry.elite}%`];
  if ('cost' in entry) return describeGearType(entry);
  if ('going' in entry) return [GOINGS[entry.going]];
  if ('needs' in entry && entry.needs) return [entry.needs === 'mounts' ? 'needs Mounts' : 'needs a ranged attack'];
  if (!('effects' in entry)) {
    const early = entry.level === undefined ? '' : `, whatever their own levels, from level ${entry.level}`;
    return [`may pick ${joinWords(entry.abilities, 'or') || 'no ability'}${early}`];
  }
  if (!('hpPerAcr' in entry)) return describeAbilityType(entry);
  const granted = entry.grants.map((item) => `has ${describeGear(item)}, free`);
  return [`Consumption ${entry.consumption}`, `${entry.hpPerAcr} HP per ACR`, ...granted];
}

function describeAbilityType({ value, level, racial }: AbilityType): string[] {
  const parts = [
    level !== undefined && `from level ${level}`,
    racial && 'racial',
    value && `${value.label} of ${value.least} to ${value.most}`,
    value?.perLevel !== undefined && `above ${value.usual}, at most ${value.perLevel} for each level`,
  ];
  return parts.filter((part) => typeof part === 'string');
}

/** What an entry of any table does, as a sentence made from its data. */
export function describeEntry(entry: TableEntry<TableName>): string {
  const parts = [...describeFacts(entry), ...('effects' in entry ? describeEffects(entry.effects) : [])];
  if ('hpPerAcr' in entry && entry.abilities) {
    parts.push(`Elites may pick ${joinWords([...entry.abilities, 'a racial ability'], 'or')}`);
  }
  const note = 'note' in entry && entry.note ? ` ${entry.note}` : '';
  return `${capitalise(parts.join('; ') || 'no modifiers')}.${note}`;
}
