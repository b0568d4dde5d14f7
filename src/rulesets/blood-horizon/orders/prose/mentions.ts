import {
  isCapitalised,
  type Mention,
  NameFinder,
  slips,
  type Token,
  tokenise,
  wordSet,
} from '../../../../language/tokens.ts';
import { ARTICLES, DETERMINERS, PREPOSITIONS, type Verb } from '../../../../language/verbs.ts';
import type { Pack } from '../../content/schema.ts';
import type { Warlord, World } from '../../state.ts';
import { type Sense, VERBS } from './senses.ts';

/** A `place` is one of the writer's provinces, and `abroad` is anyone else's. A `turn` is counted from the open one. */
type TableKind = 'building' | 'unit' | 'resource' | 'policy' | 'track' | 'terrain' | 'trait';
export type Kind = TableKind | 'place' | 'abroad' | 'self' | 'rival' | 'turn';

export interface Word extends Token<Kind> {
  verb?: Verb<Sense> | undefined;
  /** What else an unclear name may stand for. */
  others?: string[];
  /** A warlord's or a province's name as it is written, where `name` is an id. */
  spelt?: string | undefined;
}

/** The names that one writer can mention. `parts` are single words of longer ones, such as "Kessler". */
export interface Names {
  world: World;
  writer: Warlord;
  tables: NameFinder<Kind>;
  given: NameFinder<Kind>;
  parts: NameFinder<Kind>;
}

const HOME = wordSet('capital capitol homeland hq headquarters hometown');
const LAND = wordSet('province prov territory land region holding tile settlement base');
const PLACING = wordSet('in at to on @ for from of the my our his her their');
const COMMON = wordSet(`the a an of and or in at to on for my our i we it is no not old new big little great good then
  every each next last first second turn all one two more out up down land province war order orders`);
const ORDERING: Sense[] = ['acquire', 'upgrade', 'remove', 'repair', 'trade', 'pillage'];

const tableNames = new WeakMap<Pack['buildings'], NameFinder<Kind>>();

export function namesFor(world: World, writer: Warlord): Names {
  const names: Names = { world, writer, tables: namesIn(world.pack), given: new NameFinder(), parts: new NameFinder() };
  // The writer's come first, since the first meaning of a name is the one taken.
  for (const warlord of [writer, ...world.warlords.filter(({ seat }) => seat !== writer.seat)]) {
    addName(names, warlord.name, { kind: warlord === writer ? 'self' : 'rival', name: warlord.seat });
    const kind = warlord === writer ? 'place' : 'abroad';
    for (const { id, name } of warlord.provinces) if (name !== null) addName(names, name, { kind, name: id });
  }
  return names;
}

/** Nobody can spoil another's posts by calling a province "Build" or "Every". */
export function addName({ given, parts, tables }: Names, name: string, named: Mention<Kind>): void {
  const mention = { ...named, spelt: name };
  const tokens = tokenise(name);
  const isOwnWord = (token: Token): boolean =>
    token.kind === 'word' && !COMMON.has(token.word) && !tables.has(token.text) && !VERBS.at([token], 0);
  if (mention.kind === 'place' || tokens.some(isOwnWord)) given.add(name, mention);
  if (tokens.length < 2) return;
  for (const token of tokens) if (isOwnWord(token) && token.text.length > 2) parts.add(token.text, mention);
}

function namesIn(pack: Pack): NameFinder<Kind> {
  const known = tableNames.get(pack.buildings);
  if (known) return known;
  const finder = new NameFinder<Kind>();
  const { buildings, units, resources, policies, tracks, terrains, traits } = pack;
  const tables = { building: buildings, unit: units, resource: resources, policy: policies, track: tracks };
  for (const [kind, table] of Object.entries({ ...tables, terrain: terrains, trait: traits })) {
    for (const [name, entry] of Object.entries<{ aliases: string[]; singular?: string | undefined }>(table)) {
      const spellings = [name, entry.singular ?? name, ...entry.aliases];
      for (const spelling of spellings) finder.add(spelling, { kind: kind as TableKind, name });
    }
  }
  tableNames.set(pack.buildings, finder);
  return finder;
}

/** A sentence's words, with each name as one word and each verb marked. */
export function wordsIn(names: Names, text: string): Word[] {
  const tokens = tokenise<Kind>(text);
  const words: Word[] = [];
  for (let index = 0; index < tokens.length; ) {
    const { length = 1, mentions = [], isMisspelt = false } = mentionAt(names, tokens, index, words) ?? {};
    const [first, last] = [tokens[index], tokens[index + length - 1]];
    if (!first || !last) break;
    const [mention, ...others] = mentions;
    if (mention) {
      const typed = { text: text.slice(first.start, last.end), start: first.start, end: last.end };
      const rest = others.filter(({ kind }) => isMisspelt && kind === mention.kind).map(({ name }) => name);
      words.push({ ...typed, ...mention, word: `<${mention.kind}>`, isMisspelt, others: rest });
    } else words.push(withVerb(names, tokens, index, words.at(-1)));
    index += length;
  }
  return words;
}

interface Found {
  length: number;
  mentions: Mention<Kind>[];
  isMisspelt?: boolean;
}

function mentionAt(names: Names, tokens: Token<Kind>[], index: number, before: Word[]): Found | undefined {
  const token = tokens[index];
  if (token?.kind === 'speech') return wholeName(names, token.name);
  if (token?.kind !== 'word') return undefined;
  const next = tokens[index + 1];
  const given = names.given.at(tokens, index);
  const listed = names.tables.at(tokens, index);
  if (given && given.length > (listed?.length ?? 0)) return given;
  const joined = next?.kind === 'word' ? names.tables.at([{ ...token, word: token.word + next.word }], 0) : undefined;
  if (joined && (listed?.length ?? 0) < 2 && token.word.length > 2) return { length: 2, mentions: joined.mentions };
  if (listed) return asListed(names, listed, tokens, index, before);
  return (
    numbered(names, tokens, index) ??
    described(names, tokens, index) ??
    shortened(names, tokens, index, before) ??
    contracted(names, tokens, index, before)
  );
}

function wholeName({ given }: Names, text: string): Found | undefined {
  const tokens = tokenise(text);
  const found = given.at(tokens, 0);
  return found?.length === tokens.length ? { length: 1, mentions: found.mentions } : undefined;
}

/** Many of the game's names are everyday words too: "well", "forge", "scrap that", "S". */
function asListed(names: Names, found: Found, tokens: Token<Kind>[], index: number, before: Word[]): Found | undefined {
  const exact = found.mentions.find(({ name }) => name.toLowerCase() === tokens[index]?.word);
  if (exact?.kind === 'trait') return { length: 1, mentions: [exact] };
  const [mention] = found.mentions;
  const [previous, token, next] = [before.at(-1), tokens[index], tokens[index + found.length]];
  if (!mention || !token) return undefined;
  if (mention.kind === 'terrain') return ownTerrain(names, found, previous, next);
  if (found.length > 1) return found;
  const isCounted = previous?.kind === 'number' || previous?.word === '→';
  if (token.word.length < 3) return isCounted ? found : undefined;
  const isIntroduced = isCounted || DETERMINERS.has(previous?.word ?? '') || previous?.word === 'new';
  const takesObject =
    (DETERMINERS.has(next?.word ?? '') &&
      !previous?.verb &&
      !/^(?:turn|season|round|time)$/.test(tokens[index + 2]?.word ?? '')) ||
    /^(?:it|them|up|\w+ing)$/.test(next?.word ?? '') ||
    (mention.kind === 'building' && !previous?.verb && (next?.kind === 'number' || names.tables.has(next?.text ?? '')));
  if (!isIntroduced && takesObject && VERBS.at([token], 0) && mention.kind !== 'policy') return undefined;
  const isStraySingular = mention.kind === 'building' && mention.name.toLowerCase() === `${token.word}s`;
  const isOrdered = previous?.verb?.senses.has('acquire');
  return isStraySingular && !isIntroduced && !isOrdered && !PREPOSITIONS.has(next?.word ?? '') ? undefined : found;
}

/** "In the hills" is the writer's one province of that kind. */
function ownTerrain({ writer }: Names, found: Found, previous: Word | undefined, next: Token | undefined): Found {
  const [only, second] = writer.provinces.filter(({ terrain }) => terrain === found.mentions[0]?.name);
  const isLand = LAND.has(next?.word ?? '') || /^(?:one|place)$/i.test(next?.text ?? '');
  const isPlace =
    isLand || !previous || PLACING.has(previous.word) || previous.kind === 'mark' || previous.word === 'and';
  if (!only || second || !isPlace) return found;
  return { length: found.length + Number(isLand), mentions: [{ kind: 'place', name: only.id }] };
}

/** "P5", "province 5", "turn 7" and "T7". */
function numbered({ world, writer }: Names, tokens: Token<Kind>[], index: number): Found | undefined {
  const [token, next] = [tokens[index], tokens[index + 1]];
  const isPair = next?.kind === 'number' && /^(?:p|province|t|turn)$/.test(token?.word ?? '');
  const [, letter, digits] = /^([pt])(?:rovince|urn)?(\d{1,7})$/.exec(token?.word + (isPair ? next.name : '')) ?? [];
  if (digits === undefined) return undefined;
  const length = isPair ? 2 : 1;
  if (letter === 't') {
    const isConverting = tokens.slice(index + 2, index + 5).some(({ word }) => word === 'into');
    return isConverting
      ? undefined
      : { length, mentions: [{ kind: 'turn', name: String(Number(digits) - world.turn) }] };
  }
  const id = `P${Number(digits)}`;
  const kind = writer.provinces.some((own) => own.id === id) ? 'place' : 'abroad';
  return Number(digits) > 0 ? { length, mentions: [{ kind, name: id }] } : undefined;
}

/** "My capital" and "the new province". Where a rival's name comes before, the clause puts that right. */
function described({ writer }: Names, tokens: Token<Kind>[], index: number): Found | undefined {
  const [previous, word = '', next = ''] = [index - 1, index, index + 1].map((at) => tokens[at]?.word);
  const { provinces } = writer;
  const at = (length: number, id: string | undefined): Found | undefined =>
    id === undefined ? undefined : { length, mentions: [{ kind: 'place', name: id }] };
  if (HOME.has(word)) return at(LAND.has(next) ? 2 : 1, provinces[0]?.id);
  if (word === 'home' && !LAND.has(next))
    return /^(?:at|back|@)$/.test(previous ?? '') ? at(1, provinces[0]?.id) : undefined;
  if (!(LAND.has(next) || (next === 'one' && previous !== undefined && /^(?:second|other|unnamed)$/.test(word))))
    return undefined;
  if (ARTICLES.has(previous ?? '') || previous === 'any') return undefined;
  if (/^(?:home|main|first|1st|starting|original)$/.test(word)) return at(2, provinces[0]?.id);
  if (/^(?:second|2nd)$/.test(word) || (word === 'other' && provinces.length === 2)) return at(2, provinces[1]?.id);
  if (/^(?:third|3rd)$/.test(word)) return at(2, provinces[2]?.id);
  if (/^(?:new|newest|latest)$/.test(word) && provinces.length > 1) return at(2, provinces.at(-1)?.id);
  const unnamed = provinces.filter(({ name }) => name === null);
  return /^(?:unnamed|nameless)$/.test(word) && unnamed.length === 1 ? at(2, unnamed[0]?.id) : undefined;
}

/** Part of a name, the start of one, or a slip for one. Each counts only where the words before it expect a name. */
function shortened(names: Names, tokens: Token<Kind>[], index: number, before: Word[]): Found | undefined {
  const [token, next] = [tokens[index], tokens[index + 1]];
  if (!token || token.word.length < 3 || COMMON.has(token.word) || PREPOSITIONS.has(token.word)) return undefined;
  const previous = before.at(-1);
  const slip =
    next?.kind === 'word' && PLACING.has(previous?.word ?? '') && next.word.length > 3
      ? names.given.nearly([token, next])
      : [];
  if (slip.some(({ spelt }) => spelt?.includes(' '))) return { length: 2, mentions: slip, isMisspelt: true };
  const part = names.parts.at([token], 0)?.mentions ?? [];
  const [mention] = part;
  if (mention && isMeantAsName(mention, token, previous, next)) {
    return part.length === 1 || mention.kind === 'place' || mention.kind === 'self'
      ? { length: 1, mentions: [mention] }
      : undefined;
  }

  const leader = before.findLast(({ word }) => !DETERMINERS.has(word) && !/^(?:new|more|:)$/.test(word));
  const isCounted = leader?.kind === 'number' || (leader?.word === '=' && next?.kind !== 'word');
  const isOrdered =
    ORDERING.some((sense) => leader?.verb?.senses.has(sense)) || /^(?:make|and)$/.test(leader?.word ?? '');
  const isPlaced = /^(?:in|at|to|on|@|with|join|raid|attack)$/.test(leader?.word ?? '');
  const pair = next?.kind === 'word' ? [token, next] : undefined;
  if (isPlaced) {
    const pairs = pair ? names.given.nearly(pair) : [];
    if (pairs.length > 0) return { length: 2, mentions: pairs, isMisspelt: true };
    const near =
      isCapitalised(token) || (token.word.length > 4 && /^(?:in|at)$/.test(previous?.word ?? ''))
        ? [...names.given.nearly([token]), ...names.parts.nearly([token])]
        : [];
    return near.length > 0 ? { length: 1, mentions: near, isMisspelt: true } : undefined;
  }
  const ordered = before.some(({ verb }) => ORDERING.some((sense) => verb?.senses.has(sense)));
  if (!isCounted && !(isOrdered && (ordered || leader?.word === 'make'))) return undefined;
  if (VERBS.at([token], 0) && next?.kind === 'word') return undefined;
  const endsPhrase =
    next?.kind !== 'word' ||
    PREPOSITIONS.has(next.word) ||
    /^(?:and|n|too|pls|please|this|then|each|per|every)$/.test(next.word);
  const isThing = ({ kind }: Mention<Kind>): boolean => kind === 'building' || kind === 'unit' || kind === 'resource';
  const pairs = pair && pair[1]?.word.length !== 1 ? names.tables.nearly(pair).filter(isThing) : [];
  if (pairs.some(({ name }) => name.includes(' ')) && !names.tables.has(`${token.text} ${next?.text}`))
    return { length: 2, mentions: pairs, isMisspelt: true };
  const started = endsPhrase || isCounted ? names.tables.startedBy([token]).filter(isThing) : [];
  const isWholeWord = started.some(({ name }) => name.toLowerCase().startsWith(`${token.word} `));
  if (started.length > 0 && !(isWholeWord && next?.kind === 'word')) {
    const isClear = started.length === 1 && (token.word.length + 1 < (started[0]?.name.length ?? 0) - 1 || isCounted);
    return { length: 1, mentions: started, isMisspelt: !isClear };
  }
  const near = endsPhrase || token.word.length > 5 ? names.tables.nearly([token]).filter(isThing) : [];
  return near.length > 0 ? { length: 1, mentions: near, isMisspelt: true } : undefined;
}

/** "Mkt @P2", "2x DW" and "Mil x2": some of a name's letters, beside a place or a count. */
function contracted(names: Names, tokens: Token<Kind>[], index: number, before: Word[]): Found | undefined {
  const [token, next, previous] = [tokens[index], tokens[index + 1], before.at(-1)];
  if (!token || token.word.length < 2 || token.word.length > 7 || COMMON.has(token.word) || VERBS.at([token], 0))
    return undefined;
  const isBeside =
    next?.word === '@' ||
    next?.word === '→' ||
    /^[x×]|^[pP]\d/.test(next?.kind === 'number' || /\d/.test(next?.text ?? '') ? (next?.text ?? '') : '') ||
    previous?.kind === 'number' ||
    means(previous, 'acquire') ||
    (/^(?:in|at|on)$/.test(next?.word ?? '') && (!previous || previous.kind === 'mark')) ||
    previous?.word === 'second' ||
    next?.word === 'output';
  if (!isBeside) return undefined;
  const isThing = ({ kind }: Mention<Kind>): boolean => kind === 'building' || kind === 'unit';
  const started =
    token.word.length > 2 && previous?.kind !== 'number' && next?.kind === 'number'
      ? names.tables.startedBy([token]).filter(isThing)
      : [];
  const isShorthand =
    /^.[^aeiouy]+$/.test(token.word) && !/^(?:st|nd|rd|th|hp|str|pts|hrs|as|is|us|am|if|ok)$/.test(token.word);
  const ended =
    token.word.length > 3 && (previous?.kind === 'number' || previous?.word === 'second' || means(previous, 'acquire'))
      ? names.tables.endedBy(token).filter(isThing)
      : [];
  const mentions =
    started.length > 0 ? started : isShorthand ? names.tables.spelling(token.word).filter(isThing) : ended;
  return mentions.length > 0
    ? { length: 1, mentions, isMisspelt: mentions.length > 1 || mentions === ended }
    : undefined;
}

/** "Glass" and "Captain" are names only where a name is wanted, and not when they describe the next word. */
function isMeantAsName(
  { kind }: Mention<Kind>,
  token: Token,
  previous: Word | undefined,
  next: Token | undefined,
): boolean {
  if (ARTICLES.has(previous?.word ?? '')) return false;
  if (kind === 'self' || kind === 'rival')
    return isCapitalised(token) || !/^(?:my|our|his|her)$/.test(previous?.word ?? '');
  if (previous?.kind === 'number') return false;
  const standsAlone =
    next?.kind !== 'word' || PREPOSITIONS.has(next.word) || COMMON.has(next.word) || !isCapitalised(token);
  return (
    (isCapitalised(token) && (standsAlone || previous?.word === 'the' || !previous)) ||
    PLACING.has(previous?.word ?? '') ||
    next?.kind === 'mark'
  );
}

function withVerb(names: Names, tokens: Token<Kind>[], index: number, previous: Word | undefined): Word {
  const token = tokens[index] as Token<Kind>;
  const verb = VERBS.at(tokens, index);
  if (verb) {
    const isNoun = DETERMINERS.has(previous?.word ?? '') && !/^(?:that|this|her)$/.test(previous?.word ?? '');
    const isTime =
      /^turns?$/.test(token.word) && /^(?:this|next|last|per|each|every|of|<number>)$/.test(previous?.word ?? '');
    if (/^(?:give|get)$/.test(token.word) && tokens[index + 1]?.word === 'me' && previous?.word !== 'to')
      return { ...token, verb: VERBS.at([{ ...token, word: 'get' }], 0) };
    if (isTime || (token.word === 'up' && previous !== undefined)) return token;
    return { ...token, verb: isNoun ? { ...verb, form: 'noun' } : verb };
  }
  const isExploring = token.word.length > 7 && slips(token.word, 'expedition') === 1;
  if (isExploring)
    return { ...token, word: 'expedition', verb: VERBS.at([{ ...token, word: 'expedition' }], 0), isMisspelt: true };
  const opensClause = !previous || previous.kind === 'mark' || /^(?:i|we|ill|and|then|also|to)$/.test(previous.word);
  if (token.kind !== 'word' || !opensClause || token.word.length < 4) return token;
  const meant = VERBS.nearly(token.word, ORDERING);
  const object = tokens
    .slice(index + 1, index + 4)
    .find(({ kind, word }) => kind !== 'number' && !DETERMINERS.has(word));
  const hasObject =
    object && (names.tables.at(tokens, tokens.indexOf(object)) ?? names.tables.nearly([object]).length > 0);
  if (!meant || !hasObject) return token;
  return { ...token, word: meant, name: meant, verb: VERBS.at([{ ...token, word: meant }], 0), isMisspelt: true };
}

export function means(word: Word | undefined, ...senses: Sense[]): boolean {
  return senses.some((sense) => word?.verb?.senses.has(sense));
}
