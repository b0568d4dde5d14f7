import type { Alert } from '../../../engine/alerts.ts';
import { nameAt } from '../basics/warlords.ts';
import type { World } from '../state.ts';
import { unansweredOffers } from './offers.ts';

export function alerts(world: World): Alert[] {
  return [...attacks(world), ...tradeOffers(world)];
}

/** Nothing here depends on who attacks, since a raider is a secret. */
function attacks({ conflicts }: World): Alert[] {
  return conflicts.map(({ kind, target, declared, defender }) => ({
    seat: defender.leader,
    about: 'war',
    key: `${kind} for ${target}, turn ${declared}`,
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
