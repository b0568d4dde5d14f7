/** `sending` is a claim, which lapses into `unconfirmed`. `expired` is a reminder that was overtaken before it went. */
export type DeliveryState = 'waiting' | 'sending' | 'sent' | 'unconfirmed' | 'failed' | 'expired';

/** What lets a campaign run unattended. None of it is part of the game, so none of it rolls back or is exported. */
export interface DeadlineTables {
  schedules: {
    campaign: string;
    /** Rises with every change, so that only one of two racing writers succeeds. */
    revision: number;
    /** When there is next something to do. */
    wake_at: string | null;
    schedule: string;
  };
  webhooks: {
    campaign: string;
    holder: string;
    address: string;
    set_at: string;
    /** Nothing is sent before this. Null once Discord has disowned the address. */
    ready_at: string | null;
    /** The number of its latest delivery. */
    queued: number;
  };
  /** The outbox, with a row for each post. */
  deliveries: {
    campaign: string;
    holder: string;
    number: number;
    /** A `OutgoingPost`. */
    letter: string;
    state: DeliveryState;
    note: string | null;
    /** Rises with every claim, and so names the claim. */
    attempts: number;
    changed_at: string;
  };
}
