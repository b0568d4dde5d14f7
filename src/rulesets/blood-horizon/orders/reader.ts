import { Lexicon } from '../../../language/names.ts';
import type { Order, ProvinceId } from '../order.ts';
import { findHolding } from '../realm/provinces.ts';
import type { Warlord, World } from '../state.ts';
import { openRole } from '../war/conflicts.ts';
import type { ExactReader } from './exact.ts';
import { orderGrammar } from './grammar.ts';
import type { Clause } from './prose/clauses.ts';
import { type Guess, isMeant, type Memory } from './prose/guess.ts';
import { addName, type Names, namesFor } from './prose/names.ts';
import { isThing, named } from './prose/words.ts';
import { vocabularyOf } from './vocabulary.ts';

/** All that reading one post needs, and what the post has said so far. */
export interface Reader extends ExactReader {
  world: World;
  writer: Warlord;
  /** Made on first use, since a post in the order language never needs it. */
  names(): Names;
  memory: Memory;
  /** The names that the post itself gives to provinces. */
  newNames: Map<ProvinceId, string>;
  /** The text with each phrase that the referee has taught replaced by its meaning. */
  translate(text: string): string;
}

export function newReader(world: World, writer: Warlord): Reader {
  let names: Names | undefined;
  return {
    world,
    writer,
    grammar: orderGrammar(world.pack),
    vocabulary: vocabularyOf(world, writer),
    reread: 0,
    memory: { person: 'self' },
    newNames: new Map(),
    translate: translator(world),
    names() {
      names ??= namesFor(world, writer);
      return names;
    },
  };
}

function translator({ phrases = [] }: World): (text: string) => string {
  if (phrases.length === 0) return (text) => text;
  const meanings = new Map(phrases.map(({ phrase, means }) => [phrase.toLowerCase(), means]));
  const escaped = [...meanings.keys()]
    .toSorted((a, b) => b.length - a.length)
    .map((phrase) => phrase.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  const taught = new RegExp(`(?<![\\p{L}\\p{N}])(?:${escaped.join('|')})(?![\\p{L}\\p{N}])`, 'giu');
  return (text) => text.replace(taught, (phrase) => meanings.get(phrase.toLowerCase()) ?? phrase);
}

/** Notes what a later "there", "it" or "he" may stand for. */
export function rememberWords({ world, memory }: Reader, { words, subject }: Clause): void {
  const [first, second] = words;
  const abroad = named(words, 'abroad');
  memory.place = named(words.toReversed(), 'place') ?? memory.place;
  memory.thing = words.find(isThing) ?? memory.thing;
  memory.isOnStage ||= named(words, 'self') !== undefined;
  memory.rival = named(words, 'rival') ?? memory.rival ?? (abroad && findHolding(world, abroad)?.owner.seat);
  // Someone who writes "I" does not call themselves "he".
  if (memory.rival && words.some(({ word }) => /^(?:i|im|ill|ive)$/.test(word))) memory.person = 'rival';
  else if (first?.kind === 'self') memory.person = 'self';
  else if (subject === 'rival' && first?.kind === 'rival' && second?.kind !== 'mark') memory.person = 'rival';
}

/** Notes the places, battles and names that these orders bring into the post. */
export function rememberOrders(reader: Reader, guesses: Guess[]): void {
  const { world, writer, memory } = reader;
  for (const { order } of guesses.filter(isMeant)) {
    memory.battle = battleIn(world, order) ?? memory.battle;
    if (order.type === 'build') memory.place = order.place ?? memory.place;
    if (order.type === 'name') learnName(reader, order.province, order.name);
    if (order.type !== 'raze') continue;
    const site = writer.provinces.find(({ buildings }) => buildings.some(({ type }) => type === order.building));
    memory.razed = order.place ?? site?.id;
    memory.place = memory.razed;
  }
}

function battleIn({ conflicts }: World, order: Order): ProvinceId | undefined {
  if (order.type === 'declare war' || order.type === 'raid') return order.target;
  return order.type === 'join'
    ? (order.at ?? conflicts.find((each) => openRole(each, order.leader))?.target)
    : undefined;
}

function learnName(reader: Reader, id: ProvinceId, name: string): void {
  const { world, writer, vocabulary, newNames } = reader;
  if (!writer.provinces.some((own) => own.id === id) || newNames.get(id) === name) return;
  reader.memory.place = id;
  // Each new name rebuilds a lexicon, so a province's later names are known only to prose.
  if (!newNames.has(id) && vocabulary.provinces.find(name) === undefined) {
    newNames.set(id, name);
    const provinces = world.warlords.flatMap((warlord) => warlord.provinces);
    const entries = provinces.map((each) => ({
      value: each.id,
      names: [each.name ?? [], newNames.get(each.id) ?? []].flat(),
    }));
    vocabulary.provinces = new Lexicon(
      'province',
      entries.filter(({ names }) => names.length > 0),
    );
  }
  addName(reader.names(), name, { kind: 'place', name: id });
}
