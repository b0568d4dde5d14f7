import { dequal } from 'dequal';
import type { Actor } from '../engine/people.ts';
import type { Ruleset, Stage } from '../engine/ruleset.ts';
import { capitalise } from '../language/text.ts';

const MAX_LENGTH = 200;

/** A command that a screen sent as JSON, in words: "Give (seat: 1; units: Militia: 2)". */
export function describeCommand(command: unknown): string {
  const { type = 'a command', ...rest } = Object(command) as Record<string, unknown>;
  const shown = shortened(inWords(rest));
  return capitalise(`${type}${shown && ` (${shown})`}`);
}

interface Logged {
  actor: Actor;
  who: string;
  text: string | null;
  command: unknown;
  /** The stage that it ended, if it ended one. */
  left: Stage | null;
}

/** An entry of the history on one line, for its actor or the referee. */
export function summaryOf({ actor, who, text, command, left }: Logged, { sealed }: Pick<Ruleset, 'sealed'>): string {
  if (sealed && left && dequal(command, sealed.resolve)) return `The results of ${left.title}`;
  const what = text === null ? describeCommand(command) : shortened(text.trim().replace(/\s*\n\s*/g, ' / ')) || 'pass';
  return actor.role === 'player' ? `${who}: ${what}` : what;
}

function shortened(text: string): string {
  return text.length > MAX_LENGTH ? `${text.slice(0, MAX_LENGTH)}…` : text;
}

function inWords(value: unknown): string {
  if (value === null || value === undefined) return '';
  if (typeof value !== 'object') return `${value}`;
  if (Array.isArray(value)) return value.map(inWords).join(', ');
  return Object.entries(value)
    .map(([name, part]) => [name, inWords(part)])
    .filter(([, words]) => words !== '')
    .map((pair) => pair.join(': '))
    .join('; ');
}
