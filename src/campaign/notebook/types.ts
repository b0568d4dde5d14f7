import { z } from 'zod';

export const MAX_NOTE_LENGTH = 4000;

export const noteId = z.string().regex(/^[\w-]{1,40}$/);

export const note = z.object({
  id: noteId,
  at: z.iso.datetime().describe('When it was first written'),
  text: z.string().max(MAX_NOTE_LENGTH),
  seat: z.string().max(200).nullable().describe('The player whom it is about'),
  due: z.int().min(0).max(1_000_000).nullable().describe('The number of the stage, such as a turn, on which to remind'),
  done: z.boolean(),
});
export type Note = z.infer<typeof note>;

export const newNote = z.strictObject({
  ...note.pick({ seat: true, due: true, done: true }).partial().shape,
  id: noteId.optional().describe('The note to replace. A new note may bring an id of its own'),
  text: z.string(),
});
export type NewNote = z.infer<typeof newNote>;
