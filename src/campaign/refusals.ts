import { Refusal } from '../engine/refusal.ts';

/** No such campaign, seat, report or entry. */
export class NotFound extends Refusal {
  override name = 'NotFound';
}

/** The request was written for a game that has since changed. Nothing was done: look again, then send it again. */
export class Stale extends Refusal {
  override name = 'Stale';
}

/** Only the referee may do this. */
export class Forbidden extends Refusal {
  override name = 'Forbidden';
}

/** The database cannot take a write now, as on a full disk. Nothing was saved. */
export class Unavailable extends Refusal {
  override name = 'Unavailable';
}
