import type { Amendment } from '../engine/amendments.ts';
import type { Roll } from '../engine/dice.ts';
import type { Notice, Told } from '../engine/notice.ts';
import type { Actor, Seat, SeatId, Viewer } from '../engine/people.ts';
import type { Stage } from '../engine/ruleset.ts';
import type { OpenProposals, OrderCheck } from '../engine/sealed-orders.ts';
import type { Fields, JsonSchema } from '../packs/shape.ts';
import type { Deadline } from './deadlines/types.ts';

export interface CampaignSummary {
  id: string;
  name: string;
  /** The rule set's id. */
  rules: string;
  createdAt: string;
  updatedAt: string;
  stage: Stage;
}

/** Where the game stands. Anyone may know it. */
export interface Position {
  stage: Stage;
  /** Send it back as a write's `step`. It changes when the game moves on, and when it goes back. */
  stepToken: string;
}

/** All that one viewer sees of the present. */
export interface Scene<View = unknown> extends Position {
  view: View;
  /** The hash of the tables in the view, or null if it has none. */
  packHash: string | null;
  /** The number of the viewer's latest notice in the feed. */
  cursor: number;
  /** Whether to offer `undo`. A player's is still refused if anyone has acted since. */
  mayUndo: boolean;
  /** Null in a campaign without deadlines. */
  deadline: Deadline | null;
  /** Changes when, and only when, something else here does. */
  version: string;
}

/** Enough of a scene to tell whether it has changed. */
export type Glance = Position & Pick<Scene, 'cursor' | 'version'>;

export interface Receipt extends Position {
  /** What the actor may read of what was told. */
  notices: Notice[];
  /** Empty for a player, who learns of dice through notices. */
  rolls: Roll[];
}

export interface FilingReceipt extends Receipt {
  check: OrderCheck;
}

export interface SeatReceipt extends Receipt {
  seat: SeatId;
}

export interface ThreadReceipt extends Receipt {
  /** One for each post that was filed, in order. */
  checks: OrderCheck[];
}

export interface UndoReceipt extends Receipt {
  /** What was taken back, in words. */
  undone: string;
}

/** What `undo` would take back. */
export interface NextUndo {
  /** Null for a player, since entry numbers count secret actions. */
  entry: number | null;
  text: string;
  /** Why the referee should think first. */
  warning: string | null;
}

/** What a rollback would do. */
export interface RollbackPlan {
  basis: string;
  to: Stage;
  /** All that has happened since, oldest first. */
  items: RollbackItem[];
}

export interface RollbackItem {
  entry: number;
  text: string;
  /** `kept`: played again on the restored game. `returned`: orders whose text goes back to their players. */
  fate: 'kept' | 'returned' | 'dropped';
  /** It is kept unless the referee drops it, or something stands in its way. */
  optional: boolean;
  obstacle: string | null;
}

export interface DieNeeded {
  sides: number;
  key: string;
}

/**
 * `new`: not filed yet. `edited`: filed for this step with other text, which filing replaces. `filed`: already filed
 * as it stands. `earlier`: filed for an earlier step. `aside`: set aside when it was pasted before. `unmatched`: it has
 * no seat, because its author has none, there is a doubt, or the referee is setting it aside.
 */
export type PostStatus = 'new' | 'edited' | 'filed' | 'earlier' | 'aside' | 'unmatched';

export interface ReadPost {
  /** Null for text that stands before any author's name. */
  author: string | null;
  seat: SeatId | null;
  /** The seat of the name above it, even where that is in doubt. */
  suggested: SeatId | null;
  /** To file it by. It also holds what is needed to know the post again. */
  key: string;
  /** To correct it by, while this paste is read. */
  ref: string;
  /** The line of the paste on which `text` starts, from 1. It is 0 in HTML or an export. */
  line: number;
  /** With the referee's correction, if it is `fixed`. */
  text: string;
  fixed: boolean;
  /** What has been accepted, dismissed or changed in it. */
  amendments: Amendment[];
  status: PostStatus;
  /** The title of the stage in which it was filed or set aside. */
  turn: string | null;
  /** The filed text that it would replace. */
  replaces: string | null;
  /** Why it is not filed until the referee names its seat. */
  doubt: string | null;
  /** What the referee should check, such as text that was left out. */
  warnings: string[];
  /** For a `new` or `edited` post, how it reads among its seat's other posts, or else why it cannot be filed. */
  check: OrderCheck | null;
  refusal: string | null;
}

/** What resolving now would do. It holds every secret. */
export interface Draft<View = unknown> {
  basis: string;
  from: Stage;
  to: Stage;
  /** The seats as they stand before it. */
  seats: Seat[];
  /** What will not run unless it is accepted first. */
  proposals: OpenProposals[];
  /** All that the reports would hold, for every audience. */
  told: Told[];
  rolls: Roll[];
  /** The dice that the referee has set, by address. */
  overrules: Record<string, number>;
  /** The referee's view afterwards. */
  view: View;
}

export interface ReportSummary {
  /** From 1. */
  index: number;
  /** The number of the stage that it opens. */
  stage: number;
  title: string;
  /** Null for the last report, which gathers what has been told since the one before. */
  publishedAt: string | null;
}

export interface Report extends ReportSummary {
  /** Those addressed to the viewer. The public report is the spectator's. */
  notices: Notice[];
}

export interface FeedItem {
  /** From 1, counting only what this viewer may read. */
  number: number;
  at: string;
  public: boolean;
  /** A rollback or an undo has taken it back. If it was private, only the referee can still read it. */
  undone: boolean;
  notice: Notice;
}

export interface Feed {
  /** Oldest first. */
  items: FeedItem[];
  /** The number of the viewer's latest notice, whether or not this page reaches it. */
  cursor: number;
}

/** A notice on one topic, for charts and ledgers. */
export interface TopicNotice {
  /** The report that it belongs to. */
  report: ReportSummary;
  notice: Notice;
  /** On the first notice of a page, if there are earlier ones. Ask for those before its report. */
  hasEarlier?: true | undefined;
}

export interface TopicCount {
  /** The report's index. */
  report: number;
  count: number;
}

/** One entry of the referee's history. */
export interface HistoryEntry {
  sequence: number;
  at: string;
  kind: 'create' | 'command' | 'die' | 'rollback' | 'undo';
  actor: Actor;
  who: string;
  reason: string | null;
  text: string | null;
  command: unknown;
  rolls: Roll[];
  /** Where the game stood afterwards. */
  stage: Stage;
  /** The rollback or undo that took it back. */
  undoneBy: number | null;
}

export interface Link {
  viewer: Viewer;
  issuedAt: string;
}

/** What a link's token opens. */
export interface Access {
  /** The campaign's id. */
  campaign: string;
  viewer: Viewer;
}

/** What forms need in order to edit a game's tables and settings. */
export interface Tables {
  shape: JsonSchema;
  latest: Fields;
  standard: Fields;
  /** Some of `latest` has yet to come into force. */
  waiting: boolean;
}
