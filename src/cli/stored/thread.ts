import { InvalidArgumentError } from 'commander';
import type { Campaign, PostStatus, ReadPost } from '../../campaign/index.ts';
import { line } from '../../engine/blocks.ts';
import type { Notice } from '../../engine/notice.ts';
import { REFEREE, type Seat, type SeatId } from '../../engine/people.ts';
import { refuse } from '../../engine/refusal.ts';
import { counted } from '../../language/text.ts';
import { located } from '../../script/script.ts';
import type { Input } from '../input.ts';
import { type FormatOptions, printJson, printNotices, say } from '../output.ts';
import { seatNamed } from '../readers.ts';
import { answerBlocks, faultsOf, outlookBlocks, warningLine } from './order-check.ts';

/** The referee's word on whose a post is. A null player sets it aside. */
export interface Correction {
  post: number;
  player: string | null;
}

interface ThreadOptions extends FormatOptions {
  assign?: Correction[];
  json?: boolean;
}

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
  unmatched: 'not filed',
  skipped: 'set aside',
};

/** A parser for commander, for an option that may be repeated. */
export function addCorrection(text: string, corrections: Correction[] = []): Correction[] {
  const [, post, player] = /^\s*(\d+)\s*=\s*(.*\S)\s*$/.exec(text) ?? [];
  if (!post || !player) throw new InvalidArgumentError('Write it as 3=Ash, or as 3=nobody.');
  return [...corrections, { post: Number(post), player: player.toLowerCase() === 'nobody' ? null : player }];
}

/** Shows how a thread splits, files its new and edited posts if asked to, and returns its faults. */
export async function takeThread(
  campaign: Campaign,
  { name, text }: Input,
  options: ThreadOptions,
  filing: boolean,
): Promise<string[]> {
  const { stepToken } = await campaign.look(REFEREE);
  const seats = await campaign.seats();
  const posts = await readCorrected(campaign, text, options.assign ?? [], seats);
  if (posts.every(({ author, seat }) => author === null && seat === null)) {
    refuse(`${name} holds no forum post or Discord message. If it is one player's orders, say whose with --for.`);
  }

  const fresh = posts.flatMap(({ seat, key, text, check }) => (seat !== null && check ? [{ seat, key, text }] : []));
  if (filing && fresh.length > 0) await campaign.fileThread({ posts: fresh, step: stepToken });
  if (options.json) printJson(posts);
  else printNotices(noticesOf(posts, seats), options);
  if (filing) say(`Filed ${fresh.length} of ${counted(posts.length, 'post')}.`);
  return posts.flatMap((post) => postFaults(post, name));
}

async function readCorrected(
  campaign: Campaign,
  text: string,
  corrections: Correction[],
  seats: Seat[],
): Promise<NumberedPost[]> {
  const read = await campaign.readThread(text);
  const chosen = new Map(corrections.map((correction) => correctedSeat(read, correction, seats)));
  const corrected = chosen.size === 0 ? read : await campaign.readThread(text, Object.fromEntries(chosen));
  return corrected.map((post, index) => ({
    ...post,
    number: index + 1,
    status: chosen.get(post.key) === null ? 'skipped' : post.status,
  }));
}

function correctedSeat(
  posts: ReadPost[],
  { post: number, player }: Correction,
  seats: Seat[],
): [string, SeatId | null] {
  const post =
    posts[number - 1] ?? refuse(`There is no post ${number}: the thread has ${counted(posts.length, 'post')}.`);
  if (player !== null) return [post.key, seatNamed(seats, player).id];
  if (post.status === 'filed')
    refuse(`Post ${number} is filed already. To take it back, use "muster undo" or --replace.`);
  return [post.key, null];
}

function noticesOf(posts: NumberedPost[], seats: Seat[]): Notice[] {
  const lastOfSeat = new Map(posts.filter(({ check }) => check).map((post) => [post.seat, post]));
  return posts.map((post) => {
    const { number, author, seat, status, check, refusal, warnings } = post;
    const owner = seats.find(({ id }) => id === seat);

    return {
      topic: 'check',
      title: `Post ${number}, by ${author ?? 'no named author'}${owner ? ` for ${owner.name}` : ''}: ${STATUSES[status]}`,
      blocks: [
        ...(status === 'unmatched' ? [line(post.text, 'aside')] : []),
        ...(refusal === null ? [] : [line(refusal, 'failure')]),
        ...answerBlocks(check?.lines.filter(({ from }) => from === 'post') ?? []),
        ...warnings.map(warningLine),
        ...(check && lastOfSeat.get(seat) === post ? outlookBlocks(check) : []),
      ],
    };
  });
}

function postFaults({ number, author, status, check, refusal, line: firstLine }: NumberedPost, name: string): string[] {
  if (check) return faultsOf(check, { name, firstLine });
  if (refusal !== null) return [located(name, firstLine, `Post ${number} cannot be filed. ${refusal}`)];
  if (status !== 'unmatched') return [];
  const why = author === null ? 'has no name above it' : `is by ${author}, who has no seat`;
  return [located(name, firstLine, `Post ${number} ${why}. Add --assign ${number}=PLAYER, or ${number}=nobody.`)];
}
