import type { Viewer } from '../../engine/people.ts';
import type { Message } from './kind.ts';
import type { KindName, MessageOf, Recipient } from './kinds.ts';

/** One attempt at one delivery. */
export interface Dispatch<M extends Message = Message> {
  campaign: string;
  viewer: Viewer;
  address: string;
  message: M;
  /** The same at every attempt, so that the far end can drop a repeat. It has 25 characters, all safe in a URL. */
  nonce: string;
  /** When this attempt began. */
  at: string;
}

/** Messages for another destination of the same campaign. */
export type FollowUp = { [Kind in KindName]: { to: Recipient<Kind>; messages: MessageOf<Kind>[] } }[KindName];

export interface SendResult {
  /**
   * - `limited`, `unreachable`: it certainly did not arrive, and goes again by itself.
   * - `unconfirmed`: it may or may not have arrived.
   * - `failed`: the far end will not have this message.
   * - `gone`: the address is no more.
   */
  result: 'sent' | 'limited' | 'unreachable' | 'unconfirmed' | 'failed' | 'gone';
  /** For the destination's holder and the referee to read. It holds no part of the address. */
  note?: string;
  /** How long the far end asks to be left alone. */
  waitSeconds?: number;
  /** A better address to use from now on, such as one that had to be looked up. */
  address?: string;
  /** Queued as the result is stored, and so only once. */
  followUp?: FollowUp;
}

/** It never throws, and ends well within a minute, after which its claim on the delivery lapses. */
export type Sender<M extends Message = Message> = (dispatch: Dispatch<M>) => Promise<SendResult>;

/** The deliveries of a kind that is left out are not touched. */
export type Senders = { [Kind in KindName]?: Sender<MessageOf<Kind>> };
