import { availableParallelism } from 'node:os';
import type { Piscina } from 'piscina';
import { RollNeeded } from '../engine/dice.ts';
import type { SeatId } from '../engine/people.ts';
import { Objection, Refusal, refuse } from '../engine/refusal.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { RULESETS } from '../rulesets/index.ts';
import { ScriptFailure } from '../script/script.ts';
import type { Change } from './change.ts';
import type { Head } from './head.ts';
import { drawMap, type MapOrder } from './maps/drawing.ts';
import { Forbidden, LineRefused, NotFound, Unavailable } from './refusals.ts';
import { slices } from './slices.ts';

/** Work by the rules alone, on plain data, and so the same on any thread. `worker.ts` lists every job. */
export type Job<Args extends unknown[] = never[], Result = unknown> = (change: Change, ...args: Args) => Result;

export interface JobOrder {
  job: string;
  args: unknown[];
  rules: string;
  head: Head;
  at: string;
  reason: string | null;
  firstKind: Change['firstKind'];
}

/** Each entry is its own text, so that the main thread can take them in a few at a time. */
export type JobReport =
  | { result: unknown; entries: string[]; head: Head | null; newSeats: SeatId[] }
  | { refusal: { kind: number; fields: object } };

/** The refusals that keep their type between threads, the most specific first. */
export const REFUSAL_KINDS = [RollNeeded, Objection, LineRefused, ScriptFailure, Forbidden, NotFound, Refusal];

/** Text of this length takes the rules well under a tenth of a second to read. */
export const MAX_LIGHT_TEXT = 8192;

const MAX_SECONDS = 120;
const MAX_MEGABYTES = 1024;
const MAX_WAITING = 100;
const IDLE_MS = 60_000;

/** The build puts the worker beside this code. The source needs its loader in each thread. */
const WORKER = import.meta.url.endsWith('.ts')
  ? {
      filename: new URL('./worker.ts', import.meta.url).href,
      execArgv: ['--import', new URL('../../tools/from-source.js', import.meta.url).href],
    }
  : { filename: new URL('./rules-worker.js', import.meta.url).href };

export function isLarge({ ruleset, state }: Change): boolean {
  return ruleset.isLarge?.(state) ?? false;
}

/** Keeps heavy work off a server's main thread. No thread starts until there is some. */
export class Workers {
  private readonly areUsed: boolean;
  private pool: Promise<Piscina> | undefined;

  constructor(areUsed: boolean) {
    this.areUsed = areUsed;
  }

  /** Whichever thread runs the job, its entries end up in `change`. */
  async run<Args extends unknown[], Result>(
    change: Change,
    isHeavy: boolean,
    job: Job<Args, Result>,
    ...args: Args
  ): Promise<Result> {
    const { ruleset, head, at, reason, firstKind } = change;
    if (!isHeavy || !this.takes(ruleset)) return job(change, ...args);
    const order: JobOrder = { job: job.name, args, rules: ruleset.id, head, at, reason, firstKind };
    const report = await this.send<JobReport>('default', order);
    if ('refusal' in report) {
      const { kind, fields } = report.refusal;
      throw Object.assign(Reflect.construct(Refusal, [], REFUSAL_KINDS[kind] ?? Refusal), fields);
    }
    for await (const entry of slices(report.entries)) change.entries.push(JSON.parse(entry));
    change.firstKind ??= change.entries[0]?.kind;
    change.newSeats.push(...report.newSeats);
    change.head = report.head ?? head;
    return report.result as Result;
  }

  draw(ruleset: Ruleset, order: MapOrder): Promise<Uint8Array> {
    return this.takes(ruleset) ? this.send('draw', order) : drawMap(ruleset, order);
  }

  async close(): Promise<void> {
    await (await this.pool)?.destroy();
  }

  /** A thread has only Muster's own games. */
  private takes(ruleset: Ruleset): boolean {
    return this.areUsed && RULESETS.includes(ruleset);
  }

  /** `name` is an export of `worker.ts`. */
  private async send<Report>(name: 'default' | 'draw', order: JobOrder | MapOrder): Promise<Report> {
    this.pool ??= startPool();
    const pool = await this.pool;
    if (pool.queueSize >= MAX_WAITING)
      throw new Unavailable('Nothing was done, because Muster is too busy. Try again.');
    const signal = AbortSignal.timeout(MAX_SECONDS * 1000);
    try {
      return await pool.run(order, { name, signal });
    } catch (error) {
      const isTooLarge = (error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY';
      if (!signal.aborted && !isTooLarge) throw error;
      const limit = isTooLarge ? `${MAX_MEGABYTES} MB of memory` : `${MAX_SECONDS} seconds`;
      return refuse(`That was stopped at the limit of ${limit}, and nothing was done. Ask for less at a time.`);
    }
  }
}

async function startPool(): Promise<Piscina> {
  const { Piscina } = await import('piscina');
  return new Piscina({
    ...WORKER,
    minThreads: 0,
    // At least two, so that one long job holds up no other.
    maxThreads: Math.min(4, Math.max(2, availableParallelism() - 1)),
    idleTimeout: IDLE_MS,
    resourceLimits: { maxOldGenerationSizeMb: MAX_MEGABYTES },
  });
}
