import { LRUCache } from 'lru-cache';
import { Problem } from './problems.ts';

/** Heavy work, which must do its reckoning off the main thread and stop when the signal fires. */
export interface Task<Result> {
  steps: number;
  run(signal: AbortSignal, onProgress: (done: number) => void): Promise<Result>;
}

export const JOB_STATES = ['waiting', 'running', 'done', 'cancelled', 'failed'] as const;

export interface JobStatus<Result> {
  state: (typeof JOB_STATES)[number];
  /** Jobs that will run before it. */
  ahead: number;
  done: number;
  steps: number;
  /** Why it failed. */
  reason: string | null;
  result: Result | null;
}

export interface QueueLimits {
  /** Jobs, counting the one that runs. */
  unfinished: number;
  minutes: number;
  /** Finished jobs whose results are kept. */
  kept: number;
}

interface Job<Result> extends Omit<JobStatus<Result>, 'ahead'> {
  owner: string;
  task: Task<Result>;
  stop: AbortController;
}

const USUAL_LIMITS: QueueLimits = { unfinished: 5, minutes: 30, kept: 20 };

/** Runs one job at a time, in the order asked. Each owner has one job, and nothing outlives the process. */
export class WorkQueue<Result> {
  private readonly line: Job<Result>[] = [];
  private readonly finished: LRUCache<string, Job<Result>>;
  private readonly onFault: (error: unknown) => void;
  private readonly limits: QueueLimits;
  /** Settles when the last job that was started has let go of its threads. */
  private idle: Promise<void> = Promise.resolve();

  constructor(onFault: (error: unknown) => void, limits: QueueLimits = USUAL_LIMITS) {
    this.onFault = onFault;
    this.limits = limits;
    this.finished = new LRUCache({ max: limits.kept });
  }

  add(owner: string, task: Task<Result>): void {
    if (this.line.some((job) => job.owner === owner)) {
      throw new Problem('stale', 'One run is already under way here. Wait for it, or cancel it.');
    }
    if (this.line.length >= this.limits.unfinished) {
      throw new Problem(
        'too-many',
        `The limit is ${this.limits.unfinished} runs under way or waiting. Try again later.`,
      );
    }
    const stop = new AbortController();
    this.line.push({ owner, task, stop, state: 'waiting', done: 0, steps: task.steps, reason: null, result: null });
    this.startNext();
  }

  /** The owner's latest job. */
  status(owner: string): JobStatus<Result> | null {
    const place = this.line.findIndex((job) => job.owner === owner);
    const job = this.line[place] ?? this.finished.get(owner);
    if (!job) return null;
    const { state, done, steps, reason, result } = job;
    return { state, ahead: Math.max(0, place), done, steps, reason, result };
  }

  cancel(owner: string): void {
    const job = this.line.find((each) => each.owner === owner);
    if (job) this.finish(job, { state: 'cancelled' });
  }

  close(): Promise<void> {
    for (const job of this.line.toReversed()) this.finish(job, { state: 'cancelled' });
    return this.idle;
  }

  private startNext(): void {
    const [job] = this.line;
    if (job?.state !== 'waiting') return;
    job.state = 'running';
    this.idle = this.idle.then(() => this.run(job));
  }

  private async run(job: Job<Result>): Promise<void> {
    const { signal } = job.stop;
    if (signal.aborted) return;
    const { minutes } = this.limits;
    const reason = `It was stopped at the limit of ${minutes} minutes. Ask for less.`;
    const timer = setTimeout(() => this.finish(job, { state: 'failed', reason }), minutes * 60_000);
    try {
      const result = await job.task.run(signal, (done) => Object.assign(job, { done }));
      this.finish(job, { state: 'done', result });
    } catch (error) {
      if (!signal.aborted) this.onFault(error);
      this.finish(job, { state: 'failed', reason: "Muster failed. The cause is in the server's log." });
    } finally {
      clearTimeout(timer);
    }
  }

  /** The first ending counts. */
  private finish(job: Job<Result>, ending: Partial<Job<Result>>): void {
    if (!this.line.includes(job)) return;
    this.line.splice(this.line.indexOf(job), 1);
    this.finished.set(job.owner, Object.assign(job, ending));
    job.stop.abort();
    this.startNext();
  }
}
