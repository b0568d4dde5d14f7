import type { Facts, NewsKind } from '../content/news-kinds.ts';
import type { Warlord, World } from '../state.ts';
import { hasReferee } from './solo.ts';

// News waits in the state for the next report. It is in the present tense, so that the order check can quote it as a
// forecast.

/** Public news is kept as facts, which the gazette ranks and puts into words. */
export function announce<Kind extends NewsKind>(world: World, kind: Kind, facts: Facts<Kind>): void {
  world.news.push({ kind, facts });
}

export function inform(warlord: Warlord, text: string): void {
  warlord.news.push({ text, setback: false });
}

export function reportSetback(warlord: Warlord, text: string): void {
  warlord.news.push({ text, setback: true });
}

/** For what the rules leave open. A question that is still waiting is not put twice. */
export function promptReferee(world: World, warlord: Warlord, text: string): void {
  if (!hasReferee(world.pack)) return;
  if (world.questions.some((question) => question.seat === warlord.seat && question.text === text)) return;
  world.questions.push({ seat: warlord.seat, turn: world.turn, text, asked: false });
}
