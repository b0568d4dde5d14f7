import { keyedDice, newDiceBox } from '../../src/engine/dice.ts';
import { type Game, newGame } from '../../src/engine/game.ts';
import { type Actor, player, REFEREE } from '../../src/engine/people.ts';
import { type Outcome, run } from '../../src/engine/run.ts';
import { playing } from '../../src/rulesets/blood-horizon/basics/warlords.ts';
import { bloodHorizon } from '../../src/rulesets/blood-horizon/index.ts';
import { addWarlord } from '../../src/rulesets/blood-horizon/realm/setup.ts';
import type { Warlord, World } from '../../src/rulesets/blood-horizon/state.ts';

export type Pick = <Item>(items: readonly Item[]) => Item;
export type Posts = [seat: string, text: string][];

export function picker(seed: number | string): Pick {
  const { roll } = keyedDice(newDiceBox(`${seed}`));
  return (items) => items[roll(Math.max(1, items.length), 'pick') - 1];
}

export function act(game: Game<World>, actor: Actor, command: unknown): Outcome<World> {
  return run(bloodHorizon, game, actor, command);
}

/** A started game whose warlords have random traits, and the means to do interesting things soon. */
export function randomGame(pick: Pick, warlords: number, seed = 'random play'): Game<World> {
  const game = newGame(bloodHorizon, seed);
  const { pack } = game.state;
  pack.start.stock = { Supplies: 25, Scrap: 12, Water: 6, Fuel: 4, Luxuries: 3 };
  pack.settings.firstWarTurn = 2;
  const trait = (kind) => pick(Object.keys(pack.traits).filter((name) => pack.traits[name].kind === kind));
  for (let seat = 1; seat <= warlords; seat += 1) {
    addWarlord(game.state, { name: `Chief ${seat}`, traits: [trait('faction'), trait('warlord')] });
  }
  return act(game, REFEREE, bloodHorizon.read(game.state, REFEREE, 'start')).game;
}

/** Typed orders for everyone. They are all readable, and many break a rule. */
export function randomPosts(world: World, pick: Pick, orders = 5): Posts {
  const warlords = playing(world);
  const posts = new Map(
    warlords.map((warlord) => [warlord.seat, Array.from({ length: orders }, () => randomOrder(world, warlord, pick))]),
  );
  const [seller, buyer] = [pick(warlords), pick(warlords)];
  const [given, got] = [pick(['2 Scrap', '1 Militia']), pick(['1 Supplies', '3 Water'])];
  posts.get(seller.seat).push(`trade ${given} to ${buyer.name} for ${got}`);
  posts.get(buyer.seat).push(`trade ${got} to ${seller.name} for ${given}`);
  if (world.pack.settings.strategicMap && world.phase === 'orders') {
    for (const warlord of warlords) posts.get(warlord.seat).push(randomMove(warlords, warlord, pick));
  }
  return [...posts].map(([seat, lines]) => [seat, lines.join('\n')]);
}

export function fileAll(game: Game<World>, posts: Posts): Game<World> {
  return posts.reduce(
    (now, [seat, text]) => act(now, player(seat), bloodHorizon.sealed.file(now.state, seat, { text })).game,
    game,
  );
}

export function resolveAll(game: Game<World>, posts: Posts): Outcome<World> {
  return act(fileAll(game, posts), REFEREE, bloodHorizon.sealed.resolve);
}

/** To any province of a realm up to three seats away, which is often several turns' march. */
function randomMove(warlords: Warlord[], self: Warlord, pick: Pick): string {
  const host = warlords.at((warlords.indexOf(self) + pick([-3, -2, -1, 0, 1, 2, 3])) % warlords.length);
  return `move ${pick(['everything', pick(self.units)?.type ?? 'everything'])} to ${pick(host.provinces).id}`;
}

function randomOrder(world: World, self: Warlord, pick: Pick): string {
  const { pack } = world;
  const other = pick(playing(world));
  const [own, theirs] = [pick(self.provinces), pick(other.provinces)];
  const [building, unit, resource] = [pack.buildings, pack.units, pack.resources].map((table) =>
    pick(Object.keys(table)),
  );
  const battle = pick(world.conflicts)?.target ?? theirs.id;
  const plans = [
    `stance ${pick(['Charge', 'Flank', 'Hold'])} at ${battle}`,
    `line ${unit}`,
    `withdraw after round ${pick([1, 2])} at ${battle}`,
    `join ${other.name} at ${battle}`,
    `${pick(['extend', 'hasten'])} war at ${battle} by 1`,
    `assign 1 ${unit} to ${battle}`,
    `${pick(['sally', 'storm', 'redeploy'])} at ${battle}`,
    `pillage ${pick(theirs.buildings)?.type ?? building} in ${theirs.id}`,
  ];
  if (world.phase === 'plans') return pick(plans);
  return pick([
    ...Array(5).fill(`build ${building} in ${own.id}`),
    ...Array(2).fill(`train ${pick([1, 2])} ${unit}`),
    `build ${pick(['Workshop', 'Barracks', 'Forge', 'Marketplace'])} in ${own.id}`,
    `train 1 ${pick(['Militia', 'Raiders'])}`,
    `policy Organize Explorers in ${own.id}`,
    `policy Attract Specialists for ${pick(Object.keys(pack.tracks))} in ${own.id}`,
    'send expedition',
    `${pick(['raze', 'repair', 'repair'])} ${pick(own.buildings)?.type ?? building} in ${own.id}`,
    `${pick(['activate', 'activate', 'deactivate'])} ${own.id}`,
    `disband 1 ${unit}`,
    `choose ${resource} in ${own.id}`,
    `${pick(['', 'every turn: '])}${pick(['sell 2 Scrap', 'make Fuel', 'scavenge Scrap', 'forge Supplies'])}`,
    `pay upkeep with ${resource} first`,
    `give 1 ${resource} to ${other.name}`,
    `declare war for ${theirs.id}`,
    `raid ${theirs.id} with 1 Raiders\npillage ${pick(theirs.buildings)?.type ?? building} in ${theirs.id}`,
    pick(plans),
  ]);
}
