import { bestLine, cheapestForce, oddsOf } from '../../../rulesets/blood-horizon/client.ts';
import { serveJobs } from '../../jobs/serve.ts';

const jobs = { oddsOf, bestLine, cheapestForce };
export type OddsJobs = typeof jobs;

serveJobs(jobs);
