import type { z } from 'zod';
import { PUBLIC } from '../../../engine/notice.ts';
import { refuse } from '../../../engine/refusal.ts';
import type { Table } from '../../../engine/ruleset.ts';
import type { Battle } from '../battle/state.ts';
import type { CommandOf } from '../command.ts';
import type { Effects } from '../content/effects.ts';
import { ENTRY_NOUNS, entryNamed, findNamed, named, openGround } from '../content/lookup.ts';
import { type Entry, MAX_TABLE_ENTRIES, type Pack, packSchema, type TableName } from '../content/schema.ts';
import { settingsSchema } from '../content/settings.ts';
import { describeEntry } from '../rulebook/entries.ts';
import type { War } from '../state.ts';
import { sheetOfArmy } from './army.ts';
import { because, news } from './news.ts';

export function changeSetting(war: War, { name, value, reason }: CommandOf<'setting'>, table: Table): void {
  const checked = settingsSchema.shape[name].safeParse(value);
  if (!checked.success) refuse(`${name} cannot be ${value ?? 'none'}. ${checked.error.issues[0]?.message}.`);
  const text = `House rule: ${name} is now ${value ?? 'none'}, in place of ${war.pack.settings[name] ?? 'none'}.`;
  repack(war, () => Object.assign(war.pack.settings, { [name]: checked.data }));
  table.tell(PUBLIC, news('house rule', text, ...because(reason)));
}

/** A replaced entry keeps its name as the armies spell it. Whatever a campaign writes is marked as a house rule. */
export function addContent(war: War, command: CommandOf<'add content'>, table: Table): void {
  const noun = ENTRY_NOUNS[command.table];
  const entries: Entry<TableName>[] = war.pack[command.table];
  const checked = packSchema.shape[command.table].element.safeParse(command.entry);
  if (!checked.success) {
    refuse([`That ${noun} cannot be added.`, ...checked.error.issues.map(describeIssue)].join('\n'));
  }
  const old = findNamed(entries, checked.data.name);
  const entry = { ...checked.data, name: old?.name ?? checked.data.name, origin: 'house' } as Entry<TableName>;
  if ('hpPerAcr' in entry) for (const item of entry.grants) item.name = entryNamed(war.pack, 'gear', item.name).name;
  if ('effects' in entry) checkEffects(war.pack, command.table, entry.effects);
  if (!old && entries.length >= MAX_TABLE_ENTRIES) refuse(`A table has at most ${MAX_TABLE_ENTRIES} entries.`);
  repack(war, () => (old ? entries.splice(entries.indexOf(old), 1, entry) : entries.push(entry)));
  const text = `House rule: the ${noun} ${entry.name} is ${old ? 'changed' : 'added'}. ${describeEntry(entry)}`;
  table.tell(PUBLIC, news('house rule', text));
}

export function removeContent(war: War, command: CommandOf<'remove content'>, table: Table): void {
  const entries: Entry<TableName>[] = war.pack[command.table];
  const entry = entryNamed(war.pack, command.table, command.name);
  const users = usersOf(war, command.table, entry.name);
  if (users.length > 0) refuse(`${entry.name} is in use by: ${users.join(', ')}.`);
  if (entries.length === 1) refuse(`${entry.name} is the last of its table.`);
  repack(war, () => entries.splice(entries.indexOf(entry), 1));
  table.tell(PUBLIC, news('house rule', `House rule: the ${ENTRY_NOUNS[command.table]} ${entry.name} is removed.`));
}

const SHEET_TABLES: TableName[] = ['classes', 'gear', 'abilities'];
const SHEET_EFFECTS = ['acr', 'perSpellLevel', 'weapon', 'longerRange', 'freeTactics', 'ignores'] as const;

/** Refuses an effect that would quietly do nothing, and spells what is ignored as the tables do. */
function checkEffects(pack: Pack, table: TableName, effects: Effects): void {
  const idle = SHEET_TABLES.includes(table) ? undefined : SHEET_EFFECTS.find((effect) => effect in effects);
  if (idle) refuse(`effects.${idle} works only in a class, gear or an ability.`);
  const sources = [...pack.conditions, ...pack.abilities, ...pack.classes, ...pack.gear, ...pack.tactics];
  if (effects.ignores) {
    effects.ignores = effects.ignores.map((name) => named('condition or ability', sources, name).name);
  }
}

function describeIssue({ path, message }: z.core.$ZodIssue): string {
  return path.length > 0 ? `${path.join('.')}: ${message}` : message;
}

/** Makes a change to the tables, which may move any army's maximum HP. Unhurt armies stay unhurt. */
function repack(war: War, change: () => void): void {
  const unhurt = new Set(war.armies.filter((army) => army.hp >= sheetOfArmy(war.pack, army).hp.value));
  change();
  for (const army of war.armies) {
    const most = sheetOfArmy(war.pack, army).hp.value;
    army.hp = unhurt.has(army) ? most : Math.min(army.hp, most);
  }
}

/** Armies that are gone count too, because their sheets can still be read. */
function usersOf({ pack, armies, colonies, battle }: War, table: TableName, name: string): string[] {
  const uses = (user: string, names: Partial<Record<TableName, (string | null)[]>>): string[] =>
    names[table]?.includes(name) ? [user] : [];
  return [
    ...armies.flatMap(({ design }) =>
      uses(design.name, {
        classes: [design.class],
        gear: design.gear.map((item) => item.name),
        abilities: design.abilities.map((ability) => ability.name),
        tactics: design.tactics,
      }),
    ),
    ...pack.classes.flatMap((each) => uses(`the class ${each.name}`, { gear: each.grants.map((item) => item.name) })),
    ...colonies.flatMap((colony) => uses(colony.name, { edicts: [colony.edict] })),
    ...(battle ? uses(battle.name, namesOnMap(pack, battle)) : []),
  ];
}

function namesOnMap(pack: Pack, battle: Battle): Partial<Record<TableName, (string | null)[]>> {
  return {
    conditions: [battle, ...battle.sides, ...battle.pieces].flatMap(({ conditions }) => conditions),
    terrains: [openGround(pack).name, ...Object.values(battle.terrain)],
    strategies: battle.pieces.flatMap(({ strategy, thisRound }) => [strategy, thisRound.openingStrategy]),
    tactics: battle.pieces.map(({ tactic }) => tactic),
  };
}
