import { LRUCache } from 'lru-cache';
import type { SeatId } from '../../../engine/people.ts';
import { total } from '../../../engine/total.ts';
import type { Fighter, Force, Profile } from '../battle/profile.ts';
import { hasProwess, prowessOf } from '../battle/prowess.ts';
import { exactChances } from '../chances/exact.ts';
import type { Pack } from '../content/schema.ts';
import { inPlay } from '../realm/army.ts';
import { ownEffects, provinceEffects } from '../realm/effects.ts';
import { hasReached } from '../realm/progress.ts';
import type { Province, Role, Warlord } from '../state.ts';
import { catalogueOf, needsOf, type Recruit, recruitOf } from './catalogue.ts';
import { best, insertRanked } from './dice.ts';
import { armyPower, kindsWorking } from './strength.ts';

/** A rival is supposed to keep one more unit for every so many buildings. */
const BUILDINGS_PER_UNIT = 2;
/** Past this much HP on the field, or at such lopsided strengths, exact odds would say nothing that the ratio does not. */
const MAX_HP = 120;
const LOPSIDED = 3;

/** The same small battles come up again and again. */
const knownChances = new LRUCache<string, number>({ max: 20_000 });

/** What is supposed of a rival's realm. */
export interface Estimate {
  army: string[];
  power: number;
  /** Those with the most buildings first. */
  provinces: Province[];
  defenceOf(province: Province): Fighter[];
}

/**
 * The latest for each seat. Every rival would suppose the same, since it goes by what is public, and a public realm is
 * never changed, only made afresh. A WeakMap would keep each turn's realms until the next full garbage collection.
 */
const estimates = new Map<SeatId, { rival: Warlord; estimate: Estimate }>();

export function estimateOf(pack: Pack, rival: Warlord): Estimate {
  const known = estimates.get(rival.seat);
  if (known?.rival === rival) return known.estimate;
  const estimate = estimateFrom(pack, rival, pack.settings.openBooks ? armyOf(rival) : suppose(pack, rival));
  estimates.set(rival.seat, { rival, estimate });
  return estimate;
}

export function estimateFrom(pack: Pack, rival: Warlord, army: string[]): Estimate {
  const defences = new Map<Province, Fighter[]>();
  const provinces: Province[] = [];
  for (const province of rival.provinces) insertRanked(provinces, province, ({ buildings }) => buildings.length);
  return {
    army,
    power: armyPower(pack, army),
    provinces,
    defenceOf(province) {
      const line = defences.get(province) ?? lineOf(pack, rival, army, province);
      defences.set(province, line);
      return line;
    },
  };
}

export function armyOf(warlord: Warlord): string[] {
  return inPlay(warlord).map(({ type }) => type);
}

/** Armies are secret, so it goes by the rival's buildings: half of the best unit that they allow, and half of the least. */
function suppose(pack: Pack, rival: Warlord): string[] {
  const working = kindsWorking(rival);
  const able = catalogueOf(pack).recruits.filter(
    (recruit) => needsOf(pack, recruit).every((need) => working.has(need)) && hasReached(pack, rival, recruit.tier),
  );
  const least = best(able, ({ power }) => -power)?.type;
  const strongest = best(able, ({ power }) => power)?.type;
  if (least === undefined || strongest === undefined) return pack.start.units;
  let [built, limit] = [0, pack.settings.armyLimit];
  for (const province of rival.provinces) {
    built += province.buildings.length;
    for (const { effect } of province.active ? provinceEffects(pack, province, 'limit') : []) {
      if (effect.of === 'army') limit += effect.amount;
    }
  }
  const size = Math.min(limit, pack.start.units.length + Math.floor(built / BUILDINGS_PER_UNIT));
  return Array<string>(size)
    .fill(strongest)
    .fill(least, 0, Math.floor(size / 2));
}

/** These units under this warlord, cheapest first, and behind the defences and garrison of `site` if there is one. */
export function lineOf(pack: Pack, leader: Warlord, units: string[], site?: Province): Fighter[] {
  const cap = pack.settings.fortificationCap ?? Number.POSITIVE_INFINITY;
  const wall = { strength: 0, hp: 0 };
  const line: Recruit[] = [];
  if (site) {
    for (const { effect } of provinceEffects(pack, site, 'defence')) {
      wall.strength += effect.strength;
      wall.hp += effect.hp;
    }
    for (const { effect } of provinceEffects(pack, site, 'garrison')) line.push(recruitOf(pack, effect.unit));
    for (const { effect } of provinceEffects(pack, site, 'levy')) line.push(recruitOf(pack, effect.unit));
  }
  const army: Recruit[] = [];
  for (const type of units) insertRanked(army, recruitOf(pack, type), ({ price }) => -price);
  const general = ownEffects(pack, leader, 'general').reduce((sum, { effect }) => sum + effect.strength, 0);
  const strength = Math.min(cap, wall.strength) + general;
  const hp = Math.min(cap, wall.hp);
  const hasBonuses = hasProwess(pack, leader);
  for (const unit of army)
    line.push(hasBonuses ? withProwess(pack, leader, unit, site ? 'defender' : 'attacker') : unit);
  return line.map((unit) => ({ strength: unit.strength + strength, hp: unit.hp + hp, snipes: false, pillages: false }));
}

/** Zeal is left out, since it may be gone by the day of the battle. */
function withProwess(pack: Pack, leader: Warlord, unit: Recruit, role: Role): Recruit {
  const { strength, hp } = prowessOf(pack, Number.POSITIVE_INFINITY, leader, unit.type, role);
  return { ...unit, strength: unit.strength + total(strength).value, hp: unit.hp + total(hp).value };
}

/** How many times stronger the attack is. It is quick enough to ask of every province. */
export function advantage(attack: Fighter[], defence: Fighter[]): number {
  return attack.length === 0 ? 0 : powerOfLine(attack) / Math.max(0.1, powerOfLine(defence));
}

/** The attacker's chance of winning. */
export function chanceOfWinning({ settings }: Pack, attack: Fighter[], defence: Fighter[]): number {
  const ratio = advantage(attack, defence);
  if (ratio > LOPSIDED || ratio < 1 / LOPSIDED || hpOf(attack) + hpOf(defence) > MAX_HP) {
    return 1 / (1 + ratio ** -6);
  }
  const { hitRoll, breakPercent, marginPercent, battleRounds } = settings;
  const figures = (line: Fighter[]): string => line.map(({ strength, hp }) => `${strength}/${hp}`).join();
  const key = `${hitRoll} ${breakPercent} ${marginPercent} ${battleRounds} ${figures(attack)} ${figures(defence)}`;
  const known = knownChances.get(key);
  if (known !== undefined) return known;
  const force = (line: Fighter[]): Force => ({ line, edge: 0, withdrawAfter: null, marks: 0 });
  const profile: Profile = { attacker: force(attack), defender: force(defence), rules: settings };
  const chance = exactChances(profile).win;
  knownChances.set(key, chance);
  return chance;
}

function powerOfLine(line: Fighter[]): number {
  return Math.sqrt(line.reduce((sum, { strength }) => sum + strength, 0) * hpOf(line));
}

function hpOf(line: Fighter[]): number {
  return line.reduce((sum, { hp }) => sum + hp, 0);
}
