import { join } from 'node:path';
import { Option } from 'commander';
import type { Campaign, Receipt, Report, ReportChoice } from '../../campaign/index.ts';
import { grid } from '../../engine/blocks.ts';
import { SPECTATOR } from '../../engine/people.ts';
import { ledgersToCsv, tablesToCsv } from '../../publish/csv.ts';
import type { Format } from '../../publish/formats.ts';
import { type Command, wholeNumber } from '../arguments.ts';
import { saveFile } from '../files.ts';
import {
  type FormatOptions,
  localTime,
  print,
  printBlocks,
  printJson,
  printNotices,
  printPublications,
  published,
  say,
  withFormatOptions,
} from '../output.ts';
import { type Reader, readerNamed, readersOf, reportTitle } from '../readers.ts';
import { campaignCommand, onCampaign, type StoredOptions } from './open.ts';

interface ReportOptions extends StoredOptions, FormatOptions {
  for?: string;
  turn?: number;
  number?: number;
  soFar?: boolean;
  list?: boolean;
  out?: string;
  csv?: keyof typeof CSV;
}

const CSV = { ledgers: ledgersToCsv, tables: tablesToCsv };
const EXTENSIONS: Record<Format, string> = { text: 'txt', markdown: 'md', phpbb: 'txt', xenforo: 'txt' };

export function addReportCommand(program: Command): void {
  const csv = new Option('--csv <part>', 'write this part for a spreadsheet').choices(Object.keys(CSV));
  withFormatOptions(campaignCommand(program, 'report'))
    .summary('print a report, ready to paste')
    .description("Prints the latest public report, or another reader's or an earlier one.")
    .option('--for <reader>', "public, referee or a player's name")
    .addOption(new Option('--turn <number>', "that turn's last report").argParser(wholeNumber()).conflicts('number'))
    .option('--number <number>', 'the report with this number in --list', wholeNumber(1))
    .addOption(new Option('--so-far', 'what has been told since the last report').conflicts(['turn', 'number']))
    .addOption(new Option('--list', 'list the reports').conflicts(['for', 'turn', 'number', 'soFar', 'out', 'csv']))
    .option('--out <folder>', "save every reader's report there, one file each")
    .addOption(csv.conflicts(['format', 'postSize']))
    .addOption(new Option('--json', 'print it as JSON').conflicts(['csv', 'out']))
    .examples(
      'muster report Wastes --format xenforo',
      'muster report Wastes --for Ash --format markdown --post-size',
      'muster report Wastes --turn 4 --out reports',
    )
    .action(onCampaign(report));
}

/** The reader's latest report, unless another is chosen, under its full title. */
async function reportFor(campaign: Campaign, reader: Reader, choice?: ReportChoice): Promise<Report> {
  const report = await campaign.report(reader.viewer, choice);
  return { ...report, title: reportTitle(report.title, reader) };
}

async function report(campaign: Campaign, options: ReportOptions): Promise<void> {
  if (options.list) return listReports(campaign, options);
  const seats = await campaign.seats();
  const reader = readerNamed(seats, options.for ?? 'public');
  if (options.out !== undefined) {
    return saveReports(campaign, options.for === undefined ? readersOf(seats) : [reader], options.out, options);
  }
  const found = await reportFor(campaign, reader, await choiceOf(campaign, options));
  if (options.json) printJson(found);
  else print(written(found, options));
}

async function listReports(campaign: Campaign, { json }: ReportOptions): Promise<void> {
  const reports = await campaign.reports();
  const rows = reports.map(({ index, title, publishedAt }) => [
    index,
    title,
    publishedAt ? localTime(publishedAt) : 'not yet',
  ]);
  if (json) printJson(reports);
  else printBlocks([grid(['Number', 'Report', 'Published'], rows)]);
}

async function saveReports(
  campaign: Campaign,
  readers: Reader[],
  folder: string,
  options: ReportOptions,
): Promise<void> {
  const taken = new Set<string>();
  for (const reader of readers) {
    const found = await reportFor(campaign, reader, await choiceOf(campaign, options));
    let name = fileName(found.title);
    // Two names may differ only in what a file name leaves out, and one player must never get another's report.
    while (taken.has(name)) name += '_';
    taken.add(name);
    const path = join(folder, `${name}.${options.csv ? 'csv' : EXTENSIONS[options.format]}`);
    await saveFile(path, `${written(found, options).trimEnd()}\n`, { overwrite: true });
    print(path);
  }
}

async function choiceOf(campaign: Campaign, { turn, number, soFar }: ReportOptions): Promise<ReportChoice | undefined> {
  if (soFar) return { index: (await campaign.reports()).length };
  if (number !== undefined) return { index: number };
  return turn === undefined ? undefined : { stage: turn };
}

function written(report: Report, options: ReportOptions): string {
  return options.csv ? CSV[options.csv](report.notices) : published([report], options);
}

function fileName(words: string): string {
  return (
    words
      .toLowerCase()
      .replace(/(?:'s)? report$/, '')
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  ).join('-');
}

/** What a change told anyone, and where it left the game. */
export function printReceipt({ stage, notices, rolls }: Receipt, { json }: { json?: boolean }): void {
  if (json) {
    printJson({ stage, notices, rolls });
    return;
  }
  printNotices(notices);
  say(`Done. Now: ${stage.title}.`);
}

/** A new turn tells every player their secrets at once. Only the public part is printed, so it is safe to paste. */
export async function printNewTurn(campaign: Campaign, { stage }: Receipt, options: FormatOptions): Promise<void> {
  printPublications([await reportFor(campaign, { name: 'public', viewer: SPECTATOR })], options);
  say(`Now: ${stage.title}. "muster report" has each player's report, and the referee's.`);
}
