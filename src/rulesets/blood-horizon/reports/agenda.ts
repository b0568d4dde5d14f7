import type { Notice } from '../../../engine/notice.ts';
import { nameAt } from '../basics/warlords.ts';
import { eventTitle } from '../events/course.ts';
import { describeTerms } from '../rulings/precedents.ts';
import type { Question, World } from '../state.ts';
import { listed } from './section.ts';

export function unanswered(world: World): Notice[] {
  const items = describeQuestions(world, world.questions);
  return listed('questions', 'Waiting for your ruling', items).map((notice) => ({ ...notice, pin: 'first' }));
}

/** They are numbered as the `answer` command numbers them. */
export function describeQuestions(world: World, questions: Question[]): string[] {
  const counts = new Map<string, number>();
  return questions.map(({ seat, turn, text, asked }) => {
    const name = nameAt(world, seat);
    counts.set(seat, (counts.get(seat) ?? 0) + 1);
    return `${asked ? `${name} asks: ${text}` : text} (${name} question ${counts.get(seat)}, from turn ${turn})`;
  });
}

/** Listed only while there is a question that one might settle. */
export function precedents({ pack, questions, precedents }: World): Notice[] {
  const items = precedents.map(
    ({ question, terms }, index) => `Precedent ${index + 1}, on "${question}": ${describeTerms(pack, terms)}`,
  );
  return questions.length > 0 ? listed('precedents', 'Your precedents', items) : [];
}

export function events({ warlords }: World): Notice[] {
  const items = warlords.flatMap(({ name, events }) =>
    events.map(
      (event) =>
        `${name}: ${eventTitle(event)}, ${event.first === event.last ? `turn ${event.first}` : `turns ${event.first} to ${event.last}`}${event.known ? '' : ', as yet secret'}.`,
    ),
  );
  return listed('events', 'Events', items);
}
