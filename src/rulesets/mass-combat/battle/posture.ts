import type { Effects } from '../content/effects.ts';
import { entryNamed } from '../content/lookup.ts';
import { planAttack } from './attack.ts';
import { best, between, type Fight } from './battlefield.ts';
import { speedOf } from './checks.ts';
import { type Blow, expectedDamage } from './damage.ts';
import { chooseStrategy, chooseTactic, strategiesOpenTo, whyNotTactic } from './maneuver.ts';
import { loadedWeapons } from './targets.ts';
import type { Unit } from './unit.ts';

/** Striking counts for a little more than being spared, or two careful armies would never finish. */
const BOLDNESS = 1.25;

/** An army and its nearest enemy, as they would trade blows now. */
interface Exchange {
  unit: Unit;
  enemy: Unit;
  melee: boolean;
  given: Blow;
  taken: Blow;
}

/** The automatic commander's strategy and tactical action: those that trade best with the nearest enemy. */
export function choosePosture(fight: Fight, unit: Unit, enemy: Unit): void {
  const { pack, battle } = fight;
  const { piece, army } = unit;
  const isFirstRound = piece.firstRound === battle.round;
  const isFar = between(unit, enemy) > speedOf(enemy) + 1 && unit.sheet.weapons.length === 0;
  if (isFar && !isFirstRound) return;

  if (isFirstRound && army.design.tactics.length > 0) {
    const names = [piece.tactic, ...army.design.tactics.filter((name) => !whyNotTactic(fight, unit, name))];
    const effectsOf = (name: string | null): Effects =>
      name === null ? {} : entryNamed(pack, 'tactics', name).effects;
    const tactic = bestOf(exchangeWith(fight, unit, enemy), names, piece.tactic, effectsOf);
    if (tactic !== piece.tactic) chooseTactic(fight, unit, tactic);
  }
  const names = [piece.strategy, ...strategiesOpenTo(fight, unit).filter((name) => name !== piece.strategy)];
  const effectsOf = (name: string): Effects => entryNamed(pack, 'strategies', name).effects;
  const strategy = bestOf(exchangeWith(fight, unit, enemy), names, piece.strategy, effectsOf);
  if (strategy !== piece.strategy) chooseStrategy(fight, unit, strategy);
}

function exchangeWith(fight: Fight, unit: Unit, enemy: Unit): Exchange {
  const weapon = unit.isEngaged ? null : (loadedWeapons(fight, unit)[0] ?? null);
  const given = planAttack(fight, unit, enemy, weapon).blow;
  const taken = planAttack(fight, enemy, unit, null).blow;
  return { unit, enemy, melee: weapon === null, given, taken };
}

/** Each choice is judged by how its effects differ from the present one's, in shares of each army's HP. */
function bestOf<Name>(exchange: Exchange, names: Name[], present: Name, effectsOf: (name: Name) => Effects): Name {
  const { unit, enemy, given, taken } = exchange;
  const now = weigh(exchange, effectsOf(present));
  const own = Math.max(1, unit.army.hp);
  const theirs = Math.max(1, enemy.army.hp);
  // The further it has fallen behind, the more it cares for its own skin.
  const nerve = Math.min(1, Math.max(0.5, own / unit.sheet.hp.value / (theirs / enemy.sheet.hp.value)));
  const chosen = best(names, (name) => {
    const then = weigh(exchange, effectsOf(name));
    const dealt = shifted(given, then.attack - now.attack, then.damage - now.damage);
    const suffered = shifted(taken, now.ac - then.ac, 0);
    return (BOLDNESS * nerve * expectedDamage(dealt, theirs)) / theirs - expectedDamage(suffered, own) / own;
  });
  return chosen === undefined ? present : chosen;
}

function weigh({ melee, enemy }: Exchange, effects: Effects): { attack: number; damage: number; ac: number } {
  const { attacks = 0, damage = 0, ac = 0, meleeFollowUp = 0, meleeOnce = 0, meleeAgainstUnmounted = 0 } = effects;
  if (!melee) return { attack: attacks + (effects.ranged ?? 0), damage, ac };
  const charge = meleeAgainstUnmounted !== 0 && enemy.trait('mounted') ? 0 : meleeAgainstUnmounted;
  return { attack: attacks + (effects.melee ?? 0) + meleeOnce + charge, damage: damage + meleeFollowUp, ac };
}

function shifted({ edge, damage, die, followUp, halved }: Blow, toEdge: number, toDamage: number): Blow {
  return { edge: edge + toEdge, damage: damage + toDamage, die, followUp, halved };
}
