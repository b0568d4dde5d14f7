import { attempt, Refusal } from '../engine/refusal.ts';

export { Unavailable } from '../store/errors.ts';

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

/** One of several typed commands was refused, so none took effect. */
export class LineRefused extends Refusal {
  override name = 'LineRefused';
  /** From 1. */
  readonly line: number;
  /** The message, less its line. */
  readonly reason: string;

  constructor(line: number, reason: string) {
    super(`Line ${line}: ${reason} No line was carried out.`);
    this.line = line;
    this.reason = reason;
  }
}

/** One field of a request was refused, so a form can show the message beside it. */
export class FieldRefused extends Refusal {
  override name = 'FieldRefused';
  readonly field: string;

  constructor(field: string, message: string) {
    super(message);
    this.field = field;
  }
}

/** Lays any refusal from `read` on one field. */
export function inField<T>(field: string, read: () => T): T {
  const result = attempt(read);
  if (result instanceof Refusal) throw new FieldRefused(field, result.message);
  return result;
}
