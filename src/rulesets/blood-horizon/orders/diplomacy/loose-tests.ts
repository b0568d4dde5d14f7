import { cue, hasOneOf, isOneOf, wordsOf } from '../../../../language/tokens.ts';
import type { Condition } from '../../order.ts';
import type { Test } from '../phrasings/conditions.ts';
import { isDeed, named, type Word } from '../prose/words.ts';
import type { Reader } from '../reader.ts';
import type { PostSentence } from '../revising/given.ts';

// What a condition in the writer's own words tests.

export const ATTACKING =
  cue(`attack\\w*|invad\\w+|invasion|declar\\w+|assault\\w*|raid\\w*|hits?|strikes?|besieg\\w+|assail\\w*|
  (?:go|goes|come|comes|move|moves|march|marches) (?:for|after|on|against|at)|war (?:comes|breaks)|makes? (?:a move|war)|jumps?|touch\\w*|lays? (?:a|hands)`);
export const SUCCEEDING =
  cue(`(?:go|goes|going|went|come|comes|fall|falls|fell) through|accept\\w*|agree\\w*|sign\\w*|ratif\\w+|succe\\w+|happens?|works?|clear\\w*|clos\\w+|
  fails?|reject\\w*|refus\\w+|declin\\w+|says (?:yes|no)|takes|complet\\w+|arrives?|deliver\\w*|turns? (?:\\w+ )?down|backs? out|lands`);
const FAILING = cue(
  '(?:fall|falls|fell) through|fails?|reject\\w*|refus\\w+|declin\\w+|says no|turns? (?:\\w+ )?down|backs? out',
);
export const DENYING = cue('not|no|never|nobody|doesnt|dont|isnt|arent|wont|cant|cannot|alone');
const PURSE = 'funds|budget|stocks?|stockpiles?|stores|resources|money|coffers|treasury|purse';
const AFFORDING =
  cue(`afford\\w*|enough|(?:have|got|has) the (?:<resource>|resources|money|funds|means|cash)|can pay|stretch\\w*|
  (?:${PURSE}|<resource>) (?:\\w+ ){0,2}(?:allow|permit|hold|last|cover|suffic|bear|run|there)\\w*|left over|to spare|sufficient|swing it`);

/** Up to a comma or a "then". Failing that, up to where the writer starts on what they will do. */
export function lengthOfCondition(words: Word[]): number {
  const isComplete = (end: number): boolean =>
    [ATTACKING, SUCCEEDING, AFFORDING].some((said) => said.test(wordsOf(words.slice(0, end))));
  const end = words.findIndex((word, index) => {
    if (isOneOf(word, ', : ; then → - )')) return index > 1;
    const isOrdering =
      isOneOf(word, 'i ill we im') ||
      (isDeed(word) && word.verb?.form === 'base' && !isOneOf(words[index - 1], 'to can'));
    return isOrdering && isComplete(index);
  });
  return end < 0 ? words.length : end;
}

export function testIn(reader: Reader, words: Word[], earlier: PostSentence[]): Test | undefined {
  const text = wordsOf(words).replace(/^(?:when and if|if and when|if and only if)/, 'if');
  // "If you touch Mercy I will attack" is a threat, and two conditions at once are beyond the set.
  if (/\b(?:you|u|and|or|more than|with <number>|next turn)\b/.test(text)) return undefined;
  const condition = conditionIn(reader, words, earlier);
  if (/^(?:when|once) /.test(text) && condition?.kind !== 'trade' && condition?.kind !== 'treaty') return undefined;
  const turns = [text.startsWith('unless'), DENYING.test(text), FAILING.test(text)].filter(Boolean).length;
  return condition && { condition, holds: turns % 2 === 0 };
}

function conditionIn({ writer }: Reader, words: Word[], earlier: PostSentence[]): Condition | undefined {
  const text = wordsOf(words);
  if (AFFORDING.test(text) && !hasOneOf(words, '<rival> room slots')) return { kind: 'affordable' };
  const verb = words.findIndex((_, index) => ATTACKING.exec(wordsOf(words.slice(index, index + 2)))?.index === 0);
  if (verb >= 0) return attackIn(writer.seat, words.slice(1, verb), words.slice(verb));
  if (!SUCCEEDING.test(text)) return undefined;
  const partner = named(words, 'rival');
  const orders = earlier.flatMap(({ guesses }) => guesses.map(({ order }) => order));
  // "If she takes it" goes on from the condition before.
  const [before] = orders.flatMap((order) => (order.type === 'if' ? order.condition : [])).slice(-1);
  if (!partner && before && 'partner' in before && hasOneOf(words, 'he she they it')) return before;
  const deal = orders.findLast(
    (order) =>
      ['trade', 'propose', 'sign'].includes(order.type) &&
      'partner' in order &&
      order.partner === (partner ?? order.partner),
  );
  const isTreaty = /\b(?:treaty|pact|alliance|truce|peace|loan|nap|sign\w*|ratif\w+|terms|proposal)\b/.test(text);
  const isTrade = /\b(?:trade|swap|sale|exchange)\b|<resource>/.test(text);
  const kind = isTrade
    ? 'trade'
    : isTreaty || (deal && deal.type !== 'trade')
      ? 'treaty'
      : deal || /\bdeal\b/.test(text)
        ? 'trade'
        : undefined;
  return kind && { kind, partner: partner ?? (deal && 'partner' in deal ? deal.partner : undefined) };
}

function attackIn(writer: string, subject: Word[], predicate: Word[]): Condition | undefined {
  const isPassive =
    hasOneOf(subject, 'am is are im be get gets isnt arent under') && !predicate[0]?.word.endsWith('ing');
  const [attacker, victim] = isPassive ? [predicate, subject] : [subject, predicate];
  if (!isPassive && hasOneOf(subject, 'i we he she they <self>')) return undefined;
  const [by, on] = [named(attacker, 'rival'), named(victim, 'rival')];
  const at = named(victim, 'place') ?? named(victim, 'abroad');
  // Nobody may know who raids.
  if (by && predicate[0]?.word.startsWith('raid')) return undefined;
  if (at) return { kind: 'attack', by, at };
  if (on && on !== writer) return { kind: 'attack', by, on };
  return hasOneOf(victim, 'anyone anybody someone') ? { kind: 'attack', by } : { kind: 'attacked', by };
}
