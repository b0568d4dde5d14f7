import { foldedUnder, heading, line, list } from '../../../engine/blocks.ts';
import { type Block, type Notice, PUBLIC, REFEREE_ONLY } from '../../../engine/notice.ts';
import type { SeatId } from '../../../engine/people.ts';
import type { RuleContext } from '../../../engine/ruleset.ts';
import { joinWords } from '../../../language/text.ts';
import { players } from '../basics/warlords.ts';
import { standings } from '../standings/standings.ts';
import type { GazetteState, News, World } from '../state.ts';
import type { BattleRecord } from './battle-record.ts';
import { basisOf, isFor, type Revision, reordered, revisionOf } from './edits.ts';
import { entryFor, newsOf, Phrasebook, SEAT_FACTS } from './phrasebook.ts';
import { nameProvinces } from './places.ts';
import { type Story, storiesOf } from './stories.ts';

export const GAZETTE_TOPIC = 'news';
export const PROOFS_TOPIC = 'gazette proofs';

const MAX_HEADLINES = 3;
/** Lighter news makes a headline only when it is the best that there is. */
const HEADLINE_WEIGHT = 30;
/** Lighter news makes only one headline of its kind. */
const GREAT_WEIGHT = 50;

export interface PrintedItem {
  kind: string;
  /** Null for an item among the brief ones. */
  headline: string | null;
  text: string;
  /** Those whom it is about. */
  seats: SeatId[];
}

/** The data of the public notice. It holds nothing of what the referee struck, and no facts of what they rewrote. */
export interface GazetteRecord {
  items: PrintedItem[];
  news: News[];
}

/** An item as the referee sees it, to change it. A battle's telling has no place in the order. */
export interface Proof extends Revision {
  id: string;
  basis: string;
  /** For a battle's telling, the battle's title. */
  battle?: string;
  isEdited: boolean;
  headline: string | undefined;
  text: string;
}

/** One issue of the gazette. Making it uses up the news and the referee's edits. */
export class Gazette {
  private readonly world: World;
  private readonly state: GazetteState;
  private readonly phrasebook: Phrasebook;
  private readonly proofs: Proof[] = [];

  constructor(world: World) {
    this.world = world;
    this.state = gazetteOf(world);
    this.phrasebook = new Phrasebook(world, this.state.used);
  }

  /** A battle in a few sentences, as the referee would have it. Empty if they have struck it. */
  tell({ dice }: Pick<BattleRecord, 'dice'>, title: string, course: News[]): string {
    // Its dice have a name that no other battle of the turn has, such as "turn 9 raid 2 on P1".
    const id = dice.replace(/^turn \d+ /, '');
    const told = course.map((news) => this.phrasebook.sentence(news)).join(' ');
    const proof = this.proofOf(id, course, told);
    this.proofs.push({ ...proof, battle: title });
    return proof.isStruck ? '' : proof.text;
  }

  /** `occasion` is what the step has done: the first report of all, the end of a turn, or anything else. */
  publish(title: string, occasion: 'beginning' | 'turn' | 'other', context: RuleContext): void {
    const { world, state } = this;
    if (world.pack.settings.placeNames) nameProvinces(world, entryFor(world.pack, 'place names')?.phrases ?? []);
    const news = [...world.news, ...this.ownNews(occasion)];
    const found = storiesOf(world, news);
    const stories = found.length === 0 && occasion === 'turn' ? storiesOf(world, [newsOf('quiet turn', {})]) : found;
    const printed = this.print(reordered(stories, state.edits));
    if (printed.length > 0) context.tell(PUBLIC, gazetteNotice(title, printed));
    if (this.proofs.length + state.edits.length > 0) context.tell(REFEREE_ONLY, this.proofsNotice());
    world.news = [];
    state.edits = [];
  }

  private ownNews(occasion: 'beginning' | 'turn' | 'other'): News[] {
    const { world, state } = this;
    const names = players(world).map(({ name }) => name);
    if (occasion === 'beginning') return names.length > 1 ? [newsOf('game begins', { names: joinWords(names) })] : [];
    const [first, second] = standings(world);
    if (occasion !== 'turn' || world.phase === 'over' || !first || second?.rank === first.rank) return [];
    const [who, whom] = [first.warlord.seat, state.leader];
    state.leader = who;
    return whom === undefined || whom === who ? [] : [newsOf('new leader', { who, whom })];
  }

  /** The headlines are the first few items, so the referee makes one by moving an item up. */
  private print(stories: Story[]): Printed[] {
    const printed: Printed[] = [];
    const proofs: Proof[] = [];
    for (const story of stories) {
      const proof = this.proofOf(story.id, story.sources, this.phrasebook.sentence(story));
      proofs.push(proof);
      if (proof.isStruck) continue;
      const isRepeat = story.weight < GREAT_WEIGHT && printed.some(({ item }) => item.kind === story.kind);
      const isWeighty = printed.length === 0 || proof.isEdited || (story.weight >= HEADLINE_WEIGHT && !isRepeat);
      const leads = printed.length < MAX_HEADLINES && printed.every(({ item }) => item.headline) && isWeighty;
      const isRewritten = this.isRewritten(proof);
      // Muster's own headline might give away what the new words leave out.
      if (leads && !isRewritten) proof.headline = this.phrasebook.headline(story) ?? undefined;
      const seats = SEAT_FACTS.flatMap((fact) => story.facts[fact] ?? []).map(String);
      const item = { kind: story.kind, headline: proof.headline ?? null, text: proof.text, seats };
      printed.push(isRewritten ? { item: this.withoutFacts(item), news: [] } : { item, news: story.sources });
    }
    this.proofs.unshift(...proofs);
    return printed;
  }

  private proofOf(id: string, facts: News[], standard: string): Proof {
    const { edits } = this.state;
    const basis = basisOf(facts);
    const { headline, text = standard, ...revision } = revisionOf(edits, id, basis);
    return { ...revision, id, basis, headline, text, isEdited: edits.some((edit) => isFor(edit, id)) };
  }

  private isRewritten({ id, basis }: Proof): boolean {
    return revisionOf(this.state.edits, id, basis).text !== undefined;
  }

  private withoutFacts(item: PrintedItem): PrintedItem {
    const words = `${item.headline} ${item.text}`;
    const named = this.world.warlords.filter(({ name }) => words.includes(name)).map(({ seat }) => seat);
    return { ...item, kind: 'note', seats: named };
  }

  private proofsNotice(): Notice {
    const { proofs } = this;
    const strays = new Set(
      this.state.edits.filter((edit) => !proofs.some(({ id }) => isFor(edit, id))).map(({ item }) => item),
    );
    const outdated = proofs.filter(({ isOutdated }) => isOutdated);
    const blocks = [
      ...[...strays].map((item) =>
        line(`The gazette has no item "${item}", so your change to it does nothing.`, 'warning'),
      ),
      ...outdated.map(({ id }) =>
        line(`"${id}" has changed since you rewrote it, so your words are not used.`, 'warning'),
      ),
      ...(proofs.length > 0 ? [line(`The gazette's items: ${proofs.map(({ id }) => id).join('; ')}.`, 'aside')] : []),
    ];
    return { topic: PROOFS_TOPIC, pin: 'last', blocks, data: { proofs } };
  }
}

interface Printed {
  item: PrintedItem;
  news: News[];
}

export function gazetteOf(world: World): GazetteState {
  world.gazette ??= { used: {}, edits: [] };
  return world.gazette;
}

function gazetteNotice(title: string, printed: Printed[]): Notice {
  const data: GazetteRecord = { items: printed.map(({ item }) => item), news: printed.flatMap(({ news }) => news) };
  return {
    topic: GAZETTE_TOPIC,
    title,
    pin: 'first',
    blocks: [...itemBlocks(data.items), ...diceBlocks(data.news)],
    data,
  };
}

/** Brief items that stand together make one list. */
function itemBlocks(items: PrintedItem[]): Block[] {
  const blocks: Block[] = [];
  for (const { headline, text } of items) {
    const last = blocks.at(-1);
    if (headline !== null) blocks.push(heading(headline), line(text));
    else if (last?.type === 'list') last.items.push(text);
    else blocks.push(...(last ? [heading('In brief')] : []), list([text]));
  }
  return blocks;
}

/** How each discovery's land was settled is public, but makes dull reading. */
function diceBlocks(news: News[]): Block[] {
  const found = news.filter(({ kind }) => kind === 'province found');
  const rolls = found.map(({ facts }) => `${facts.place} is ${facts.terrain}: ${facts.how}.`);
  return rolls.length > 0 ? [foldedUnder('The dice'), list(rolls)] : [];
}
