import { REFEREE_ONLY } from '../../engine/notice.ts';
import { refuse } from '../../engine/refusal.ts';
import { deleteNote, putNote, type StoredNote, selectFallingDue, selectNotes } from '../../store/notes.ts';
import type { Section } from '../archive/section.ts';
import type { Head } from '../head.ts';
import type { Journal } from '../journal.ts';
import { inField } from '../refusals.ts';
import { seatOf, seatsIn } from '../seats.ts';
import { newSecret } from '../secrets.ts';
import type { SideEffects } from '../side-effects.ts';
import { MAX_NOTE_LENGTH, type NewNote, type Note, note } from './types.ts';

const MAX_NOTES = 1000;

/** The referee's own notes and reminders. Like letters, they are kept beside the game and do not go back with it. */
export class Notebook {
  private readonly journal: Journal;

  constructor(journal: Journal) {
    this.journal = journal;
  }

  /** Oldest first. */
  async notes(): Promise<Note[]> {
    return inOrder(await selectNotes(this.journal.db, this.journal.id));
  }

  put({ id = newSecret(), text: typed, seat = null, due = null, done = false }: NewNote): Promise<Note> {
    const { journal } = this;
    return journal.runtime.write(journal.id, async () => {
      const [{ game }, notes] = [await journal.head(), await this.notes()];
      const old = notes.find((each) => each.id === id);
      const text = inField('text', () => checkedText(typed));
      if (!old && notes.length >= MAX_NOTES) refuse(`The notebook holds ${MAX_NOTES} notes. Delete one first.`);
      if (seat !== null && seat !== old?.seat) inField('seat', () => seatOf(journal.ruleset, game, seat));
      const { number, title } = journal.ruleset.stage(game.state);
      if (due !== null && due !== old?.due && due < number) {
        inField('due', () => refuse(`That has passed: the game stands at ${title}.`));
      }
      const written = { id, at: old?.at ?? journal.runtime.now(), text, seat, due, done };
      await putNote(journal.db, rowOf(journal.id, written));
      return written;
    });
  }

  remove(id: string): Promise<void> {
    const { db, id: campaign, runtime } = this.journal;
    return runtime.write(campaign, () => deleteNote(db, campaign, id));
  }
}

/** Tells the referee of the reminders that a write has brought due. It costs a query only when the game moves on. */
export async function remind(effects: SideEffects, before: Head, after: Head): Promise<void> {
  const { db, id, ruleset } = effects.journal;
  const [from, stage] = [ruleset.stage(before.game.state), ruleset.stage(after.game.state)];
  if (stage.number <= from.number) return;
  const due = inOrder(await selectFallingDue(db, id, from.number, stage.number));
  if (due.length === 0) return;
  const seats = seatsIn(ruleset, after.game);
  const reminders = due.map(({ seat, text }) => {
    const name = seats.find((each) => each.id === seat)?.name;
    return name ? `${name}: ${text}` : text;
  });
  effects.events.push({ type: 'reminders due', audience: REFEREE_ONLY, stage, reminders });
}

export const NOTE_SECTION: Section<Note> = {
  schema: note,
  async *items(db, campaign) {
    yield* inOrder(await selectNotes(db, campaign));
  },
  insert: (transaction, campaign, item) => putNote(transaction, rowOf(campaign, item)),
};

function checkedText(typed: string): string {
  const text = typed.trim();
  if (text === '') refuse('The note is empty.');
  if (text.length <= MAX_NOTE_LENGTH) return text;
  return refuse(`This note has ${text.length} characters, and the limit is ${MAX_NOTE_LENGTH}. Make two of it.`);
}

function rowOf(campaign: string, written: Note): StoredNote {
  return { campaign, id: written.id, due: written.done ? null : written.due, note: JSON.stringify(written) };
}

function inOrder(rows: StoredNote[]): Note[] {
  const key = ({ at, id }: Note): string => `${at} ${id}`;
  return rows.map((row): Note => JSON.parse(row.note)).sort((a, b) => (key(a) < key(b) ? -1 : 1));
}
