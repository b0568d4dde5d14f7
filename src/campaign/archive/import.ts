import { setImmediate as letOthersRun } from 'node:timers/promises';
import { type ZodType, z } from 'zod';
import { upgradeGame } from '../../engine/game.ts';
import { Refusal, refuse } from '../../engine/refusal.ts';
import type { Ruleset } from '../../engine/ruleset.ts';
import { beginImport, type CampaignRecord, deleteCampaign, finishImport } from '../../store/campaigns.ts';
import { type Entry, entrySchema } from '../../store/entry.ts';
import { codeOf } from '../../store/errors.ts';
import { insertEntries } from '../../store/journal.ts';
import { outcomeOfEntry, type SavedGame } from '../../store/outcome.ts';
import type { Store, Work } from '../../store/tables.ts';
import { campaignName } from '../create.ts';
import {
  FORMAT,
  LARGE_PARTS,
  type Label,
  labelSchema,
  MAX_ENTRY_BYTES,
  packedSchema,
  unpack,
  versionSchema,
} from './format.ts';
import { type FileContent, type Member, membersOf } from './members.ts';
import type { Section } from './section.ts';
import { SECTIONS } from './sections.ts';

export interface ImportOptions {
  /** What to call it, in place of its saved name. */
  name?: string | undefined;
  /** The most that the export may hold once unpacked. Without it there is no limit. */
  maxBytes?: number | undefined;
}

/** Where a campaign is imported to. */
export interface Destination {
  store: Store;
  id: string;
  now: string;
  rulesetWithId(id: string): Ruleset;
}

const NOT_AN_EXPORT = 'This is not a campaign exported by Muster, or the file has been cut short.';

/** Each commit holds back other writers, and what waits for it is in memory. */
const MAX_BATCH_BYTES = 1024 ** 2;

/**
 * Checks and stores an export as it arrives. One transaction would shut out other writers for as long as the upload
 * lasts, so it takes many, and the campaign stays hidden until the last.
 */
export async function importArchive(
  to: Destination,
  file: FileContent,
  options: ImportOptions,
): Promise<CampaignRecord> {
  const { store, id } = to;
  await beginImport(store.db, id, to.now);
  try {
    const importer = new Importer(to, options.maxBytes ?? Infinity);
    for await (const member of membersOf(file)) await importer.read(member);
    const { name, rules, createdAt } = await importer.finish();
    const record = { id, name: campaignName(options.name ?? name), rules, createdAt };
    await finishImport(store.db, record);
    return record;
  } catch (error) {
    // If the database is away, a later import clears up.
    await deleteCampaign(store.db, id).catch(() => undefined);
    throw error instanceof SyntaxError ? new Refusal(NOT_AN_EXPORT) : error;
  }
}

class Importer {
  private readonly to: Destination;
  private readonly maxBytes: number;
  private readonly label = new Map<string, unknown>();
  private journal: JournalCheck | undefined;
  private batch: Entry[] = [];
  private inserts: Work[] = [];
  private readonly itemsRead = new Map<string, number>();
  private bytesRead = 0;
  private bytesSaved = 0;

  constructor(to: Destination, maxBytes: number) {
    this.to = to;
    this.maxBytes = maxBytes;
  }

  async read({ key, json, isItem }: Member): Promise<void> {
    const value = this.parse(json);
    const section = SECTIONS.get(key);
    if (isItem && key === 'entries') this.readEntry(value);
    else if (isItem && section) await this.readItem(key, section, value);
    else if (Object.hasOwn(labelSchema.shape, key)) this.readLabel(key, value);
    if (this.bytesRead - this.bytesSaved >= MAX_BATCH_BYTES) await this.save();
    await letOthersRun();
  }

  async finish(): Promise<Label> {
    const fields = Object.fromEntries(this.label);
    if (!versionSchema.safeParse(fields).success) refuse(NOT_AN_EXPORT);
    const label = checked(labelSchema, fields);
    const journal = this.journal ?? refuse('This export is damaged: it has no entries.');
    journal.finish(this.to.rulesetWithId(label.rules));
    await this.save();
    return label;
  }

  private readLabel(key: string, value: unknown): void {
    const format = versionSchema.safeParse(Object.fromEntries(this.label.set(key, value))).data?.format ?? FORMAT;
    if (format > FORMAT) {
      refuse(`This campaign was exported by a newer Muster (format ${format}). Upgrade Muster to import it.`);
    }
  }

  private readEntry(value: unknown): void {
    const index = this.journal?.length ?? 0;
    const unpacked = this.unpacked(Object(value), index);
    // The schema would put each notice's keys in its own order, and the copy would then export as a different file.
    const entry = { ...checked(entrySchema, unpacked, 'entries', index), told: unpacked.told as Entry['told'] };
    // A tool that sorts keys puts the label after the entries.
    this.journal ??= new JournalCheck(this.to.rulesetWithId(String(this.label.get('rules') ?? entry.snapshot?.rules)));
    this.batch.push(this.journal.next(entry));
  }

  private async readItem(key: string, section: Section, value: unknown): Promise<void> {
    const index = this.itemsRead.get(key) ?? 0;
    this.itemsRead.set(key, index + 1);
    const item = checked(section.schema, value, key, index);
    await section.check?.(item).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      refuse(`This export is damaged: ${key}[${index}]: ${error.message}`);
    });
    this.inserts.push((transaction) => section.insert(transaction, this.to.id, item));
  }

  private unpacked(entry: Record<string, unknown>, index: number): Record<string, unknown> {
    const maxBytesRead = this.bytesRead + MAX_ENTRY_BYTES;
    for (const part of LARGE_PARTS) {
      const { data: packed } = packedSchema.safeParse(entry[part]);
      try {
        if (packed) entry[part] = this.parse(unpack(packed, maxBytesRead - this.bytesRead));
      } catch (error) {
        if (error instanceof Refusal) throw error;
        const fault = codeOf(error) === 'ERR_BUFFER_TOO_LARGE' ? 'it is too large' : 'it cannot be unpacked';
        refuse(`This export is damaged: entries[${index}].${part}: ${fault}.`);
      }
    }
    return entry;
  }

  private parse(json: string): unknown {
    this.bytesRead += json.length;
    if (this.bytesRead > this.maxBytes) {
      refuse(`This campaign is too large: the limit is ${this.maxBytes / 1024 ** 2} MB, once unpacked.`);
    }
    return JSON.parse(json);
  }

  private async save(): Promise<void> {
    const { batch, inserts, to } = this;
    [this.batch, this.inserts, this.bytesSaved] = [[], [], this.bytesRead];
    await to.store.commit(async (transaction) => {
      await insertEntries(transaction, to.id, batch);
      for (const insert of inserts) await insert(transaction);
    }, to.id);
  }
}

/** Loads a journal from end to end, so that whatever is imported can also be opened. */
class JournalCheck {
  length = 0;
  private readonly ruleset: Ruleset;
  private saved: SavedGame | null = null;
  /** Patches are many and small, so the state is checked only at the end of each run of them. */
  private isChecked = true;

  constructor(ruleset: Ruleset) {
    this.ruleset = ruleset;
  }

  /** Returns the entry as it should be stored. */
  next(entry: Entry): Entry {
    if (entry.snapshot) this.checkState();
    this.length += 1;
    const { patch, snapshot, ...saved } = this.atEntry(() => {
      if (entry.sequence !== this.length) throw new Error(`it is numbered ${entry.sequence}`);
      if ((entry.restores ?? 0) >= entry.sequence) throw new Error('it goes back to a later entry');
      if (entry.snapshot && entry.snapshot.rules !== this.ruleset.id) throw new Error('it belongs to another game');
      return outcomeOfEntry(this.saved, entry);
    });
    [this.saved, this.isChecked] = [saved, false];
    if (entry.snapshot) this.checkState();
    return { ...entry, patch, snapshot };
  }

  finish(labelled: Ruleset): void {
    if (labelled !== this.ruleset) refuse('This export is damaged: its entries belong to another game.');
    this.checkState();
  }

  private checkState(): void {
    const { ruleset, saved } = this;
    if (this.isChecked || !saved) return;
    this.atEntry(() => {
      const { error } = ruleset.stateSchema.safeParse(upgradeGame(ruleset, saved.game).state);
      if (error) throw new Error(firstFault(error));
    });
    this.isChecked = true;
  }

  private atEntry<T>(check: () => T): T {
    try {
      return check();
    } catch (error) {
      if (error instanceof Refusal || !(error instanceof Error)) throw error;
      return refuse(`This export is damaged at entry ${this.length}: ${error.message}.`);
    }
  }
}

function checked<T>(schema: ZodType<T>, value: unknown, ...path: PropertyKey[]): T {
  const result = schema.safeParse(value);
  return result.success ? result.data : refuse(`This export is damaged: ${firstFault(result.error, path)}.`);
}

function firstFault({ issues: [issue] }: z.ZodError, path: PropertyKey[] = []): string {
  return `${z.core.toDotPath([...path, ...(issue?.path ?? [])])}: ${issue?.message}`;
}
