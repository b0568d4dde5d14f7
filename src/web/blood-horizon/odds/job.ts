import { jobsOf } from '../../jobs/job.tsx';
import type { OddsJobs } from './worker.ts';

export const useOddsJob = jobsOf<OddsJobs>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);
