import type { Notice } from '../engine/notice.ts';
import type { Actor, Player, Seat, SeatId, Viewer } from '../engine/people.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import type { OrderCheck, Post } from '../engine/sealed-orders.ts';
import type * as A from './answers.ts';
import type * as R from './requests.ts';

export type * from './answers.ts';
export { Forbidden, NotFound, Stale, Unavailable } from './refusals.ts';
export type * from './requests.ts';

export const MAX_IMPORT_BYTES = 200 * 1024 * 1024;

export declare class Campaigns {
  static open(options?: R.OpenOptions): Promise<Campaigns>;
  close(): Promise<void>;
  create(request: R.NewCampaign): Promise<Campaign>;
  createFromScript(request: R.ScriptedCampaign): Promise<{ campaign: Campaign; complaints: string[] }>;
  /** Always a new campaign, with no links. */
  import(text: string, options?: { name?: string | undefined }): Promise<Campaign>;
  list(): Promise<A.CampaignSummary[]>;
  /** By id. */
  get(id: string): Promise<Campaign>;
  /** By id or by name, as a person types it. */
  find(idOrName: string): Promise<Campaign>;
  delete(id: string): Promise<void>;
  /** Null for a token that is unknown, revoked or replaced, or whose seat is gone. */
  access(token: string): Promise<A.Access | null>;
  /** Only its hash is kept, so each start issues another. The last ten stay good. */
  issueHostKey(): Promise<string>;
  isHostKey(key: string): Promise<boolean>;
  revokeHostKeys(): Promise<void>;
}

/** A method that takes no actor or viewer is the referee's alone, except `reports` and `subscribe`. */
export declare class Campaign {
  readonly id: string;
  readonly name: string;
  readonly ruleset: Ruleset;

  look(viewer: Viewer): Promise<A.Scene>;
  rulebook(viewer: Viewer): Promise<Notice[]>;
  seats(): Promise<Seat[]>;
  /** The listener is called whenever the game or its links may have changed, in any process. Returns the way to stop. */
  subscribe(listener: () => void): () => void;

  submit(actor: Actor, submission: R.Submission): Promise<A.Receipt>;
  /** The dice to roll next, after those given. Empty when the command needs no more. */
  diceNeeded(actor: Actor, request: R.Instruction & R.WithDice): Promise<A.DieNeeded[]>;
  openSeat(write?: R.Write): Promise<A.SeatReceipt>;

  check(seat: SeatId, post: Post): Promise<OrderCheck>;
  file(player: Player, filing: R.Filing): Promise<A.FilingReceipt>;
  readThread(text: string): Promise<A.ReadPost[]>;
  fileThread(filing: R.ThreadFiling): Promise<A.ThreadReceipt>;
  preview(request?: R.WithDice): Promise<A.Draft>;
  overrule(overrule: R.Overrule): Promise<A.Receipt>;
  resolve(resolution?: R.Resolution): Promise<A.Receipt>;

  reports(): Promise<A.ReportSummary[]>;
  /** The latest published report, unless another is chosen. */
  report(viewer: Viewer, choice?: R.ReportChoice): Promise<A.Report>;
  feed(viewer: Viewer, page?: R.FeedPage): Promise<A.Feed>;
  /** Every standing notice on a topic that the viewer may read, oldest first. */
  topic(viewer: Viewer, topic: string): Promise<A.TopicNotice[]>;
  /** Newest first. */
  history(page?: R.Page): Promise<A.HistoryEntry[]>;

  rollback(rollback: R.Rollback): Promise<A.Receipt>;
  /** The referee takes back the last action; in a live game a player may take back their own, if it rolled no dice. */
  undo(actor: Actor, write?: R.Write): Promise<A.Receipt>;

  /** Returns the token, which is never shown again. The holder's earlier link stops working. */
  issueLink(viewer: Viewer): Promise<string>;
  revokeLink(viewer: Viewer): Promise<void>;
  links(): Promise<A.Link[]>;

  /** The text of one JSON file. */
  export(): Promise<string>;
}
