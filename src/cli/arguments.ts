import { InvalidArgumentError, Option, Command as PlainCommand } from 'commander';
import { attempt, Refusal } from '../engine/refusal.ts';
import { ungroup } from '../language/amounts.ts';
import { readDice } from '../script/parse.ts';

/** A parser for commander. A bad value is bad usage, so it exits 2. */
export function wholeNumber(least: number = 0, most: number = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const digits = ungroup(text.trim());
    const value = /^[-+]?\d+$/.test(digits) ? Number(digits) : Number.NaN;
    if (value >= least && value <= most) return value;
    const range = most === Number.MAX_SAFE_INTEGER ? `of ${least} or more` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`Give a whole number ${range}.`);
  };
}

export function diceOption(): Option {
  return new Option('--dice <values>', 'dice rolled by hand, in order, as in "3 4 1"').argParser((text) => {
    const dice = attempt(() => readDice(text));
    if (dice instanceof Refusal) throw new InvalidArgumentError(dice.message);
    return dice;
  });
}

/** Commander's command, whose help can end with examples. Its subcommands are of this class too. */
export class Command extends PlainCommand {
  override createCommand(name?: string): Command {
    return new Command(name);
  }

  examples(...commands: string[]): this {
    return this.addHelpText('after', `\nExamples:\n${commands.map((command) => `  ${command}`).join('\n')}`);
  }
}

/** The variable that an option reads: Muster's own or, without that, one that a hosting service sets. */
export function ownOr(own: string, services: string): string {
  return !process.env[own] && process.env[services] ? services : own;
}

export interface DataOptions {
  /** A folder, or a database's address. */
  data: string;
}

/** The server and every stored-campaign command share this, so that they find the same campaigns. */
export function dataOption(): Option {
  return new Option('--data <place>', 'where campaigns are kept: a folder, or a postgres:// address')
    .env(process.env.DATABASE_URL ? 'DATABASE_URL' : 'MUSTER_DATA')
    .default('muster-data');
}

export const DEFAULT_PORT = 3000;

/** Links are written with this address, by the server and by `muster link` alike. */
export function publicUrlOption(): Option {
  return new Option('--public-url <address>', 'the address at which players reach the server')
    .env(ownOr('MUSTER_PUBLIC_URL', 'RENDER_EXTERNAL_URL'))
    .argParser((text) => {
      const url = URL.parse(text);
      if (url && /^https?:$/.test(url.protocol) && url.pathname === '/') return url.origin;
      throw new InvalidArgumentError('Give an address with no path, such as https://muster.example.org.');
    });
}
