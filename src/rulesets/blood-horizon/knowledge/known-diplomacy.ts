import type { SeatId } from '../../../engine/people.ts';
import type { Treaty, World } from '../state.ts';
import { overturesTo } from '../treaties/overtures.ts';
import { lastTurnOfTreaty } from '../treaties/schedule.ts';

type Diplomacy = Pick<World, 'treaties' | 'treatyProposals' | 'calls' | 'breaches' | 'overtures'>;

/** Proposals, debts and all that comes of a secret treaty are known to its two parties alone. */
export function knownDiplomacy(world: World, seat: SeatId | undefined): Diplomacy {
  const isParty = (...parties: SeatId[]): boolean => seat !== undefined && parties.includes(seat);
  const overtures = seat === undefined ? [] : overturesTo(world, seat);
  return {
    treaties: world.treaties.flatMap((treaty) => (isParty(...treaty.parties) ? [treaty] : published(world, treaty))),
    treatyProposals: world.treatyProposals.filter(({ from, to }) => isParty(from, to)),
    calls: world.calls
      .filter(({ secret, ally, friend }) => !secret || isParty(ally, friend))
      .map((call) =>
        // Whether it has been heard says whether a secret ally has filed.
        call.status === 'heard' && call.ally !== seat ? { ...call, status: 'sent' } : call,
      ),
    breaches: world.breaches.filter(({ secret, by, against }) => !secret || isParty(by, against)),
    ...(overtures.length > 0 && { overtures }),
  };
}

/** One that only a debt keeps alive has run out, as far as others know. */
function published({ turn }: World, treaty: Treaty): Treaty[] {
  const { secret, terms, parties, signed, settled } = treaty;
  return secret || lastTurnOfTreaty(treaty) < turn ? [] : [{ secret, terms, parties, signed, settled, debts: {} }];
}
