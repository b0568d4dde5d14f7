import type { FastifyError, FastifyReply, FastifyRequest, FastifySchemaValidationError } from 'fastify';
import { Forbidden, LineRefused, NotFound, Stale, Unavailable } from '../campaign/index.ts';
import { RollNeeded } from '../engine/dice.ts';
import { Refusal } from '../engine/refusal.ts';
import { PROBLEM_STATUS } from './api/answers.ts';
import type { ProblemBody } from './api.ts';

type Code = ProblemBody['code'];

/** Hears of a fault in Muster, or an outage. `where` is the route's pattern, so it holds nothing that the caller sent. */
export type FaultListener = (error: unknown, where: string) => void;

/** A refusal by the server itself, before any campaign is asked. */
export class Problem extends Error {
  readonly code: Code;

  constructor(code: Code, message: string) {
    super(message);
    this.code = code;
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

export function problemAnswerer(
  onFault: FaultListener,
): (error: FastifyError, request: FastifyRequest, reply: FastifyReply) => void {
  return (error, request, reply) => {
    const problem = problemOf(error, request);
    if (problem === FAULT || error instanceof Unavailable)
      onFault(error, `${request.method} ${request.routeOptions.url ?? 'a page'}`);
    reply.code(PROBLEM_STATUS[problem.code]).type('application/json').send(problem);
  };
}

function problemOf(error: FastifyError, request: FastifyRequest): ProblemBody {
  const { message, statusCode = 500 } = error;
  if (error instanceof Problem) return { code: error.code, message };
  if (error instanceof RollNeeded) return { code: 'roll-needed', message, die: { sides: error.sides, key: error.key } };
  if (error instanceof LineRefused) return { code: 'refused', message, line: error.line };
  const [, code] = REFUSAL_CODES.find(([kind]) => error instanceof kind) ?? [];
  if (code) return { code, message };
  if (error.validation) return invalid(error.validation, error.validationContext ?? 'request');
  if (statusCode === 413) return tooLarge(request.routeOptions.bodyLimit);
  if (statusCode === 415) return { code: 'invalid', message: 'Send the body as application/json.' };
  return statusCode < 500 ? { code: 'invalid', message } : FAULT;
}

function invalid(faults: FastifySchemaValidationError[], part: string): ProblemBody {
  const fields = faults.map(({ instancePath, message = 'Not valid.' }): [string, string] => [
    instancePath.slice(1).replaceAll('/', '.') || part,
    message,
  ]);
  const message = fields.map(([field, fault]) => `${field}: ${fault}`).join('\n');
  return { code: 'invalid', message, fields: Object.fromEntries(fields) };
}

function tooLarge(bytes: number): ProblemBody {
  return { code: 'too-large', message: `That is too large: this request may be at most ${bytes / 1024 ** 2} MB.` };
}
