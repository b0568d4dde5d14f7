import { InvalidArgumentError, Option } from 'commander';
import type { Command } from '../arguments.ts';

/** Posts are numbered from 1, as they are shown. */
export interface ThreadOptions {
  /** A null player sets the post aside. */
  assign?: { post: number; player: string | null }[];
  fix?: { post: number; text: string }[];
  new?: number[];
  accept?: boolean;
  /** A null proposal means all of the post's. */
  acceptPost?: { post: number; proposal: number | null }[];
}

/** The referee's corrections to a thread. Each may be given many times. */
export function withThreadOptions(command: Command): Command {
  const add = <T>(flags: string, help: string, read: (text: string) => T): void => {
    const option = new Option(flags, help).argParser((text, given: T[] = []) => [...given, read(text)]);
    command.addOption(option.conflicts('for'));
  };
  add('--assign <post=player>', 'give a post of the thread, by number, to a player or to nobody', (text) => {
    const [post, player] = numbered(text, '3=Ash, or as 3=nobody');
    return { post, player: player.toLowerCase() === 'nobody' ? null : player };
  });
  add('--fix <post=text>', 'file this text in place of what a post says', (given) => {
    const [post, text] = numbered(given, '"3=build Wells"');
    return { post, text };
  });
  add('--accept-post <post[.proposal]>', "accept a post's proposals, or one of them", (text) => {
    const [, post, proposal] = /^(\d+)(?:\.(\d+))?$/.exec(text.trim()) ?? misread('3, or as 3.1');
    return { post: Number(post), proposal: proposal === undefined ? null : Number(proposal) };
  });
  add('--new <post>', 'file a post that was taken for an earlier one, or for an edit', (text) =>
    /^\d+$/.test(text.trim()) ? Number(text) : misread('3'),
  );
  return command;
}

function numbered(text: string, example: string): [number, string] {
  const [, post, rest = ''] = /^\s*(\d+)\s*=\s*(.*\S)\s*$/s.exec(text) ?? misread(example);
  return [Number(post), rest];
}

function misread(example: string): never {
  throw new InvalidArgumentError(`Write it as ${example}.`);
}
