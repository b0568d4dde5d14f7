import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { Presets, SingleBar } from 'cli-progress';
import { refuse } from '../engine/refusal.ts';
import { runExperiment } from '../lab/run.ts';
import { Lexicon } from '../language/names.ts';
import {
  type Design,
  designSchema,
  type Experiment,
  type Findings,
  findingsNotices,
  type LabPlayer,
  lab,
  PLAYERS,
  PRESET_NAMES,
  packVariant,
  presetVariant,
  scriptOf,
  type Variant,
  writeHtml,
} from '../rulesets/blood-horizon/client.ts';
import { saveFile } from './files.ts';
import { type FormatOptions, print, printJson, printNotices, say } from './output.ts';
import { isOwnPack, readPack } from './packs.ts';

export interface SimulateOptions extends FormatOptions, Partial<Omit<Design, 'players'>> {
  players?: string;
  workers?: number;
  html?: string;
  force?: boolean;
  json?: boolean;
  script?: number;
}

const playerNames = Lexicon.of<LabPlayer>('player', PLAYERS);

export async function simulate(rules: string[], options: SimulateOptions): Promise<void> {
  const { html, force = false, script } = options;
  const design = readDesign(options);
  const variants = await Promise.all(rules.map(readVariant));
  if (script !== undefined) {
    const [variant, other] = variants;
    if (!variant || other) refuse('A script is one game under one set of rules. Name only one.');
    return print(scriptOf(design, variant, script));
  }
  // Said now, and not after the games have been played.
  if (html !== undefined && !force && existsSync(html)) refuse(`${html} already exists. Add --force to replace it.`);

  const findings = await runWithProgress({ ...design, variants }, options.workers);
  if (options.json) printJson(findings);
  else printNotices(findingsNotices(findings), options);
  if (html === undefined) return;
  await saveFile(html, writeHtml(findings), { overwrite: force });
  say(`The charts are in ${html}.`);
}

function readDesign(options: SimulateOptions): Design {
  const names = options.players?.split(/[\s,]+/).filter((name) => name !== '' && name !== 'and');
  const { data, error } = designSchema.safeParse({ ...options, players: names?.map((name) => playerNames.read(name)) });
  return data ?? refuse(error.issues.map(({ path, message }) => `--${String(path[0])}: ${message}`).join('\n'));
}

/** A bare word that names no file is taken for a preset, so that a misspelt one is met with the list of them. */
async function readVariant(typed: string): Promise<Variant> {
  const isPack = (existsSync(typed) || isOwnPack(typed)) && !PRESET_NAMES.find(typed);
  if (!(isPack || typed === '-' || /[./\\]/.test(typed))) return presetVariant(typed);
  const file = await readPack(typed);
  return { ...packVariant(file), name: basename(file.name) };
}

async function runWithProgress(experiment: Experiment, workers: number | undefined): Promise<Findings> {
  const format = '{bar} {value} of {total} games, about {eta_formatted} left. Ctrl+C cancels.';
  const bar = new SingleBar(
    { format, barsize: 24, clearOnComplete: true, gracefulExit: false },
    Presets.shades_classic,
  );
  const stop = new AbortController();
  const cancel = (): void => stop.abort();
  process.on('SIGINT', cancel);
  bar.start(experiment.games * experiment.variants.length, 0);
  try {
    return await runExperiment({ id: 'blood-horizon', lab }, experiment, {
      workers,
      signal: stop.signal,
      onProgress: (done) => bar.update(done),
    });
  } catch (error) {
    if (stop.signal.aborted) refuse('Cancelled. Nothing was written.');
    throw error;
  } finally {
    bar.stop();
    process.off('SIGINT', cancel);
  }
}
