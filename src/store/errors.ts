import { Refusal } from '../engine/refusal.ts';

/** Another writer got there first. Nothing was written: load again and retry. */
export class WriteConflict extends Error {
  override name = 'WriteConflict';
}

/** The database cannot be used now, as on a full disk. The same request may succeed later. */
export class Unavailable extends Refusal {
  override name = 'Unavailable';
}

/** The database went away after it was told to commit, so only it knows whether it did. */
export class Unconfirmed extends Unavailable {
  override name = 'Unconfirmed';

  constructor() {
    super('The database was lost while saving, so this may or may not have been saved. Look before you repeat it.');
  }
}

export function outage(reason: string, cause?: Error): Unavailable {
  return new Unavailable(`The database cannot be used now (${reason}). Nothing was saved. Try again later.`, { cause });
}

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}
