import { Option } from 'commander';
import type { Block, Notice } from '../engine/notice.ts';
import { FORMAT_NAMES, type Format, MIN_POST_SIZE } from '../publish/formats.ts';
import { type Publication, render } from '../publish/layout.ts';
import { splitIntoPosts } from '../publish/posts.ts';
import { type Command, wholeNumber } from './arguments.ts';

export interface FormatOptions {
  format: Format;
  /** True asks for the format's usual size. */
  postSize?: number | true;
}

const CUT_HERE = '\n\n--------8<-------- next post --------8<--------\n\n';

/** A result, which may be piped or saved. */
export function print(text: string): void {
  process.stdout.write(text.endsWith('\n') ? text : `${text}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2));
}

/** A message for the person at the keyboard, kept out of the results. */
export function say(message: string): void {
  process.stderr.write(`${message}\n`);
}

/** Adds `--format` and `--post-size`, for `printPublications`. */
export function withFormatOptions(command: Command): Command {
  return command
    .addOption(new Option('-f, --format <format>', 'how to write it').choices(FORMAT_NAMES).default('text'))
    .option(
      '--post-size [characters]',
      "split into posts of this size, or of the format's usual size",
      wholeNumber(MIN_POST_SIZE),
    );
}

export function printPublications(publications: Publication[], options: FormatOptions): void {
  const text = published(publications, options);
  if (text !== '') print(text);
}

export function printNotices(notices: readonly Notice[], options: FormatOptions = { format: 'text' }): void {
  printPublications([{ notices }], options);
}

export function printBlocks(blocks: Block[]): void {
  printNotices([{ topic: 'answer', blocks }]);
}

/** "2026-03-03 20:14", by this computer's clock. Swedish happens to write dates that way. */
export function localTime(iso: string): string {
  return new Date(iso).toLocaleString('sv', { dateStyle: 'short', timeStyle: 'short' });
}

export function published(publications: Publication[], { format, postSize }: FormatOptions): string {
  if (postSize === undefined) return publications.map((publication) => render(publication, format)).join('\n\n\n');
  const size = postSize === true ? undefined : postSize;
  return publications.flatMap((publication) => splitIntoPosts(publication, format, size)).join(CUT_HERE);
}
