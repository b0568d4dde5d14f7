import type { SeatId } from '../../../engine/people.ts';
import { refuse } from '../../../engine/refusal.ts';
import { counted } from '../../../language/text.ts';
import { worth, writeResources } from '../basics/amounts.ts';
import { nameAt } from '../basics/warlords.ts';
import type { Pack } from '../content/schema.ts';
import type { Precedent, Terms, World } from '../state.ts';

export function precedentNumbered({ precedents }: World, number: number): Precedent {
  return (
    precedents[number - 1] ??
    refuse(`There is no precedent ${number}. You have kept ${counted(precedents.length, 'precedent')}.`)
  );
}

/** The same ruling, with the new asker wherever the old one was named. */
export function follow(world: World, { asker, terms }: Precedent, seat: SeatId): Terms {
  const named = new RegExp(
    `(?<![\\p{L}\\p{N}])${asker.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')}(?![\\p{L}\\p{N}])`,
    'giu',
  );
  const renamed = (text: string): string => text.replace(named, () => nameAt(world, seat));
  return { ...terms, text: terms.text && renamed(terms.text), effects: terms.effects?.map(renamed) };
}

/** Those that share the most words with a question come first. */
export function nearest({ precedents }: World, question: string): Precedent[] {
  const wordsOf = (text: string): string[] => text.toLowerCase().match(/\p{L}{4,}/gu) ?? [];
  const wanted = new Set(wordsOf(question));
  const shared = (precedent: Precedent): number =>
    new Set(wordsOf(precedent.question).filter((word) => wanted.has(word))).size;
  return precedents.toSorted((a, b) => shared(b) - shared(a));
}

export function describeTerms(pack: Pack, { text, roll, cost = {}, effects = [] }: Terms): string {
  return [
    text,
    worth(cost) > 0 && `It costs ${writeResources(pack, cost)}.`,
    roll && `Roll ${roll.dice}${roll.needs === undefined ? '' : `, needing ${roll.needs}`}.`,
    effects.length > 0 && `Then: ${effects.join('; ')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
