import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import type { Notice, Told } from '../engine/notice.ts';
import type { Actor, Player, Seat, SeatId, Viewer } from '../engine/people.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import type { OpenProposals, OrderCheck, Post } from '../engine/sealed-orders.ts';
import type { PackFile } from '../packs/limits.ts';
import type {
  DieNeeded,
  Draft,
  Feed,
  FilingReceipt,
  Glance,
  HistoryEntry,
  Link,
  NextUndo,
  ReadPost,
  Receipt,
  Report,
  ReportSummary,
  RollbackPlan,
  Scene,
  SeatReceipt,
  Tables,
  ThreadReceipt,
  TopicCount,
  TopicNotice,
  UndoReceipt,
} from './answers.ts';
import { writeArchive } from './archive/export.ts';
import { writeChronicle } from './chronicle/chronicle.ts';
import { diceNeeded, openSeat, submit } from './commands.ts';
import { Deadlines } from './deadlines/deadlines.ts';
import { Destinations } from './delivery/destinations.ts';
import { listTroubles, settleTrouble, type Trouble, type TroubleAnswer } from './delivery/troubles.ts';
import { DiscordTable } from './discord/table.ts';
import { Webhooks } from './discord/webhooks.ts';
import { overrule, preview, resolve } from './draft.ts';
import { checkPost, file } from './filing.ts';
import { asStored } from './head.ts';
import { exportHouseRules, previewHouseRules, readTables, tablesWith } from './house-rules.ts';
import { Images } from './images/images.ts';
import { Invitation } from './joining/invitation.ts';
import { SeatRequests } from './joining/seat-requests.ts';
import type { Journal } from './journal.ts';
import { Letters } from './letters/letters.ts';
import { issueLink, listLinks, revokeLink } from './links.ts';
import { mapFile } from './maps/maps.ts';
import { Notebook } from './notebook/notebook.ts';
import { ping } from './pings.ts';
import { Profiles } from './profiles/profiles.ts';
import { PushSubscriptions } from './push/subscriptions.ts';
import { glance, look, readFeed, readHistory } from './reading.ts';
import { indexTopic, listReports, readReport, readTopic, type ToldOptions, toldIn } from './reports.ts';
import type {
  FeedPage,
  Filing,
  Instruction,
  Looking,
  Overrule,
  PackSource,
  Page,
  ReportChoice,
  Resolution,
  Rollback,
  RollbackChoices,
  SeatsByKey,
  Submission,
  ThreadFiling,
  ThreadOptions,
  Undo,
  WithDice,
  Write,
} from './requests.ts';
import { previewRollback, rollback } from './rollback.ts';
import type { Listener } from './runtime.ts';
import { refereesSeats } from './seats.ts';
import { fileThread } from './thread/file.ts';
import { readThread } from './thread/read.ts';
import { nextUndo, undo } from './undo.ts';

/**
 * One stored campaign, always as it now stands. It trusts the actor or viewer that it is given, and a method that
 * takes neither is the referee's alone, except `reports` and `subscribe`.
 */
export class Campaign {
  readonly id: string;
  readonly name: string;
  readonly ruleset: Ruleset;
  readonly invitation: Invitation;
  readonly seatRequests: SeatRequests;
  readonly letters: Letters;
  readonly notebook: Notebook;
  readonly deadlines: Deadlines;
  readonly destinations: Destinations;
  readonly push: PushSubscriptions;
  readonly discord: DiscordTable;
  readonly webhooks: Webhooks;
  readonly images: Images;
  readonly profiles: Profiles;
  private readonly journal: Journal;

  constructor(journal: Journal) {
    this.journal = journal;
    this.id = journal.id;
    this.name = journal.record.name;
    this.ruleset = journal.ruleset;
    this.invitation = new Invitation(journal);
    this.seatRequests = new SeatRequests(journal);
    this.letters = new Letters(journal);
    this.notebook = new Notebook(journal);
    this.deadlines = new Deadlines(journal);
    this.images = new Images(journal);
    this.profiles = new Profiles(journal);
    this.destinations = new Destinations(journal);
    this.push = new PushSubscriptions(journal);
    this.discord = new DiscordTable(journal);
    this.webhooks = new Webhooks(journal);
  }

  look(viewer: Viewer, options: Looking = {}): Promise<Scene> {
    return look(this.journal, viewer, options);
  }

  glance(viewer: Viewer): Promise<Glance> {
    return glance(this.journal, viewer);
  }

  async rulebook(viewer: Viewer): Promise<Notice[]> {
    return asStored(this.ruleset.rulebook((await this.journal.headFor(viewer)).game.state, viewer));
  }

  async seats(): Promise<Seat[]> {
    return asStored(refereesSeats(this.ruleset, (await this.journal.head()).game));
  }

  /** What is filed and will not run unless it is accepted, for each seat that has any. */
  async proposals(): Promise<OpenProposals[]> {
    return asStored(this.ruleset.sealed?.proposals?.((await this.journal.head()).game.state) ?? []);
  }

  /** The requests and open rulings that await the referee, one line each. */
  async unanswered(): Promise<string[]> {
    return this.ruleset.sealed?.unanswered?.((await this.journal.head()).game.state) ?? [];
  }

  /**
   * The listener is called whenever the game or its links may have changed, in any process, and for secret changes
   * too: tell a player only if their scene's `version` differs. It is given the events of this process's writes. Returns
   * the way to stop.
   */
  subscribe(listener: Listener): () => void {
    return this.journal.runtime.subscribers.add(this.id, listener);
  }

  submit(actor: Actor, submission: Submission): Promise<Receipt> {
    return submit(this.journal, actor, submission);
  }

  /** The real dice to roll next, after those given. Empty when the command needs no more. */
  diceNeeded(actor: Actor, request: Instruction & WithDice): Promise<DieNeeded[]> {
    return diceNeeded(this.journal, actor, request);
  }

  /** Points at a cell of the map, for everyone who is following the game now. */
  ping(actor: Actor, cell: string): Promise<void> {
    return ping(this.journal, actor, cell);
  }

  openSeat(write: Write = {}): Promise<SeatReceipt> {
    return openSeat(this.journal, write);
  }

  /** How the post would be read, on what the player knows. It files nothing. */
  check(seat: SeatId, post: Post): Promise<OrderCheck> {
    return checkPost(this.journal, seat, post);
  }

  file(player: Player, filing: Filing): Promise<FilingReceipt> {
    return file(this.journal, player, filing);
  }

  /** Splits a pasted thread by author and checks each post. It files nothing. */
  readThread(text: string, seatsByKey: SeatsByKey = {}, options: ThreadOptions = {}): Promise<ReadPost[]> {
    return readThread(this.journal, text, seatsByKey, options);
  }

  fileThread(filing: ThreadFiling): Promise<ThreadReceipt> {
    return fileThread(this.journal, filing);
  }

  preview(request: WithDice = {}): Promise<Draft> {
    return preview(this.journal, request);
  }

  /** Sets one of the draft's dice. */
  overrule(request: Overrule): Promise<Receipt> {
    return overrule(this.journal, request);
  }

  resolve(resolution: Resolution = {}): Promise<Receipt> {
    return resolve(this.journal, resolution);
  }

  reports(): Promise<ReportSummary[]> {
    return listReports(this.journal);
  }

  /** The latest published report, unless another is chosen. */
  report(viewer: Viewer, choice?: ReportChoice): Promise<Report> {
    return readReport(this.journal, viewer, choice);
  }

  /** Draws a picture that the game's `chat.map` has given. */
  mapAsPng(picture: object): Promise<Buffer> {
    return mapFile(this.journal, picture, 'png');
  }

  /**
   * All that the viewer may read of each report, one report at a time. An audience names the other seats that were
   * told, so use it to sort the notices and do not send it to a player.
   */
  toldIn(viewer: Viewer, reports: readonly ReportChoice[], options: ToldOptions = {}): AsyncIterable<Told[]> {
    return toldIn(this.journal, viewer, reports, options);
  }

  /** The public story as one HTML file, which anyone may be given. */
  async chronicle(): Promise<string> {
    return writeChronicle(this.journal, await this.profiles.withImages());
  }

  feed(viewer: Viewer, page: FeedPage = {}): Promise<Feed> {
    return readFeed(this.journal, viewer, page);
  }

  /** The latest standing notices on a topic that the viewer may read, oldest first. A page holds whole reports. */
  topic(viewer: Viewer, topic: string, page: Page = {}): Promise<TopicNotice[]> {
    return readTopic(this.journal, viewer, topic, page);
  }

  /** Which reports hold such notices, oldest first. */
  topicIndex(viewer: Viewer, topic: string): Promise<TopicCount[]> {
    return indexTopic(this.journal, viewer, topic);
  }

  /** Newest first. */
  history(page: Page = {}): Promise<HistoryEntry[]> {
    return readHistory(this.journal, page);
  }

  /** What a rollback would drop, keep and return. It changes nothing. */
  previewRollback(choices: RollbackChoices = {}): Promise<RollbackPlan> {
    return previewRollback(this.journal, choices);
  }

  rollback(request: Rollback): Promise<Receipt> {
    return rollback(this.journal, request);
  }

  nextUndo(actor: Actor): Promise<NextUndo | null> {
    return nextUndo(this.journal, actor);
  }

  /** The referee takes back the last action. In a live game a player may take back their own, if it rolled no dice. */
  undo(actor: Actor, request: Undo = {}): Promise<UndoReceipt> {
    return undo(this.journal, actor, request);
  }

  /** Returns the token, which is never shown again. The holder's earlier link stops working. */
  issueLink(viewer: Viewer): Promise<string> {
    return issueLink(this.journal, viewer);
  }

  revokeLink(viewer: Viewer): Promise<void> {
    return revokeLink(this.journal, viewer);
  }

  links(): Promise<Link[]> {
    return listLinks(this.journal);
  }

  tables(): Promise<Tables> {
    return readTables(this.journal);
  }

  /** The tables as they would be with this pack. It changes nothing. */
  tablesWith(file: PackFile): Promise<object> {
    return tablesWith(this.journal, file);
  }

  /** What a pack would do to each player, and who would be told what. `submit` applies it. */
  previewPack(source: PackSource): Promise<Notice[]> {
    return previewHouseRules(this.journal, source);
  }

  /** The house rules as YAML, secret ones included. */
  exportPack(): Promise<string> {
    return exportHouseRules(this.journal);
  }

  /** One JSON file, a piece at a time. It holds the dice secret and all sealed orders, but no links. */
  exportStream(): AsyncIterable<string> {
    return writeArchive(this.journal);
  }

  /** The same file as one string, which a very long campaign may not fit. */
  export(): Promise<string> {
    return text(Readable.from(this.exportStream()));
  }

  /** The destinations whose messages are not arriving, for the referee. */
  deliveryTroubles(): Promise<Trouble[]> {
    return listTroubles(this.journal);
  }

  settleDeliveryTrouble(answer: TroubleAnswer): Promise<void> {
    return settleTrouble(this.journal, answer);
  }
}
