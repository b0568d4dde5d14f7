import { keyedDice, newDiceBox } from '../../../engine/dice.ts';
import type { SeatId } from '../../../engine/people.ts';
import type { RuleContext } from '../../../engine/ruleset.ts';
import { playing } from '../basics/warlords.ts';
import type { Engagement } from '../battle/battles.ts';
import { type BotDice, botDice, pick } from '../bots/dice.ts';
import { hasBusiness, thinkFor } from '../bots/filing.ts';
import { type Birthright, computerName, drawBirthright } from '../bots/newcomer.ts';
import { playAtRandom } from '../bots/random.ts';
import type { Pack } from '../content/schema.ts';
import { glimpse, publicRealms } from '../knowledge/known.ts';
import { isWanted } from '../knowledge/status.ts';
import { updateMap } from '../map/layout.ts';
import type { Order, Sentence } from '../order.ts';
import { openLedger } from '../realm/ledger.ts';
import { addWarlord, newWorld } from '../realm/setup.ts';
import { type Computer, TEMPERAMENTS, type Warlord, type World } from '../state.ts';
import { type Proceedings, type Reporter, resolve, startGame } from '../turn/turn.ts';
import type { Design, LabPlayer } from './experiment.ts';

export interface Entrant extends Birthright {
  name: string;
  player: LabPlayer;
  /** Null for one who plays at random. */
  computer: Computer | null;
}

interface Mind {
  entrant: Entrant;
  dice: BotDice;
}

/** One game of an experiment, before its first turn. */
export interface Match {
  /** From 1. */
  number: number;
  seed: string;
  pack: Pack;
  /** In seat order. */
  entrants: Entrant[];
}

/** Whoever wants to know how a game went. */
export interface Watcher {
  orders?(world: World, warlord: Warlord, orders: Order[]): void;
  battle?(world: World, engagement: Engagement): void;
  /** After the start, and after each resolve. */
  step?(world: World, proceedings: Proceedings): void;
}

export function drawMatch(design: Design, rules: Pack, number: number): Match {
  const seed = `${design.seed} ${number}`;
  const pack = { ...rules, settings: { ...rules.settings, lastTurn: design.turns, solo: false } };
  const dice = botDice(`${seed} seats`);
  const first = dice(design.players.length);
  const players = Array.from({ length: design.warlords }, (_, seat) => (first + seat) % design.players.length);
  const entrants = [...players.keys()].map((seat): Entrant => {
    const [drawn = 0] = players.splice(dice(players.length) - 1, 1);
    const player = design.players[drawn] as LabPlayer;
    const birth = botDice(`${seed} birthright ${seat}`);
    return { name: computerName(seat), player, ...drawBirthright(pack, birth), computer: computerFor(player, birth) };
  });
  return { number, seed, pack, entrants };
}

/** Plays it to the end by the real rules and the real dice, in place and with no reports. */
export function playMatch({ seed, pack, entrants }: Match, watcher: Watcher = {}): World {
  const world = newWorld(pack);
  const seats = new Map<SeatId, Mind>();
  for (const entrant of entrants) {
    const { seat } = addWarlord(world, entrant);
    seats.set(seat, { entrant, dice: botDice(`${seed} ${seat}`) });
  }
  if (pack.settings.strategicMap) updateMap(world);
  const reporter = silentReporter(watcher);
  // As in a real game, each command draws its dice afresh.
  const context = (): RuleContext => ({ roll: keyedDice(newDiceBox(seed)).roll, tell: () => undefined });

  startGame(world, context(), reporter);
  while (world.phase !== 'over') {
    const realms = publicRealms(world);
    const thought = playing(world).flatMap((warlord) => {
      const mind = seats.get(warlord.seat);
      return mind && hasBusiness(world, warlord) ? [{ warlord, orders: ordersOf(world, warlord, mind, realms) }] : [];
    });
    for (const { warlord, orders } of thought) {
      if (orders.length === 0 && !isWanted(world, warlord.seat)) continue;
      watcher.orders?.(world, warlord, orders);
      const sentences = orders.map((order): Sentence => ({ kind: 'order', line: 1, text: '', order }));
      warlord.filing = { posts: [{ key: null, text: '', sentences }], ready: true, vetoes: [] };
    }
    resolve(world, context(), reporter);
  }
  return world;
}

function ordersOf(world: World, warlord: Warlord, { entrant, dice }: Mind, realms: Warlord[]): Order[] {
  if (entrant.computer) return thinkFor(world, warlord, entrant.computer, dice, realms);
  const { seat } = warlord;
  return playAtRandom(glimpse(world, { role: 'player', seat }, realms), seat, dice, entrant.player === 'reckless');
}

function computerFor(player: LabPlayer, dice: BotDice): Computer | null {
  if (player === 'random' || player === 'reckless') return null;
  if (player === 'easy' || player === 'normal' || player === 'hard') {
    return { temperament: pick(dice, TEMPERAMENTS) ?? 'builder', level: player, covering: false };
  }
  return { temperament: player, covering: false };
}

function silentReporter(watcher: Watcher): Reporter {
  return {
    beforeBattles: () => undefined,
    battle: (world, engagement) => watcher.battle?.(world, engagement),
    step(world, proceedings) {
      watcher.step?.(world, proceedings);
      world.news = [];
      for (const warlord of world.warlords) {
        warlord.news = [];
        openLedger(warlord);
      }
    },
  };
}
