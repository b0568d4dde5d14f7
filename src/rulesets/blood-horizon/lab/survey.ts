import { worth } from '../basics/amounts.ts';
import { isPlaying, playing } from '../basics/warlords.ts';
import type { Engagement } from '../battle/battles.ts';
import { catalogueOf } from '../bots/catalogue.ts';
import { best } from '../bots/dice.ts';
import { advantage, armyOf, chanceOfWinning, lineOf } from '../bots/scouting.ts';
import { currencyOf } from '../content/lookup.ts';
import type { Pack } from '../content/schema.ts';
import type { Order } from '../order.ts';
import { realmEffects } from '../realm/effects.ts';
import { incomeStreams } from '../realm/income.ts';
import { publicTracks, tiersReached } from '../realm/progress.ts';
import { hasFortress, holding } from '../realm/provinces.ts';
import { score, standings } from '../standings/standings.ts';
import type { Warlord, World } from '../state.ts';
import type { Proceedings } from '../turn/turn.ts';
import type { Design } from './experiment.ts';
import type { Topic } from './findings.ts';
import { drawMatch, type Match, playMatch, type Watcher } from './game.ts';
import { addCount, addToCurve, countIn, newTally, type Tally } from './tally.ts';

const RUSH_TURNS = 3;
const SETTLED_TURN = 10;
const QUIET_TURNS = 10;
/** A good is a staple if the buildings take this much of it for each 1 of the currency. */
const STAPLE_SHARE = 0.25;

/** Plays the games from `first` to `last`. */
export function surveyGames(design: Design, pack: Pack, first: number, last: number): Tally {
  const tally = newTally();
  for (let number = first; number <= last; number += 1) {
    const match = drawMatch(design, pack, number);
    const survey = new Survey(tally, match);
    survey.finish(playMatch(match, survey));
  }
  return tally;
}

type Purchases = Record<'buildings' | 'units' | 'policies', Set<string>>;

/** Watches one game, and adds what it sees to a tally. */
class Survey implements Watcher {
  private readonly tally: Tally;
  private readonly match: Match;
  private readonly bought = new Map<Warlord, Purchases>();
  private readonly conquests: number[] = [];

  constructor(tally: Tally, match: Match) {
    this.tally = tally;
    this.match = match;
  }

  battle(world: World, { battle, fought }: Engagement): void {
    const { turn, pack } = world;
    if (battle.conflict.kind === 'raid') return;
    const won = fought.result === 'attacker';
    const { province } = battle.site;
    const atFortress = province !== null && hasFortress(pack, province);
    this.note('fortresses', atFortress ? 'Attacks on a fortress that win' : 'Attacks elsewhere that win', won);
    if (turn <= RUSH_TURNS) this.note('rush', `Attacks in the first ${RUSH_TURNS} turns that win`, won);
    if (holding(world, battle.conflict.target).owner.seat === battle.conflict.attacker.leader)
      this.conquests.push(turn);
  }

  step(world: World, { sheets, incomes }: Proceedings): void {
    for (const { warlord, entries } of sheets) {
      for (const { order, verdict } of entries) if (order && verdict === 'ok') this.noteOrder(warlord, order);
    }
    if (world.phase !== 'orders') return;
    for (const [index, warlord] of entrantsOf(world).entries()) {
      const standing = score(world, warlord).value;
      const plot = (figure: string, value: number): void => addToCurve(this.tally, figure, world.turn, value, 1);
      plot('Standing', standing);
      plot(`Standing (${this.match.entrants[index]?.player})`, standing);
      plot('Income', worth(incomes.get(warlord.seat) ?? {}));
      plot('Provinces', warlord.provinces.length);
      plot('Units', warlord.units.length);
      if (world.turn === RUSH_TURNS + 1) this.note('rush', `Warlords out by turn ${RUSH_TURNS}`, !isPlaying(warlord));
      if (world.turn === SETTLED_TURN) this.noteDeadEnds(world.pack, warlord, `on turn ${SETTLED_TURN}`);
    }
  }

  finish(world: World): void {
    this.tally.games += 1;
    const ranked = standings(world).filter(({ warlord }) => isPlaying(warlord));
    const winners = ranked.filter(({ rank }) => rank === ranked[0]?.rank).map(({ warlord }) => warlord);
    for (const [index, warlord] of entrantsOf(world).entries()) {
      this.noteResult(index, warlord, winners.includes(warlord));
      this.noteDeadEnds(world.pack, warlord, 'at the end');
      this.note('dead ends', 'Out of the game at the end', !isPlaying(warlord));
      this.notePurchases(world.pack, warlord, winners.includes(warlord));
    }
    this.note('late game', 'Games in which someone reaches a hidden tier', hasReachedHiddenTier(world));
    this.note('late game', 'Games that end before their last turn', world.turn !== world.pack.settings.lastTurn);
    const early = this.conquests.some((turn) => turn <= RUSH_TURNS);
    this.note('rush', `Games in which land is taken in the first ${RUSH_TURNS} turns`, early);
    const quiet = this.conquests.every((turn) => turn <= world.turn - QUIET_TURNS);
    this.note('fortresses', `Games in which no land is taken in the last ${QUIET_TURNS} turns`, quiet);
    const safe = winners.some((winner) => isImpregnable(world, winner));
    this.note('fortresses', 'Games whose winner holds a fortress that no rival army could take', safe);
  }

  private noteResult(index: number, { traits }: Warlord, won: boolean): void {
    const entrant = this.match.entrants[index];
    this.note('pairs', traits.join(' and '), won);
    for (const trait of traits) this.note('traits', trait, won);
    this.note('homes', `${entrant?.terrain}`, won);
    this.note('seats', `Seat ${index + 1}`, won);
    this.note('players', `${entrant?.player}`, won);
  }

  private noteDeadEnds(pack: Pack, warlord: Warlord, when: string): void {
    if (!isPlaying(warlord)) return;
    const offered = [
      ...incomeStreams(pack, warlord).flatMap(({ options }) => options),
      ...realmEffects(pack, warlord, 'conversion').flatMap(({ effect }) => effect.into),
    ];
    const staples = catalogueOf(pack).shares.flatMap(([good, share]) => (share >= STAPLE_SHARE ? [good] : []));
    for (const resource of [...staples, currencyOf(pack)]) {
      this.note('dead ends', `No way to get ${resource} ${when}`, !offered.includes(resource));
    }
  }

  private noteOrder(warlord: Warlord, order: Order): void {
    const bought = this.bought.get(warlord) ?? { buildings: new Set(), units: new Set(), policies: new Set() };
    this.bought.set(warlord, bought);
    if (order.type === 'build') bought.buildings.add(order.building);
    if (order.type === 'train') bought.units.add(order.unit);
    if (order.type === 'policy') bought.policies.add(order.policy);
  }

  private notePurchases(pack: Pack, warlord: Warlord, won: boolean): void {
    const bought = this.bought.get(warlord);
    for (const table of ['buildings', 'units', 'policies'] as const) {
      for (const name in pack[table]) {
        const isBought = bought?.[table].has(name) ?? false;
        this.note(table, name, isBought);
        if (won) this.note('winners', name, isBought);
      }
    }
  }

  private note(topic: Topic, label: string, happened: boolean): void {
    addCount(countIn(this.tally, topic, label), Number(happened), 1, this.match.number);
  }
}

/** Rebels and invaders are no part of the experiment. */
function entrantsOf({ warlords }: World): Warlord[] {
  return warlords.filter(({ foreign }) => !foreign);
}

function hasReachedHiddenTier({ pack, warlords }: World): boolean {
  const tiers = warlords.flatMap((warlord) =>
    publicTracks(pack).flatMap((track) => tiersReached(pack, warlord, track)),
  );
  return tiers.some(({ open, candidate }) => open || candidate !== undefined);
}

const HOPELESS = 0.1;

/** Whether the strongest rival, with the real armies on both sides, would almost surely fail at their best fortress. */
function isImpregnable(world: World, holder: Warlord): boolean {
  const { pack } = world;
  const attacks = playing(world).flatMap((rival) => (rival === holder ? [] : [lineOf(pack, rival, armyOf(rival))]));
  const sieges = holder.provinces.flatMap((province) => {
    if (!hasFortress(pack, province)) return [];
    const defence = lineOf(pack, holder, armyOf(holder), province);
    const attack = best(attacks, (line) => advantage(line, defence));
    return attack ? [{ attack, defence }] : [];
  });
  const hardest = best(sieges, ({ attack, defence }) => -advantage(attack, defence));
  return hardest !== undefined && chanceOfWinning(pack, hardest.attack, hardest.defence) < HOPELESS;
}
