import { type Origin, type Term, type Total, total } from '../../../engine/total.ts';
import { capitalise } from '../../../language/text.ts';
import type { Bonus } from '../content/effects.ts';
import { entryNamed } from '../content/lookup.ts';
import { originOfSetting } from '../content/pack.ts';
import type { Pack, Size } from '../content/schema.ts';
import { type Design, levelOf } from './design.ts';
import { type ArmyFeature, featuresOf, type Weapon, weaponsOf } from './features.ts';
import { consumptionOf, costTerms, kitOf, priceOf } from './kit.ts';
import { describeAbility, describeGear } from './read-choices.ts';
import { atLeast, bonusTerms, type Ruling, ruled, type SheetFigure, shareOf, term } from './terms.ts';

export const WEEKS_PER_MONTH = 4;

/** An army's statistics as it is raised. */
export interface Sheet {
  name: string;
  alignment: string | null;
  /** "Regular Soldier 3, Medium, ACR 3" */
  type: string;
  level: number;
  size: string;
  acr: Total;
  ac: Total;
  maneuver: Total;
  maneuverDc: Total;
  /** What the army adds to a Morale check, besides its Morale and its commander's Command. */
  moraleBonus: Total;
  /** The maximum. */
  hp: Total;
  routThreshold: Total;
  melee: Total;
  /** Null without a ranged attack. */
  ranged: Total | null;
  /** Of all its weapons together. Null where none has a limit. */
  shots: Total | null;
  weapons: Weapon[];
  meleeDamage: Total;
  rangedDamage: Total;
  consumption: Total;
  fieldMonth: Total;
  levyCost: Total;
  command: Total;
  tacticLimit: Total;
  startingTactics: Total;
  abilityPicks: Total;
  /** What it carries, with what its class grants and without potions. */
  gear: string[];
  potions: number;
  abilities: string[];
  features: ArmyFeature[];
}

/** The figures that tables and files list, in their order, and what each is called. */
export const FIGURE_LABELS = {
  acr: 'ACR',
  ac: 'AC',
  melee: 'Melee',
  ranged: 'Ranged',
  shots: 'Shots',
  hp: 'HP',
  routThreshold: 'Rout threshold',
  maneuver: 'Maneuver',
  consumption: 'Consumption',
  levyCost: 'Levy cost',
  command: 'Command',
} as const;
export type ListedFigure = keyof typeof FIGURE_LABELS;
export const LISTED_FIGURES = Object.keys(FIGURE_LABELS) as ListedFigure[];

/** The largest size that the headcount fully reaches. */
function sizeOf(headcount: number, pack: Pack): Size {
  const sizes = pack.sizes.toSorted((a, b) => a.headcount - b.headcount);
  return sizes.reduce((reached, size) => (size.headcount <= headcount ? size : reached));
}

/** Works out every figure of a design that `buildArmy` has read. It judges nothing. */
export function sheetOf(design: Design, pack: Pack, rulings: readonly Ruling[] = []): Sheet {
  const kit = kitOf(design, pack);
  const features = featuresOf(design, kit, pack);
  const size = sizeOf(design.headcount, pack);
  const level = levelOf(design);
  const bonuses = (...keys: Bonus[]): Term[] => bonusTerms(features, ...keys);
  const figure = (name: SheetFigure, ...terms: Term[]): Total => total([...terms, ...ruled(rulings, name)]);

  const base = [term('Level', level, 'source'), term(`${size.name} size`, size.acr, size.origin)];
  const acr = figure('acr', ...base, ...bonuses('acr'));
  const ofAcr = term('ACR', acr.value, 'source');
  const ofAcrOrOne = term(acr.value < 1 ? 'ACR, minimum of 1' : 'ACR', Math.max(1, acr.value), 'source');
  const baseManeuver = term('Base', pack.settings.baseManeuver, originOfSetting(pack.settings, 'baseManeuver'));
  const maneuver = atLeast(0, 'assumed', figure('maneuver', baseManeuver, ...bonuses('maneuver')).terms);
  const weapons = weaponsOf(features, acr.value);
  const shots = weapons.flatMap((weapon) => weapon.shots?.terms ?? []);
  const upkeep = [...baseConsumption(design, total(base).value, pack), ...costTerms(kit, consumptionOf)];
  const leastUpkeep = originOfSetting(pack.settings, 'minimumConsumption');
  const ruledUpkeep = figure('consumption', ...atLeast(pack.settings.minimumConsumption, leastUpkeep, upkeep).terms);
  const consumption = atLeast(0, 'assumed', ruledUpkeep.terms);
  const halfAcr = term('Half ACR', shareOf(acr.value, 2), 'source');
  const isPotion = ({ type }: (typeof kit)[number]): boolean => type.healsPerAcr !== undefined;

  return {
    name: design.name,
    alignment: design.alignment,
    type: `${capitalise(design.training)} ${troopsOf(design)}, ${size.name}, ACR ${acr.value}`,
    level,
    size: size.name,
    acr,
    ac: figure('ac', term('Base', 10, 'source'), ofAcrOrOne, ...bonuses('ac')),
    maneuver,
    maneuverDc: total([term('Base', 10, 'source'), term('Maneuver', maneuver.value, 'source')]),
    moraleBonus: total(bonuses('moraleChecks')),
    hp: atLeast(1, 'source', figure('maxHp', ...hitPoints(design, acr.value, pack).terms).terms),
    routThreshold: figure('routThreshold', ofAcrOrOne),
    melee: figure('melee', ofAcr, ...bonuses('attacks', 'melee')),
    ranged: weapons.length > 0 ? figure('ranged', ofAcr, ...bonuses('attacks', 'ranged')) : null,
    shots: shots.length > 0 ? total(shots) : null,
    weapons,
    meleeDamage: total(bonuses('damage', 'meleeDamage')),
    rangedDamage: total(bonuses('damage', 'rangedDamage')),
    consumption,
    fieldMonth: total([term(`Consumption × ${WEEKS_PER_MONTH} weeks`, consumption.value * WEEKS_PER_MONTH, 'source')]),
    levyCost: total([term('Consumption', consumption.value, 'source'), ...costTerms(kit, priceOf)]),
    command: figure('command', ...commandTerms(design, size, acr.value, pack)),
    tacticLimit: figure('tacticLimit', halfAcr, ...bonuses('freeTactics')),
    startingTactics: total([trainedTactics(design, halfAcr.value, pack), ...bonuses('freeTactics')]),
    abilityPicks: total([abilityPicks(design, pack)]),
    gear: kit.filter((carried) => !isPotion(carried)).map(({ item }) => describeGear(item)),
    potions: kit.filter(isPotion).reduce((sum, { item }) => sum + (item.count ?? 1), 0),
    abilities: design.abilities.map(describeAbility),
    features,
  };
}

function troopsOf({ class: armyClass, level, creature }: Design): string {
  return creature ? `${creature.species ?? 'creatures'} (CR ${creature.cr})` : `${armyClass} ${level}`;
}

/** This uses the ACR before gear, which brings its own Consumption. */
function baseConsumption(design: Design, baseAcr: number, pack: Pack): Term[] {
  const halfAcr = term('Half base ACR', shareOf(baseAcr, 2), 'source');
  if (design.class === null) return [halfAcr, term('Half level', shareOf(levelOf(design), 2), 'source')];
  const { name, consumption, origin } = entryNamed(pack, 'classes', design.class);
  return [term(name, consumption, origin), halfAcr];
}

function hitPoints(design: Design, acr: number, pack: Pack): Total {
  const times = (label: string, each: number, origin: Origin): Total =>
    atLeast(1, 'source', [term(`ACR ${acr} × ${each} (${label})`, Math.floor(acr * each), origin)]);
  if (design.class !== null) {
    const { name, hpPerAcr, origin } = entryNamed(pack, 'classes', design.class);
    return times(name, hpPerAcr, origin);
  }
  const hitDie = design.creature?.hitDie ?? 8;
  return times(`average of a d${hitDie}`, (hitDie + 1) / 2, 'source');
}

function commandTerms({ commander }: Design, size: Size, acr: number, { settings }: Pack): Term[] {
  if (!commander) return [term('Generic commander, ACR / 5', shareOf(acr, 5), 'source')];
  const { charismaCap, ranksPerCommand } = settings;
  const terms = [term('Charisma', commander.cha, 'source')];
  if (size.capsCharisma && charismaCap !== null && commander.cha > charismaCap) {
    const label = `Charisma adds at most ${charismaCap} at ${size.name} size`;
    terms.push(term(label, charismaCap - commander.cha, originOfSetting(settings, 'charismaCap')));
  }
  const ranks = shareOf(commander.ranks, ranksPerCommand);
  return [
    ...terms,
    term(`${commander.ranks} ranks / ${ranksPerCommand}`, ranks, originOfSetting(settings, 'ranksPerCommand')),
  ];
}

function trainedTactics({ training }: Design, halfAcr: number, { settings }: Pack): Term {
  if (training === 'regular') return term('Regulars', 0, 'source');
  const known = Math.min(settings.eliteTactics, halfAcr);
  return term('Elites, if half ACR allows', known, originOfSetting(settings, 'eliteTactics'));
}

function abilityPicks({ creature, training }: Design, { settings }: Pack): Term {
  if (creature) return term('Creatures', settings.creatureAbilities, originOfSetting(settings, 'creatureAbilities'));
  if (training === 'regular') return term('Classed Regulars', 0, 'source');
  return term('Classed Elites', settings.eliteAbilities, originOfSetting(settings, 'eliteAbilities'));
}
