import { isOneOf, slips, type Token, tokenise } from '../../../../language/tokens.ts';
import { ARTICLES, DETERMINERS, PREPOSITIONS } from '../../../../language/verbs.ts';
import type { Province } from '../../state.ts';
import { type Found, type Names, PLACING, type Spot } from './names.ts';
import { ORDERING, VERBS } from './senses.ts';
import { shortened } from './short-names.ts';
import { type Kind, means, type Word } from './words.ts';

const HOME = 'capital capitol homeland hq headquarters hometown';
const LAND = 'province prov territory land region holding tile settlement base';
/** More words than any name has. */
const MAX_AHEAD = 16;

/** A sentence's words, with each name as one word and each verb marked. */
export function wordsIn(names: Names, text: string): Word[] {
  const tokens = tokenise<Kind>(text);
  const before: Word[] = [];
  for (let index = 0; index < tokens.length; ) {
    const ahead = tokens.slice(index, index + MAX_AHEAD);
    const spot: Spot = {
      names,
      ahead,
      token: ahead[0] as Token<Kind>,
      next: ahead[1],
      before,
      previous: before.at(-1),
    };
    const found = mentionAt(spot);
    before.push((found && asName(spot, found, text)) ?? asWord(spot));
    index += found?.length ?? 1;
  }
  return before;
}

function asName({ ahead, token: { start } }: Spot, found: Found, text: string): Word | undefined {
  const { length, mentions, isMisspelt = false } = found;
  const [mention, ...rest] = mentions;
  if (!mention) return undefined;
  const end = ahead[length - 1]?.end ?? start;
  const others = rest.filter(({ kind }) => isMisspelt && kind === mention.kind).map(({ name }) => name);
  return { ...mention, word: `<${mention.kind}>`, text: text.slice(start, end), start, end, isMisspelt, others };
}

function mentionAt(spot: Spot): Found | undefined {
  const { names, ahead, token, next } = spot;
  if (token.kind === 'speech') return quotedName(spot);
  if (token.kind !== 'word') return undefined;
  const given = names.given.at(ahead, 0);
  const listed = names.tables.at(ahead, 0);
  if (given && given.length > (listed?.length ?? 0)) return given;
  // Dictation writes "work shop".
  const joined = next?.kind === 'word' && names.tables.at([{ ...token, word: token.word + next.word }], 0);
  if (joined && (listed?.length ?? 0) < 2 && token.word.length > 2) return { ...joined, length: 2 };
  return listed ? asListed(spot, listed) : (numbered(spot) ?? described(spot) ?? shortened(spot));
}

function quotedName({ names, token }: Spot): Found | undefined {
  const tokens = tokenise(token.name);
  const found = names.given.at(tokens, 0);
  return found?.length === tokens.length ? { ...found, length: 1 } : undefined;
}

/** Many of the game's names are everyday words too: "well", "forge", "scrap that", "S". */
function asListed(spot: Spot, found: Found): Found | undefined {
  const { token, next, previous } = spot;
  const trait = found.mentions.find(({ kind, name }) => kind === 'trait' && name.toLowerCase() === token.word);
  const [mention] = found.mentions;
  if (trait) return { length: 1, mentions: [trait] };
  if (mention?.kind === 'terrain') return ownTerrain(spot, found);
  if (!mention || found.length > 1) return found;
  const isCounted = isOneOf(previous, '<number> →');
  if (token.word.length < 3) return isCounted ? found : undefined;
  if (isCounted || isOneOf(previous, DETERMINERS, 'new') || mention.kind === 'policy') return found;
  if (VERBS.at([token], 0) && takesObject(spot, mention.kind)) return undefined;
  const isStraySingular = mention.kind === 'building' && mention.name.toLowerCase() === `${token.word}s`;
  return isStraySingular && !means(previous, 'acquire') && !isOneOf(next, PREPOSITIONS) ? undefined : found;
}

function takesObject({ names, ahead, next, previous }: Spot, kind: Kind): boolean {
  if (!next) return false;
  if (isOneOf(next, 'it them up') || next.word.endsWith('ing')) return true;
  if (previous?.verb) return false;
  if (isOneOf(next, DETERMINERS)) return !isOneOf(ahead[2], 'turn season round time');
  return kind === 'building' && (next.kind === 'number' || names.tables.at([next], 0) !== undefined);
}

function ownPlace(length: number, province: Province | undefined): Found | undefined {
  return province && { length, mentions: [{ kind: 'place', name: province.id }] };
}

/** "In the hills" is the writer's one province of that kind. */
function ownTerrain({ names, ahead, previous }: Spot, found: Found): Found | undefined {
  const [only, second] = names.writer.provinces.filter(({ terrain }) => terrain === found.mentions[0]?.name);
  const after = ahead[found.length];
  const isLand = isOneOf(after, LAND, 'place') || after?.text.toLowerCase() === 'one';
  const isPlace = isLand || !previous || previous.kind === 'mark' || isOneOf(previous, PLACING, 'and');
  return only && !second && isPlace ? ownPlace(found.length + Number(isLand), only) : found;
}

/** "P5", "province 5", "turn 7" and "T7", but not "turn 2 Supplies into Scrap". */
function numbered({ names: { world, writer }, ahead, token, next }: Spot): Found | undefined {
  const isPair = next?.kind === 'number' && isOneOf(token, 'p province t turn');
  const [, letter, digits] = /^([pt])(?:rovince|urn)?(\d{1,7})$/.exec(token.word + (isPair ? next.name : '')) ?? [];
  const [length, number] = [isPair ? 2 : 1, Number(digits)];
  if (letter === 't') {
    const isConverting = ahead.slice(2, 5).some(({ word }) => word === 'into');
    return isConverting ? undefined : { length, mentions: [{ kind: 'turn', name: String(number - world.turn) }] };
  }
  const kind = writer.provinces.some(({ id }) => id === `P${number}`) ? 'place' : 'abroad';
  return number > 0 ? { length, mentions: [{ kind, name: `P${number}` }] } : undefined;
}

/** "My capital", "at home" and "the new province". */
function described({ names, token, next, previous }: Spot): Found | undefined {
  const { provinces } = names.writer;
  const [first, second, third] = provinces;
  const isLand = isOneOf(next, LAND);
  if (isOneOf(token, HOME)) return isOneOf(previous, '<rival> your') ? undefined : ownPlace(isLand ? 2 : 1, first);
  if (token.word === 'home' && !isLand) return isOneOf(previous, 'at back @') ? ownPlace(1, first) : undefined;
  if (!isLand || isOneOf(previous, ARTICLES, 'any <rival> your')) return undefined;
  if (isOneOf(token, 'home main first 1st starting original')) return ownPlace(2, first);
  if (isOneOf(token, 'second 2nd') || (token.word === 'other' && !third)) return ownPlace(2, second);
  if (isOneOf(token, 'third 3rd')) return ownPlace(2, third);
  if (isOneOf(token, 'new newest latest') && second) return ownPlace(2, provinces.at(-1));
  const unnamed = provinces.filter(({ name }) => name === null);
  return isOneOf(token, 'unnamed nameless') && unnamed.length === 1 ? ownPlace(2, unnamed[0]) : undefined;
}

function asWord(spot: Spot): Word {
  const { ahead, token, next, previous } = spot;
  const verb = VERBS.at(ahead, 0);
  if (!verb) return misspeltVerb(spot) ?? token;
  if (isOneOf(token, 'give get') && next?.word === 'me' && previous?.word !== 'to') {
    return { ...token, verb: VERBS.at([{ ...token, word: 'get' }], 0) };
  }
  const isTime = isOneOf(token, 'turn turns') && isOneOf(previous, 'this next last per each every of <number>');
  if (isTime || (token.word === 'up' && previous)) return token;
  const isNoun = isOneOf(previous, DETERMINERS) && !isOneOf(previous, 'that this her');
  return { ...token, verb: isNoun ? { ...verb, form: 'noun' } : verb };
}

/** Many words are a letter from a verb, so one counts as a slip only where it opens a clause and has an object. */
function misspeltVerb({ names: { tables }, ahead, token, previous }: Spot): Word | undefined {
  const corrected = (word: string): Word => ({
    ...token,
    word,
    verb: VERBS.at([{ ...token, word }], 0),
    isMisspelt: true,
  });
  if (token.kind !== 'word' || token.word.length < 4) return undefined;
  if (token.word.length > 7 && slips(token.word, 'expedition') === 1) return corrected('expedition');
  const opensClause = !previous || previous.kind === 'mark' || isOneOf(previous, 'i we ill and then also to');
  const meant = opensClause ? VERBS.nearly(token.word, ORDERING) : undefined;
  const at = ahead.findIndex((each, index) => index > 0 && !isOneOf(each, DETERMINERS, '<number>'));
  const object = at < 4 ? ahead[at] : undefined;
  return meant && object && (tables.at(ahead, at) || tables.nearly([object]).length > 0) ? corrected(meant) : undefined;
}
