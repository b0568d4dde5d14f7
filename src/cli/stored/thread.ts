import type { Campaign, PostStatus, ReadPost } from '../../campaign/index.ts';
import type { PostChanges } from '../../campaign/requests.ts';
import { ownLines, proposalsToAccept, toFiling } from '../../campaign/thread/read-posts.ts';
import { type Amendment, acceptAll, isOpenProposal } from '../../engine/amendments.ts';
import { line } from '../../engine/blocks.ts';
import type { Block, Notice } from '../../engine/notice.ts';
import { REFEREE, type Seat, type SeatId } from '../../engine/people.ts';
import { refuse } from '../../engine/refusal.ts';
import { counted } from '../../language/text.ts';
import { located } from '../../script/script.ts';
import type { Input } from '../input.ts';
import { type FormatOptions, printJson, printNotices, say } from '../output.ts';
import { seatNamed } from '../readers.ts';
import { answerBlocks, faultsOf, outlookBlocks, warningLine } from './order-check.ts';
import type { ThreadOptions } from './thread-options.ts';

/** A post, numbered from 1 as it is shown. */
interface NumberedPost extends Omit<ReadPost, 'status'> {
  number: number;
  status: PostStatus | 'skipped';
}

const STATUSES: Record<NumberedPost['status'], string> = {
  new: 'new',
  edited: 'edited, and replaces its original',
  filed: 'filed already',
  earlier: 'filed in an earlier turn',
  aside: 'set aside already',
  unmatched: 'not filed',
  skipped: 'set aside',
};

/** Shows how a thread splits, files its new and edited posts if asked to, and returns its faults. */
export async function takeThread(
  campaign: Campaign,
  { name, text }: Input,
  options: ThreadOptions & FormatOptions & { json?: boolean },
  filing: boolean,
): Promise<string[]> {
  const { stepToken } = await campaign.look(REFEREE);
  const seats = await campaign.seats();
  const { read, chosen } = await readCorrected(campaign, text, options, seats);
  if (read.every(({ author, seat, status }) => author === null && seat === null && status !== 'aside')) {
    refuse(`${name} holds no forum post or Discord message. If it is one player's orders, say whose with --for.`);
  }

  const isSkipped = ({ status, ref }: ReadPost): boolean => status === 'unmatched' && chosen[ref] === null;
  const taken = read.filter((post) => post.check || isSkipped(post));
  if (filing && taken.length > 0) await campaign.fileThread({ posts: taken.map(toFiling), step: stepToken });
  const posts = read.map((post, index): NumberedPost => {
    return { ...post, number: index + 1, status: isSkipped(post) ? 'skipped' : post.status };
  });
  if (options.json) printJson(posts);
  else printNotices(noticesOf(posts, seats), options);
  if (filing) say(`Filed ${read.filter(({ check }) => check).length} of ${counted(posts.length, 'post')}.`);
  if (read.some((post) => ownLines(post).some(isOpenProposal))) {
    say("A proposal runs only once accepted. Add --accept for all, or --accept-post with its number or its post's.");
  }
  return posts.flatMap((post) => postFaults(post, name));
}

/** Each correction needs the reading before it: a post's proposals depend on its seat and its text. */
async function readCorrected(
  campaign: Campaign,
  text: string,
  { assign = [], fix = [], new: separate = [], accept, acceptPost = [] }: ThreadOptions,
  seats: Seat[],
): Promise<{ read: ReadPost[]; chosen: Record<string, SeatId | null> }> {
  let read = await campaign.readThread(text);
  const chosen: Record<string, SeatId | null> = {};
  const changes: Record<string, PostChanges> = {};
  const postAt = (number: number): ReadPost =>
    read[number - 1] ?? refuse(`There is no post ${number}: the thread has ${counted(read.length, 'post')}.`);
  const change = ({ ref }: ReadPost, more: PostChanges): void => {
    changes[ref] = { ...changes[ref], ...more };
  };

  for (const { post, player } of assign) {
    if (player === null && postAt(post).status === 'filed') {
      refuse(`Post ${post} is filed already. To take it back, use "muster undo" or --replace.`);
    }
    chosen[postAt(post).ref] = player === null ? null : seatNamed(seats, player).id;
  }
  for (const { post, text: fixed } of fix) change(postAt(post), { text: fixed });
  for (const post of separate) change(postAt(post), { separate: true });
  if (assign.length + fix.length + separate.length > 0) read = await campaign.readThread(text, chosen, { changes });
  if (!accept && acceptPost.length === 0) return { read, chosen };

  const accepted = new Map(read.map((post) => [post, accept ? proposalsToAccept(post) : []]));
  for (const { post, proposal } of acceptPost) accepted.get(postAt(post))?.push(...named(postAt(post), post, proposal));
  for (const [post, amendments] of accepted) {
    const once = new Map(amendments.map((amendment) => [JSON.stringify(amendment), amendment]));
    if (once.size > 0) change(post, { amendments: [...post.amendments, ...once.values()] });
  }
  return { read: await campaign.readThread(text, chosen, { changes }), chosen };
}

function named(post: ReadPost, number: number, proposal: number | null): Amendment[] {
  const all = acceptAll(ownLines(post));
  const wanted = proposal === null ? all : all.filter((_, index) => index + 1 === proposal);
  return wanted.length > 0 ? wanted : refuse(`Post ${number} has ${counted(all.length, 'open proposal')}.`);
}

function noticesOf(posts: NumberedPost[], seats: Seat[]): Notice[] {
  const lastOfSeat = new Map(posts.filter(({ check }) => check).map((post) => [post.seat, post]));
  return posts.map((post) => {
    const { number, author, seat, status, check, refusal, doubt, warnings } = post;
    const owner = seats.find(({ id }) => id === seat);

    return {
      topic: 'check',
      title: `Post ${number}, by ${author ?? 'no named author'}${owner ? ` for ${owner.name}` : ''}: ${STATUSES[status]}`,
      blocks: [
        ...(status === 'unmatched' ? [line(post.text, 'aside')] : []),
        ...[refusal, doubt].flatMap((why) => (why === null ? [] : [line(why, 'failure')])),
        ...numberedAnswers(post),
        ...warnings.map(warningLine),
        ...(check && lastOfSeat.get(seat) === post ? outlookBlocks(check) : []),
      ],
    };
  });
}

/** Each proposal has the number that accepts it. */
function numberedAnswers(post: NumberedPost): Block[] {
  const lines = ownLines(post);
  const open: unknown[] = lines.filter(isOpenProposal);
  return lines.flatMap((checked) => {
    const hint = ` (${post.number}.${open.indexOf(checked) + 1})`;
    return answerBlocks([open.includes(checked) ? { ...checked, answer: `${checked.answer}${hint}` } : checked]);
  });
}

function postFaults(post: NumberedPost, file: string): string[] {
  const { number, author, status, check, refusal, doubt, replaces } = post;
  // A line of HTML or JSON would mean nothing to the referee, so there the lines are the post's own.
  const [name, firstLine] = post.line > 0 ? [file, post.line] : [`${file}, post ${number}`, 1];
  if (check) return faultsOf(check, { name, firstLine });
  if (refusal !== null) return [located(name, firstLine, `Post ${number} cannot be filed. ${refusal}`)];
  if (status !== 'unmatched') return [];
  const stranger = author === null ? 'has no name above it.' : `is by ${author}, who has no seat.`;
  const why = doubt === null ? stranger : `is in doubt. ${doubt}`;
  const keepBoth = replaces === null ? '' : ` To keep both, add --new ${number}.`;
  return [
    located(name, firstLine, `Post ${number} ${why} Add --assign ${number}=PLAYER, or ${number}=nobody.${keepBoth}`),
  ];
}
