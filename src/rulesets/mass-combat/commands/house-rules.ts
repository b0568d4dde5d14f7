import { parseDocument } from 'yaml';
import { z } from 'zod';
import { changeRules, type HouseRuleOptions, houseRulesEntry, settingEntry } from '../../../commands/house-rules.ts';
import { sentenceOf } from '../../../commands/read.ts';
import { refuse } from '../../../engine/refusal.ts';
import { REMOVE } from '../../../packs/merge.ts';
import { adoptPack, usersOf } from '../colony/house-rules.ts';
import { ENTRY_NOUNS, entryNamed } from '../content/lookup.ts';
import { PACK_FORMAT } from '../content/pack.ts';
import { packSchema, settingsSchema, type TableName } from '../content/schema.ts';
import { nameSchema } from '../content/values.ts';
import { readName, type Speaker } from '../language/readers.ts';
import { rulebook } from '../rulebook/pages.ts';
import type { War } from '../state/war.ts';
import type { WarView } from '../view/types.ts';
import { command } from './entry.ts';

const OPTIONS: HouseRuleOptions<War, Speaker, WarView> = {
  format: PACK_FORMAT,
  settings: settingsSchema,
  settingsIn: ({ pack }) => pack.settings,
  rulebook,
  usersOf,
  adopt: adoptPack,
};

const CONTENT = { by: 'referee', group: 'Rules', form: false, sweeping: true, lasting: true } as const;

const tableField = packSchema.omit({ settings: true }).keyof();

const TABLES = new Map<string, TableName>([
  ...tableField.options.map((table): [string, TableName] => [ENTRY_NOUNS[table], table]),
  ['tactic', 'tactics'],
]);

const CONTENT_LINE = new RegExp(`^(add|change|remove) (${[...TABLES.keys()].join('|')}) ([^:]+)(?::(.*))?$`, 'i');

export const HOUSE_RULE_COMMANDS = [
  settingEntry(OPTIONS),
  houseRulesEntry(OPTIONS),
  command({
    type: 'add content',
    ...CONTENT,
    title: 'Add or change an entry',
    help: 'Type it as in "add class Knight: consumption: 2, hpPerAcr: 6", or "change gear Mounts: cost: 2".',
    fields: { table: tableField, entry: z.looseObject({ name: nameSchema }) },
    readWhole(text, { war }) {
      const { verb, table, name = '', fields = '' } = splitContentLine(text);
      if (!table || verb === 'remove') return undefined;
      const entry = { ...readFields(fields), name: verb === 'add' ? name : entryNamed(war.pack, table, name).name };
      return { table, entry };
    },
    apply: (play, { table, entry: { name, ...fields } }) => changeRules(OPTIONS, play, { [table]: { [name]: fields } }),
  }),
  command({
    type: 'remove content',
    ...CONTENT,
    title: 'Remove an entry',
    help: 'Type it as in "remove gear Battlesuits". Nothing in the campaign may be using it.',
    fields: { table: tableField, name: nameSchema },
    readWhole(text) {
      const { verb, table, name = '' } = splitContentLine(text);
      return table && verb === 'remove' ? { table, name } : undefined;
    },
    apply: (play, { table, name }) => changeRules(OPTIONS, play, { [table]: { [name]: REMOVE } }),
  }),
];

function splitContentLine(text: string): Partial<{ verb: string; table: TableName; name: string; fields: string }> {
  const [, verb = '', noun = '', name = '', fields = ''] = CONTENT_LINE.exec(sentenceOf(text)) ?? [];
  const table = TABLES.get(noun.toLowerCase());
  return table ? { verb: verb.toLowerCase(), table, name: readName(name.trim()), fields: fields.trim() } : {};
}

/** The fields are YAML, as in the game's own tables. */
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
