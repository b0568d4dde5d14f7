import { dequal } from 'dequal';
import { type Amendment, amendmentsSchema } from '../engine/amendments.ts';
import type { Actor, Seat } from '../engine/people.ts';
import type { Ruleset, Stage } from '../engine/ruleset.ts';
import { capitalise } from '../language/text.ts';

const MAX_LENGTH = 200;

/** A command that a screen sent as JSON, in words: "Give (Ash; units: 2 Militia)". */
export function describeCommand(command: unknown, seats: readonly Pick<Seat, 'id' | 'name'>[] = []): string {
  const { type = 'a command', seat, ...rest } = Object(command) as Record<string, unknown>;
  const whose = seats.find(({ id }) => id === seat)?.name ?? inWords({ seat });
  const amended = amendmentsSchema.safeParse(rest.amendments).data?.map(describeAmendment).join('; ');
  const shown = shortened([whose, amended ?? inWords(rest)].filter(Boolean).join('; '));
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
export function summaryOf(entry: Logged, { sealed }: Pick<Ruleset, 'sealed'>, seats: readonly Seat[]): string {
  const { actor, who, text, command, left } = entry;
  if (sealed && left && dequal(command, sealed.resolve)) return `The results of ${left.title}`;
  const what =
    text === null ? describeCommand(command, seats) : shortened(text.trim().replace(/\s*\n\s*/g, ' / ')) || 'pass';
  return actor.role === 'player' ? `${who}: ${what}` : what;
}

function describeAmendment(amendment: Amendment): string {
  if ('orders' in amendment) return `${amendment.type === 'add' ? 'added' : 'chose'} "${amendment.orders.join('; ')}"`;
  return { remove: 'removed a line', restore: 'put a line back', move: 'moved an order' }[amendment.type];
}

function shortened(text: string): string {
  return text.length > MAX_LENGTH ? `${text.slice(0, MAX_LENGTH)}…` : text;
}

function inWords(value: unknown): string {
  if (value === null || value === undefined) return '';
  if (typeof value !== 'object') return `${value}`;
  if (Array.isArray(value)) return value.map(inWords).join(', ');
  const fields = Object.entries(value);
  // A pack's names have capitals, and a command's own fields do not.
  const areAmounts = fields.every(([name, part]) => typeof part === 'number' && /^\p{Lu}/u.test(name));
  if (areAmounts) return fields.map(([name, amount]) => `${amount} ${name}`).join(', ');
  return fields
    .map(([name, part]) => [name, inWords(part)])
    .filter(([, words]) => words !== '')
    .map((pair) => pair.join(': '))
    .join('; ');
}
