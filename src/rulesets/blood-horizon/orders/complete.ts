import type { SeatId } from '../../../engine/people.ts';
import { type OpenPart, openParts } from '../../../language/completions.ts';
import { firstSentence, maskerFor, withoutOpening } from '../../../language/sentences.ts';
import { hasReferee } from '../basics/solo.ts';
import { isPlaying, warlordAt } from '../basics/warlords.ts';
import { fortressName } from '../basics/write-order.ts';
import type { Pack, TierNeeded } from '../content/schema.ts';
import { STANCES } from '../content/values.ts';
import { countUnits } from '../realm/army.ts';
import { hasReached } from '../realm/progress.ts';
import type { Province, Warlord, World } from '../state.ts';
import { orderGrammar } from './grammar.ts';
import type { OrderPhrasing } from './phrasings/phrasing.ts';
import { TREATY_PHRASINGS } from './phrasings/treaties.ts';
import { givenNames, type Vocabulary, vocabularyOf } from './vocabulary.ts';

export interface Completion {
  /** It replaces the line from here up to the caret. */
  from: number;
  text: string;
  kind: 'word' | 'building' | 'unit' | 'resource' | 'province' | 'warlord' | 'policy' | 'track' | 'stance';
  /** A province's name or terrain. */
  detail?: string;
}

type Offer = Omit<Completion, 'from'>;

const MAX_COMPLETIONS = 50;
const OPENINGS = ['every turn:', 'stop every turn:', 'if I am attacked:', 'if I can afford it:'];
const STANDING = /^(?:(?:stop )?(?:every|each) turn: *)?(?:(?:if|unless) [^:]+: *|otherwise: *)?/i;

/** The items already in a list, and the count of the one being typed. */
const LIST_SO_FAR = /^(?:.*(?:,| and) +)?(?:(?:\d+x?|an?|another|one|two|three|four|five) +)?/i;
const LISTS = ['buildings', 'recruits', 'units', 'force', 'line', 'dependants', 'resources', 'goods', 'product'];

/** The provinces that these orders name are the writer's own; those of the next are someone else's. */
const AT_HOME = [
  'build',
  'spend',
  'upgrade',
  'repair',
  'raze',
  'activate',
  'deactivate',
  'name',
  'drain',
  'choose',
  'train',
  'policy',
];
const ABROAD = ['declare', 'attack', 'raid', 'pillage', 'incite'];

/** Ways to go on with a line that has been typed up to the caret. The world may be the one that the seat knows. */
export function completeOrder(world: World, seat: SeatId, line: string): Completion[] {
  const writer = warlordAt(world, seat);
  const vocabulary = vocabularyOf(world, writer);
  const typed = orderBeingTyped(world, line.replaceAll('’', "'").replace(/\s/g, ' '));
  if (typed === null) return [];

  const found = openParts(phrasingsFor(world), typed, vocabulary).flatMap((prospect) => {
    const isList = prospect.part.type === 'slot' && LISTS.includes(prospect.part.reader);
    const from = prospect.from + (isList ? (LIST_SO_FAR.exec(typed.slice(prospect.from))?.[0].length ?? 0) : 0);
    return offers(prospect, vocabulary, writer).map((offer) => ({ ...offer, from }));
  });
  const openings = [...OPENINGS, ...(hasReferee(world.pack) ? ['ask:'] : [])].map(
    (text): Completion => ({ from: 0, text, kind: 'word' }),
  );
  const fitting = [...found, ...openings]
    .filter((completion) => continues(typed.slice(completion.from), completion))
    .map((completion) => ({ ...completion, from: completion.from + line.length - typed.length }));
  const distinct = new Map(fitting.map((completion) => [`${completion.from} ${completion.text}`, completion]));
  return [...distinct.values()].slice(0, MAX_COMPLETIONS);
}

function phrasingsFor({ pack }: World): OrderPhrasing[] {
  return [...orderGrammar(pack).phrasings, ...(pack.settings.treaties ? TREATY_PHRASINGS : [])];
}

/** The end of the line, from its last order's verb on. Null in a comment or a request. */
function orderBeingTyped(world: World, line: string): string | null {
  if (/(?:^| )# |\bask:/i.test(line)) return null;
  let last = maskerFor(givenNames(world))(line);
  for (let { rest } = firstSentence(last); rest.text !== ''; { rest } = firstSentence(last)) last = rest;
  const joint = [...last.mask.matchAll(/; *| then +/gi)].at(-1);
  const start = joint ? joint.index + joint[0].length : 0;
  return withoutOpening({ text: last.text.slice(start), mask: last.mask.slice(start) }).text.replace(STANDING, '');
}

/** Any word of a name will do: "camp" finds Scavenger Camp, and "rust" finds the province called Rust Hollow. */
function continues(typed: string, { text, detail, kind }: Offer): boolean {
  const start = typed.toLowerCase();
  if (text.toLowerCase() === start) return false;
  if (kind === 'word') return text.startsWith(start);
  return ` ${text} ${detail ?? ''}`.toLowerCase().includes(` ${start}`);
}

function offers({ part, verb }: OpenPart, vocabulary: Vocabulary, writer: Warlord): Offer[] {
  const { world, units, resources, policies } = vocabulary;
  const all = (kind: Offer['kind'], names: readonly string[]): Offer[] => names.map((text) => ({ text, kind }));
  if (part.type === 'word')
    return all(
      'word',
      part.spellings.slice(0, 1).filter((word) => /\p{L}/u.test(word)),
    );
  switch (part.reader) {
    case 'building':
    case 'buildings':
    case 'source':
      return all('building', unlocked(world.pack, writer, world.pack.buildings));
    case 'fortress':
      return all('building', [`the ${fortressName(world.pack)}`]);
    case 'recruits':
    case 'units':
    case 'line':
    case 'dependants':
      return all('unit', unlocked(world.pack, writer, world.pack.units));
    case 'force':
      return [...all('unit', Object.keys(countUnits(writer.units))), ...all('word', ['everything'])];
    case 'resource':
    case 'resources':
    case 'product':
      return all('resource', resources.names());
    case 'goods':
      return [...all('resource', resources.names()), ...all('unit', units.names())];
    case 'policy':
      return all(
        'policy',
        verb === 'policy' || verb === 'adopt' || verb === 'stop'
          ? policies.names()
          : namesAfter(verb, policies.names()),
      );
    case 'track':
      return all('track', Object.keys(world.pack.tracks));
    case 'noun':
      return all('word', ['treaty']);
    case 'secrecy':
      return all('word', ['secret']);
    case 'stance':
      return all('stance', STANCES);
    case 'warlord':
      return all(
        'warlord',
        world.warlords.flatMap((other) => (other !== writer && isPlaying(other) ? other.name : [])),
      );
    case 'province':
      return provincesFor(world, writer, verb).map(({ id, name, terrain }) => ({
        text: id,
        kind: 'province',
        detail: name ?? terrain,
      }));
    default:
      return [];
  }
}

function unlocked(pack: Pack, writer: Warlord, table: Record<string, { tier?: TierNeeded | undefined }>): string[] {
  return Object.entries(table).flatMap(([name, { tier }]) => (hasReached(pack, writer, tier) ? name : []));
}

/** What is left of each policy's name after the verb that it starts with. */
function namesAfter(verb: string, names: string[]): string[] {
  return names.flatMap((name) => (name.toLowerCase().startsWith(`${verb} `) ? name.slice(verb.length + 1) : []));
}

function provincesFor(world: World, writer: Warlord, verb: string): Province[] {
  const foreign = world.warlords.flatMap((other) => (other === writer ? [] : other.provinces));
  if (AT_HOME.includes(verb)) return writer.provinces;
  return ABROAD.includes(verb) ? foreign : [...writer.provinces, ...foreign];
}
