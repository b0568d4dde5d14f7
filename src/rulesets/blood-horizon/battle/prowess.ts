import { type Term, total } from '../../../engine/total.ts';
import { unitType } from '../content/lookup.ts';
import type { Pack } from '../content/schema.ts';
import { ownEffects, publicSource } from '../realm/effects.ts';
import type { Conflict, Role, Warlord, World } from '../state.ts';
import type { Bonuses, Combatant } from './line.ts';

// What a unit brings to a battle from its own realm. All of it is public, so anyone's odds can include it.

export function isZealous({ zealUntil }: Warlord, turn: number): boolean {
  return zealUntil !== undefined && turn <= zealUntil;
}

/** Without the strategic map, speed is of no use on the march, and tells in the attack instead. */
export function chargeAt({ settings }: Pack, speed: number): number {
  return speed > 1 && !settings.strategicMap ? settings.chargeStrength : 0;
}

/** A quick test, since most warlords have none. */
export function hasProwess(pack: Pack, owner: Warlord): boolean {
  return (
    pack.settings.chargeStrength > 0 || owner.zealUntil !== undefined || ownEffects(pack, owner, 'prowess').length > 0
  );
}

export function prowessOf(pack: Pack, turn: number, owner: Warlord, type: string, role: Role): Bonuses {
  const effects = ownEffects(pack, owner, 'prowess').filter(({ effect }) => effect.units?.includes(type) ?? true);
  const terms = (figure: keyof Bonuses): Term[] =>
    effects.map(({ source, effect }) => ({ label: publicSource(pack, source), value: effect[figure] }));
  const strength = [
    ...terms('strength'),
    { label: 'zeal', value: isZealous(owner, turn) ? pack.settings.zealStrength : 0 },
    { label: 'speed', value: role === 'attacker' ? chargeAt(pack, unitType(pack, type).speed) : 0 },
  ];
  const marked = (all: Term[]): Term[] => all.flatMap((term) => (term.value ? [{ ...term, origin: 'added' }] : []));
  return { strength: marked(strength), hp: marked(terms('hp')) };
}

/** Raiders have none of it, since it would say whose they are. Nor has a garrison or a levy. */
export function withProwess({ pack, turn }: World, { kind }: Conflict, role: Role, line: Combatant[]): Combatant[] {
  if (kind === 'raid' && role === 'attacker') return line;
  return line.map((combatant) => {
    if (typeof combatant.from === 'string' || !hasProwess(pack, combatant.from.owner)) return combatant;
    const { strength, hp } = prowessOf(pack, turn, combatant.from.owner, combatant.type, role);
    if (strength.length + hp.length === 0) return combatant;
    return {
      ...combatant,
      strength: total([...combatant.strength.terms, ...strength]),
      hp: total([...combatant.hp.terms, ...hp]),
    };
  });
}
