import {
  type BattleRules,
  type Force,
  judgeRound,
  type Profile,
  type Stand,
  snipeTarget,
  startingHp,
} from '../battle/profile.ts';
import type { Role } from '../state.ts';
import { enemyOf, ROLES } from '../war/conflicts.ts';
import { type Chances, noChances, OUTCOME } from './chances.ts';
import { type Precedence, playRound, precedenceOf } from './rounds.ts';
import { NEGLIGIBLE, Spread, type Successes, successesOn } from './spread.ts';

/**
 * A force after the opening shots. Damage runs down its line in a fixed order, so the HP that it has left says exactly
 * who is alive. The tables are indexed by that HP.
 */
interface Ranks {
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
function afterShots(force: Force, enemy: Force, rules: BattleRules): { ranks: Ranks; chance: number }[] {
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

/** A battle from the end of the opening shots, and the chance that they leave it so. */
interface Branch extends Record<Role, Ranks> {
  chance: number;
  rules: BattleRules;
  precedence: Precedence;
  successes: Successes;
}

/** For each side, the chance of ending with each amount of HP. */
type Endings = Record<Role, Float64Array>;

/** A Markov chain over both sides' remaining HP, run once for each way that the opening shots can fall. */
export function exactChances(profile: Profile): Chances {
  const { attacker, defender, rules } = profile;
  const chances = noChances(profile);
  const precedence = precedenceOf(profile);
  const successes = successesOn(rules.hitRoll);
  for (const attack of afterShots(attacker, defender, rules)) {
    for (const defence of afterShots(defender, attacker, rules)) {
      const branch = {
        rules,
        precedence,
        successes,
        attacker: attack.ranks,
        defender: defence.ranks,
        chance: attack.chance * defence.chance,
      };
      addDeaths(chances, branch, fightOut(chances, branch));
      for (const role of ROLES) addLoot(chances, branch, role);
    }
  }
  return chances;
}

function fightOut(chances: Chances, branch: Branch): Endings {
  const { attacker, defender, precedence, successes } = branch;
  const most = { attacker: attacker.hp, defender: defender.hp };
  const endings = { attacker: new Float64Array(most.attacker + 1), defender: new Float64Array(most.defender + 1) };
  let [now, next] = [new Spread(most), new Spread(most)];
  const between = new Spread(most);
  now.chances[now.cell(most.attacker, most.defender)] = branch.chance;

  for (let round = 1, fighting = true; fighting; round += 1) {
    const table = round === 1 ? 'openingStrength' : 'strength';
    const strength = { attacker: attacker[table], defender: defender[table] };
    playRound({ precedence, strength, successes }, now, between, next.clearFor(now));
    fighting = settle(chances, endings, branch, next, round);
    [now, next] = [next, now];
  }
  return endings;
}

/** Takes the decided battles out of the spread. Returns whether any goes on. */
function settle(chances: Chances, endings: Endings, branch: Branch, spread: Spread, round: number): boolean {
  const [attack, defence] = [standOf(branch.attacker), standOf(branch.defender)];
  const top = { attacker: 0, defender: 0 };
  for (attack.left = 0; attack.left <= spread.top.attacker; attack.left += 1) {
    for (defence.left = 0; defence.left <= spread.top.defender; defence.left += 1) {
      const cell = spread.cell(attack.left, defence.left);
      const chance = spread.chances[cell] as number;
      if (chance < NEGLIGIBLE) continue;
      const result = defence.start === 0 ? 'attacker' : judgeRound(attack, defence, round, branch.rules)?.result;
      if (result === undefined) {
        top.attacker = attack.left;
        top.defender = Math.max(top.defender, defence.left);
        continue;
      }
      chances[OUTCOME[result]] += chance;
      (endings.attacker[attack.left] as number) += chance;
      (endings.defender[defence.left] as number) += chance;
      spread.chances[cell] = 0;
    }
  }
  spread.top = top;
  return top.attacker > 0;
}

function standOf({ start, hp, force }: Ranks): Stand {
  return { start, left: hp, withdrawAfter: force.withdrawAfter };
}

function addDeaths({ deaths }: Chances, branch: Branch, endings: Endings): void {
  for (const role of ROLES) {
    for (const [place, deadAt] of branch[role].deadAt.entries()) {
      (deaths[role][place] as number) += endings[role].reduce(
        (sum, chance, hp) => (hp <= deadAt ? sum + chance : sum),
        0,
      );
    }
  }
}

/** Pillagers go on their side's first action, so they need only outlive the enemy's first strike, if that comes first. */
function addLoot({ loot }: Chances, branch: Branch, role: Role): void {
  const [own, enemy] = [branch[role], branch[enemyOf(role)]];
  const second = branch.precedence[enemyOf(role)];
  const hits = branch.successes(enemy.openingStrength[enemy.hp] as number);
  for (const mark of loot[role].keys()) {
    const takes = (hp: number): number => Number((own.pillagers[hp] ?? 0) > mark);
    const whenStruck = hits.reduce((sum, chance, hit) => sum + chance * takes(own.hp - hit), 0);
    (loot[role][mark] as number) += branch.chance * ((1 - second) * takes(own.hp) + second * whenStruck);
  }
}
