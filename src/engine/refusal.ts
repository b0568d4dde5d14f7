/**
 * "No, because…". The message is written for the person who asked, and is safe to show to them. Any other error is a
 * fault in Muster.
 */
export class Refusal extends Error {
  override name = 'Refusal';
}

export function refuse(reason: string): never {
  throw new Refusal(reason);
}

/** Runs `action`, and returns its refusal instead of throwing it. */
export function attempt<T>(action: () => T): T | Refusal {
  try {
    return action();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
