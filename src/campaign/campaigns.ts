import { refuse } from '../engine/refusal.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { Lexicon, looseSpelling } from '../language/names.ts';
import { joinWords } from '../language/text.ts';
import { RULESETS } from '../rulesets/index.ts';
import { parseScript } from '../script/parse.ts';
import { atLine } from '../script/script.ts';
import {
  type CampaignRecord,
  deleteCampaign,
  insertCampaign,
  selectCampaign,
  selectCampaigns,
} from '../store/campaigns.ts';
import { selectDeeds } from '../store/deeds.ts';
import type { Entry } from '../store/entry.ts';
import { deleteHostKeys, hasHostKey, insertHostKey } from '../store/host-keys.ts';
import { selectLink } from '../store/links.ts';
import { openStore } from '../store/open.ts';
import type { Access, CampaignSummary } from './answers.ts';
import { checkJournal, readArchive } from './archive.ts';
import { restoreBackup, writeBackup } from './backups.ts';
import { Book } from './book.ts';
import { Campaign } from './campaign.ts';
import { doRounds } from './deadlines/rounds.ts';
import { type Courier, deliverNext } from './discord/outbox.ts';
import { campaignName, emptyJournal, scriptedJournal } from './founding.ts';
import { NotFound } from './refusals.ts';
import type { NewCampaign, OpenOptions, ScriptedCampaign } from './requests.ts';
import { isPresent, viewerOf } from './seats.ts';
import { digest, newCampaignId, newSecret } from './secrets.ts';
import { Shelf } from './shelf.ts';

const HOST_KEYS_KEPT = 10;

/** The campaigns in one database. Any number of processes may have the same one open. */
export class Campaigns {
  private readonly shelf: Shelf;
  private readonly rulesets: readonly Ruleset[];
  private closing: Promise<void> | null = null;

  private constructor(shelf: Shelf, rulesets: readonly Ruleset[]) {
    this.shelf = shelf;
    this.rulesets = rulesets;
  }

  static async open(options: OpenOptions = {}): Promise<Campaigns> {
    const store = await openStore(options.data);
    return new Campaigns(new Shelf(store, options), options.rulesets ?? RULESETS);
  }

  /** Where the campaigns are kept. It holds no password. */
  get place(): string {
    return this.shelf.store.place;
  }

  close(): Promise<void> {
    this.closing ??= this.shelf.close();
    return this.closing;
  }

  async create({ name, rules, pack, seed = newSecret() }: NewCampaign): Promise<Campaign> {
    const ruleset = this.rulesetNamed(rules);
    const createdAt = this.shelf.now();
    return this.add({ name, rules: ruleset.id, createdAt }, emptyJournal(ruleset, seed, createdAt, pack));
  }

  /** A script that fails creates nothing. The complaints are players' orders that were unreadable or failed. */
  async createFromScript(request: ScriptedCampaign): Promise<{ campaign: Campaign; complaints: string[] }> {
    const script = parseScript(request.script, { name: request.file, packs: request.packs });
    const ruleset = atLine(script.name, script.rules.number, () => this.rulesetNamed(script.rules.text));
    const createdAt = this.shelf.now();
    const { entries, complaints } = scriptedJournal(ruleset, script, request.seed ?? newSecret(), createdAt);
    return { campaign: await this.add({ name: request.name, rules: ruleset.id, createdAt }, entries), complaints };
  }

  /** Always a new campaign, with no links. */
  async import(text: string, options: { name?: string | undefined } = {}): Promise<Campaign> {
    const { name, rules, createdAt, entries } = readArchive(text);
    checkJournal(this.rulesetWithId(rules), entries);
    return this.add({ name: options.name ?? name, rules, createdAt }, entries);
  }

  /** Oldest first. It loads no game. */
  async list(): Promise<CampaignSummary[]> {
    const summaries: CampaignSummary[] = [];
    for (const record of await selectCampaigns(this.shelf.db)) {
      const [last] = await selectDeeds(this.shelf.db, record.id, { limit: 1 });
      if (last) summaries.push({ ...record, updatedAt: last.at, stage: last.stage });
    }
    return summaries;
  }

  async get(id: string): Promise<Campaign> {
    return new Campaign(this.bookOf(await this.recordOf(id)));
  }

  /** By id or by name, as a person types it. */
  async find(idOrName: string): Promise<Campaign> {
    const records = await selectCampaigns(this.shelf.db);
    const names = new Lexicon(
      'campaign',
      records.map((record) => ({ value: record, names: [record.name] })),
    );
    const found = records.find(({ id }) => id === idOrName.trim()) ?? names.find(idOrName);
    if (found) return new Campaign(this.bookOf(found));

    const ids = records.filter(({ name }) => looseSpelling(name) === looseSpelling(idOrName)).map(({ id }) => id);
    if (ids.length > 1) refuse(`Several campaigns are called "${idOrName}". Use an id: ${joinWords(ids, 'or')}.`);
    const near = names.suggest(idOrName);
    const hint = near.length > 0 ? ` Did you mean ${joinWords(near, 'or')}?` : '';
    throw new NotFound(`There is no campaign called "${idOrName}".${hint}`);
  }

  async delete(id: string): Promise<void> {
    await this.recordOf(id);
    await this.shelf.write(id, () => deleteCampaign(this.shelf.db, id));
    this.shelf.heads.delete(id);
  }

  /** Null for a token that is unknown, revoked or replaced, or whose seat is gone. */
  async access(token: string): Promise<Access | null> {
    const link = await selectLink(this.shelf.db, digest(token));
    if (!link) return null;
    const viewer = viewerOf(link.holder);
    const book = this.bookOf(await this.recordOf(link.campaign));
    return isPresent(book.ruleset, (await book.head()).game, viewer) ? { campaign: book.id, viewer } : null;
  }

  /** Sends the reminders and closes the turns that are due. A server calls it every second. */
  keepDeadlines(stop?: AbortSignal): Promise<void> {
    return doRounds(this.shelf, async (id) => this.bookOf(await this.recordOf(id)), stop);
  }

  /** Hands the courier the next few posts that may go, and returns how many were due. Call it again until none are. */
  deliver(courier: Courier): Promise<number> {
    return deliverNext(this.shelf, courier);
  }

  /** Saves everything, links included, to a new file while play goes on. Returns the number of campaigns. */
  backUp(file: string): Promise<number> {
    return writeBackup(this.shelf.store, file);
  }

  /** Fills a database that has no campaigns from a backup of either kind of database. Returns their number. */
  async restore(file: string): Promise<number> {
    return restoreBackup(this.shelf.store, file);
  }

  /** Throws `Unavailable` unless the database answers. */
  async ping(): Promise<void> {
    await selectCampaign(this.shelf.db, '');
  }

  /** Only its hash is kept, so each start issues another. The last ten stay good. */
  async issueHostKey(): Promise<string> {
    const key = newSecret();
    await insertHostKey(this.shelf.db, digest(key), HOST_KEYS_KEPT);
    return key;
  }

  isHostKey(key: string): Promise<boolean> {
    return hasHostKey(this.shelf.db, digest(key));
  }

  revokeHostKeys(): Promise<void> {
    return deleteHostKeys(this.shelf.db);
  }

  private async add(details: Omit<CampaignRecord, 'id'>, entries: Entry[]): Promise<Campaign> {
    const record = { ...details, id: newCampaignId(), name: campaignName(details.name) };
    await this.shelf.write(record.id, () => insertCampaign(this.shelf.db, record, entries));
    return new Campaign(this.bookOf(record));
  }

  private async recordOf(id: string): Promise<CampaignRecord> {
    const record = await selectCampaign(this.shelf.db, id);
    if (!record) throw new NotFound('There is no such campaign.');
    return record;
  }

  private bookOf(record: CampaignRecord): Book {
    return new Book(this.shelf, record, this.rulesetWithId(record.rules));
  }

  private rulesetWithId(id: string): Ruleset {
    const ruleset = this.rulesets.find((each) => each.id === id);
    return ruleset ?? refuse(`This campaign is played by the rules "${id}", which this Muster does not have.`);
  }

  private rulesetNamed(name: string): Ruleset {
    const named = this.rulesets.map((ruleset) => ({ value: ruleset, names: [ruleset.id, ruleset.title] }));
    return new Lexicon('rule set', named).read(name);
  }
}
