import type { SeatId } from '../../../engine/people.ts';
import { Refusal } from '../../../engine/refusal.ts';
import { withoutBlanks } from '../../../language/grammar.ts';
import { type Passage, readPost } from '../../../language/post.ts';
import { firstSentence, type Masked, maskerFor, piecesOf, slice } from '../../../language/sentences.ts';
import { warlordAt } from '../basics/warlords.ts';
import { type Order, type Sentence, sentenceSchema } from '../order.ts';
import type { Warlord, World } from '../state.ts';
import { needsConsent } from '../realm/trades.ts';
import { orderGrammar } from './grammar.ts';
import { isDeed, isThing, paddingOf } from './prose/clauses.ts';
import { type Guess, least } from './prose/guess.ts';
import { addName, type Names, namesFor, wordsIn } from './prose/mentions.ts';
import { isMeant, revise, type Said } from './revisions.ts';
import { isTelling, OPEN_SCOPE, type Scope, within } from './scope.ts';
import { Rehearsal } from './settle.ts';
import { markedRequest, type Reader, readStatement } from './statement.ts';
import { cellsOf, columnsOf, sentenceOf } from './tables.ts';
import { givenNames, vocabularyOf } from './vocabulary.ts';

interface Line extends Said {
  line: number;
  text: string;
  paragraph: number;
}

export function readOrders(world: World, seat: SeatId, text: string, filed: Order[] = []): Sentence[] {
  const writer = warlordAt(world, seat);
  const passages = readPost(text);
  let lines = readLines(world, writer, passages, filed);
  const isEmpty = !lines.some(({ guesses, isRequest }) => isRequest || guesses.some((guess) => isMeant(guess) && !guess.isHeld));
  const isOwn = ({ role, text }: Passage): boolean => role === 'unsaid' && /^(?:>(?!>)|.{0,4}\[ ?\]|☐)/u.test(text);
  const isReply = passages[0] && isOwn(passages[0]) && passages.some(({ role }) => role === 'said');
  if (isEmpty && passages.some(isOwn) && !isReply && !/\[[x✓✔]\]/i.test(text)) {
    lines = readLines(world, writer, passages.map((passage) => (isOwn(passage) ? { ...passage, role: 'said' } : passage)), filed);
    for (const line of lines) {
      line.isRequest = false;
      line.fault = undefined;
      for (const guess of line.guesses) Object.assign(guess, { confidence: least(guess.confidence, 'likely'), doubt: 'It is written as a quotation, or is not ticked.' });
    }
  }
  weigh(lines);
  const rehearsal = new Rehearsal(world, writer, filed);
  return lines.flatMap((line) => sentencesOf(line, rehearsal)).map(checked);
}

function readLines(world: World, writer: Warlord, passages: Passage[], filed: Order[]): Line[] {
  let names: Names | undefined;
  const reader: Reader = {
    grammar: orderGrammar(world.pack),
    vocabulary: vocabularyOf(world, writer),
    reread: 0,
    memory: { person: 'self' },
    names: () => {
      names ??= namesFor(world, writer);
      return names;
    },
  };
  const masked = maskerFor(givenNames(world));
  const earlier: Said[] = filed.map((order) => ({ scope: OPEN_SCOPE, clauses: [], guesses: [{ order, confidence: 'sure', isExact: true }], isFiled: true }));
  const lines: Line[] = [];
  const spoilers: Scope[] = [];
  let base = OPEN_SCOPE;
  let scope = base;
  let lastLine = 0;
  let isCovered = false;
  let paragraph = 0;
  let columns: ReturnType<typeof columnsOf>;

  for (const { line, text, role } of passages) {
    if (line > lastLine + 1 && isCovered) {
      scope = base;
      paragraph += 1;
    }
    const cells = role === 'said' || role === 'aside' ? cellsOf(text) : undefined;
    if (!cells) columns = undefined;
    lastLine = line;
    const add = (statement: Said, typed: string): void => {
      const latest: Line = { ...statement, line, text: typed, paragraph, isAside: role === 'aside' };
      if (role !== 'unsaid') revise([...earlier, ...lines.slice(-60)], latest);
      lines.push(latest);
      for (const { order } of latest.guesses) {
        if (order.type === 'name') addName(reader.names(), order.name, { kind: 'place', name: order.province });
        if (order.type === 'join' && latest.guesses.some(({ isExact }) => isExact)) reader.memory.battle = order.at ?? world.conflicts.find(({ kind, attacker, defender }) => kind === 'war' && [attacker.leader, defender.leader].includes(order.leader))?.target;
        if ('target' in order && latest.guesses.some(({ isExact }) => isExact)) reader.memory.battle = order.target;
        if ('place' in order && order.place) reader.memory.place = order.place;
        if (order.type === 'raze') reader.memory.razed = order.place ?? writer.provinces.find(({ buildings }) => buildings.some(({ type }) => type === order.building))?.id;
        if (order.type === 'name') reader.memory.place = order.province;
      }
    };
    const story = (): void => add({ scope, clauses: [], guesses: [] }, text);
    if (role === 'unsaid') {
      if (text.startsWith('>')) {
        const words = wordsIn(reader.names(), text.slice(0, 400));
        reader.memory.thing = words.findLast(isThing);
        reader.memory.rival = words.find(({ kind }) => kind === 'rival')?.name ?? reader.memory.rival;
      }
      story();
      continue;
    }
    if (role === 'closes') {
      base = spoilers.pop() ?? base;
      scope = base;
      continue;
    }
    if (cells && !columns) {
      columns = columnsOf(reader.names(), cells);
      if (columns) {
        story();
        continue;
      }
    }
    const meant = taught(world, cells ? sentenceOf(reader.names(), cells, columns) : text);
    const statements = role === 'said' || role === 'aside' ? readLine(reader, masked, meant, scope) : [];
    const isQuiet = statements.every(({ statement }) => !statement.guesses.some((guess) => guess.isExact || (isMeant(guess) && !guess.isHeld)));
    const heading = !cells && (isQuiet || (text.endsWith(':') && !statements.some(({ statement }) => statement.guesses.length > 0))) ? headingOf(reader, meant, scope, base, role) : undefined;
    if (heading) {
      if (role === 'opens') spoilers.push(base);
      const isDated = heading.label.includes('<turn>') && (heading.mood === 'plain' || heading.isMisdated);
      if (role === 'opens') base = heading;
      else if (isDated && spoilers.length === 0) base = heading.mood === 'plain' ? OPEN_SCOPE : { ...OPEN_SCOPE, mood: heading.mood, isMisdated: true, proviso: heading.proviso };
      scope = heading;
      reader.memory.rival = heading.rival ?? reader.memory.rival;
      isCovered = false;
      paragraph += 1;
      if (role === 'said' || role === 'aside') story();
      continue;
    }
    if (role === 'opens') spoilers.push(base);
    if (role === 'said' || role === 'aside') {
      isCovered = true;
      for (const { statement, typed } of statements) add(statement, meant === text ? typed : text);
      if (statements.length === 0) story();
      const opening = statements[0]?.statement.scope;
      if (opening?.isSummary || opening?.isEdit) scope = { ...scope, isSummary: opening.isSummary === true, isEdit: opening.isEdit === true };
    }
  }
  return lines;
}

function taught({ phrases = [] }: World, text: string): string {
  return phrases.length === 0 ? text : text;
}

function headingOf(reader: Reader, text: string, scope: Scope, base: Scope, role: Passage['role']): Scope | undefined {
  const words = wordsIn(reader.names(), text.slice(0, 200)).filter((word, index) => !(index === 0 && word.kind === 'number' && /^\W*\d+[.):\ufe0f]/.test(text)));
  const isMarked = role === 'heading' || role === 'opens' || /:\W*$/.test(text);
  const isPlace = words.some(({ kind }) => kind === 'place' || kind === 'abroad');
  const hasColon = /: ?\S/.test(text) && !/^(?:re|turn|t\d)/i.test(text);
  const isContent = words[0]?.kind === 'number' || hasColon || words.some((word) => isThing(word) || word.kind === 'resource' || word.kind === 'speech');
  const isSentence = (/[.!?]$/.test(text) && (words.length > 3 || (!isPlace && !words.some(({ kind }) => kind === 'turn')))) || (words.length > 4 && words.slice(2).some(isDeed));
  if (!isMarked && (isContent || isSentence || paddingOf(words) > (isPlace ? 2 : 4))) return undefined;
  const outer = isPlace ? { ...scope, things: [] } : { ...base, place: scope.place, mood: scope.mood, proviso: scope.proviso, isMisdated: scope.isMisdated === true, isSummary: scope.isSummary === true, isAction: scope.isAction === true && !scope.verb };
  const inner = within({ ...outer, label: '' }, words, text, true);
  if (!inner) return isMarked ? base : undefined;
  if (isTelling(inner, { ...outer, label: '' })) return inner;
  return isMarked ? { ...base, mood: scope.mood === 'conditional' ? base.mood : scope.mood } : undefined;
}

const maskedWithoutNames = maskerFor([]);

function readLine(reader: Reader, masked: (text: string) => Masked, text: string, start: Scope): { statement: Said; typed: string }[] {
  const read: { statement: Said; typed: string }[] = [];
  let scope = start;
  const withNames = masked(text);
  const plain = maskedWithoutNames(text);
  const own = wordsIn;
  void own;
  for (let left = /\b(?:in|at|on|to|for|from|with|join|raid|attack|name|P\d+)\b/i.test(text) ? withNames : plain; left.text !== ''; ) {
    const request = markedRequest(left);
    if (request !== undefined) {
      const guess: Guess = { order: { type: 'ask', text: request }, confidence: 'sure', isExact: true };
      return [...read, { statement: { scope, clauses: [], guesses: [guess] }, typed: left.text }];
    }
    const { sentence, rest } = firstSentence(left);
    left = rest;
    const parts = /\?\W*$|\b(?:if|unless|tl;)/i.test(sentence.mask) ? [sentence] : piecesOf(sentence, / ?; ?/g).map(({ start, end }) => slice(sentence, start, end));
    for (const part of parts) {
      if (!/\p{L}/u.test(part.text)) continue;
      const statement = readStatement(reader, part, scope);
      read.push({ statement, typed: part.text });
      const isLabelled = statement.scope.label !== start.label;
      scope = { ...statement.scope, isOwnLabel: false, things: [], verb: isLabelled ? undefined : statement.scope.verb, label: statement.scope.isStatus || /question/.test(statement.scope.label) ? statement.scope.label : start.label };
    }
  }
  return read;
}

/** What the post as a whole says of its guesses. */
function weigh(lines: Line[]): void {
  const held = new Map<number, number>();
  for (const { guesses, paragraph } of lines) held.set(paragraph, (held.get(paragraph) ?? 0) + guesses.filter(({ isHeld, isBare }) => isHeld && isBare).length);
  const bare = lines.flatMap(({ guesses }) => guesses).filter((guess) => isMeant(guess) && !guess.isHeld && guess.confidence === 'sure');
  const isSure = (guess: Guess): boolean => isMeant(guess) && guess.confidence === 'sure' && guess.order.type !== 'ask';
  const hasSummary = lines.some(({ scope, guesses }) => scope.isSummary && guesses.some(isSure));
  const hasSection = lines.some(({ isAside }) => isAside);
  const hasDated = lines.some(({ scope, guesses }) => !scope.isMisdated && guesses.some(isSure));
  const hasOrders = lines.some(({ guesses }) => guesses.some((guess) => isMeant(guess) && guess.order.type !== 'pass' && guess.confidence !== 'faint'));
  for (const line of lines) {
    const { scope } = line;
    const isStory = (hasSummary && !scope.isSummary && !scope.isAction && !scope.isEdit) || (hasSection && line.isAside);
    line.guesses = line.guesses.filter(isMeant).flatMap((guess): Guess[] => {
      if (scope.isMisdated && hasDated) return [];
      if (guess.order.type === 'trade' && !guess.isExact && !needsConsent(guess.order) && lines.some((other) => other !== line && other.clauses.some(({ text, words }) => /<resource>.* from <rival>|<rival> (?:\w+ )?(?:sends?|sending|gives?|giving|pays?|paying) (?:me |us )?<number>/.test(text) && words.some(({ name }) => guess.order.type === 'trade' && name === guess.order.partner)))) {
        return [{ ...guess, confidence: least(guess.confidence, 'likely'), doubt: 'It may be half of a trade.' }];
      }
      if (guess.order.type === 'pass' && !guess.isExact && hasOrders) return [];
      if (guess.isHeld && !guess.isBare) return [];
      const isAmongOrders = guess.order.type === 'train' && guess.confidence === 'sure' && held.get(line.paragraph) === 1 && !scope.isEither && lines.length <= 6 && bare.length > 0;
      if (guess.isHeld && !isAmongOrders && !(scope.isAction && scope.isActionLabel && guess.order.type === 'train') && !guess.price) {
        return (held.get(line.paragraph) ?? 0) > 1 || scope.isEither ? [] : [{ ...guess, confidence: 'faint' }];
      }
      if (guess.isHeld && guess.price && !scope.isAction) return (held.get(line.paragraph) ?? 0) > 1 ? [] : [{ ...guess, confidence: 'likely' }];
      if (isStory && !(guess.isExact && !line.isAside) && guess.order.type !== 'cancel' && guess.order.type !== 'ask') {
        const doubt = line.isAside ? "It is outside the post's Orders section." : 'The summary leaves it out.';
        return guess.confidence === 'faint' ? [] : [{ ...guess, confidence: guess.confidence === 'sure' ? 'likely' : 'faint', doubt }];
      }
      return [guess];
    });
    if (line.isAside) line.fault = undefined;
    if (isStory) line.isPuzzling = false;
  }
}

function sentencesOf({ line, text, guesses, fault, isRequest, isPuzzling, scope }: Line, rehearsal: Rehearsal): Sentence[] {
  const typed = { line, text };
  const refusals: string[] = [];
  const settled = guesses.flatMap((guess) => {
    const result = rehearsal.settle(fault ? { ...guess, confidence: least(guess.confidence, 'likely') } : guess);
    if (!(result instanceof Refusal)) return result ?? [];
    if (guess.confidence !== 'faint' && (fault || guess.confidence === 'sure' || guess.mood === 'hedged' || scope.isAction)) refusals.push(result.message);
    return [];
  });
  if (fault) {
    const proposed = settled.map(({ order }) => order);
    const alternatives = settled.flatMap((guess, index) => (guess.alternatives ?? []).map((other) => proposed.with(index, other)));
    return [{ kind: 'unreadable', ...typed, reason: [fault, ...refusals].join(' '), ...(proposed.length > 0 && { proposed }), ...(alternatives.length > 0 && { alternatives }) }];
  }
  const sentences = settled.map(({ order, confidence, price, doubt, alternatives = [] }): Sentence => {
    if (confidence === 'sure') return { kind: 'order', ...typed, order, price };
    return { kind: 'proposed', ...typed, reason: doubt ?? 'This may be an order.', proposed: [order], alternatives: alternatives.map((other) => [other]) };
  });
  if (isRequest) sentences.push({ kind: 'order', ...typed, order: { type: 'ask', text: scope.mood === 'conditional' && scope.proviso && !text.includes(scope.proviso) ? `${scope.proviso} ${text}` : text } });
  if (refusals.length > 0) sentences.push({ kind: 'unreadable', ...typed, reason: refusals.join(' ') });
  if (sentences.length === 0 && isPuzzling) return [{ kind: 'unreadable', ...typed, reason: 'This looks like an order, but Muster cannot tell which.' }];
  return sentences.length > 0 ? sentences : [{ kind: 'story', ...typed }];
}

/** A filing is stored whole, so an order too large to store must fail alone, here. */
function checked(sentence: Sentence): Sentence {
  const { line, text } = sentence;
  if (sentence.kind === 'story') return sentence;
  const reason = 'That order has too many items, or too large a number.';
  return sentenceSchema.safeParse(withoutBlanks(sentence)).data ?? { kind: 'unreadable', line, text, reason };
}
