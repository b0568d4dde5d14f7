import { isPlaying } from '../basics/warlords.ts';
import type { NewsKind } from '../content/news-kinds.ts';
import { tierOf } from '../realm/progress.ts';
import type { News, World } from '../state.ts';
import { GATHERED } from './gathering.ts';
import { entryFor, SEAT_FACTS } from './phrasebook.ts';

/** One item of the gazette, before it is put into words. */
export interface Story extends News {
  /** What the referee calls it by: its kind, its seats and its place, as in "conquest W1 W2 P2". */
  id: string;
  weight: number;
  /** The news that it tells. */
  sources: News[];
}

type Draft = News & { sources: News[] };

const OUTCOMES: NewsKind[] = ['conquest', 'warlord falls', 'plunder', 'attack repelled', 'stalemate'];
const RAID_OUTCOMES: NewsKind[] = ['raid pillages', 'raid wins nothing', 'raid fails'];

/** What belongs together is told as one story, and the heaviest comes first. News of no weight is left out. */
export function storiesOf(world: World, news: News[]): Story[] {
  const drafts = news.map((item): Draft => ({ ...item, sources: [item] }));
  findBetrayals(drafts);
  dropOvertaken(drafts);
  gather(world, drafts);
  for (const draft of drafts) if (isFirstToTier(world, draft)) draft.kind = 'first to a tier';

  const seen = new Map<string, number>();
  const stories = drafts.map((draft): Story => {
    const name = [draft.kind, ...[...SEAT_FACTS, 'place'].flatMap((fact) => draft.facts[fact] ?? [])].join(' ');
    const count = (seen.get(name) ?? 0) + 1;
    seen.set(name, count);
    const weight = entryFor(world.pack, draft.kind)?.weight ?? 0;
    return { ...draft, id: count === 1 ? name : `${name} ${count}`, weight };
  });
  return stories.filter(({ weight }) => weight > 0).sort((a, b) => b.weight - a.weight);
}

/** Makes `part` a part of `whole`, so that it is not told apart. */
function absorb(drafts: Draft[], whole: Draft, part: Draft): void {
  whole.sources.push(...part.sources);
  drafts.splice(drafts.indexOf(part), 1);
}

function ofKind(drafts: Draft[], ...kinds: NewsKind[]): Draft[] {
  return drafts.filter(({ kind }) => kinds.includes(kind as NewsKind));
}

function agree(one: News, other: News, ...facts: string[]): boolean {
  return facts.every((fact) => one.facts[fact] === other.facts[fact]);
}

/** A treaty renounced and a war declared, by one warlord against another. */
function findBetrayals(drafts: Draft[]): void {
  for (const renounced of ofKind(drafts, 'treaty renounced')) {
    const war = ofKind(drafts, 'war declared').find((declared) => agree(declared, renounced, 'who', 'whom'));
    if (!war) continue;
    Object.assign(war, { kind: 'betrayal', facts: { ...renounced.facts, ...war.facts } });
    absorb(drafts, war, renounced);
  }
}

/** Nobody needs to hear that an attack is coming beneath the news of how it ended, or of a revolt twice. */
function dropOvertaken(drafts: Draft[]): void {
  const pairs: [NewsKind, NewsKind[], string[]][] = [
    ['war declared', OUTCOMES, ['who', 'place']],
    ['invasion', ['revolt'], ['place']],
    ['raiders sighted', RAID_OUTCOMES, ['place']],
  ];
  for (const [warning, outcomes, facts] of pairs) {
    for (const early of ofKind(drafts, warning)) {
      const outcome = ofKind(drafts, ...outcomes).find((later) => agree(early, later, ...facts));
      if (outcome) absorb(drafts, outcome, early);
    }
  }
}

function gather(world: World, drafts: Draft[]): void {
  for (const [kind, together] of GATHERED) {
    const all = ofKind(drafts, kind);
    for (const who of new Set(all.map(({ facts }) => String(facts.who)))) {
      const own = all.filter(({ facts }) => facts.who === who);
      const [first, ...others] = own as [Draft, ...Draft[]];
      Object.assign(first, together(world, who, own));
      for (const other of others) absorb(drafts, first, other);
    }
  }
}

function isFirstToTier(world: World, { kind, facts }: News): boolean {
  if (kind !== 'tier reached') return false;
  const rivals = world.warlords.filter((warlord) => warlord.seat !== facts.who && isPlaying(warlord));
  return rivals.every((rival) => tierOf(world.pack, rival, String(facts.track)) < Number(facts.level));
}
