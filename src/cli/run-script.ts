import { isAddressedTo } from '../engine/notice.ts';
import { REFEREE } from '../engine/people.ts';
import type { Publication } from '../publish/layout.ts';
import { parseScript } from '../script/parse.ts';
import { type Chapter, playUntilFailure } from '../script/play.ts';
import { rulesetOf } from '../script/rules.ts';
import { MAX_SCRIPT_BYTES } from '../script/script.ts';
import { readInput } from './input.ts';
import { type FormatOptions, printJson, printPublications, say } from './output.ts';
import { type Reader, readerNamed, readersOf, reportTitle } from './readers.ts';

export interface RunOptions extends FormatOptions {
  for?: string;
  json?: boolean;
}

export async function runScript(path: string, options: RunOptions): Promise<void> {
  const { name, text } = await readInput(path, MAX_SCRIPT_BYTES);
  const script = parseScript(text, { name });
  const ruleset = rulesetOf(script);
  const { game, chapters, complaints, failure } = playUntilFailure(ruleset, script);

  try {
    if (!options.json) {
      const seats = ruleset.seats(game.state);
      const readers = options.for === undefined ? readersOf(seats) : [readerNamed(seats, options.for)];
      printPublications(reportsOf(chapters, readers), options);
    } else if (!failure) printJson(ruleset.view(game.state, REFEREE));
  } catch (error) {
    // A script that failed early may not have reached the reader's seat, and its failure is the better news.
    if (!failure) throw error;
  }
  for (const complaint of complaints) say(complaint);
  if (failure) throw failure;
}

function reportsOf(chapters: Chapter[], readers: Reader[]): Publication[] {
  const reports = chapters.flatMap(({ title, told }) =>
    readers.map((reader) => ({
      title: reportTitle(title, reader),
      notices: told.filter(({ audience }) => isAddressedTo(reader.viewer, audience)).map(({ notice }) => notice),
    })),
  );
  return reports.filter(({ notices }) => notices.length > 0);
}
