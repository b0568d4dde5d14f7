import type { SeatId } from '../../../engine/people.ts';
import { refuse } from '../../../engine/refusal.ts';
import { worth } from '../basics/amounts.ts';
import { requireMakesDeals, requireReferee } from '../basics/solo.ts';
import { isPlaying, nameAt, warlordAt } from '../basics/warlords.ts';
import type { ProvinceId, TreatyTerm } from '../order.ts';
import { holding, isProtected } from '../realm/provinces.ts';
import type { Conflict, TreatyProposal, World } from '../state.ts';
import { overlordOf, requireNoEmbargo } from '../treaties/bonds.ts';
import { lastTurnOf } from '../treaties/schedule.ts';
import { openRole, ROLES } from '../war/conflicts.ts';

// Whether some terms could take force now.

export function requireTreaties({ pack }: World): void {
  if (!pack.settings.treaties) refuse('Treaties are turned off in this campaign.');
}

/** It goes by public facts alone, so either party may be given the reason. */
export function requireSound(world: World, { from, to, treaty: { terms } }: TreatyProposal): void {
  requireTreaties(world);
  if (from === to) refuse('You cannot make a treaty with yourself.');
  const parties = [from, to].map((seat) => warlordAt(world, seat));
  for (const party of parties) if (!isPlaying(party)) refuse(`${party.name} is out of the game.`);
  for (const party of parties) requireMakesDeals(world.pack, party);
  for (const term of terms) requireSoundTerm(world, term, from, to);

  const ceded = terms.flatMap((term) => (term.kind === 'cession' ? [term.province] : []));
  if (new Set(ceded).size < ceded.length) refuse('The terms cede one province twice.');
  for (const { name, provinces } of parties) {
    if (provinces.length > 0 && provinces.every(({ id }) => ceded.includes(id)))
      refuse(`${name} would have no land left.`);
  }
  for (const kind of ['vassalage', 'surrender']) {
    const givers = new Set(terms.flatMap((term) => (term.kind === kind && 'by' in term ? [term.by] : [])));
    if (givers.size > 1) refuse(`The terms give the ${kind} of both parties.`);
  }
}

function requireSoundTerm(world: World, term: TreatyTerm, from: SeatId, to: SeatId): void {
  if ('by' in term && term.by !== from && term.by !== to)
    refuse(`${nameAt(world, term.by)} is no party to this treaty.`);
  if (term.kind === 'promise') requireReferee(world.pack, 'Nobody can judge a promise in your own words.');
  const last = lastTurnOf(term, world.turn);
  if (last < world.turn) refuse(`The terms name turn ${last}, which is over.`);
  if ('goods' in term && worth(term.goods) === 0) refuse('A payment must be of something.');
  if (term.kind === 'tribute' && last < (term.from ?? last)) refuse('A payment ends before it begins.');
  if (term.kind === 'embargo' && [from, to].includes(warlordAt(world, term.target).seat)) {
    refuse('An embargo is on a third warlord.');
  }
  if (term.kind === 'cession') {
    const held = holding(world, term.province);
    if (held.owner.seat !== term.by) refuse(`${term.province} belongs to ${held.owner.name}.`);
    // Or a friend could hold it for a turn, and the attack would lapse.
    const receiver = term.by === from ? to : from;
    const isOwed = ({ kind, target, attacker }: Conflict): boolean =>
      target === term.province && (kind === 'raid' || attacker.leader !== receiver);
    if (world.conflicts.some(isOwed))
      refuse(`${term.province} is under attack, and can be ceded only to who declared the war.`);
    if (isProtected(world, held)) refuse(`${term.province} is ${held.owner.name}'s last home, and cannot be ceded.`);
  }
  if ((term.kind === 'end of war' || term.kind === 'surrender') && warsBetween(world, from, to, term.at).length === 0) {
    refuse(`${nameAt(world, from)} and ${nameAt(world, to)} are not at war${term.at ? ` for ${term.at}` : ''}.`);
  }
}

/** What one party's other treaties forbid. The reason may be a secret, and is for that party alone. */
export function requireFreeToSign(world: World, { from, to, treaty }: TreatyProposal, party: SeatId): void {
  const other = party === from ? to : from;
  if (treaty.terms.some((term) => 'goods' in term || term.kind === 'cession')) requireNoEmbargo(world, party, other);
  if (!treaty.terms.some((term) => term.kind === 'vassalage' && term.by === party)) return;
  const overlord = overlordOf(world, party, 'all');
  if (overlord && overlord !== other) refuse(`You are ${nameAt(world, overlord)}'s vassal, and can serve only one.`);
  if (overlordOf(world, other, 'all') === party) refuse(`${nameAt(world, other)} is your own vassal.`);
}

/** The wars in which two warlords stand on opposite sides, as leaders or as allies. */
export function warsBetween(world: World, one: SeatId, other: SeatId, at?: ProvinceId): Conflict[] {
  return world.conflicts.filter((war) => {
    const roles = [openRole(war, one), openRole(war, other)];
    return war.kind === 'war' && war.target === (at ?? war.target) && ROLES.every((role) => roles.includes(role));
  });
}
