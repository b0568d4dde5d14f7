import { parseDocument } from 'yaml';
import { refuse } from '../../../engine/refusal.ts';
import type { Command } from '../command.ts';
import { ENTRY_NOUNS, entryNamed } from '../content/lookup.ts';
import type { Pack, TableName } from '../content/schema.ts';
import { readName } from './readers.ts';

const TABLES = new Map<string, TableName>([
  ...Object.entries(ENTRY_NOUNS).map(([table, noun]): [string, TableName] => [noun, table as TableName]),
  ['tactic', 'tactics'],
]);

const CONTENT = new RegExp(`^(add|change|remove) (${[...TABLES.keys()].join('|')}) ([^:]+)(?::(.*))?$`, 'i');

/** "add class Knight: consumption: 2, hpPerAcr: 6". The fields are YAML, as in the game's own tables. */
export function readContentCommand(sentence: string, pack: Pack): Command | undefined {
  const [, verb, noun = '', typed = '', fields = ''] = CONTENT.exec(sentence) ?? [];
  const table = TABLES.get(noun.toLowerCase());
  if (!table) return undefined;
  const written = readName(typed.trim());
  const name = verb?.toLowerCase() === 'change' ? entryNamed(pack, table, written).name : written;
  if (verb?.toLowerCase() === 'remove') return { type: 'remove content', table, name };
  return { type: 'add content', table, entry: { ...readFields(fields.trim()), name } };
}

function readFields(text: string): object {
  const document = parseDocument(text.startsWith('{') ? text : `{${text}}`, { prettyErrors: false });
  const [error] = document.errors;
  const hint = 'Write them as in "cost: 4, effects: { ac: 1 }".';
  if (error) refuse(`The fields cannot be read: ${error.message}. ${hint}`);
  try {
    return document.toJS({ maxAliasCount: 0 });
  } catch {
    return refuse(`The fields cannot use aliases. ${hint}`);
  }
}
