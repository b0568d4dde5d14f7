import { AlarmClock, Check, Pencil, Trash2, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Note } from '../../../campaign/notebook/types.ts';
import type { Stage } from '../../../engine/ruleset.ts';
import { capitalise, excerpt } from '../../../language/text.ts';
import { Badge, Card, Dialog, IconButton, offerUndo, Row } from '../../kit/index.ts';
import { useWrite } from '../data/action.ts';
import { write } from '../data/api.ts';
import { asked, useCampaign } from '../data/campaign.ts';
import { useAnswer } from '../data/reading.ts';
import { type Jotting, NoteForm, useSaveNote } from './note-form.tsx';
import './notebook.css';

export function isDue({ due, done }: Note, stage: Stage): boolean {
  return !done && due !== null && due <= stage.number;
}

/** For the desk. */
export default function DueReminders(): ReactNode {
  const { stage } = useCampaign();
  const due = useAnswer('GET /api/campaigns/:id/notebook').data?.filter((note) => isDue(note, stage)) ?? [];
  if (due.length === 0) return null;
  return (
    <Card title="From your notebook" icon={AlarmClock} tone="warn">
      <Notes notes={due} namesPlayer />
    </Card>
  );
}

export function Notes({ notes, namesPlayer }: { notes: Note[]; namesPlayer: boolean }): ReactNode {
  return (
    <ul className="rows">
      {notes.map((note) => (
        <NoteRow key={note.id} note={note} namesPlayer={namesPlayer} />
      ))}
    </ul>
  );
}

function NoteRow({ note, namesPlayer }: { note: Note; namesPlayer: boolean }): ReactNode {
  const { seats, game } = useCampaign();
  const [editing, setEditing] = useState<Jotting | null>(null);
  const saving = useSaveNote();
  const removing = useWrite(async (campaign) => {
    await write('POST /api/campaigns/:id/notebook/remove', { ...asked(campaign), body: { id: note.id } });
    offerUndo('The note is deleted.', () => saving.run(note));
  });
  const player = namesPlayer && seats?.find(({ id }) => id === note.seat)?.name;
  const about = excerpt(note.text);
  return (
    <li>
      <p className="note-text">
        {note.due !== null && (
          <>
            <Badge>{`${capitalise(game.stageName ?? 'turn')} ${note.due}`}</Badge>{' '}
          </>
        )}
        {player && <strong>{player}: </strong>}
        {note.text}
      </p>
      <Row gap={1}>
        {(note.due !== null || note.done) && (
          <IconButton
            size="small"
            icon={note.done ? Undo2 : Check}
            label={`${note.done ? 'Not done' : 'Done'}: ${about}`}
            busy={saving.busy}
            onClick={() => saving.run({ ...note, done: !note.done })}
          />
        )}
        <IconButton size="small" icon={Pencil} label={`Edit: ${about}`} onClick={() => setEditing(note)} />
        <IconButton
          size="small"
          icon={Trash2}
          label={`Delete: ${about}`}
          busy={removing.busy}
          onClick={() => removing.run()}
        />
      </Row>
      {editing && (
        <Dialog title="Edit the note" onClose={() => setEditing(null)}>
          <NoteForm value={editing} onChange={setEditing} onSaved={() => setEditing(null)} action="Save" />
        </Dialog>
      )}
    </li>
  );
}
