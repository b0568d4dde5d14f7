import { keepPreviousData, type UseQueryResult, useQuery } from '@tanstack/react-query';
import { Refusal } from '../../engine/refusal.ts';
import type { JobReply, JobRequest, Jobs } from './serve.ts';

type UseJob<Known extends Jobs> = <Name extends keyof Known & string>(
  name: Name,
  ...args: Parameters<Known[Name]>
) => UseQueryResult<ReturnType<Known[Name]>>;

/**
 * Makes a hook that runs a worker's jobs, so that heavy work touches neither the page nor the server. A job is
 * cancelled when its component goes or its arguments change. The last result stays until the next is ready.
 */
export function jobsOf<Known extends Jobs>(spawn: () => Worker): UseJob<Known> {
  return function useJob(name, ...args) {
    return useQuery({
      queryKey: ['job', name, args],
      queryFn: ({ signal }) => runAlone(spawn(), { name, args }, signal),
      placeholderData: keepPreviousData,
      staleTime: Number.POSITIVE_INFINITY,
    }) as UseQueryResult<never>;
  };
}

/** Each job has a worker of its own, since ending the worker is the only way to stop a job in mid-calculation. */
function runAlone(worker: Worker, request: JobRequest, signal: AbortSignal): Promise<unknown> {
  return new Promise((resolve, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason));
    worker.addEventListener('error', () => reject(new Error('The calculation could not be run. Reload the page.')));
    worker.addEventListener('message', ({ data }: MessageEvent<JobReply>) => {
      if ('refusal' in data) reject(new Refusal(data.refusal));
      else resolve(data.result);
    });
    worker.postMessage(request);
  }).finally(() => worker.terminate());
}
