import { isCapitalised, isOneOf, type Mention } from '../../../../language/tokens.ts';
import { ARTICLES, DETERMINERS, PREPOSITIONS } from '../../../../language/verbs.ts';
import { COMMON, type Found, PLACING, type Spot } from './names.ts';
import { ORDERING, VERBS } from './senses.ts';
import { type Kind, means } from './words.ts';

// Part of a name, some of its letters, or a slip for it. With no dictionary, any word could be one of these, so each
// counts only where the words around it call for a name.

const AFTER_A_PHRASE = `${PREPOSITIONS} and n too pls please this then each every`;
const NO_SHORTHAND = 'st nd rd th hp str pts hrs as is us am if ok';

export function shortened(spot: Spot): Found | undefined {
  const { token, before } = spot;
  if (isOneOf(token, COMMON, PREPOSITIONS)) return undefined;
  if (token.word.length < 3) return contracted(spot);
  const leader = before.slice(-4).findLast((word) => !isOneOf(word, DETERMINERS, 'new more :'));
  if (isOneOf(leader, 'in at to on @ with join raid attack')) return givenName(spot) ?? misspeltGivenName(spot);
  const isCounted = leader?.kind === 'number' || (leader?.word === '=' && spot.next?.kind !== 'word');
  const isListed = leader?.word === 'and' && before.some((word) => means(word, ...ORDERING));
  const isWanted =
    isCounted ||
    isListed ||
    means(leader, ...ORDERING) ||
    leader?.word === 'make' ||
    (!leader && token.word.length > 5 && isOneOf(spot.next, 'in at @'));
  return givenName(spot) ?? (isWanted ? tableName(spot, isCounted) : undefined) ?? contracted(spot);
}

function found(length: number, mentions: Mention<Kind>[], isMisspelt: boolean): Found | undefined {
  return mentions.length > 0 ? { length, mentions, isMisspelt } : undefined;
}

/** "Kessler", "the Bazaar", or "Rust Holow". */
function givenName(spot: Spot): Found | undefined {
  const { names, token, next, previous } = spot;
  const isPair = next?.kind === 'word' && next.word.length > 3 && isOneOf(previous, PLACING);
  const pairs = isPair ? names.given.nearly([token, next]) : [];
  if (pairs.some(({ spelt }) => spelt?.includes(' '))) return found(2, pairs, true);
  const [mention, other] = names.parts.at([token], 0)?.mentions ?? [];
  const isOwn = mention?.kind === 'place' || mention?.kind === 'self';
  return mention && (isOwn || !other) && isMeantAsName(spot, mention.kind) ? found(1, [mention], false) : undefined;
}

/** "Glass" and "Captain" are names only where a name is wanted, and not when they describe the next word. */
function isMeantAsName({ token, next, previous }: Spot, kind: Kind): boolean {
  if (isOneOf(previous, ARTICLES)) return false;
  if (kind === 'self' || kind === 'rival') return isCapitalised(token) || !isOneOf(previous, 'my our his her');
  if (previous?.kind === 'number') return false;
  const standsAlone = next?.kind !== 'word' || isOneOf(next, PREPOSITIONS, COMMON) || !previous;
  return (isCapitalised(token) && standsAlone) || isOneOf(previous, PLACING) || next?.kind === 'mark';
}

function misspeltGivenName({ names, token, next, previous }: Spot): Found | undefined {
  const pairs = next?.kind === 'word' ? found(2, names.given.nearly([token, next]), true) : undefined;
  const mayBeName = isCapitalised(token) || (token.word.length > 4 && isOneOf(previous, 'in at'));
  return (
    pairs ?? (mayBeName ? found(1, [...names.given.nearly([token]), ...names.parts.nearly([token])], true) : undefined)
  );
}

function isOrderable({ kind }: Mention<Kind>): boolean {
  return kind === 'building' || kind === 'unit' || kind === 'resource';
}

/** "3 sup" is clear, and "barraks" and "train war" are slips. */
function tableName({ names: { tables }, token, next }: Spot, isCounted: boolean): Found | undefined {
  const isFollowed = next?.kind === 'word';
  if (isFollowed && VERBS.at([token], 0)) return undefined;
  const pairs = isFollowed && next.word.length > 1 ? tables.nearly([token, next]).filter(isOrderable) : [];
  if (pairs.some(({ name }) => name.includes(' '))) return found(2, pairs, true);

  const endsPhrase = !isFollowed || isOneOf(next, AFTER_A_PHRASE);
  const [first, ...others] = endsPhrase || isCounted ? tables.startedBy([token]).filter(isOrderable) : [];
  const startsPair =
    isFollowed && [first, ...others].some((each) => each?.name.toLowerCase().startsWith(`${token.word} `));
  if (first && !startsPair) {
    const isCutShort = isCounted || token.word.length + 2 < first.name.length;
    return found(1, [first, ...others], others.length > 0 || !isCutShort);
  }
  return endsPhrase || token.word.length > 5 ? found(1, tables.nearly([token]).filter(isOrderable), true) : undefined;
}

/** "Mkt @P2", "2x DW", "Mil x2" and "a second shop". */
function contracted({ names: { tables }, token, next, previous }: Spot): Found | undefined {
  if (token.word.length < 2 || token.word.length > 7 || VERBS.at([token], 0)) return undefined;
  const isWanted = isOneOf(previous, '<number> second') || means(previous, 'acquire');
  const opensNote = isOneOf(next, 'in at on') && (!previous || previous.kind === 'mark');
  const isPlacedOrCounted = isOneOf(next, '@ → output') || /^[x×p] ?\d/i.test(next?.text ?? '');
  if (!isWanted && !opensNote && !isPlacedOrCounted) return undefined;

  const among = (mentions: Mention<Kind>[]): Mention<Kind>[] =>
    mentions.filter(({ kind }) => kind === 'building' || kind === 'unit');
  const started = token.word.length > 2 && next?.kind === 'number' && !isWanted ? among(tables.startedBy([token])) : [];
  if (started.length > 0) return found(1, started, started.length > 1);
  if (/^.[^aeiouy]+$/.test(token.word) && !isOneOf(token, NO_SHORTHAND)) {
    const spelt = among(tables.spelling(token.word));
    return found(1, spelt, spelt.length > 1);
  }
  return token.word.length > 3 && isWanted ? found(1, among(tables.endedBy(token)), true) : undefined;
}
