import { z } from 'zod';
import { newNote, note, noteId } from '../../campaign/notebook/types.ts';
import { forReferee } from '../route.ts';

export const NOTEBOOK_ROUTES = {
  'GET /api/campaigns/:id/notebook': forReferee({
    summary: "Read the referee's notes and reminders, oldest first",
    answer: z.array(note),
    handle: ({ campaign }) => campaign.notebook.notes(),
  }),
  'POST /api/campaigns/:id/notebook': forReferee({
    summary: 'Write a note, or replace one',
    body: newNote,
    answer: note,
    handle: ({ campaign, body, once }) => once(() => campaign.notebook.put(body)),
  }),
  'POST /api/campaigns/:id/notebook/remove': forReferee({
    summary: 'Delete a note',
    body: z.strictObject({ id: noteId }),
    handle: ({ campaign, body }) => campaign.notebook.remove(body.id),
  }),
};
