import { REFEREE, type Viewer } from '../engine/people.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import type { CampaignRecord } from '../store/campaigns.ts';
import { selectLastSequence } from '../store/journal.ts';
import type { Database } from '../store/tables.ts';
import { Change } from './change.ts';
import { type Head, loadHead } from './head.ts';
import { NotFound } from './refusals.ts';
import type { Runtime } from './runtime.ts';
import { seatOf } from './seats.ts';

/** One campaign's journal, with the rules that it is played by. */
export class Journal {
  readonly runtime: Runtime;
  readonly db: Database;
  readonly id: string;
  readonly record: CampaignRecord;
  readonly ruleset: Ruleset;

  constructor(runtime: Runtime, record: CampaignRecord, ruleset: Ruleset) {
    this.runtime = runtime;
    this.db = runtime.db;
    this.id = record.id;
    this.record = record;
    this.ruleset = ruleset;
  }

  /** The present. It asks the store each time, because another process may have written. */
  async head(): Promise<Head> {
    const sequence = await selectLastSequence(this.db, this.id);
    if (sequence === undefined) throw new NotFound('This campaign has been deleted.');
    return this.latest(sequence);
  }

  /** The present, for a caller who has just read the number of the last entry. */
  async latest(sequence: number): Promise<Head> {
    const cached = this.runtime.heads.get(this.id);
    if (cached?.sequence === sequence) return cached;
    const head = await this.headAt(sequence);
    this.runtime.heads.set(this.id, head);
    return head;
  }

  /** The present, for a viewer who must have a place in it. */
  async headFor(viewer: Viewer): Promise<Head> {
    const head = await this.head();
    if (viewer.role === 'player') seatOf(this.ruleset, head.game, viewer.seat);
    return head;
  }

  /** A change to the present that is never stored, for work that only looks. */
  async trial(viewer: Viewer = REFEREE): Promise<Change> {
    const head = await this.headFor(viewer);
    return new Change(this.ruleset, head, head.at);
  }

  headAt(sequence: number): Promise<Head> {
    return loadHead(this.db, this.id, this.ruleset, sequence);
  }
}
