import { attempt, Refusal } from '../../engine/refusal.ts';

/** Functions of plain data, by name. */
export type Jobs = Record<string, (...args: never[]) => unknown>;

export interface JobRequest {
  name: string;
  args: unknown[];
}

export type JobReply = { result: unknown } | { refusal: string };

/** A worker's whole life: it does the job that it is sent, and replies. */
export function serveJobs(jobs: Jobs): void {
  addEventListener('message', ({ data: { name, args } }: MessageEvent<JobRequest>) => {
    const result = attempt(() => jobs[name]?.(...(args as never[])));
    const reply: JobReply = result instanceof Refusal ? { refusal: result.message } : { result };
    postMessage(reply);
  });
}
