import type { SeatId } from '../../../../engine/people.ts';
import { cue } from '../../../../language/tokens.ts';
import { MAX_TERMS, type OrderOf, type TreatyTerm } from '../../order.ts';

// Putting terms that were found in prose together as a proposal.

export const HUSH =
  cue(`secret\\w*|secrecy|privat\\w+|quiet\\w*|confidential\\w*|covert\\w*|hush|eyes only|(?:just|strictly|stays?|this|it|that|^|,) ?between (?:us|ourselves|you and me|the <number> of us)|
  (?:nobody|no <number>) (?:\\w+ ){0,3}knows?|off the (?:record|books)|under the table|tell (?:nobody|no <number>)|dont tell|not public|on the (?:dl|down low|sly)`);

/** `text` is the words that may ask for secrecy. */
export function proposal(
  partner: SeatId,
  terms: TreatyTerm[],
  text: string,
  isSecret: boolean = false,
): OrderOf<'propose'> {
  return { type: 'propose', partner, treaty: { secret: isSecret || HUSH.test(text), terms } };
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
  const isBond = (term: TreatyTerm): boolean =>
    ['peace', 'alliance', 'guarantee', 'vassalage', 'end of war', 'surrender'].includes(term.kind);
  return terms
    .filter((term, index) => !isBond(term) || terms.findIndex(({ kind }) => kind === term.kind) === index)
    .map((term) => withSpan(term, timed.length === 1 ? timed[0] : undefined))
    .slice(0, MAX_TERMS);
}
