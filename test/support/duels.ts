import { standardPack } from '../../src/rulesets/blood-horizon/content/pack.ts';
import { designSchema, type LabPlayer } from '../../src/rulesets/blood-horizon/lab/experiment.ts';
import { drawMatch, type Match, playMatch } from '../../src/rulesets/blood-horizon/lab/game.ts';
import { score } from '../../src/rulesets/blood-horizon/standings/standings.ts';
import type { World } from '../../src/rulesets/blood-horizon/state.ts';
import { temperamentSchema } from '../../src/rulesets/blood-horizon/state.ts';

/** Losing the roll for a province that another declared for at the same time is bad luck, and no fault of the order. */
const LOST_THE_ROLL = /declared for P\d+ too, and rolled/;

/** Plays a match, and lists every order or policy of a temperament that the real turn refused. */
export function playWatched(match: Match): { world: World; refused: string[] } {
  const refused: string[] = [];
  const world = playMatch(match, {
    step({ turn }, { sheets }) {
      for (const { warlord, entries } of sheets) {
        const entrant = match.entrants.find(({ name }) => name === warlord.name);
        if (!temperamentSchema.safeParse(entrant?.player).success) continue;
        const failed = entries.filter(({ verdict, answer }) => verdict !== 'ok' && !LOST_THE_ROLL.test(answer));
        refused.push(...failed.map((entry) => `${match.seed}, by turn ${turn}: ${entry.reading}: ${entry.answer}`));
      }
    },
  });
  return { world, refused };
}

/** Thirty-turn games between two, with traits, homes and seats drawn. A tie is not ahead. */
export function duels(
  player: LabPlayer,
  games: number,
  rival: LabPlayer = 'random',
  pack = standardPack(),
): { ahead: number; refused: string[] } {
  const design = designSchema.parse({ warlords: 2, players: [player, rival], seed: 'duel' });
  const results = Array.from({ length: games }, (_, index) => {
    const match = drawMatch(design, pack, index + 1);
    const { world, refused } = playWatched(match);
    const scores = world.warlords.map((warlord) => score(world, warlord).value);
    const own = match.entrants.findIndex((entrant) => entrant.player === player);
    return { isAhead: scores[own] > scores[1 - own], refused };
  });
  return { ahead: results.filter(({ isAhead }) => isAhead).length, refused: results.flatMap(({ refused }) => refused) };
}
