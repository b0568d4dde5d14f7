import { klona } from 'klona/json';
import { isOpenProposal } from '../../../engine/amendments.ts';
import { player, type SeatId } from '../../../engine/people.ts';
import { attempt, Refusal } from '../../../engine/refusal.ts';
import type { CheckedLine, OpenProposals, OrderCheck, Post, Verdict } from '../../../engine/sealed-orders.ts';
import { namedPartsOf } from '../basics/amendments.ts';
import { worth, writeResources } from '../basics/amounts.ts';
import type { SheetLine } from '../basics/order-sheet.ts';
import { nameAt, playing, warlordAt, withWarlord } from '../basics/warlords.ts';
import { writeOrder } from '../basics/write-order.ts';
import { glimpse } from '../knowledge/known.ts';
import { copyOf, exchangesIn, tryNextTurn, tryOrders } from '../knowledge/trial.ts';
import { isRealmOrder, type OrderOf } from '../order.ts';
import { SecretTierNeeded } from '../realm/progress.ts';
import { needsConsent, sameTrade } from '../realm/trades.ts';
import { warningsOf } from '../reports/answers.ts';
import type { FiledPost, World } from '../state.ts';
import { treatiesOf } from '../treaties/schedule.ts';
import { realmOrder } from '../turn/run-orders.ts';
import { isRaidBy } from '../war/conflicts.ts';
import { NoSuchBattle } from '../war/council.ts';
import { filedPart } from './amending.ts';
import { basisOf, type FileOrders, fileOrders, hasProposals, readPost } from './filing.ts';
import { type Offer, offersTo } from './offers.ts';

interface Judgement {
  verdict: Verdict;
  answer: string;
}

interface Trial {
  world: World;
  /** The posts that were filed already. */
  before: FiledPost[];
  /** What each new post became, unless it is blank, or why it could not be filed. */
  made: (FiledPost | Refusal | undefined)[];
  entries: SheetLine[];
}

/** A known world holds no other player's offers, so whoever checks on one passes those that the seat can see. */
export function checkOrders(real: World, seat: SeatId, post: Post, read?: FileOrders, offers?: Offer[]): OrderCheck {
  const [check] = checkFilings(real, seat, [read ?? readPost(real, seat, post)], offers);
  if (check instanceof Refusal) throw check;
  return check as OrderCheck;
}

/**
 * Each check has its own post's lines, and the last has the seat's other lines too. The orders are tried with their
 * trades refused and with them agreed. What differs between the two is conditional.
 */
export function checkFilings(
  real: World,
  seat: SeatId,
  filings: FileOrders[],
  offers?: Offer[],
): (OrderCheck | Refusal)[] {
  const known = glimpse(real, player(seat));
  function trial(trades?: OrderOf<'trade'>[]): Trial {
    const world = copyOf(known);
    const before = [...postsOf(world, seat)];
    const made = filings.map((filing) => attempt(() => postAt(world, seat, fileOrders(world, seat, filing))));
    return { world, before, made, entries: tryOrders(world, seat, trades) };
  }
  const alone = trial();
  const refused = alone.entries;
  const trades = refused.flatMap(tradeNeedingConsent);
  const {
    world,
    before,
    made,
    entries: agreed,
  } = trades.length > 0 || hasDealings(known, seat) ? trial(trades) : alone;
  const makers = new Map(made.map((post, maker) => [post, maker]));
  const posts = postsOf(world, seat);
  // The sheet opens with one line for each part, in this order.
  const parts = posts.flatMap((post) =>
    namedPartsOf(post).map(({ id }) => (makers.has(post) ? id : filedPart(before.indexOf(post), id))),
  );

  const offered = trades.length > 0 ? (offers ?? offersTo(real, seat)) : [];
  const last = made.findLastIndex((post) => !(post instanceof Refusal));
  const lines = filings.map((): CheckedLine[] => []);
  for (const [index, entry] of agreed.entries()) {
    const maker = entry.post === null ? undefined : makers.get(posts[entry.post]);
    const from = entry.post === null ? 'standing' : maker === undefined ? 'filed' : 'post';
    const judgement = judge(
      world,
      seat,
      entry,
      refused[index]?.text === entry.text ? refused[index] : undefined,
      offered,
    );
    lines[maker ?? last]?.push({ ...checkedLine(world, seat, entry), from, part: parts[index] ?? null, ...judgement });
  }
  const left = writeResources(world.pack, warlordAt(world, seat).stock);
  const raids = raidWarnings(world, seat);
  const { stock, setbacks } = tryNextTurn(world, seat);
  const warnings = [...raids, ...setbacks.map((text) => `Next turn: ${text}`)];
  const outlook = { left, basis: basisOf(warlordAt(real, seat)), forecast: writeResources(world.pack, stock) };
  return made.map((post, maker) =>
    post instanceof Refusal
      ? post
      : { lines: lines[maker] ?? [], warnings: maker === last ? warnings : [], ...outlook },
  );
}

export function openProposals(world: World): OpenProposals[] {
  if (world.phase === 'over') return [];
  return playing(world)
    .filter(({ seat }) => hasProposals(postsOf(world, seat)))
    .map(({ seat, name }) => ({
      seat,
      name,
      lines: checkOrders(world, seat, { text: '' }).lines.filter(isOpenProposal),
    }))
    .filter(({ lines }) => lines.length > 0);
}

function postAt(world: World, seat: SeatId, place: number): FiledPost | undefined {
  return postsOf(world, seat)[place];
}

export function postsOf(world: World, seat: SeatId): FiledPost[] {
  return warlordAt(world, seat).filing?.posts ?? [];
}

function tradeNeedingConsent({ order, verdict }: SheetLine): OrderOf<'trade'>[] {
  return order && verdict !== 'replaced' ? exchangesIn(order) : [];
}

function hasDealings(known: World, seat: SeatId): boolean {
  return treatiesOf(known, seat).length + known.treatyProposals.length + (known.overtures?.length ?? 0) > 0;
}

function checkedLine(
  world: World,
  seat: SeatId,
  entry: SheetLine,
): Omit<CheckedLine, keyof Judgement | 'from' | 'part'> {
  const { pack } = world;
  return {
    line: entry.line,
    text: entry.text,
    amended: entry.amended,
    reading: entry.reading,
    proposed: entry.proposed,
    alternatives: entry.alternatives,
    cost: worth(entry.spent) > 0 ? writeResources(pack, entry.spent) : null,
    left: entry.left && writeResources(pack, entry.left),
    warnings: [...warningsOf(pack, entry), ...faultsIfAttacked(world, seat, entry)],
  };
}

/** The orders that wait for an attack run last, so they can be tried on what the others have left. */
function faultsIfAttacked(world: World, seat: SeatId, { order, branch }: SheetLine): string[] {
  if (order?.type !== 'if' || branch?.length !== 0 || !order.condition.kind.startsWith('attack')) return [];
  const copy = klona({ ...warlordAt(world, seat), filing: null });
  return order.orders.filter(isRealmOrder).flatMap((waiting) => {
    const done = attempt(() => realmOrder(withWarlord(world, copy), copy, waiting));
    return done instanceof Refusal
      ? [`If it comes to that, "${writeOrder(world, waiting)}" fails. ${done.message}`]
      : [];
  });
}

function judge(
  world: World,
  seat: SeatId,
  entry: SheetLine,
  withoutTrades: SheetLine | undefined,
  offers: Offer[],
): Judgement {
  const { order, verdict, answer } = entry;
  if (verdict === 'story' || verdict === 'letter' || verdict === 'proposed' || verdict === 'unreadable')
    return { verdict, answer };
  if (order?.type === 'if' && entry.branch && order.condition.kind !== 'affordable') {
    return conditional(`It is judged as the turn is resolved. Were it judged now: ${answer}`);
  }
  if (entry.refusal instanceof SecretTierNeeded) return conditional(answer);
  if (entry.refusal instanceof NoSuchBattle) return judgeFutureBattle(world, entry);
  if (verdict === 'ok' && order?.type === 'trade' && needsConsent(order)) {
    const partner = nameAt(world, order.partner);
    return offers.some(({ acceptance }) => sameTrade(acceptance, order))
      ? conditional(`${partner} has agreed to these terms. It goes through if they can meet them.`)
      : conditional(`It goes through if ${partner} orders the same terms, and can meet them.`);
  }
  const dealings = world.treaties.some(({ parties }) => parties.includes(seat))
    ? 'your trades and payments'
    : 'your trades';
  if (verdict === 'ok') {
    if (withoutTrades?.verdict !== 'failed') return { verdict, answer };
    if (!order || order.type === 'sign') return conditional(`${answer} That is, if they have the means.`);
    return conditional(`${answer} It needs ${dealings} to go through. Without them: ${withoutTrades.answer}`);
  }
  if (withoutTrades?.verdict === 'ok')
    return conditional(`It runs only if your trades fall through. With them: ${answer}`);
  return { verdict: 'failed', answer };
}

/** Others may yet declare this turn. In the pause no new battle can come, but an ally can still join. */
function judgeFutureBattle({ phase }: World, { order, answer }: SheetLine): Judgement {
  if (phase === 'orders' || order?.type === 'commander') {
    return conditional(`${answer} It runs only if this turn's orders change that.`);
  }
  return { verdict: 'failed', answer };
}

function conditional(answer: string): Judgement {
  return { verdict: 'conditional', answer };
}

function raidWarnings(world: World, seat: SeatId): string[] {
  const raiding = world.conflicts.some((conflict) => isRaidBy(conflict, seat));
  if (!raiding || warlordAt(world, seat).pillageTargets.length > 0) return [];
  return ['Your raid has no building to pillage, so it will bring home no loot. Add "pillage BUILDING in PROVINCE".'];
}
