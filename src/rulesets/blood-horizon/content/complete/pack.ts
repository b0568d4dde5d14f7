import { z } from 'zod';
import { COMPLETE, PRESETS, standardPack } from '../pack.ts';
import { type Pack, packSchema } from '../schema.ts';
import battlefields from './battlefields.yaml';
import events from './events.yaml';
import faith from './faith.yaml';
import realm from './realm.yaml';
import tiers from './tiers.yaml';

/** Each is written as a pack of house rules is: by section, with only the fields that it adds or replaces. */
const FILES = [realm, tiers, faith, events, battlefields];

const fieldsSchema = z.record(z.string(), z.unknown());
const sectionsSchema = z.record(z.string(), fieldsSchema);

/** The sections that are one set of fields, and not a table of entries. */
const SINGLE = ['start', 'kingdom', 'favour', 'settings'];

/** A fresh copy of the game's tables with all that Muster adds to them. No tier is drawn yet. */
export function completePack(): Pack {
  const pack = sectionsSchema.parse(standardPack());
  for (const file of [...FILES, { settings: PRESETS[COMPLETE] }]) {
    for (const [name, changes] of Object.entries(sectionsSchema.parse(file))) {
      const section = pack[name] ?? {};
      pack[name] = { ...section, ...(SINGLE.includes(name) ? changes : entriesOver(section, changes)) };
    }
  }
  return packSchema.parse(pack);
}

/** A printed entry keeps its origin. What is added to one says so in its note, or in the effect's own words. */
function entriesOver(table: Record<string, unknown>, changes: Record<string, unknown>): Record<string, unknown> {
  const entries = Object.entries(changes).map(([name, fields]) => [
    name,
    { ...fieldsSchema.parse(table[name] ?? { origin: 'added' }), ...fieldsSchema.parse(fields) },
  ]);
  return Object.fromEntries(entries);
}
