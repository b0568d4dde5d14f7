import { refuse } from '../../../engine/refusal.ts';
import { type Total, total } from '../../../engine/total.ts';
import { promptReferee } from '../basics/news.ts';
import type { Done } from '../basics/order-sheet.ts';
import { requireReferee } from '../basics/solo.ts';
import { isPlaying, markUsed, requireAllowance, timesUsed, warlordAt } from '../basics/warlords.ts';
import type { Pack } from '../content/schema.ts';
import type { Amounts } from '../content/values.ts';
import { hasUnrest } from '../loyalty/unrest.ts';
import type { OrderOf } from '../order.ts';
import { requireAllowed } from '../realm/decrees.ts';
import { ownEffects, publicSource } from '../realm/effects.ts';
import { pay } from '../realm/ledger.ts';
import { holding } from '../realm/provinces.ts';
import type { Mission, Warlord, World } from '../state.ts';

// The orders only pay. Their dice wait for the next turn's opening, so an order check rolls and reveals nothing.

const AGENTS = 'spies and agitators';

export function hasSpies({ settings }: Pack): boolean {
  return settings.spyCost !== null;
}

export function hasAgitators(pack: Pack): boolean {
  return pack.settings.inciteCost !== null && hasUnrest(pack);
}

/** The percent chance that whoever sent an agent is named. It goes by public facts alone. */
export function riskOf(pack: Pack, kind: 'spy' | 'incite', sender: Warlord, victim: Warlord): Total {
  const terms = (warlord: Warlord, figure: 'cover' | 'watch', sign: number) =>
    ownEffects(pack, warlord, 'intrigue')
      .filter(({ effect }) => effect[figure] > 0)
      .map(({ source, effect }) => ({ label: publicSource(pack, source), value: sign * effect[figure] }));
  const base = { label: 'base', value: pack.settings[`${kind}Risk`] };
  const risk = total([base, ...terms(sender, 'cover', -1), ...terms(victim, 'watch', 1)]);
  return { ...risk, value: Math.max(0, Math.min(100, risk.value)) };
}

export function sendSpy(world: World, warlord: Warlord, order: OrderOf<'spy'>): Done {
  const { pack } = world;
  const price = pack.settings.spyCost ?? refuse('This game has no rules for spies.');
  const rival = warlordAt(world, order.rival);
  if (rival === warlord) refuse('You need no spy in your own camp.');
  if (!isPlaying(rival)) refuse(`${rival.name} is out of the game.`);
  sendAgent(world, warlord, { kind: 'spy', rival: rival.seat }, price, `Spy on ${rival.name}`);
  return { result: `Your spy reports as turn ${world.turn + 1} opens. ${describeRisk(pack, 'spy', warlord, rival)}` };
}

export function sendAgitator(world: World, warlord: Warlord, { target }: OrderOf<'incite'>): Done {
  const { pack } = world;
  const { inciteCost, inciteUnrest, firstWarTurn } = pack.settings;
  if (inciteCost === null || !hasUnrest(pack)) refuse('This game has no rules for inciting a revolt.');
  if (world.turn < firstWarTurn) refuse(`There is a truce: no province may be incited before turn ${firstWarTurn}.`);
  const { owner } = holding(world, target);
  if (owner === warlord) refuse(`${target} is your own province.`);
  if (owner.foreign || !isPlaying(owner)) refuse(`The people of ${target} cannot be turned against ${owner.name}.`);
  sendAgent(world, warlord, { kind: 'incite', target }, inciteCost, `Incite ${target}`);
  const effect = `If the people listen, unrest there rises by ${inciteUnrest} as turn ${world.turn + 1} opens.`;
  return { result: `${effect} ${describeRisk(pack, 'incite', warlord, owner)}` };
}

export function holdCensus(world: World, warlord: Warlord): Done {
  const { censusCost } = world.pack.settings;
  requireAllowed(world.pack, warlord, 'census');
  if (censusCost === null) {
    requireReferee(world.pack, 'These rules give a census no effect.');
    promptReferee(world, warlord, `${warlord.name} holds a census, which the rules give no effect.`);
    return { result: 'The referee will say what it finds.' };
  }
  begin(world, warlord, { kind: 'census' }, censusCost, 'Census');
  return { result: `As turn ${world.turn + 1} opens, you learn the size of every rival's army, stock and learning.` };
}

function sendAgent(world: World, warlord: Warlord, mission: Mission, price: Amounts, label: string): void {
  if (timesUsed(warlord, label) === 0) requireAllowance(warlord, AGENTS, world.pack.settings.missionsPerTurn);
  begin(world, warlord, mission, price, label);
  markUsed(warlord, AGENTS);
}

function begin({ pack }: World, warlord: Warlord, mission: Mission, price: Amounts, label: string): void {
  if (timesUsed(warlord, label) > 0) refuse('You have ordered that already this turn.');
  pay(pack, warlord, price, label);
  markUsed(warlord, label);
  warlord.missions = [...(warlord.missions ?? []), mission];
}

function describeRisk(pack: Pack, kind: 'spy' | 'incite', sender: Warlord, victim: Warlord): string {
  return `The risk that you are named in public is ${riskOf(pack, kind, sender, victim).value}%.`;
}
