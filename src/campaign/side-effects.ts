import type { Audience } from '../engine/notice.ts';
import type { SeatId } from '../engine/people.ts';
import { putSchedule } from '../store/schedules.ts';
import type { Database, Work } from '../store/tables.ts';
import { type HeldSchedule, loadSchedule, type Schedule, wakeTime } from './deadlines/schedule.ts';
import type { CampaignEvent } from './events.ts';
import type { Journal } from './journal.ts';
import { vacate } from './links.ts';

/** What one write does outside the game. It is stored in the same transaction as the write's entries. */
export class SideEffects {
  readonly journal: Journal;
  readonly now: string;
  readonly events: CampaignEvent[] = [];
  /** The only viewers who can see a difference in the game, if that is known. */
  seenBy: Audience | undefined;
  private held: HeldSchedule | undefined;
  private isChanged = false;
  private readonly vacated: SeatId[] = [];
  private readonly otherWork: Work[] = [];

  constructor(journal: Journal, now: string) {
    this.journal = journal;
    this.now = now;
  }

  async schedule(): Promise<Schedule | null> {
    return (await this.load()).schedule;
  }

  async setSchedule(schedule: Schedule | null): Promise<void> {
    (await this.load()).schedule = schedule;
    this.isChanged = true;
  }

  /** Withdraws the seat's link and destinations. */
  vacate(seat: SeatId): void {
    this.vacated.push(seat);
  }

  /** Adds to the write's transaction, after all else. */
  alsoSave(work: Work): void {
    this.otherWork.push(work);
  }

  /** For clearing up, which must not take away what the write itself adds. */
  saveFirst(work: Work): void {
    this.otherWork.unshift(work);
  }

  async save(transaction: Database): Promise<void> {
    const { id: campaign } = this.journal;
    if (this.held && this.isChanged) {
      const { schedule, revision } = this.held;
      const stored = { wake_at: schedule && wakeTime(schedule), schedule: JSON.stringify(schedule) };
      await putSchedule(transaction, { campaign, revision: revision + 1, ...stored });
    }
    for (const seat of this.vacated) await vacate(transaction, campaign, seat);
    for (const work of this.otherWork) await work(transaction);
  }

  private async load(): Promise<HeldSchedule> {
    this.held ??= await loadSchedule(this.journal);
    return this.held;
  }
}
