import type { UseQueryResult } from '@tanstack/react-query';
import type { LucideIcon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button, Callout, Loading, Row, Stack } from '../kit/index.ts';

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
