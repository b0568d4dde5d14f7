import '../../no-eval.ts';
import { armyOdds } from '../../../rulesets/mass-combat/client.ts';
import { serveJobs } from '../../jobs/serve.ts';

const jobs = { armyOdds };
export type ArmyJobs = typeof jobs;

serveJobs(jobs);
