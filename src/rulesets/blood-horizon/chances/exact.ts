import {
  type BattleRules,
  callsRetreat,
  judgeDepartures,
  judgeRound,
  type Profile,
  type Stand,
} from '../battle/profile.ts';
import type { Role } from '../state.ts';
import { enemyOf, ROLES } from '../war/conflicts.ts';
import { type Chances, noChances, OUTCOME } from './chances.ts';
import { type Aftermath, aftermathOf, afterShots, type Ranks } from './ranks.ts';
import { type Precedence, playRound, precedenceOf } from './rounds.ts';
import { NEGLIGIBLE, Spread, type Successes, successesOn } from './spread.ts';

/** A battle from the end of the opening shots, and the chance that they leave it so. */
interface Branch extends Record<Role, Ranks> {
  chance: number;
  rules: BattleRules;
  precedence: Precedence;
  successes: Successes;
}

/** The battles that go on between these ranks. An ally's withdrawal carries a battle from one such chain to another. */
interface Chain extends Record<Role, Ranks> {
  now: Spread;
  next: Spread;
  between: Spread;
  /** For each side, the chance of ending with each amount of HP. */
  endings: Record<Role, Float64Array>;
}

/** A battle that goes on, after allies have left it. */
interface Carried extends Record<Role, Aftermath> {
  chance: number;
}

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
      for (const chain of fightOut(chances, branch)) addDeaths(chances, chain);
      for (const role of ROLES) addLoot(chances, branch, role);
    }
  }
  return chances;
}

function fightOut(chances: Chances, branch: Branch): Chain[] {
  const { attacker, defender, precedence, successes, rules } = branch;
  const chains: Chain[] = [];
  enter(chainFor(chains, attacker, defender), attacker.hp, defender.hp, branch.chance);

  for (let round = 1, fighting = chains; fighting.length > 0; round += 1) {
    const table = round === 1 ? 'openingStrength' : 'strength';
    const carried = fighting.flatMap((chain) => {
      const { now, between, next } = chain;
      const strength = { attacker: chain.attacker[table], defender: chain.defender[table] };
      playRound({ precedence, strength, successes }, now, between, next.clearFor(now));
      [chain.now, chain.next] = [next, now];
      return settle(chances, chain, round, rules);
    });
    for (const { attacker: attack, defender: defence, chance } of carried) {
      enter(chainFor(chains, attack.ranks, defence.ranks), attack.left, defence.left, chance);
    }
    fighting = chains.filter(({ now }) => now.top.attacker > 0);
  }
  return chains;
}

function chainFor(chains: Chain[], attacker: Ranks, defender: Ranks): Chain {
  const known = chains.find((chain) => chain.attacker === attacker && chain.defender === defender);
  if (known) return known;
  const most = { attacker: attacker.hp, defender: defender.hp };
  const endings = { attacker: new Float64Array(most.attacker + 1), defender: new Float64Array(most.defender + 1) };
  const [now, next, between] = [new Spread(most), new Spread(most), new Spread(most)];
  chains.push({ attacker, defender, now, next, between, endings });
  return chains[chains.length - 1] as Chain;
}

function enter({ now }: Chain, attacker: number, defender: number, chance: number): void {
  (now.chances[now.cell(attacker, defender)] as number) += chance;
  now.top = { attacker: Math.max(now.top.attacker, attacker), defender: Math.max(now.top.defender, defender) };
}

/** Takes out of the chain the battles that are decided, and those that allies leave, which it returns. */
function settle(chances: Chances, chain: Chain, round: number, rules: BattleRules): Carried[] {
  const { now: spread, endings } = chain;
  const [attacks, defences] = [standsOf(chain, 'attacker', round), standsOf(chain, 'defender', round)];
  const top = { attacker: 0, defender: 0 };
  const carried: Carried[] = [];
  for (const attack of attacks) {
    for (const defence of defences) {
      const cell = spread.cell(attack.left, defence.left);
      const chance = spread.chances[cell] as number;
      if (chance < NEGLIGIBLE) continue;
      const { after: attacker } = attack;
      const { after: defender } = defence;
      const decision = judgeRound(attack, defence, round, rules) ?? judgeDepartures(attacker.left, defender.left);
      const result = defence.start === 0 ? 'attacker' : decision?.result;
      if (result === undefined && attacker.ranks === chain.attacker && defender.ranks === chain.defender) {
        top.attacker = attack.left;
        top.defender = Math.max(top.defender, defence.left);
        continue;
      }
      spread.chances[cell] = 0;
      if (result === undefined) {
        carried.push({ attacker, defender, chance });
        for (const place of attacker.fallen) (chances.deaths.attacker[place] as number) += chance;
        for (const place of defender.fallen) (chances.deaths.defender[place] as number) += chance;
      } else {
        chances[OUTCOME[result]] += chance;
        (endings.attacker[attack.left] as number) += chance;
        (endings.defender[defence.left] as number) += chance;
      }
    }
  }
  spread.top = top;
  return carried;
}

/** How a side stands as a round ends, for each amount of HP that it may have left. */
function standsOf(chain: Chain, role: Role, round: number): (Stand & { after: Aftermath })[] {
  const ranks = chain[role];
  const stands = [];
  for (let left = 0; left <= chain.now.top[role]; left += 1) {
    const after = aftermathOf(ranks, left, round);
    stands.push({ start: ranks.start, left, withdraws: callsRetreat(ranks.force, round, after.leavers), after });
  }
  return stands;
}

function addDeaths({ deaths }: Chances, chain: Chain): void {
  for (const role of ROLES) {
    for (const [place, deadAt] of chain[role].deadAt.entries()) {
      (deaths[role][place] as number) += chain.endings[role].reduce(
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
