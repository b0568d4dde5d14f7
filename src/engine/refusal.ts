/** How many calls of `attempt` are under way. */
let attempts = 0;

/**
 * "No, because…". The message is written for the person who asked, and is safe to show to them. Any other error is a
 * fault in Muster.
 */
export class Refusal extends Error {
  override name = 'Refusal';

  /** It takes no stack trace where one is expected: reading a post may make thousands, and a trace is most of the cost. */
  constructor(message?: string, options?: ErrorOptions) {
    const { stackTraceLimit } = Error;
    if (attempts > 0) Error.stackTraceLimit = 0;
    super(message, options);
    Error.stackTraceLimit = stackTraceLimit;
  }
}

/** A rule's refusal, which the referee may overrule by sending the command again with `overrule`. */
export class Objection extends Refusal {
  override name = 'Objection';
}

export function refuse(reason: string): never {
  throw new Refusal(reason);
}

/** Runs `action`, and returns its refusal instead of throwing it. */
export function attempt<T>(action: () => T): T | Refusal {
  attempts += 1;
  try {
    return action();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  } finally {
    attempts -= 1;
  }
}
