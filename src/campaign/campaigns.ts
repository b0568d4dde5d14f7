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
import type { Entry } from '../store/entry.ts';
import { selectHeaders } from '../store/headers.ts';
import { deleteHostKeys, hasHostKey, insertHostKey, selectLink } from '../store/links.ts';
import { openStore } from '../store/open.ts';
import type { PushKeys } from '../store/push-keys.ts';
import { selectHeldSeats, selectInvitation, selectSeatRequests } from '../store/seat-requests.ts';
import type { Access, CampaignSummary } from './answers.ts';
import { type ImportOptions, importArchive } from './archive/import.ts';
import type { FileContent } from './archive/members.ts';
import { restoreBackup, writeBackup } from './backups.ts';
import { Campaign } from './campaign.ts';
import { campaignName, emptyJournal, scriptedJournal } from './create.ts';
import { pollDue } from './deadlines/enforce.ts';
import { deliverNext } from './delivery/outbox.ts';
import type { Senders } from './delivery/sender.ts';
import { Bot } from './discord/bot.ts';
import { requestIn } from './joining/seat-requests.ts';
import type { SeatRequest } from './joining/types.ts';
import { Journal } from './journal.ts';
import { endHostSubscriptions, pushKeysOf } from './push/subscriptions.ts';
import { NotFound } from './refusals.ts';
import type { NewCampaign, OpenOptions, ScriptedCampaign } from './requests.ts';
import { Runtime } from './runtime.ts';
import { isPresent, viewerHolding } from './seats.ts';
import { digest, newId, newSecret } from './secrets.ts';

const HOST_KEYS_KEPT = 10;

/** The campaigns in one database. Any number of processes may have the same one open. */
export class Campaigns {
  readonly bot: Bot;
  private readonly runtime: Runtime;
  private readonly givenHostKeyHash: string | null;
  readonly rulesets: readonly Ruleset[];
  private closing: Promise<void> | null = null;

  private constructor(runtime: Runtime, { rulesets = RULESETS, hostKey }: OpenOptions) {
    this.runtime = runtime;
    this.rulesets = rulesets;
    this.givenHostKeyHash = hostKey ? digest(hostKey) : null;
    this.bot = new Bot(runtime, async (id) => this.journalOf(await this.recordOf(id)));
  }

  static async open(options: OpenOptions = {}): Promise<Campaigns> {
    const store = await openStore(options.data);
    return new Campaigns(new Runtime(store, options), options);
  }

  /** Where the campaigns are kept. It holds no password. */
  get place(): string {
    return this.runtime.store.place;
  }

  close(): Promise<void> {
    this.closing ??= this.runtime.close();
    return this.closing;
  }

  async create({ name, rules, preset, pack, seed = newSecret() }: NewCampaign): Promise<Campaign> {
    const ruleset = this.rulesetNamed(rules);
    const createdAt = this.runtime.now();
    return this.add({ name, rules: ruleset.id, createdAt }, emptyJournal(ruleset, seed, createdAt, { preset, pack }));
  }

  /** A script that fails creates nothing. The complaints are players' orders that were unreadable or failed. */
  async createFromScript(request: ScriptedCampaign): Promise<{ campaign: Campaign; complaints: string[] }> {
    const script = parseScript(request.script, { name: request.file, packs: request.packs });
    const ruleset = atLine(script.name, script.rules.number, () => this.rulesetNamed(script.rules.text));
    const createdAt = this.runtime.now();
    const { entries, complaints } = await scriptedJournal(
      this.runtime.workers,
      ruleset,
      script,
      request.seed ?? newSecret(),
      createdAt,
    );
    return { campaign: await this.add({ name: request.name, rules: ruleset.id, createdAt }, entries), complaints };
  }

  /** Always a new campaign, with no links. Given a stream, it holds little of the file at a time. */
  async import(file: FileContent, options: ImportOptions = {}): Promise<Campaign> {
    const { store } = this.runtime;
    const to = { store, id: newId(), now: this.runtime.now(), rulesetWithId: this.rulesetWithId.bind(this) };
    return new Campaign(this.journalOf(await importArchive(to, file, options)));
  }

  /** Oldest first. It loads no game. */
  async list(): Promise<CampaignSummary[]> {
    const summaries: CampaignSummary[] = [];
    for (const record of await selectCampaigns(this.runtime.db)) {
      const [last] = await selectHeaders(this.runtime.db, record.id, { limit: 1 });
      if (last) summaries.push({ ...record, updatedAt: last.at, stage: last.stage });
    }
    return summaries;
  }

  async count(): Promise<number> {
    return (await selectCampaigns(this.runtime.db)).length;
  }

  async get(id: string): Promise<Campaign> {
    return new Campaign(this.journalOf(await this.recordOf(id)));
  }

  /** By id or by name, as a person types it. */
  async find(idOrName: string): Promise<Campaign> {
    const records = await selectCampaigns(this.runtime.db);
    const names = Lexicon.by('campaign', records, (record) => [record.name]);
    const found = records.find(({ id }) => id === idOrName.trim()) ?? names.find(idOrName);
    if (found) return new Campaign(this.journalOf(found));

    const ids = records.filter(({ name }) => looseSpelling(name) === looseSpelling(idOrName)).map(({ id }) => id);
    if (ids.length > 1) refuse(`Several campaigns are called "${idOrName}". Use an id: ${joinWords(ids, 'or')}.`);
    const near = names.suggest(idOrName);
    const hint = near.length > 0 ? ` Did you mean ${joinWords(near, 'or')}?` : '';
    throw new NotFound(`There is no campaign called "${idOrName}".${hint}`);
  }

  async delete(id: string): Promise<void> {
    await this.recordOf(id);
    await this.runtime.write(id, () => deleteCampaign(this.runtime.db, id));
    this.runtime.heads.delete(id);
  }

  /** Null for a token that is unknown, revoked or replaced, or whose seat is gone. */
  access(token: string): Promise<Access | null> {
    return this.accessBy(digest(token));
  }

  /** The seats that a chat account has been given, in one campaign or in all. */
  async accessOfAccount(account: string, campaign?: string): Promise<Access[]> {
    const held = await selectHeldSeats(this.runtime.db, { account, campaign });
    const found = await Promise.all(held.map(({ token_hash }) => this.accessBy(token_hash)));
    return found.filter((access) => access !== null);
  }

  /** The campaign whose invitation has this token. */
  async invitedBy(token: string): Promise<Campaign | null> {
    const invitation = await selectInvitation(this.runtime.db, { token_hash: digest(token) });
    return invitation ? this.get(invitation.campaign) : null;
  }

  /** The request that was given this token. One whose seat has since been taken back no longer counts. */
  async seatRequest(token: string): Promise<SeatRequest | null> {
    const [row] = await selectSeatRequests(this.runtime.db, { token_hash: digest(token) });
    if (row?.state === 'approved' && !(await this.access(token))) return null;
    return row ? requestIn(row) : null;
  }

  /** Sends the reminders and closes the turns that are due. A server calls it every second. */
  keepDeadlines(stop?: AbortSignal): Promise<void> {
    return pollDue(this.runtime, async (id) => this.journalOf(await this.recordOf(id)), stop);
  }

  /** Hands the senders the next few messages that may go, and returns how many were due. Call it again until none are. */
  deliver(senders: Senders): Promise<number> {
    return deliverNext(this.runtime, senders);
  }

  /** Saves everything, links included, to a new file while play goes on. Returns the number of campaigns. */
  backUp(file: string): Promise<number> {
    return writeBackup(this.runtime.store, file);
  }

  /** Fills a database that has no campaigns from a backup of either kind of database. Returns their number. */
  async restore(file: string): Promise<number> {
    return restoreBackup(this.runtime.store, file);
  }

  /** Throws `Unavailable` unless a write could be saved now. */
  ping(): Promise<void> {
    return this.runtime.store.checkWritable();
  }

  /** Only its hash is kept, so each start issues another. The last ten stay good. */
  async issueHostKey(): Promise<string> {
    const key = newSecret();
    await insertHostKey(this.runtime.db, digest(key), HOST_KEYS_KEPT);
    return key;
  }

  async isHostKey(key: string): Promise<boolean> {
    const hash = digest(key);
    return hash === this.givenHostKeyHash || hasHostKey(this.runtime.db, hash);
  }

  /** Notifications that were turned on with a host's key end with it. */
  async revokeHostKeys(): Promise<void> {
    await deleteHostKeys(this.runtime.db);
    await endHostSubscriptions(this.runtime.db);
  }

  /** The pair with which notifications are signed. */
  pushKeys(): Promise<PushKeys> {
    return pushKeysOf(this.runtime.db);
  }

  private async accessBy(tokenHash: string): Promise<Access | null> {
    const link = await selectLink(this.runtime.db, tokenHash);
    if (!link) return null;
    const { holder, last, ...record } = link;
    const viewer = viewerHolding(holder);
    const journal = this.journalOf(record);
    const { game } = await journal.latest(Number(last));
    return isPresent(journal.ruleset, game, viewer) ? { campaign: journal.id, viewer } : null;
  }

  private async add(details: Omit<CampaignRecord, 'id'>, entries: Entry[]): Promise<Campaign> {
    const record = { ...details, id: newId(), name: campaignName(details.name) };
    await this.runtime.write(record.id, () => insertCampaign(this.runtime.db, record, entries));
    return new Campaign(this.journalOf(record));
  }

  private async recordOf(id: string): Promise<CampaignRecord> {
    const record = await selectCampaign(this.runtime.db, id);
    if (!record) throw new NotFound('There is no such campaign.');
    return record;
  }

  private journalOf(record: CampaignRecord): Journal {
    return new Journal(this.runtime, record, this.rulesetWithId(record.rules));
  }

  rulesetWithId(id: string): Ruleset {
    const ruleset = this.rulesets.find((each) => each.id === id);
    return ruleset ?? refuse(`This campaign is played by the rules "${id}", which this Muster does not have.`);
  }

  private rulesetNamed(name: string): Ruleset {
    return Lexicon.by('rule set', this.rulesets, ({ id, title }) => [id, title]).read(name);
  }
}
