import { REFEREE } from '../engine/people.ts';
import { parseScript, rulesetOf } from '../script/parse.ts';
import { playUntilFailure } from '../script/play.ts';
import { MAX_SCRIPT_BYTES } from '../script/script.ts';
import { readInput } from './input.ts';
import { type FormatOptions, printJson, printPublications, say } from './output.ts';
import { readPacksOf } from './packs.ts';
import { readerNamed, readersOf, reportsOf } from './readers.ts';

export interface RunOptions extends FormatOptions {
  for?: string;
  json?: boolean;
}

export async function runScript(path: string, options: RunOptions): Promise<void> {
  const { name, text } = await readInput(path, MAX_SCRIPT_BYTES);
  const script = parseScript(text, { name, packs: await readPacksOf({ name, text }) });
  const ruleset = rulesetOf(script);
  const { game, chapters, complaints, failure } = playUntilFailure(ruleset, script);

  try {
    if (!options.json) {
      const seats = ruleset.seats(game.state);
      const readers = options.for === undefined ? readersOf(seats) : [readerNamed(seats, options.for)];
      const reports = chapters.flatMap((chapter) => reportsOf(chapter, readers));
      printPublications(reports, options);
    } else if (!failure) printJson(ruleset.view(game.state, REFEREE));
  } catch (error) {
    // A script that failed early may not have reached the reader's seat, and its failure is the better news.
    if (!failure) throw error;
  }
  for (const complaint of complaints) say(complaint);
  if (failure) throw failure;
}
