import { jobsOf } from '../../jobs/use-job.ts';
import type { OddsJobs } from './worker.ts';

export const useOddsJob = jobsOf<OddsJobs>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);
