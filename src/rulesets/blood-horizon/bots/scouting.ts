import { LRUCache } from 'lru-cache';
import { worth } from '../basics/amounts.ts';
import type { Fighter, Force, Profile } from '../battle/profile.ts';
import { exactChances } from '../chances/exact.ts';
import { unitType } from '../content/lookup.ts';
import type { Pack } from '../content/schema.ts';
import { inPlay, trainingNeeds } from '../realm/army.ts';
import { ownEffects, provinceEffects } from '../realm/effects.ts';
import type { Province, Warlord } from '../state.ts';
import { best } from './dice.ts';
import { hasReached, kindsWorking, powerOf } from './strength.ts';

/** A rival is supposed to keep one more unit for every so many buildings. */
const BUILDINGS_PER_UNIT = 2;
/** Past this much HP on the field, or at such lopsided strengths, exact odds would say nothing that the ratio does not. */
const MAX_HP = 120;
const LOPSIDED = 3;

/** The same small battles come up again and again. */
const knownChances = new LRUCache<string, number>({ max: 20_000 });

/** Every seat would suppose the same of a realm, since it goes by what is public. */
const supposed = new WeakMap<Warlord, string[]>();

export function supposedArmy(pack: Pack, rival: Warlord): string[] {
  const army = supposed.get(rival) ?? (pack.settings.openBooks ? armyOf(rival) : suppose(pack, rival));
  supposed.set(rival, army);
  return army;
}

export function armyOf(warlord: Warlord): string[] {
  return inPlay(warlord).map(({ type }) => type);
}

/** Armies are secret, so it goes by the rival's buildings: half of the best unit that they allow, and half of the least. */
function suppose(pack: Pack, rival: Warlord): string[] {
  const working = kindsWorking(rival);
  const able = Object.keys(pack.units).filter(
    (type) =>
      trainingNeeds(pack, type).every((need) => working.has(need)) &&
      hasReached(pack, rival, unitType(pack, type).tier),
  );
  const [least, strongest] = [-1, 1].map((sign) => best(able, (type) => sign * powerOf(pack, type)));
  if (least === undefined || strongest === undefined) return pack.start.units;
  let [built, limit] = [0, pack.settings.armyLimit];
  for (const province of rival.provinces) {
    built += province.buildings.length;
    for (const { effect } of province.active ? provinceEffects(pack, province, 'limit') : []) {
      if (effect.of === 'army') limit += effect.amount;
    }
  }
  const size = Math.min(limit, pack.start.units.length + Math.floor(built / BUILDINGS_PER_UNIT));
  return Array.from({ length: size }, (_, place) => (place < Math.floor(size / 2) ? least : strongest));
}

/** These units under this warlord, cheapest first, and behind the defences and garrison of `site` if there is one. */
export function lineOf(pack: Pack, leader: Warlord, units: string[], site?: Province): Fighter[] {
  const cap = pack.settings.fortificationCap ?? Number.POSITIVE_INFINITY;
  const defences = site ? provinceEffects(pack, site, 'defence') : [];
  const wall = (figure: 'strength' | 'hp'): number =>
    Math.min(
      cap,
      defences.reduce((sum, { effect }) => sum + effect[figure], 0),
    );
  const general = ownEffects(pack, leader, 'general').reduce((sum, { effect }) => sum + effect.strength, 0);
  const [strength, hp] = [wall('strength') + general, wall('hp')];
  const guard = site ? [...provinceEffects(pack, site, 'garrison'), ...provinceEffects(pack, site, 'levy')] : [];
  const army = units.toSorted((a, b) => worth(unitType(pack, a).cost) - worth(unitType(pack, b).cost));
  return [...guard.map(({ effect }) => effect.unit), ...army].map((type) => {
    const unit = unitType(pack, type);
    return { strength: unit.strength + strength, hp: unit.hp + hp, snipes: false, pillages: false };
  });
}

/** How many times stronger the attack is. It is quick enough to ask of every province. */
export function advantage(attack: Fighter[], defence: Fighter[]): number {
  const power = (line: Fighter[]): number => Math.sqrt(sumOf(line, 'strength') * sumOf(line, 'hp'));
  return attack.length === 0 ? 0 : power(attack) / Math.max(0.1, power(defence));
}

/** The attacker's chance of winning. */
export function chanceOfWinning({ settings }: Pack, attack: Fighter[], defence: Fighter[]): number {
  const ratio = advantage(attack, defence);
  if (ratio > LOPSIDED || ratio < 1 / LOPSIDED || sumOf([...attack, ...defence], 'hp') > MAX_HP) {
    return 1 / (1 + ratio ** -6);
  }
  const { hitRoll, breakPercent, marginPercent, battleRounds } = settings;
  const figures = (line: Fighter[]): string => line.map(({ strength, hp }) => `${strength}/${hp}`).join();
  const key = `${hitRoll} ${breakPercent} ${marginPercent} ${battleRounds} ${figures(attack)} ${figures(defence)}`;
  const force = (line: Fighter[]): Force => ({ line, edge: 0, withdrawAfter: null, marks: 0 });
  const profile: Profile = { attacker: force(attack), defender: force(defence), rules: settings };
  const chance = knownChances.get(key) ?? exactChances(profile).win;
  knownChances.set(key, chance);
  return chance;
}

function sumOf(line: Fighter[], figure: 'strength' | 'hp'): number {
  return line.reduce((sum, fighter) => sum + fighter[figure], 0);
}
