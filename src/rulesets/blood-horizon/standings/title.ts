import { counted } from '../../../language/text.ts';
import { announce } from '../basics/news.ts';
import { isPlaying, nameAt } from '../basics/warlords.ts';
import type { Warlord, World } from '../state.ts';
import { standings } from './standings.ts';

// The title of ultimate warlord. It is claimed in public and must then be held, so that everyone sees the end coming.

/** The last turn is counted down from so many turns away. */
const COUNTDOWN = 5;

/** As a turn opens, on the standings that its report will show. */
export function reviewClaim(world: World): void {
  const { claim } = world;
  const leader = worthyLeader(world);
  if (claim && claim.seat !== leader?.seat) {
    delete world.claim;
    announce(world, 'title lost', { who: claim.seat });
  }
  if (leader && !world.claim) {
    world.claim = { seat: leader.seat, turn: world.turn };
    announce(world, 'title claimed', { who: leader.seat, turn: endOfClaim(world, world.turn) });
  }
  const { lastTurn } = world.pack.settings;
  if (lastTurn !== null && world.turn > 1 && lastTurn - world.turn + 1 === COUNTDOWN) {
    announce(world, 'end nears', { turn: lastTurn });
  }
}

/** As a turn ends. The battles of the claim's last turn can still break it. */
export function isTitleWon(world: World): boolean {
  const { claim } = world;
  return claim !== undefined && world.turn >= endOfClaim(world, claim.turn) && worthyLeader(world)?.seat === claim.seat;
}

/** Each end that is in sight, with the turn that would be the last. */
export function endingsInSight(world: World): { turn: number; text: string }[] {
  const { claim, turn: now, pack } = world;
  const { lastTurn, titleLead } = pack.settings;
  const endings: { turn: number; text: string }[] = [];
  if (world.phase === 'over') return endings;
  if (claim && pack.settings.titleScore !== null) {
    const turn = endOfClaim(world, claim.turn);
    const needs = `${counted(pack.settings.titleScore, 'point')} and a lead of ${titleLead}%`;
    const text = `${nameAt(world, claim.seat)} claims the title, and wins at the end of turn ${turn} by keeping ${needs}.`;
    if (turn <= (lastTurn ?? turn)) endings.push({ turn, text });
  }
  if (lastTurn !== null && lastTurn - now < COUNTDOWN) {
    endings.push({
      turn: Math.max(now, lastTurn),
      text: `The game ends after turn ${lastTurn}. The highest score wins.`,
    });
  }
  return endings;
}

function endOfClaim({ pack, turn }: World, claimed: number): number {
  return Math.max(turn, claimed + pack.settings.titleTurns - 1);
}

function worthyLeader(world: World): Warlord | undefined {
  const { titleScore, titleLead } = world.pack.settings;
  if (titleScore === null) return undefined;
  const [first, second] = standings(world).filter(({ warlord }) => isPlaying(warlord));
  if (!first || first.score.value < titleScore || first.rank === second?.rank) return undefined;
  return first.score.value * 100 >= (second?.score.value ?? 0) * (100 + titleLead) ? first.warlord : undefined;
}
