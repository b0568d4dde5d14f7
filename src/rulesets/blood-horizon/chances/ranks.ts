import { type BattleRules, type Force, leaving, placesOf, snipeTarget, startingHp } from '../battle/profile.ts';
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
  /** What each unit had after the shots. */
  unhurt: number[];
  /** The places of allies' units that are no longer in the battle, living or dead. */
  gone: number[];
  /** These ranks with each set of allies gone, so that all ways to one set share them. */
  variants: Map<string, Ranks>;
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
    if (chance > 0) outcomes.push({ ranks: ranksOf(force, [...hp], [], new Map()), chance });
    if (target < 0) break;
    hp[target] = 0;
  }
  return outcomes;
}

function ranksOf(force: Force, hp: number[], gone: number[], variants: Ranks['variants']): Ranks {
  const tables = { strength: [0], openingStrength: [0], pillagers: [0] };
  const deadAt = hp.map((_, place) => (gone.includes(place) ? -1 : Number.POSITIVE_INFINITY));
  const living: Force['line'] = [];
  for (const [place, fighter] of [...force.line.entries()].reverse()) {
    if (hp[place] === 0 || gone.includes(place)) continue;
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
  const start = gone.reduce((left, place) => left - (force.line[place]?.hp ?? 0), startingHp(force));
  return { force, start, hp: tables.strength.length - 1, deadAt, unhurt: hp, gone, variants, ...tables };
}

function strengthOf(fighters: Force['line']): number {
  return fighters.reduce((sum, { strength }) => sum + strength, 0);
}

/** A side as it would go into the next round. */
export interface Aftermath {
  leavers: number[];
  ranks: Ranks;
  left: number;
  /** The dead of the allies who leave. The new ranks no longer count them. */
  fallen: number[];
}

const NONE: number[] = [];

export function aftermathOf(ranks: Ranks, left: number, round: number): Aftermath {
  const { force, deadAt, unhurt, variants } = ranks;
  if (!force.contingents) return { leavers: NONE, ranks, left, fallen: NONE };
  const hpOf = (place: number): number =>
    ranks.gone.includes(place) ? 0 : Math.min(unhurt[place] ?? 0, Math.max(0, left - (deadAt[place] ?? 0)));
  const leavers = leaving(force, round, (place) => left <= (deadAt[place] ?? 0));
  const going = placesOf(
    force,
    leavers.filter((index) => placesOf(force, [index]).some((place) => hpOf(place) > 0)),
  );
  if (going.length === 0) return { leavers, ranks, left, fallen: NONE };

  const gone = [...ranks.gone, ...going].sort((a, b) => a - b);
  const thinned = variants.get(gone.join()) ?? ranksOf(force, unhurt, gone, variants);
  variants.set(gone.join(), thinned);
  const staying = going.reduce((hp, place) => hp - hpOf(place), left);
  return { leavers, ranks: thinned, left: staying, fallen: going.filter((place) => hpOf(place) === 0) };
}
