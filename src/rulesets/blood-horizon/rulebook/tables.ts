import { grid, line } from '../../../engine/blocks.ts';
import type { Block, Notice } from '../../../engine/notice.ts';
import { capitalise, counted, joinWords } from '../../../language/text.ts';
import { writeResources } from '../basics/amounts.ts';
import { originOfSetting, settingsInUse } from '../content/pack.ts';
import type { Ability, BuildingType, Pack, PolicyType, TierNeeded, Track, UnitType } from '../content/schema.ts';
import { describeSetting, type SettingName } from '../content/settings.ts';
import { trainingNeeds } from '../realm/army.ts';
import { writeWays } from '../realm/upkeep.ts';
import { describeEffects } from './effects.ts';
import { ASSUMED, assumed, marked } from './marks.ts';

const ABILITIES: Record<Ability, string> = {
  pillages: 'Can raid and pillage.',
  snipes: 'Takes an opening shot.',
  hastens: 'Can hasten a war by a turn.',
};

export function tables(pack: Pack): Notice[] {
  return [
    chapter('Resources', [resources(pack)]),
    chapter('Land', [terrains(pack)]),
    chapter('Buildings', [buildings(pack)]),
    chapter('Units', [units(pack)]),
    chapter('Policies', [policies(pack)]),
    chapter('Traits', [traits(pack)]),
    ...Object.entries(pack.tracks).map(([name, track]) =>
      chapter(name, [...(track.note ? [line(track.note)] : []), tiers(pack, track)]),
    ),
    chapter('Settings', [settings(pack)]),
  ];
}

export function chapter(title: string, blocks: Block[]): Notice {
  return { topic: 'rulebook', title, blocks };
}

export function describeBuilding(pack: Pack, building: BuildingType): string {
  const { effects, upgrades, upkeep, trains, takesSlot, note, warning } = building;
  return sentences([
    upgrades?.keeps && `As an upgrade, it keeps all that the ${upgrades.from} did.`,
    describeEffects(pack, effects),
    trains !== undefined && `Trains ${counted(trains, 'unit')} at a time.`,
    upkeep && `Upkeep: ${writeResources(pack, upkeep)}.`,
    !takesSlot && 'Takes no slot.',
    note,
    warning,
  ]);
}

export function describeUnit(pack: Pack, { abilities, speed, note }: UnitType): string {
  const pace = pack.settings.strategicMap && speed !== 1 && `Moves ${counted(speed, 'province')} a turn.`;
  return sentences([pace, ...abilities.map((ability) => ABILITIES[ability]), note]);
}

export function describePolicy(pack: Pack, { explores, points, open, effects, note }: PolicyType): string {
  return sentences([
    explores && 'Each paid turn is a step towards a new province.',
    points !== undefined && `+${points} ${joinWords(Object.keys(pack.tracks), 'or')}, as you choose.`,
    open && 'The referee decides what it brings.',
    describeEffects(pack, effects),
    note,
  ]);
}

function resources(pack: Pack): Block {
  const rows = Object.entries(pack.resources).map(([name, { origin, kind, refunded, note }]) => [
    marked(name, origin),
    capitalise(kind),
    sentences([refunded && 'Returned when a unit built with it disbands.', note]),
  ]);
  return grid(['Resource', 'Kind', 'Notes'], rows);
}

function terrains(pack: Pack): Block {
  const rows = Object.entries(pack.terrains).map(([name, { origin, slots, effects, home, note }]) => [
    marked(name, origin),
    slots,
    sentences([describeEffects(pack, effects) || 'No income.', !home && assumed('Cannot be a home.'), note]),
  ]);
  return grid(['Terrain', 'Slots', 'Yield'], rows);
}

function buildings(pack: Pack): Block {
  const rows = Object.entries(pack.buildings).map(([name, building]) => [
    marked(name, building.origin),
    prices(pack, building),
    conditions(pack, building),
    describeBuilding(pack, building),
  ]);
  return grid(['Building', 'Price', 'Conditions', 'Effect'], rows);
}

function prices(pack: Pack, { cost, upgrades }: BuildingType): string {
  const upgrade = upgrades && `${writeResources(pack, upgrades.cost)} on a ${upgrades.from}`;
  return [cost && writeResources(pack, cost), upgrade].filter(Boolean).join('; or ');
}

function conditions(pack: Pack, { needs, tier, terrains, perProvince, perWarlord }: BuildingType): string {
  const needed = [...needs, ...tierNeeded(tier)];
  const capped = perProvince && (!perProvince.assumed || pack.settings.duplicateCaps);
  return sentences([
    needed.length > 0 && `Needs ${joinWords(needed)}.`,
    terrains && `Only in ${joinWords(terrains, 'or')}.`,
    capped && marked(`At most ${perProvince.most} in a province.`, perProvince.assumed ? 'assumed' : 'source'),
    perWarlord !== undefined && pack.settings.duplicateCaps && assumed(`At most ${perWarlord} for a warlord.`),
  ]);
}

function units(pack: Pack): Block {
  const rows = Object.entries(pack.units).map(([name, unit]) => [
    marked(name, unit.origin),
    writeResources(pack, unit.cost),
    unit.strength,
    unit.hp,
    writeWays(pack, unit.upkeep),
    joinWords([...trainingNeeds(pack, name), ...tierNeeded(unit.tier)]),
    unit.trainingTurns,
    describeUnit(pack, unit),
  ]);
  return grid(['Unit', 'Price', 'Strength', 'HP', 'Upkeep', 'Needs', `Turns to train ${ASSUMED}`, 'Notes'], rows);
}

function policies(pack: Pack): Block {
  const rows = Object.entries(pack.policies).map(([name, policy]) => [
    marked(name, policy.origin),
    writeResources(pack, policy.cost),
    describePolicy(pack, policy),
  ]);
  return grid(['Policy', 'Each turn', 'Effect'], rows);
}

function traits(pack: Pack): Block {
  const rows = Object.entries(pack.traits).map(([name, { origin, kind, effects, note }]) => [
    marked(name, origin),
    capitalise(kind),
    sentences([describeEffects(pack, effects), note]),
  ]);
  return grid(['Trait', 'Kind', 'Effect'], rows);
}

function tiers(pack: Pack, { secret, tiers }: Track): Block {
  if (secret && tiers.length === 0) return line('The referee keeps the count, and decides what it brings.');
  if (tiers.length === 0) return line('Nobody has yet found what it brings.');
  const rows = tiers.map(({ name, origin, open, effects }, index) => [
    index + 1,
    (index + 1) * pack.settings.pointsPerTier,
    marked(name, origin),
    sentences([describeEffects(pack, effects), open && 'The referee decides what it brings.']),
  ]);
  return grid(['Tier', 'Points', 'Name', 'Effect'], rows);
}

function settings(pack: Pack): Block {
  const rows = settingsInUse(pack).map((name) => {
    const meaning = marked(describeSetting(name).description, originOfSetting(pack, name));
    return [name, settingValue(pack, name), meaning];
  });
  return grid(['Setting', 'Value', 'Meaning'], rows);
}

function settingValue(pack: Pack, name: SettingName): string {
  const value = pack.settings[name];
  if (value === null) return 'none';
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  if (Array.isArray(value)) return value.join(', ');
  return typeof value === 'object' ? writeResources(pack, value) : `${value}`;
}

function tierNeeded(tier: TierNeeded | undefined): string[] {
  return tier ? [`${tier.track} tier ${tier.level}`] : [];
}

function sentences(parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}
