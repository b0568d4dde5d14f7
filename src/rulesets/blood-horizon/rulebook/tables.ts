import { grid, line } from '../../../engine/blocks.ts';
import type { Block, Notice } from '../../../engine/notice.ts';
import { capitalise, counted, joinWords } from '../../../language/text.ts';
import { writeResources } from '../basics/amounts.ts';
import { chargeAt } from '../battle/prowess.ts';
import type { Ability, BuildingType, Pack, PolicyType, Tier, TierNeeded, Track, UnitType } from '../content/schema.ts';
import { trainingNeeds } from '../realm/army.ts';
import { writeWays } from '../realm/upkeep.ts';
import { describeEffects } from './effects.ts';
import { ASSUMED, added, assumed, marked } from './marks.ts';

const ABILITIES: Record<Ability, string> = {
  pillages: 'Can raid and pillage.',
  snipes: 'Takes an opening shot.',
  hastens: 'Can hasten a war by a turn.',
};

export function tables(pack: Pack): Notice[] {
  return [
    chapter('Resources', [resources(pack)]),
    chapter('Land', [terrains(pack), ...deposits(pack)]),
    chapter('Buildings', [buildings(pack)]),
    chapter('Units', [units(pack)]),
    chapter('Policies', [policies(pack)]),
    chapter('Traits', [traits(pack)]),
    ...Object.entries(pack.tracks).map(([name, track]) =>
      chapter(name, [
        ...(track.note ? [line(track.note)] : []),
        ...tiers(pack, name, track),
        ...candidates(pack, name),
      ]),
    ),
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
  const charge = chargeAt(pack, speed);
  const pace = pack.settings.strategicMap && speed !== 1 && `Moves ${counted(speed, 'province')} a turn.`;
  return sentences([
    pace,
    charge > 0 && added(`+${charge} Strength in attack, for its speed.`),
    ...abilities.map((ability) => ABILITIES[ability]),
    note,
  ]);
}

export function describePolicy(pack: Pack, policy: PolicyType): string {
  const { explores, points, open, effects, note, offeredBy, tier } = policy;
  return sentences([
    offeredBy && `Run by ${joinWords(offeredBy, 'or')}.`,
    tier && `Needs ${joinWords(tierNeeded(tier))}.`,
    explores && 'Each paid turn is a step towards a new province.',
    points !== undefined && `+${points} ${joinWords(Object.keys(pack.tracks), 'or')}, as you choose.`,
    open && 'The referee decides what it brings.',
    describeEffects(pack, effects),
    note,
  ]);
}

function resources(pack: Pack): Block {
  const lesser = `A market counts ${pack.settings.secondaryPerGood} as one good.`;
  const rows = Object.entries(pack.resources).map(([name, { origin, kind, refunded, note }]) => [
    marked(name, origin),
    capitalise(kind),
    sentences([refunded && 'Returned when a unit built with it disbands.', kind === 'secondary' && lesser, note]),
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

function deposits(pack: Pack): Block[] {
  const rows = Object.entries(pack.deposits).map(([name, { origin, terrains, effects, note }]) => [
    marked(name, origin),
    terrains ? joinWords(terrains, 'or') : 'Any land',
    sentences([describeEffects(pack, effects), note]),
  ]);
  const rule = added(`A province that is discovered has a ${pack.settings.depositChance}% chance of a deposit.`);
  return rows.length > 0 ? [line(rule), grid(['Deposit', 'Found in', 'Yield'], rows)] : [];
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

/** What a tier does, with the buildings, units and policies that come with a drawn one. */
export function describeTier(pack: Pack, { effects, candidate }: Pick<Tier, 'effects' | 'candidate'>): string {
  const unlocked = [pack.buildings, pack.units, pack.policies].flatMap((table) =>
    Object.keys(table).filter((name) => candidate !== undefined && table[name]?.tier?.candidate === candidate),
  );
  return sentences([describeEffects(pack, effects), unlocked.length > 0 && `Allows ${joinWords(unlocked)}.`]);
}

function tiers(pack: Pack, track: string, { secret, tiers, note }: Track): Block[] {
  if (secret && tiers.length === 0)
    return note ? [] : [line('The referee keeps the count, and decides what it brings.')];
  if (tiers.length === 0) return [line('Nobody has yet found what it brings.')];
  const isToBeDrawn = (level: number): boolean =>
    pack.settings.hiddenTiers &&
    Object.values(pack.candidates).some((each) => each.track === track && each.level === level);
  const rows = tiers.map((tier, index) => [
    index + 1,
    (index + 1) * pack.settings.pointsPerTier,
    marked(tier.name, tier.origin),
    sentences([
      describeTier(pack, tier),
      tier.open && (isToBeDrawn(index + 1) ? 'It is drawn as the game starts.' : 'The referee decides what it brings.'),
    ]),
  ]);
  return [grid(['Tier', 'Points', 'Name', 'Effect'], rows)];
}

/** A player's tables have none. */
function candidates(pack: Pack, track: string): Block[] {
  const rows = Object.entries(pack.candidates)
    .filter(([, each]) => each.track === track)
    .map(([candidate, { origin, level, effects, note }]) => [
      marked(candidate, origin),
      level,
      sentences([describeTier(pack, { effects, candidate }), note]),
    ]);
  const lead = line('Each hidden tier is one of its candidates. Only the referee can read this list.', 'aside');
  return rows.length > 0 ? [lead, grid(['Candidate', 'Tier', 'Effect'], rows)] : [];
}

function tierNeeded(tier: TierNeeded | undefined): string[] {
  return tier ? [`${tier.track} tier ${tier.level}${tier.candidate ? ` (${tier.candidate})` : ''}`] : [];
}

function sentences(parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}
