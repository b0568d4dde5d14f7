import { refuse } from '../../../engine/refusal.ts';
import type { RuleContext } from '../../../engine/ruleset.ts';
import { times } from '../basics/amounts.ts';
import { drawCard, happens } from '../basics/cards.ts';
import { announce, inform } from '../basics/news.ts';
import type { Done } from '../basics/order-sheet.ts';
import { markUsed, requireAllowance } from '../basics/warlords.ts';
import type { Pack } from '../content/schema.ts';
import type { OrderOf } from '../order.ts';
import type { Arrival, Province, Warlord, World } from '../state.ts';
import { whatGives } from './conversions.ts';
import { provinceEffects, realmEffects } from './effects.ts';
import { pay, receive } from './ledger.ts';
import { describeLand, gainProvince, newProvince } from './provinces.ts';

/** How many paid turns find a province from here, or null if nothing here can explore. */
export function exploringTurns(pack: Pack, province: Province): number | null {
  const turns = provinceEffects(pack, province, 'exploring').map(({ effect }) => effect.turns);
  return turns.length > 0 ? Math.min(...turns) : null;
}

/** One paid turn of an exploring policy. Returns how it stands. */
export function explore(world: World, warlord: Warlord, province: Province): string {
  const needed = exploringTurns(world.pack, province);
  if (needed === null) return 'Nothing here can explore.';
  province.explored += 1;
  if (province.explored < needed) return `That is step ${province.explored} of ${needed}.`;
  province.explored = 0;
  warlord.arrivals.push({
    kind: 'province',
    turn: world.turn + 1,
    source: `Explorers from ${province.id}`,
    from: province.id,
  });
  return `The explorers find a province as turn ${world.turn + 1} opens.`;
}

export function sendExpedition(world: World, warlord: Warlord, { count }: OrderOf<'expedition'>): Done {
  const { pack } = world;
  const [expeditions] = realmEffects(pack, warlord, 'expeditions');
  if (!expeditions) refuse(`It needs ${whatGives(pack, (effect) => effect.type === 'expeditions')}.`);
  requireAllowance(warlord, 'expeditions', pack.settings.expeditionsPerTurn, count);
  pay(pack, warlord, times(expeditions.effect.cost, count), 'Expedition');
  markUsed(warlord, 'expeditions', count);

  const turn = world.turn + expeditions.effect.turns;
  for (let sent = 0; sent < count; sent += 1) warlord.arrivals.push({ kind: 'province', turn, source: 'Expedition' });
  return { result: `It finds a province as turn ${turn} opens.` };
}

export function receiveArrivals(world: World, warlord: Warlord, context: RuleContext): void {
  const due = warlord.arrivals.filter(({ turn }) => turn <= world.turn);
  warlord.arrivals = warlord.arrivals.filter(({ turn }) => turn > world.turn);
  for (const arrival of due) {
    if (arrival.kind === 'goods') receive(warlord, arrival.goods, arrival.source);
    else discover(world, warlord, arrival, context);
  }
}

function discover(
  world: World,
  warlord: Warlord,
  { source, from }: Arrival & { kind: 'province' },
  context: RuleContext,
): void {
  const { terrain, how } = terrainFound(world, warlord, context);
  const province = newProvince(world, terrain);
  if (from) province.foundFrom = from;
  const deposit = depositFound(world, province, context);
  if (deposit) province.deposit = deposit;
  gainProvince(world.pack, warlord, province);
  warlord.discoveries += 1;
  warlord.nextDiscovery = null;
  announce(world, 'province found', { who: warlord.seat, place: province.id, terrain, how });
  inform(
    warlord,
    `${source}: you gain ${province.id}, ${describeLand(province)}.${province.active ? '' : ' Your hand is full, so it is passive.'}`,
  );
}

function terrainFound(world: World, warlord: Warlord, context: RuleContext): { terrain: string; how: string } {
  if (warlord.nextDiscovery !== null) return { terrain: warlord.nextDiscovery, how: "the referee's choice" };

  const { guaranteedTerrain, discoveryTable } = world.pack.settings;
  const lacksIt = warlord.provinces.every(({ terrain }) => terrain !== guaranteedTerrain);
  if (guaranteedTerrain !== null && warlord.discoveries === 0 && lacksIt) {
    return { terrain: guaranteedTerrain, how: 'a first discovery, with no roll' };
  }
  const roll = context.roll(discoveryTable.length, `turn ${world.turn} discovery by ${warlord.seat}`);
  return { terrain: discoveryTable[roll - 1] ?? world.pack.start.terrain, how: `rolled ${roll}` };
}

function depositFound({ pack }: World, { id, terrain }: Province, context: RuleContext): string | undefined {
  const { depositChance } = pack.settings;
  if (!happens(depositChance, context, `a deposit in ${id}`)) return undefined;
  const fitting = Object.entries(pack.deposits).filter(([, { terrains }]) => terrains?.includes(terrain) ?? true);
  return drawCard(fitting, context, `the deposit in ${id}`);
}
