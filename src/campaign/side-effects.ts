import type { SeatId, Viewer } from '../engine/people.ts';
import { insertLetters } from '../store/deliveries.ts';
import { putSchedule } from '../store/schedules.ts';
import type { Database } from '../store/tables.ts';
import { selectWebhooks } from '../store/webhooks.ts';
import { type HeldSchedule, loadSchedule, type Schedule, wakeTime } from './deadlines/schedule.ts';
import { lettersOf, type Message } from './discord/messages.ts';
import type { Journal } from './journal.ts';
import { vacate } from './links.ts';
import { viewerOf } from './seats.ts';

/** What one write does outside the game. It is stored in the same transaction as the write's entries. */
export class SideEffects {
  readonly journal: Journal;
  readonly now: string;
  private held: HeldSchedule | undefined;
  private isChanged = false;
  private readonly messages: { holder: string; message: Message }[] = [];
  private readonly vacated: SeatId[] = [];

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

  /** Queues a message for each viewer with a webhook, unless there is nothing to tell them. */
  async post(messageFor: (viewer: Viewer) => Message | null | Promise<Message | null>): Promise<void> {
    for (const { holder } of await selectWebhooks(this.journal.db, this.journal.id)) {
      const message = await messageFor(viewerOf(holder));
      if (message) this.messages.push({ holder, message });
    }
  }

  /** Withdraws the seat's link and webhook. */
  vacate(seat: SeatId): void {
    this.vacated.push(seat);
  }

  async save(transaction: Database): Promise<void> {
    const { id: campaign, record } = this.journal;
    if (this.held && this.isChanged) {
      const { schedule, revision } = this.held;
      const stored = { wake_at: schedule && wakeTime(schedule), schedule: JSON.stringify(schedule) };
      await putSchedule(transaction, { campaign, revision: revision + 1, ...stored });
    }
    for (const seat of this.vacated) await vacate(transaction, campaign, seat);
    for (const { holder, message } of this.messages) {
      await insertLetters(transaction, { campaign, holder }, lettersOf(record.name, message), this.now);
    }
  }

  private async load(): Promise<HeldSchedule> {
    this.held ??= await loadSchedule(this.journal);
    return this.held;
  }
}
