import type { Kysely } from 'kysely';
import type { ImageSize } from '../engine/images.ts';

// Only text, integers and bytes, which SQLite and PostgreSQL treat alike. Whatever users wrote is kept inside JSON, where
// no database trips over a NUL or a stray surrogate. Bytes are compressed JSON, or an image.

/**
 * `sending` is a claim, which lapses into `unconfirmed`. `expired` is a message that was overtaken before it went, and
 * `dismissed` a failed or unconfirmed one that the referee has let go.
 */
export type DeliveryState = 'waiting' | 'sending' | 'sent' | 'unconfirmed' | 'failed' | 'expired' | 'dismissed';

export interface Tables {
  campaigns: {
    id: string;
    name: string;
    rules: string;
    created_at: string;
    /** Set while an import is filling it. Until then nobody can see it. */
    importing_since: string | null;
  };
  journal: {
    campaign: string;
    sequence: number;
    at: string;
    kind: string;
    seat: string | null;
    /** The stages that it left and opened, if it moved the game on. */
    turning: string | null;
    post_key: string | null;
    undone_by: number | null;
    /** Its `EntryHeader` and its patch. The other columns index it, and can be rebuilt from it. */
    body: Uint8Array;
  };
  /** `pack` is the hash of the tables that were taken out of `game`. */
  snapshots: { campaign: string; sequence: number; pack: string | null; game: Uint8Array };
  packs: { campaign: string; hash: string; pack: Uint8Array };
  /** What one entry told on one topic. */
  notices: {
    campaign: string;
    sequence: number;
    topic: string;
    has_ledger: 0 | 1;
    /** The entry whose set on this topic the body is a difference from. Null if the body is whole. */
    base: number | null;
    /** How many sets have used that base, up to this one. 0 for a base, and null for a set too short to take part. */
    since_base: number | null;
    audiences: string;
    body: Uint8Array;
  };
  /** How many notices there are in all, in public, and for each seat in private. */
  tallies: { campaign: string; reader: string; count: number };
  requests: { campaign: string; key: string; fingerprint: string; at: string; answer: Uint8Array };
  links: { campaign: string; holder: string; token_hash: string; issued_at: string };
  invitations: { campaign: string; token: string; token_hash: string };
  seat_requests: {
    campaign: string;
    id: string;
    /** The asker's chat account, if they asked through one. */
    account: string | null;
    /** Of the token that becomes the seat's link on approval. */
    token_hash: string;
    state: 'waiting' | 'approved' | 'declined';
    asked_at: string;
    details: string;
  };
  host_keys: { key_hash: string; number: number };
  /** One row: the pair with which notifications are signed. */
  push_keys: { number: number; public_key: string; private_key: string };

  // Talk is exported with the game, and does not go back with it.
  letters: { campaign: string; number: number; letter: string };
  /** Who holds each letter. `place` counts one holder's letters alone, so it tells them nothing of anyone else's. */
  mailboxes: {
    campaign: string;
    holder: string;
    place: number;
    number: number;
    conversation: string;
    unread: 0 | 1;
    /** Stands for its words and its address. Only its writer's row has one. */
    fingerprint: string | null;
  };
  /** `due` is the stage of a reminder that is not yet done. */
  notes: { campaign: string; id: string; due: number | null; note: string };

  // These are exported with the campaign, and do not roll back.
  images: { campaign: string; hash: string; uploader: string; size: ImageSize; at: string; bytes: Uint8Array };
  profiles: { campaign: string; seat: string; profile: string; hash: string };

  // The rest let a campaign run unattended. They are no part of the game, so they do not roll back and are not exported.
  schedules: {
    campaign: string;
    /** Rises with every change, so that only one of two racing writers succeeds. */
    revision: number;
    /** When there is next something to do. */
    wake_at: string | null;
    schedule: string;
  };
  /** Where news is sent: a webhook, a channel, a browser. */
  destinations: {
    campaign: string;
    /** Made of its kind and holder, and its device if a holder may have several. */
    id: string;
    kind: string;
    holder: string;
    /** A secret, in whatever form its kind's sender reads. */
    address: string;
    set_at: string;
    /** Nothing is sent before this. Null once the far end has disowned the address. */
    ready_at: string | null;
    /** The number of its latest delivery. */
    queued: number;
  };
  bots: {
    /** "discord". */
    service: string;
    token: string;
    application: string;
    name: string;
    /** How the connection last stood. */
    state: 'connecting' | 'connected' | 'refused';
    trouble: string | null;
    /** The one server that may hold the connection, until its lease lapses. */
    held_by: string | null;
    held_until: string;
  };
  /** Each lets one chat account take a holder's place, while the holder's link is still the one in `link_hash`. */
  account_codes: { campaign: string; holder: string; code_hash: string; link_hash: string | null; expires_at: string };
  /** The outbox, with a row for each message. */
  deliveries: {
    campaign: string;
    destination: string;
    number: number;
    message: string;
    state: DeliveryState;
    note: string | null;
    /** Rises with every claim, and so names the claim. */
    attempts: number;
    changed_at: string;
    /** When the first attempt that may have arrived began. */
    in_doubt_since: string | null;
  };
}

export type Database = Kysely<Tables>;

/** What one write stores. It may be taken back and run again, so it must touch nothing but the transaction. */
export type Work = (transaction: Database) => Promise<void>;

/** Hears which campaign has been written to. With no campaign, any of them may have been. */
export type Watcher = (campaign?: string) => void;

/** All that differs between one kind of database and another. Its queries throw `Unavailable` in an outage. */
export interface Store {
  db: Database;
  /** Where it is, for messages. It holds no password. */
  place: string;
  /** Stores all of the work or none, and resolves once it is on disk. */
  commit(work: Work, campaign: string): Promise<void>;
  /** Runs a write that has lost a race, holding back other processes' writes to the campaign if the database can. */
  queue<T>(campaign: string, action: () => Promise<T>): Promise<T>;
  /** Calls the watcher soon after another process has written. Returns the way to stop. */
  watch(watcher: Watcher): () => void;
  /** Reads the database as it stood at one moment, while other processes go on writing. */
  readConsistently<T>(read: (db: Database) => Promise<T>): Promise<T>;
  /** Throws `Unavailable` unless a write could be saved now. */
  checkWritable(): Promise<void>;
  close(): Promise<void>;
}
