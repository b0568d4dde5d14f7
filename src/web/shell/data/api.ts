import { nanoid } from 'nanoid';
import type { Answer, Body, Endpoint, Params, ProblemBody, Query } from '../../../api/routes.ts';

/** The server said no. The message is written for the user. */
export class Problem extends Error {
  override name = 'Problem';
  readonly code: ProblemBody['code'];
  /** The message for each field that was refused. */
  readonly fields: Record<string, string>;
  readonly die: ProblemBody['die'];
  readonly overrulable: boolean;

  constructor({ code, message, fields = {}, die, overrulable = false }: ProblemBody) {
    super(Object.values(fields).join('\n') || message);
    this.code = code;
    this.fields = fields;
    this.die = die;
    this.overrulable = overrulable;
  }
}

/** Muster did not answer, so a write may or may not have been made. */
export class Unreachable extends Error {
  override name = 'Unreachable';
  override message = 'Muster cannot be reached. Check your connection, and try again.';
}

export interface Request<E extends Endpoint> {
  params?: Params<E>;
  query?: Query<E>;
  /** Sent as JSON, unless it is a file. */
  body?: Body<E> | Blob;
  key?: string;
  signal?: AbortSignal;
}

const RESEND_AFTER_MS = [500, 2000];

export function addressOf<E extends Endpoint>(endpoint: E, { params, query }: Request<E>): string {
  const values: Record<string, unknown> = params ?? {};
  const path = endpoint.replace(/^\w+ /, '').replace(/:(\w+)/g, (_, name) => encodeURIComponent(`${values[name]}`));
  const given = Object.entries(query ?? {}).filter(([, value]) => value !== undefined);
  return given.length > 0 ? `${path}?${new URLSearchParams(given.map(([name, value]) => [name, `${value}`]))}` : path;
}

export async function call<E extends Endpoint>(endpoint: E, request: Request<E> = {}): Promise<Answer<E>> {
  const { body, key, signal } = request;
  const headers = new Headers(key ? { 'idempotency-key': key } : {});
  if (body !== undefined) headers.set('content-type', body instanceof Blob ? 'text/plain' : 'application/json');
  const init = { method: endpoint.split(' ')[0], headers, body: body instanceof Blob ? body : JSON.stringify(body) };
  const { ok, answer } = await exchange(addressOf(endpoint, request), { ...init, signal });
  if (!ok) throw new Problem(answer as ProblemBody);
  return answer as Answer<E>;
}

/** Writes that may or may not have been made, by what they ask for. */
const unanswered = new Map<string, Request<never>>();

/**
 * A call that changes something. If it goes unanswered it is sent again under the same key, and so acts once. That holds
 * too when the user asks for the same thing again, until they have gone on to something else.
 */
export async function write<E extends Endpoint>(endpoint: E, request: Request<E>): Promise<Answer<E>> {
  const intent = intentOf(endpoint, request);
  const earlier = unanswered.get(intent) as Request<E> | undefined;
  const keyed = earlier ?? { ...request, key: nanoid() };
  try {
    const answer = await callPatiently(endpoint, keyed);
    if (earlier) unanswered.delete(intent);
    else unanswered.clear();
    return answer;
  } catch (error) {
    const isInDoubt = error instanceof Unreachable || isProblem(error, 'unavailable', 'fault');
    if (isInDoubt && !(request.body instanceof Blob)) unanswered.set(intent, keyed as Request<never>);
    else if (!isProblem(error, 'too-many')) unanswered.delete(intent);
    throw error;
  }
}

/** Without the step, which the lost write may itself have moved on, and without the dice that were typed for it. */
function intentOf<E extends Endpoint>(endpoint: E, { params, query, body }: Request<E>): string {
  return JSON.stringify([endpoint, params, query, { ...Object(body), step: undefined, dice: undefined }]);
}

async function callPatiently<E extends Endpoint>(endpoint: E, request: Request<E>): Promise<Answer<E>> {
  for (const delay of RESEND_AFTER_MS) {
    try {
      return await call(endpoint, request);
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
      await new Promise((resolve) => setTimeout(resolve, delay));
    }
  }
  return call(endpoint, request);
}

export function isProblem(error: unknown, ...codes: Problem['code'][]): error is Problem {
  return error instanceof Problem && codes.includes(error.code);
}

/** An answer that is not JSON comes from something in between, such as a proxy whose server is down. */
async function exchange(address: string, init: RequestInit): Promise<{ ok: boolean; answer: unknown }> {
  try {
    const response = await fetch(address, init);
    return { ok: response.ok, answer: await response.json() };
  } catch (cause) {
    throw new Unreachable(undefined, { cause });
  }
}
