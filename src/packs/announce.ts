import { dequal } from 'dequal';
import type { PackFormat } from '../engine/house-rules.ts';
import { type Notice, PUBLIC, REFEREE_ONLY } from '../engine/notice.ts';
import type { SeatId } from '../engine/people.ts';
import type { RuleContext } from '../engine/ruleset.ts';
import { joinWords } from '../language/text.ts';
import { difference } from './difference.ts';
import { shapeOf } from './format.ts';
import { houseRuleNotice, rulebookChanges } from './news.ts';
import { type Fields, isFields } from './shape.ts';

export interface Announcement<Pack> {
  title: string;
  reason?: string | undefined;
  before: Pack;
  after: Pack;
  /** The rulebook that these tables make, with all their secrets. */
  rulebook(pack: Pack): Notice[];
  /** In a game with secret rules: the tables as a seat knows them, or with null as everyone does. */
  known?(pack: Pack, seat: SeatId | null): Pack;
  seats?: SeatId[];
}

/** Everyone hears of what everyone can read. A player and the referee also hear of what they alone can. */
export function announceChanges<Pack extends object>(
  format: PackFormat<Pack>,
  { title, reason, before, after, rulebook, known = (pack) => pack, seats = [] }: Announcement<Pack>,
  context: RuleContext,
): void {
  const between = (old: Pack, now: Pack): string[] => rulebookChanges(rulebook(old), rulebook(now));
  const open = between(known(before, null), known(after, null));
  const told = new Set(open);
  const besides = (changes: string[]): string[] => changes.filter((change) => !told.has(change));
  if (open.length > 0) context.tell(PUBLIC, houseRuleNotice(title, open, reason));
  for (const seat of seats) {
    const own = besides(between(known(before, seat), known(after, seat)));
    if (own.length > 0) context.tell([seat], houseRuleNotice(title, own));
  }
  const secret = besides(between(before, after));
  const unseen = open.length + secret.length > 0 ? secret : [describeUnprinted(format, before, after)];
  if (unseen.length > 0) context.tell(REFEREE_ONLY, houseRuleNotice(title, unseen));
}

/** For a change that no rulebook prints, such as a new alias. */
function describeUnprinted(format: PackFormat, before: object, after: object): string {
  if (dequal(before, after)) return 'Nothing changes: the rules already say all of this.';
  const sections = Object.entries(difference(shapeOf(format), before as Fields, after as Fields));
  const changed = sections.flatMap(([name, changes]) => (isFields(changes) ? Object.keys(changes) : name));
  return `The rulebook reads as before. Changed: ${joinWords(changed)}.`;
}
