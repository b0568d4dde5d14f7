import { attempt, Refusal, refuse } from '../engine/refusal.ts';
import { rulesetNamed } from '../rulesets/index.ts';
import { Change } from './change.ts';
import { carryOut, findDice } from './commands.ts';
import { playScript } from './create.ts';
import { checkDie, draftOf } from './draft.ts';
import { filePost, resolveStep, tryPost } from './filing.ts';
import { amendTables, tryPack } from './house-rules.ts';
import { drawMap, type MapOrder } from './maps/drawing.ts';
import { tryPosts } from './thread/file.ts';
import { placePosts, splitPaste } from './thread/read.ts';
import { type Job, type JobOrder, type JobReport, REFUSAL_KINDS } from './workers.ts';

const JOBS: Job[] = [
  carryOut,
  findDice,
  checkDie,
  draftOf,
  filePost,
  resolveStep,
  tryPost,
  playScript,
  tryPack,
  amendTables,
  splitPaste,
  placePosts,
  tryPosts,
];

/** The main thread stores a write in one go, and a script a part at a time. */
const MAX_WRITE_MEGABYTES = 4;
const MAX_SCRIPT_MEGABYTES = 128;

export default function runJob({ job: name, args, rules, head, at, reason, firstKind }: JobOrder): JobReport {
  const job = JOBS.find((each) => each.name === name);
  if (!job) throw new Error(`The worker has no job called ${name}.`);
  const change = new Change(rulesetNamed(rules), head, at, reason ?? undefined);
  change.firstKind = firstKind;
  const report = attempt(() => reportOf(job, change, args));
  if (!(report instanceof Refusal)) return report;
  const kind = REFUSAL_KINDS.findIndex((each) => report instanceof each);
  return { refusal: { kind, fields: { ...report, message: report.message } } };
}

export function draw(order: MapOrder): Promise<Uint8Array> {
  return drawMap(rulesetNamed(order.rules), order);
}

function reportOf(job: Job, change: Change, args: unknown[]): JobReport {
  const { head } = change;
  const result = job(change, ...(args as never[]));
  const entries = change.entries.map((entry) => JSON.stringify(entry));
  const megabytes = job === playScript ? MAX_SCRIPT_MEGABYTES : MAX_WRITE_MEGABYTES;
  // One command cannot be sent in parts, so it is never too much.
  if (entries.length > 1 && entries.reduce((sum, { length }) => sum + length, 0) > megabytes * 1024 ** 2) {
    refuse(`That would add over ${megabytes} MB to the history at once, so nothing was done. Ask for less at a time.`);
  }
  return { result, entries, head: change.head === head ? null : change.head, newSeats: change.newSeats };
}
