import { dequal } from 'dequal';
import type { Amendment } from '../../../engine/amendments.ts';
import type { SeatId } from '../../../engine/people.ts';
import { refuse } from '../../../engine/refusal.ts';
import { looseSpelling } from '../../../language/names.ts';
import { namedPartsOf, ordersOf } from '../basics/amendments.ts';
import { warlordAt } from '../basics/warlords.ts';
import type { Filing, Warlord, World } from '../state.ts';
import {
  asKnownTo,
  hasOrders,
  hasProposals,
  ordersInForce,
  readAmendment,
  readSentences,
  requireMayFile,
  requireWithinLimits,
} from './filing.ts';

// Changes to posts that are already filed.

/** What an `amend orders` command calls a part of the post filed at this place. */
export function filedPart(post: number, id: string): string {
  return `${post}:${id}`;
}

/** In the order of the lines that open the warlord's sheet. */
export function filedParts({ filing }: Warlord): string[] {
  return (filing?.posts ?? []).flatMap((post, place) => namedPartsOf(post).map(({ id }) => filedPart(place, id)));
}

export function amendOrders(world: World, seat: SeatId, amendments: Amendment[]): void {
  requireMayFile(world, seat);
  requireWithinLimits([{ text: '', amendments }]);
  const warlord = warlordAt(world, seat);
  const { name, filing } = warlord;
  if (!filing) refuse(`${name} has filed nothing.`);
  const known = asKnownTo(world, seat);
  const parts = new Set(filedParts(warlord));
  for (const filed of amendments) {
    const { place, amendment } = withinItsPost(filed, parts);
    const post = filing.posts.at(place) ?? refuse(`${name} has filed nothing.`);
    post.amendments = [...(post.amendments ?? []), readAmendment(known, seat, amendment)];
  }
  requireWithinLimits(filing.posts);
  settleReadiness(filing);
}

/** Reads again the posts that use a phrase which has just been taught, unless that would lose one of their orders. */
export function rereadPosts(world: World, { seat, filing }: Warlord, phrase: string): void {
  if (!filing) return;
  for (const post of filing.posts.filter(({ text }) => looseSpelling(text).includes(looseSpelling(phrase)))) {
    const earlier = ordersInForce(filing.posts.slice(0, filing.posts.indexOf(post)));
    const sentences = readSentences(asKnownTo(world, seat), seat, post.text, earlier);
    const now = ordersOf({ ...post, sentences });
    if (ordersOf(post).every((order) => now.some((other) => dequal(order, other)))) post.sentences = sentences;
  }
  settleReadiness(filing);
}

function settleReadiness(filing: Filing): void {
  if (!filing.readyOnceAccepted || hasProposals(filing.posts)) return;
  delete filing.readyOnceAccepted;
  filing.ready = hasOrders(filing.posts);
}

/** Without the posts' places in its parts. An order that is added after nothing goes to the last post. */
function withinItsPost(filed: Amendment, parts: Set<string>): { place: number; amendment: Amendment } {
  const amendment = { ...filed };
  const places = new Set<number>();
  function bare(part: string): string {
    if (!parts.has(part)) refuse('Those orders have changed since you saw them. Look at them again.');
    const [place, id = ''] = part.split(':');
    places.add(Number(place));
    return id;
  }
  if (amendment.type !== 'add') amendment.part = bare(amendment.part);
  else if (amendment.after) amendment.after = bare(amendment.after);
  if (amendment.type === 'move') amendment.before = bare(amendment.before);
  if (places.size > 1) refuse('An order can move only within its own post.');
  return { place: [...places][0] ?? -1, amendment };
}
