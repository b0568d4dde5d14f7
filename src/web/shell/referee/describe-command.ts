import { capitalise } from '../../../language/text.ts';

const LONGEST = 200;

/** A command that a screen sent as JSON, in words: "Give (seat: 1; units: Militia: 2)". */
export function describeCommand(command: unknown): string {
  const { type = 'a command', ...rest } = Object(command) as Record<string, unknown>;
  const details = inWords(rest);
  const shown = details.length > LONGEST ? `${details.slice(0, LONGEST)}…` : details;
  return capitalise(`${type}${shown && ` (${shown})`}`);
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
