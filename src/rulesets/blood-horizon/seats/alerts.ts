import type { Alert } from '../../../engine/alerts.ts';
import { fingerprint } from '../basics/amendments.ts';
import { nameAt, playing } from '../basics/warlords.ts';
import { describeTreaty } from '../basics/write-terms.ts';
import { treatyProposalsTo } from '../diplomacy/proposals.ts';
import type { World } from '../state.ts';
import { overturesBy } from '../treaties/overtures.ts';
import { unansweredOffers } from './offers.ts';

export function alerts(world: World): Alert[] {
  return [...attacks(world), ...tradeOffers(world), ...treatyProposals(world)];
}

/** Nothing here depends on who attacks, since a raider is a secret. */
function attacks({ conflicts }: World): Alert[] {
  return conflicts.map(({ kind, target, declared, defender }) => ({
    seat: defender.leader,
    about: 'war',
    key: `${kind} for ${target}, turn ${declared}`,
  }));
}

/** New terms are worth a new alert, since they void a signature. */
function treatyProposals(world: World): Alert[] {
  const filed = world.warlords.flatMap((warlord) => overturesBy(world, warlord));
  const seats = new Set([...world.treatyProposals.map(({ to }) => to), ...filed.map(({ order }) => order.partner)]);
  return playing(world)
    .filter(({ seat }) => seats.has(seat))
    .flatMap(({ seat }) => treatyProposalsTo(world, seat))
    .map(({ from, to, treaty }) => ({
      seat: to,
      about: 'offer',
      key: `treaty with ${from}, ${fingerprint(treaty)}`,
      text: `${nameAt(world, from)} proposes a treaty: ${describeTreaty(world, treaty)}.`,
    }));
}

/** One for each proposer in a turn, however often the terms change. */
function tradeOffers(world: World): Alert[] {
  return unansweredOffers(world).map(({ from, to }) => ({
    seat: to,
    about: 'offer',
    key: `trade with ${from}, turn ${world.turn}`,
    text: `${nameAt(world, from)} offers you a trade.`,
  }));
}
