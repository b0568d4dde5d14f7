import type { SeatId } from '../../../../engine/people.ts';
import { refuse } from '../../../../engine/refusal.ts';
import { Grammar } from '../../../../language/grammar.ts';
import { nameAt } from '../../basics/warlords.ts';
import type { Order, TreatyText } from '../../order.ts';
import { type Answering, aboutTreaty, textsFor } from '../diplomacy/which-treaty.ts';
import { SLOTS } from '../slots.ts';
import type { Vocabulary } from '../vocabulary.ts';
import { type OrderPhrasing, orderPhrasings } from './phrasing.ts';
import { readTerms } from './terms.ts';

const phrasing = orderPhrasings({ ...SLOTS, secrecy: readSecrecy, terms: (text: string) => text, noun: readNoun });

interface Worded {
  warlord: SeatId;
  secrecy?: boolean;
  terms?: string;
  noun?: string;
}

/** Many a story opens with one of these verbs, so they are kept apart from the rest of the language. */
export const TREATY_PHRASINGS: OrderPhrasing[] = [
  phrasing('propose|offer [a] [treaty] to|with {warlord} [in {secrecy}] : {terms}', (slots, names) =>
    propose(slots, names),
  ),
  phrasing('propose in {secrecy} to {warlord} : {terms}', (slots, names) => propose(slots, names)),
  phrasing('counter [treaty|proposal] [to|with|from] {warlord} [in {secrecy}] : {terms}', counter),
  phrasing('sign|accept|ratify {noun} with|from|of {warlord} [in {secrecy}] [: {terms}]', answer('sign')),
  phrasing('reject|decline {noun} with|from|of {warlord} [in {secrecy}] [: {terms}]', answer('reject')),
  phrasing('renounce all treaties with {warlord}', renounceAll),
  phrasing('renounce|break {noun} with {warlord} [in {secrecy}] [: {terms}]', answer('renounce')),
  phrasing('withdraw [my|our|the] proposal to {warlord} [in {secrecy}] [: {terms}]', answer('withdraw proposal')),
  phrasing('forgive [the] debt|debts of|from {warlord}', ({ warlord }) => ({ type: 'forgive', partner: warlord })),
  phrasing('refuse|decline [the] call [to arms] from|of {warlord} [at|for {province}]', ({ warlord, province }) => ({
    type: 'refuse call',
    partner: warlord,
    at: province,
  })),
];

export const treatyGrammar = new Grammar(TREATY_PHRASINGS);

function textIn({ warlord, secrecy = false, terms = '' }: Worded, names: Vocabulary): TreatyText {
  const parties: [SeatId, SeatId] = [writerIn(names), warlord];
  return { secret: secrecy, terms: readTerms(terms, { ...names, parties }) };
}

function propose(slots: Worded, names: Vocabulary): Order {
  return { type: 'propose', partner: slots.warlord, treaty: textIn(slots, names) };
}

/** It rejects what is open, and proposes anew. An answer to a secret proposal is a secret unless it says otherwise. */
function counter(slots: Worded, names: Vocabulary): Order[] {
  const open = textsFor(names.world, writerIn(names), 'reject', slots.warlord);
  const secrecy = slots.secrecy ?? open.some(({ secret }) => secret);
  const rejection = open.length > 0 ? [aboutTreaty(names.world, writerIn(names), 'reject', slots.warlord)] : [];
  return [...rejection, propose({ ...slots, secrecy }, names)];
}

function answer(type: Answering): (slots: Worded, names: Vocabulary) => Order {
  return (slots, names) => {
    const { warlord: partner, terms, noun } = slots;
    if (terms !== undefined) return { type, partner, treaty: textIn(slots, names) };
    return aboutTreaty(names.world, writerIn(names), type, partner, noun, true);
  };
}

function renounceAll({ warlord: partner }: Worded, names: Vocabulary): Order[] {
  const texts = textsFor(names.world, writerIn(names), 'renounce', partner);
  if (texts.length === 0) refuse(`There is no treaty with ${nameAt(names.world, partner)}.`);
  return texts.map((treaty) => ({ type: 'renounce', partner, treaty }));
}

function writerIn({ writer }: Vocabulary): SeatId {
  return writer?.seat ?? refuse('Only a warlord can give that order.');
}

function readSecrecy(text: string): boolean {
  if (/^(?:secret|private)$/i.test(text)) return true;
  return /^public$/i.test(text) ? false : refuse('A treaty is made "in secret" or "in public".');
}

const NOUN =
  /^(?:(?:the|my|our|a) )?((?:secret |public )?(?:treaty|proposal|pact|(?:peace|alliance|loan|tribute|guarantee|vassalage|embargo)(?: treaty)?))$/i;

function readNoun(text: string): string {
  return NOUN.exec(text)?.[1]?.toLowerCase() ?? refuse(`"${text}" is no kind of treaty.`);
}
