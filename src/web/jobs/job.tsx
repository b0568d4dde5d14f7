import { keepPreviousData, type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { LucideIcon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Refusal } from '../../engine/refusal.ts';
import { Button, Callout, Loading, Row, Stack } from '../kit/index.ts';
import type { JobReply, JobRequest, Jobs } from './serve.ts';

interface OnRequestProps {
  label: string;
  icon: LucideIcon;
  /** All that the answer depends on. When it changes, the answer goes and the button comes back. */
  question: unknown;
  /** Runs the job for as long as it is drawn. */
  children: (cancel: () => void) => ReactNode;
}

/** A button for a job that is too long to start unasked. */
export function OnRequest({ label, icon, question, children }: OnRequestProps): ReactNode {
  const [asked, setAsked] = useState<string | null>(null);
  const current = JSON.stringify(question);
  return (
    <Stack gap={2} aria-live="polite">
      {asked === current ? (
        children(() => setAsked(null))
      ) : (
        <Row>
          <Button icon={icon} onClick={() => setAsked(current)}>
            {label}
          </Button>
        </Row>
      )}
    </Stack>
  );
}

interface JobResultProps<Result> {
  job: UseQueryResult<Result>;
  onCancel?: () => void;
  children: (result: Result) => ReactNode;
}

export function JobResult<Result>({ job, onCancel, children }: JobResultProps<Result>): ReactNode {
  if (job.error) return <Callout tone="bad">{job.error.message}</Callout>;
  if (job.data !== undefined) return <Stack aria-busy={job.isPlaceholderData}>{children(job.data)}</Stack>;
  return (
    <Row justify="between">
      <Loading label="Working it out…" />
      {onCancel && <Button onClick={onCancel}>Cancel</Button>}
    </Row>
  );
}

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
