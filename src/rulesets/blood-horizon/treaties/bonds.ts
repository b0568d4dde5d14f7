import type { SeatId } from '../../../engine/people.ts';
import { refuse } from '../../../engine/refusal.ts';
import { nameAt } from '../basics/warlords.ts';
import type { World } from '../state.ts';
import { lastTurnOf, otherParty, treatiesInForce } from './schedule.ts';

// Who is bound to whom. Asked of the world that a viewer knows, these give what that viewer knows.

export const BOND_KINDS = ['vassalage', 'alliance', 'guarantee', 'peace', 'tribute', 'embargo'] as const;

/**
 * What one warlord owes another for as long as a term runs: `from` is the vassal, the guarantor, the payer, or one who
 * shuns `to`. Peace and an alliance are a bond each way.
 */
export interface Bond {
  kind: (typeof BOND_KINDS)[number];
  from: SeatId;
  to: SeatId;
  secret: boolean;
  /** Its last turn, which may be infinite. */
  until: number;
}

/** Whatever the public sees, such as the standings, must count only the open bonds. */
export type Reach = 'all' | 'open';

export function bondsOf(world: World, reach: Reach = 'all'): Bond[] {
  const treaties = treatiesInForce(world).filter(({ secret }) => reach === 'all' || !secret);
  return treaties.flatMap((treaty) =>
    treaty.terms.flatMap((term): Bond[] => {
      const lasting = { secret: treaty.secret, until: lastTurnOf(term, treaty.signed) };
      if (lasting.until < world.turn) return [];
      switch (term.kind) {
        case 'peace':
        case 'alliance':
          return treaty.parties.map((from) => ({ kind: term.kind, from, to: otherParty(treaty, from), ...lasting }));
        case 'embargo':
          return treaty.parties.map((from) => ({ kind: term.kind, from, to: term.target, ...lasting }));
        case 'guarantee':
        case 'vassalage':
        case 'tribute':
          return [{ kind: term.kind, from: term.by, to: otherParty(treaty, term.by), ...lasting }];
        default:
          return [];
      }
    }),
  );
}

export function isBound(world: World, kind: Bond['kind'], from: SeatId, to: SeatId): boolean {
  return bondsOf(world).some((bond) => bond.kind === kind && bond.from === from && bond.to === to);
}

export function alliesOf(world: World, seat: SeatId, reach: Reach): SeatId[] {
  return boundTo(world, 'alliance', seat, reach);
}

export function vassalsOf(world: World, seat: SeatId, reach: Reach): SeatId[] {
  return boundTo(world, 'vassalage', seat, reach);
}

export function overlordOf(world: World, seat: SeatId, reach: Reach): SeatId | undefined {
  return bondsOf(world, reach).find(({ kind, from }) => kind === 'vassalage' && from === seat)?.to;
}

function boundTo(world: World, kind: Bond['kind'], seat: SeatId, reach: Reach): SeatId[] {
  const bonds = bondsOf(world, reach).filter((bond) => bond.kind === kind && bond.to === seat);
  return [...new Set(bonds.map(({ from }) => from))];
}

/** Whether one is sworn not to attack the other. An alliance and vassalage are a peace too, and so is a guarantor's word. */
export function isAtPeace(world: World, attacker: SeatId, defender: SeatId): boolean {
  return bondsOf(world).some(({ kind, from, to }) => {
    if (from === attacker && to === defender) return kind !== 'tribute' && kind !== 'embargo';
    return kind === 'vassalage' && from === defender && to === attacker;
  });
}

export function requireFreeToAttack(world: World, attacker: SeatId, defender: SeatId): void {
  if (!isAtPeace(world, attacker, defender)) return;
  const name = nameAt(world, defender);
  refuse(`A treaty binds you to peace with ${name}. To break it, add "renounce treaty with ${name}".`);
}

export function requireNoEmbargo(world: World, trader: SeatId, partner: SeatId): void {
  if (isBound(world, 'embargo', trader, partner))
    refuse(`A treaty binds you to an embargo on ${nameAt(world, partner)}.`);
}
