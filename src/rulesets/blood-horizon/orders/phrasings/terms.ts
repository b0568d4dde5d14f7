import type { SeatId } from '../../../../engine/people.ts';
import { attempt, Refusal, refuse } from '../../../../engine/refusal.ts';
import { Grammar, NoPatternFits, phrasingsWith, withoutBlanks } from '../../../../language/grammar.ts';
import { maskerFor, piecesOf } from '../../../../language/sentences.ts';
import { hasReferee } from '../../basics/solo.ts';
import { nameAt } from '../../basics/warlords.ts';
import { MAX_TERMS, type TreatyTerm } from '../../order.ts';
import { SLOTS } from '../slots.ts';
import { givenNames, type Vocabulary } from '../vocabulary.ts';

/** The names that terms can use. "I" is the first party, and "you" the second. */
export interface Parties extends Vocabulary {
  parties: [SeatId, SeatId];
}

type Span = { turns?: number; until?: number };

const phrasing = phrasingsWith<Parties, TreatyTerm>()({ ...SLOTS, party: readParty, span: readSpan });

/** A pattern must open with a word, and a term may open with a name. So each is read as if it followed "term". */
const TERMS = new Grammar([
  phrasing('term [a] peace|truce|ceasefire [{span}]', ({ span }) => ({ kind: 'peace', ...span })),
  phrasing('term [a] non-aggression [pact] [{span}]', ({ span }) => ({ kind: 'peace', ...span })),
  phrasing('term [an] alliance [{span}]', ({ span }) => ({ kind: 'alliance', ...span })),
  phrasing('term {party} give|gives a guarantee [{span}]', ({ party, span }) => ({
    kind: 'guarantee',
    by: party,
    ...span,
  })),
  phrasing('term {party} guarantee|guarantees|protect|protects {ward:party} [{span}]', ({ party, ward, span }) =>
    party === ward ? refuse('A guarantee is of the other party.') : { kind: 'guarantee', by: party, ...span },
  ),
  phrasing('term {party} become|becomes|am|is|are a|my|our|your|his|her|their vassal [{span}]', ({ party, span }) => ({
    kind: 'vassalage',
    by: party,
    ...span,
  })),
  phrasing('term {party} become|becomes|am|is|are {lord:party} vassal [{span}]', ({ party, span }) => ({
    kind: 'vassalage',
    by: party,
    ...span,
  })),
  phrasing('term [an|we] embargo [on|against|of] {warlord} [{span}]', ({ warlord, span }) => ({
    kind: 'embargo',
    target: warlord,
    ...span,
  })),
  phrasing('term {party} pay|pays|repay|repays|give|gives {payment:goods} [now]', ({ party, payment }) =>
    handsOver(party, payment),
  ),
  phrasing('term {party} pay|pays|repay|repays|give|gives {resources} on|in|at|by turn {number}', (slots) => ({
    kind: 'payment',
    by: slots.party,
    goods: slots.resources,
    on: slots.number,
  })),
  phrasing(
    'term {party} pay|pays|give|gives {resources} each|every|per|a turn [from turn {number}] [{span}]',
    (slots) => ({
      kind: 'tribute',
      by: slots.party,
      goods: slots.resources,
      from: slots.number,
      ...slots.span,
    }),
  ),
  phrasing('term {party} cede|cedes {province} [to {receiver:party}]', ({ party, province }) => ({
    kind: 'cession',
    by: party,
    province,
  })),
  phrasing('term [we] end [of] [the|our] war [for|at|over {province}]', ({ province }) => ({
    kind: 'end of war',
    at: province,
  })),
  phrasing('term {party} surrender|surrenders [at|for {province}]', ({ party, province }) => ({
    kind: 'surrender',
    by: party,
    at: province,
  })),
]);

const JOINT = /,? and |(?<!\d), ?|,(?!\d) ?|; ?(?:and )?/gi;
const PROMISE = /^"([^"]+)"(?: (.+))?$/;
/** A payment may list every resource, with an "and" or a comma between. */
const MAX_PIECES_IN_TERM = 8;
const MAX_PROMISE = 500;

/** "peace for 5 turns and I pay 2 Supplies and 1 Water each turn". The longest run that is one term is taken first. */
export function readTerms(text: string, names: Parties): TreatyTerm[] {
  const pieces = piecesOf(maskerFor(givenNames(names.world))(text), JOINT);
  const terms: TreatyTerm[] = [];
  while (pieces.length > 0) {
    if (terms.length === MAX_TERMS) refuse(`A treaty may have at most ${MAX_TERMS} terms.`);
    for (let count = Math.min(pieces.length, MAX_PIECES_IN_TERM); count > 0; count -= 1) {
      const term = attempt(() => readTerm(text.slice(pieces[0]?.start, pieces[count - 1]?.end), names));
      if (term instanceof Refusal && count === 1) throw term;
      if (term instanceof Refusal) continue;
      terms.push(withoutBlanks(term));
      pieces.splice(0, count);
      break;
    }
  }
  return terms.length > 0 ? terms : refuse('A treaty needs at least one term.');
}

function readTerm(text: string, names: Parties): TreatyTerm {
  const [, promise = '', span] = PROMISE.exec(text) ?? [];
  if (promise.length > MAX_PROMISE) refuse(`A promise may be at most ${MAX_PROMISE} characters long.`);
  if (promise.trim()) return { kind: 'promise', text: promise.trim(), ...(span && readSpan(span)) };
  const term = attempt(() => TERMS.read(`term ${text.replace(PAYEE, '$1 ')}`, names));
  if (!(term instanceof Refusal)) return term;
  const hint = `"${text}" is not a term that Muster keeps.${hasReferee(names.world.pack) ? ' Put it in quotation marks, for the referee to judge.' : ''}`;
  return refuse(term instanceof NoPatternFits ? hint : term.message);
}

/** A payment can only be to the other party. */
const PAYEE = /\b((?:re)?pays?|gives?) (?:you|me|us|him|her|them) /i;

function handsOver(by: SeatId, { resources, units, provinces }: ReturnType<typeof SLOTS.goods>): TreatyTerm {
  const [province, second] = provinces;
  if (Object.keys(units).length > 0) refuse('A treaty cannot hand over units. Trade them instead.');
  if (!province) return { kind: 'payment', by, goods: resources };
  if (second || Object.keys(resources).length > 0) refuse('Give each province a term of its own.');
  return { kind: 'cession', by, province };
}

function readParty(text: string, { world, warlords, parties }: Parties): SeatId {
  const name = text.replace(/ (?:will|shall)$|'ll$/i, '');
  if (/^(?:i|we|me|us)$/i.test(name)) return parties[0];
  if (/^(?:you|he|she|they|him|her|them)$/i.test(name)) return parties[1];
  const seat = warlords.find(name.replace(/'s$/, '')) ?? warlords.read(name);
  return parties.includes(seat) ? seat : refuse(`${nameAt(world, seat)} is no party to this treaty.`);
}

function readSpan(text: string): Span {
  if (/^(?:for ?ever|for good)$/i.test(text)) return {};
  const [, turns, until] = /^(?:for (\S+) turns?|(?:until|till|through) turn (\S+))$/i.exec(text) ?? [];
  if (turns) return { turns: SLOTS.turns(turns) };
  if (until) return { until: SLOTS.number(until) };
  return refuse(`"${text}" does not say how long. Write "for 5 turns" or "until turn 12".`);
}
