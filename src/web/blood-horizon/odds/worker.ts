import { bestLine } from '../../../rulesets/blood-horizon/adviser/best-line.ts';
import { cheapestForce } from '../../../rulesets/blood-horizon/adviser/cheapest-force.ts';
import { oddsOf } from '../../../rulesets/blood-horizon/odds/odds.ts';
import { serveJobs } from '../../jobs/serve.ts';

const jobs = { oddsOf, bestLine, cheapestForce };
export type OddsJobs = typeof jobs;

serveJobs(jobs);
