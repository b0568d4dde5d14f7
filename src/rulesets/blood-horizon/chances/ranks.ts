import { type BattleRules, type Force, snipeTarget, startingHp } from '../battle/profile.ts';
import { successesOn } from './spread.ts';

/**
 * A force after the opening shots. Damage runs down its line in a fixed order, so the HP that it has left says exactly
 * who is alive. The tables are indexed by that HP.
 */
export interface Ranks {
  force: Force;
  /** Before the shots, which is what breaking is measured against. */
  start: number;
  /** After the shots. */
  hp: number;
  strength: number[];
  /** Less the pillagers, who leave the first round's fighting. */
  openingStrength: number[];
  pillagers: number[];
  /** For each unit, the most HP that its side can have left once it is dead. */
  deadAt: number[];
}

/** Each way in which the enemy's opening shots can leave a force, and its chance. */
export function afterShots(force: Force, enemy: Force, rules: BattleRules): { ranks: Ranks; chance: number }[] {
  const kills = successesOn(rules.snipeRoll)(enemy.line.filter(({ snipes }) => snipes).length);
  const hp = force.line.map((fighter) => fighter.hp);
  const outcomes: { ranks: Ranks; chance: number }[] = [];
  for (let killed = 0; killed < kills.length; killed += 1) {
    const target = snipeTarget(force.line, hp, rules);
    // With no target left, the shots that would have killed more are never fired.
    const chance = target < 0 ? kills.slice(killed).reduce((sum, each) => sum + each, 0) : (kills[killed] ?? 0);
    if (chance > 0) outcomes.push({ ranks: ranksOf(force, hp), chance });
    if (target < 0) break;
    hp[target] = 0;
  }
  return outcomes;
}

function ranksOf(force: Force, hp: number[]): Ranks {
  const tables = { strength: [0], openingStrength: [0], pillagers: [0] };
  const deadAt = hp.map(() => Number.POSITIVE_INFINITY);
  const living: Force['line'] = [];
  for (const [place, fighter] of [...force.line.entries()].reverse()) {
    if (hp[place] === 0) continue;
    deadAt[place] = tables.strength.length - 1;
    living.unshift(fighter);
    const away = living.filter(({ pillages }) => pillages).slice(0, force.marks);
    const strength = strengthOf(living);
    for (let point = 0; point < fighter.hp; point += 1) {
      tables.strength.push(strength);
      tables.openingStrength.push(strength - strengthOf(away));
      tables.pillagers.push(away.length);
    }
  }
  return { force, start: startingHp(force), hp: tables.strength.length - 1, deadAt, ...tables };
}

function strengthOf(fighters: Force['line']): number {
  return fighters.reduce((sum, { strength }) => sum + strength, 0);
}
