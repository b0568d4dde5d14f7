import type { z } from 'zod';
import { FieldRefused, Forbidden, LineRefused, NotFound, Stale, Unavailable } from '../campaign/index.ts';
import { RollNeeded } from '../engine/dice.ts';
import { Objection, Refusal } from '../engine/refusal.ts';
import type { problem } from './answers.ts';

/** The body of every answer that is not a success. */
export type ProblemBody = z.output<typeof problem>;

type Code = ProblemBody['code'];

/** Hears of a fault in Muster, or an outage. `where` is the route's pattern, so it holds nothing that the caller sent. */
export type FaultListener = (error: unknown, where: string) => void;

/** A refusal by the API itself, before any campaign is asked. */
export class Problem extends Error {
  readonly code: Code;
  readonly fields: ProblemBody['fields'];

  constructor(code: Code, message: string, fields?: ProblemBody['fields']) {
    super(message);
    this.code = code;
    this.fields = fields;
  }
}

const REFUSAL_CODES = [
  [NotFound, 'not-found'],
  [Stale, 'stale'],
  [Forbidden, 'forbidden'],
  [Unavailable, 'unavailable'],
  [Refusal, 'refused'],
] as const;

/** A fault's own message could hold a secret, so only the listener sees it. */
const FAULT: ProblemBody = { code: 'fault', message: "Muster failed. The cause is in the server's log." };

/** What to tell the caller of anything that a call threw. */
export function problemOf(error: unknown): ProblemBody {
  if (!(error instanceof Error)) return FAULT;
  const { message } = error;
  if (error instanceof Problem) return { code: error.code, message, fields: error.fields };
  if (error instanceof RollNeeded) {
    const { sides, key, purpose } = error;
    return { code: 'roll-needed', message, die: { sides, key, purpose } };
  }
  if (error instanceof LineRefused) return { code: 'refused', message, line: error.line };
  if (error instanceof FieldRefused) return { code: 'refused', message, fields: { [error.field]: message } };
  if (error instanceof Objection) return { code: 'refused', message, overrulable: true };
  const [, code] = REFUSAL_CODES.find(([kind]) => error instanceof kind) ?? [];
  return code ? { code, message } : FAULT;
}

/** One part of a request, checked against its schema. A fault in the part as a whole goes under the part's name. */
export function parsed<T>(part: string, schema: z.ZodType<T>, input: unknown): T {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const faults = result.error.issues.map(({ path, message }) => [path.join('.') || part, message] as const);
  const message = faults.map(([field, fault]) => `${field}: ${fault}`).join('\n');
  throw new Problem('invalid', message, Object.fromEntries(faults));
}
