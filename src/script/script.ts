import { attempt, Refusal } from '../engine/refusal.ts';

export const MAX_SCRIPT_BYTES = 2 * 1024 * 1024;

/** A line of a script, counted from 1. */
export interface Line {
  number: number;
  text: string;
}

/** The lines that are neither blank nor comments. */
export function commandLines(text: string): Line[] {
  return text
    .split(/\r\n?|\n/)
    .map((line, index) => ({ number: index + 1, text: line.trim() }))
    .filter((line) => line.text !== '' && !line.text.startsWith('#'));
}

/** `Who: text` and the indented lines under it. */
export interface Speech {
  type: 'speech';
  who: Line;
  lines: Line[];
}

export type Step =
  | Speech
  | { type: 'dice'; line: number; values: number[] }
  | { type: 'expect'; line: Line }
  | { type: 'pack'; line: Line };

/** The text of each pack that a script may name, by the name that it uses. A script itself reads no file. */
export type Packs = Readonly<Record<string, string>>;

/** A script that has been read but not played, so nothing in it has met the rules yet. */
export interface Script {
  /** What messages call it: a file's name, usually. */
  name: string;
  rules: Line;
  seed: string | null;
  steps: Step[];
  packs: Packs;
}

/** "game.muster:12: …", which editors and terminals turn into a link. */
export function located(name: string, line: number, message: string): string {
  return `${name}:${line}: ${message}`;
}

/** The script cannot go on. */
export class ScriptFailure extends Refusal {
  readonly line: number;

  constructor(name: string, line: number, reason: string) {
    super(located(name, line, reason));
    this.line = line;
  }
}

/** Runs `action`, and blames the line for any refusal. */
export function atLine<T>(name: string, line: number, action: () => T): T {
  const result = attempt(action);
  if (result instanceof Refusal) throw new ScriptFailure(name, line, result.message);
  return result;
}
