import type { SeatId } from '../../../../engine/people.ts';
import { cue } from '../../../../language/tokens.ts';
import { MAX_TERMS, type OrderOf, type TreatyTerm } from '../../order.ts';

// Putting terms that were found in prose together as a proposal.

export const HUSH =
  cue(`secret\\w*|secrecy|privat\\w+|quiet\\w*|confidential\\w*|covert\\w*|hush|eyes only|(?:just|strictly|stays?|this|it|that|^|,) ?between (?:us|ourselves|you and me|the <number> of us)|
  (?:nobody|no <number>) (?:\\w+ ){0,3}knows?|off the (?:record|books)|under the table|tell\\w* (?:nobody|no <number>)|discreet\\w*|clandestine\\w*|hidden|unannounced|unpublished|under wraps|sub rosa|dont tell|not public|on the (?:dl|down low|sly)`);

const OPENLY = cue('(?:not|no|nothing) (?:\\w+ )?secre\\w+|openly|(?<!not )publicly');

/** `text` is the words that may ask for secrecy. */
export function proposal(
  partner: SeatId,
  terms: TreatyTerm[],
  text: string,
  isSecret: boolean = false,
): OrderOf<'propose'> {
  return { type: 'propose', partner, treaty: { secret: isSecret || (HUSH.test(text) && !OPENLY.test(text)), terms } };
}

/** A term that binds the parties, as against one that only hands something over or gives a word. */
export function isBond({ kind }: TreatyTerm): boolean {
  return !['payment', 'tribute', 'cession', 'promise'].includes(kind);
}

export function withSpan(term: TreatyTerm, span: object | undefined, replaces: boolean = false): TreatyTerm {
  if (!span || ['payment', 'cession', 'end of war', 'surrender', 'promise'].includes(term.kind)) return term;
  const { turns, until, ...rest } = term as TreatyTerm & { turns?: number; until?: number };
  return (turns ?? until) && !replaces ? term : ({ ...rest, ...span } as TreatyTerm);
}

/** A bond that is named twice is one term, and a length that is given once is for the whole treaty. */
export function tidied(terms: TreatyTerm[]): TreatyTerm[] {
  const timed = terms.flatMap((term): object[] =>
    'turns' in term ? [{ turns: term.turns }] : 'until' in term ? [{ until: term.until }] : [],
  );
  const isSameBond = (one: TreatyTerm, other: TreatyTerm): boolean =>
    one.kind === other.kind && (one.kind !== 'embargo' || other.kind !== 'embargo' || one.target === other.target);
  return terms
    .filter((term, index) => !isBond(term) || terms.findIndex((other) => isSameBond(other, term)) === index)
    .map((term) => withSpan(term, timed.length === 1 ? timed[0] : undefined))
    .slice(0, MAX_TERMS);
}
