import '../../no-eval.ts';
import { armyOdds } from '../../../rulesets/mass-combat/odds/odds.ts';
import { serveJobs } from '../../jobs/serve.ts';

const jobs = { armyOdds };
export type ArmyJobs = typeof jobs;

serveJobs(jobs);
