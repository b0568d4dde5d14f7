import { z } from 'zod';
import type { CommandHelp } from '../engine/ruleset.ts';
import { usage } from '../language/grammar.ts';
import { type Part, splitWords } from '../language/patterns.ts';
import type { CommandDescription } from './command.ts';

export function manualOf(entries: readonly CommandDescription[]): CommandHelp[] {
  return entries.map(({ type, by, title, group, help, patterns, schema }) => ({
    type,
    by,
    title,
    group,
    help,
    usages: usagesOf(patterns),
    schema: z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }),
  }));
}

/** How a command may be typed, such as "give WARLORD GOODS". With `begun`, only the ways that could start so. */
export function usagesOf(patterns: CommandDescription['patterns'], begun: string = ''): string[] {
  const words = splitWords(begun.replace(/^\s*overrule\b:?/i, '')).map(({ lower }) => lower);
  const fitting = patterns.filter(({ variants }) => variants.some((parts) => couldStart(parts, words)));
  return [...new Set(fitting.map(({ pattern }) => usage(pattern)))];
}

/** Any words may stand in a slot, so only the keywords before the first slot can rule a pattern out. */
function couldStart(parts: Part[], words: string[]): boolean {
  for (const [index, word] of words.entries()) {
    const part = parts[index];
    if (part?.type !== 'word') return part !== undefined;
    const isLast = index === words.length - 1;
    if (!part.spellings.some((spelling) => (isLast ? spelling.startsWith(word) : spelling === word))) return false;
  }
  return true;
}

/** In the order in which the groups first appear. */
export function inGroups<Item extends { group: string }>(items: readonly Item[]): [group: string, items: Item[]][] {
  const groups = [...new Set(items.map(({ group }) => group))];
  return groups.map((group) => [group, items.filter((item) => item.group === group)]);
}
