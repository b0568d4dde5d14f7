import { refuse } from '../../../engine/refusal.ts';
import { type Done, openSheet } from '../basics/order-sheet.ts';
import { hasReferee, requireReferee } from '../basics/solo.ts';
import { markUsed, timesUsed } from '../basics/warlords.ts';
import type { OrderOf } from '../order.ts';
import type { Question, Warlord, World } from '../state.ts';

const MAX_WAITING = 50;

/** The oldest first. A request waits from the moment that it is filed, so that it can be answered in the same turn. */
export function waitingQuestions(world: World): Question[] {
  return [...world.questions, ...world.warlords.flatMap((warlord) => filedRequests(world, warlord))];
}

export function ask(world: World, warlord: Warlord, { text }: OrderOf<'ask'>): Done {
  requireReferee(world.pack, 'The rulebook has all that can be ordered.');
  if (wasAnswered(warlord, text)) return { result: 'The referee has dealt with it.' };
  const own = world.questions.filter(({ seat, asked }) => asked && seat === warlord.seat);
  if (own.some((question) => question.text === text)) return { result: 'It is already waiting for the referee.' };
  if (own.length >= MAX_WAITING) refuse(`You have ${MAX_WAITING} requests waiting, which is the limit.`);
  world.questions.push({ seat: warlord.seat, turn: world.turn, text, asked: true });
  return { result: 'Kept for the referee to answer.' };
}

/** Takes a question out of the queue, and out of the way of an order that would put it back this turn. */
export function takeQuestion(world: World, warlord: Warlord, text: string): Question {
  const isIt = (question: Question): boolean => question.seat === warlord.seat && question.text === text;
  const question =
    waitingQuestions(world).find(isIt) ?? refuse(`That question of ${warlord.name}'s is no longer waiting.`);
  world.questions = world.questions.filter((other) => !isIt(other));
  if (question.asked) markUsed(warlord, answerTo(text));
  return question;
}

function filedRequests(world: World, warlord: Warlord): Question[] {
  const { seat, filing } = warlord;
  if (!filing || !hasReferee(world.pack)) return [];
  const texts = openSheet(world, warlord).entries.flatMap(({ order, verdict }) =>
    order?.type === 'ask' && verdict === 'waiting' ? [order.text] : [],
  );
  const isQueued = (text: string): boolean =>
    world.questions.some((other) => other.seat === seat && other.text === text);
  return [...new Set(texts)]
    .filter((text) => !wasAnswered(warlord, text) && !isQueued(text))
    .map((text) => ({ seat, turn: world.turn, text, asked: true }));
}

function wasAnswered(warlord: Warlord, text: string): boolean {
  return timesUsed(warlord, answerTo(text)) > 0;
}

function answerTo(text: string): string {
  return `answers to "${text}"`;
}
