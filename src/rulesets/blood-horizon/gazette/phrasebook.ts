import { capitalise } from '../../../language/text.ts';
import { STANDARD_GAZETTE } from '../content/gazette.ts';
import { BLANK, type Facts, type PhraseKind } from '../content/news-kinds.ts';
import type { Pack } from '../content/schema.ts';
import type { News, World } from '../state.ts';
import { atPlace, placeName, placeTitle } from './places.ts';

export const SEAT_FACTS = ['who', 'whom', 'foe'];

const WARLORDS = [...SEAT_FACTS, 'side', 'enemy'];

/** The Rebels are several, and The Salt Horde and Silas are one. */
const PLURAL_NAME = /^the .*[^su]s$/i;

/** A name is printed as its owner writes it, even at the start of a sentence. */
const NAMES = [...WARLORDS, 'allies', 'name', 'names', 'winners', 'place', 'title', 'text'];

export function newsOf<Kind extends PhraseKind>(kind: Kind, facts: Facts<Kind>): News {
  return { kind, facts };
}

/** A campaign that is older than a kind of news takes Muster's own phrases for it. */
export function entryFor({ gazette }: Pack, kind: string): Pack['gazette'][string] | undefined {
  return gazette[kind] ?? STANDARD_GAZETTE[kind];
}

/**
 * Puts news into words. Each kind's phrases are taken in rotation, through the whole game, so none comes again before
 * the rest have been used. No die is rolled, so the wording can never change a result.
 */
export class Phrasebook {
  private readonly world: World;
  private readonly used: Record<string, number>;

  /** It counts in `used` what it has said. */
  constructor(world: World, used: Record<string, number>) {
    this.world = world;
    this.used = used;
  }

  sentence(news: News): string {
    return this.next(news.kind, entryFor(this.world.pack, news.kind)?.phrases ?? [], news) ?? '';
  }

  /** Null for a kind that never makes a headline. */
  headline(news: News): string | null {
    return this.next(`${news.kind} headline`, entryFor(this.world.pack, news.kind)?.headlines ?? [], news);
  }

  private next(rotation: string, phrases: string[], { facts }: News): string | null {
    if (phrases.length === 0) return null;
    const count = this.used[rotation] ?? 0;
    this.used[rotation] = count + 1;
    const phrase = phrases[count % phrases.length] ?? '';
    let subject = '';
    return phrase.replace(BLANK, (_, blank: string, at: number) => {
      const [singular = '', plural] = blank.split('|');
      if (plural !== undefined) return PLURAL_NAME.test(subject) ? plural : singular;
      const words = this.fill(blank, facts);
      if (WARLORDS.includes(blank)) subject = words;
      if (!/(?:^|[.!?] )$/.test(phrase.slice(0, at))) return this.midSentence(words);
      return NAMES.includes(blank) && !words.startsWith('the ') ? words : capitalise(words);
    });
  }

  /** "against the Rebels". A player's name stays as they write it. */
  private midSentence(words: string): string {
    const isFaction = this.world.warlords.some(({ name, foreign }) => foreign && name === words);
    return isFaction ? words.replace(/^The /, 'the ') : words;
  }

  private fill(blank: string, facts: News['facts']): string {
    const { world } = this;
    const place = String(facts.place);
    if (blank === 'place') return placeName(world, place);
    if (blank === 'title') return placeTitle(world, place);
    if (blank === 'at') return atPlace(world, place, facts.who);
    const value = String(facts[blank] ?? '');
    if (!SEAT_FACTS.includes(blank)) return value;
    // The referee may have removed a warlord since their news was made.
    return world.warlords.find(({ seat }) => seat === value)?.name ?? 'a warlord who has gone';
  }
}
