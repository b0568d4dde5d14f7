import { type Alert, turnAlerts } from '../../../engine/alerts.ts';
import { isDeployed, runnersOf } from '../colony/access.ts';
import { isUnderWay } from '../state/battle.ts';
import type { War } from '../state/war.ts';
import { seats } from './war.ts';

/** A battle counts only once it has begun, because until then an army's place in it may be hidden. */
export function alerts(war: War): Alert[] {
  const { battle } = war;
  if (!battle || !isUnderWay(battle)) return [];
  const fighting = war.armies.filter((army) => isDeployed(war, army)).flatMap((army) => runnersOf(war, army));
  return [
    ...fighting.map((seat): Alert => ({ seat, about: 'war', key: `battle ${battle.number}` })),
    ...turnAlerts(seats(war)),
  ];
}
