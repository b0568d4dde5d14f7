import type { Game } from '../src/engine/game.ts';
import { isAddressedTo } from '../src/engine/notice.ts';
import { player, REFEREE, SPECTATOR } from '../src/engine/people.ts';
import { render } from '../src/publish/layout.ts';
import { bloodHorizon } from '../src/rulesets/blood-horizon/index.ts';
import { gainProvince, newProvince } from '../src/rulesets/blood-horizon/realm/provinces.ts';
import type { World } from '../src/rulesets/blood-horizon/state.ts';
import { act, fileAll, picker, randomGame, randomPosts, resolveAll } from '../test/support/random-play.ts';
import { figure } from './kit/figures.ts';
import { median, peakMemory, time } from './kit/timing.ts';

/** Ten turns of random play, and then everyone's orders for the eleventh. On the map, every army marches. */
function midGame(warlords: number, provincesEach: number, strategicMap: boolean): Game<World> {
  const pick = picker('turn benchmark');
  let game = randomGame(pick, warlords);
  const { state: world } = game;
  for (const warlord of world.warlords) {
    while (warlord.provinces.length < provincesEach) {
      gainProvince(world.pack, warlord, newProvince(world, pick(world.pack.settings.discoveryTable)));
    }
  }
  game = act(game, REFEREE, { type: 'setting', name: 'strategicMap', value: strategicMap }).game;
  while (game.state.turn < 11) game = resolveAll(game, randomPosts(game.state, pick)).game;
  return fileAll(game, randomPosts(game.state, pick, 8));
}

/** Resolves through any pause for plans, and writes every reader's report as forum markup. */
function playTurn(start: Game<World>): void {
  const readers = [SPECTATOR, REFEREE, ...start.state.warlords.map(({ seat }) => player(seat))];
  let game = start;
  while (game.state.turn === start.state.turn) {
    const outcome = act(game, REFEREE, { type: 'resolve' });
    for (const reader of readers) {
      const own = outcome.told.filter(({ audience }) => isAddressedTo(reader, audience));
      render(
        { title: bloodHorizon.stage(outcome.game.state).title, notices: own.map(({ notice }) => notice) },
        'phpbb',
      );
    }
    game = outcome.game;
  }
}

async function turnTime(game: Game<World>): Promise<number> {
  return median(await time(() => playTurn(game), { runs: 15, warmUps: 5 }));
}

async function measure(strategicMap: boolean): Promise<void> {
  const played = (warlords: number, provincesEach: number): Game<World> =>
    midGame(warlords, provincesEach, strategicMap);
  const [few, ten, hundred] = [played(8, 4), played(10, 10), played(100, 10)];
  const [fewTime, hundredTime, tenTime] = [await turnTime(few), await turnTime(hundred), await turnTime(ten)];
  const provinces = hundred.state.warlords.flatMap((warlord) => warlord.provinces).length;
  const map = strategicMap ? ', on the strategic map' : '';
  figure(`A turn and its reports, 8 warlords${map}`, fewTime, 'ms', { atMost: 25 });
  figure(`A turn and its reports, 100 warlords, ${provinces} provinces${map}`, hundredTime, 'ms', { atMost: 1000 });
  figure(`100 warlords against 10${map}`, hundredTime / tenTime, 'times', { atMost: 15 });
}

await measure(false);
await measure(true);
figure('Peak memory', peakMemory(), 'MB', { atMost: 300 });
