import { NotebookPen } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Note } from '../../../campaign/notebook/types.ts';
import { Card, Disclosure, Empty, Loaded, Page, Split } from '../../kit/index.ts';
import { useCampaign, useKeptUnsaved } from '../data/campaign.ts';
import { useAnswer } from '../data/reading.ts';
import { Flag } from '../profiles/artwork.tsx';
import { BLANK_NOTE, NoteForm } from './note-form.tsx';
import { isDue, Notes } from './notes.tsx';

export default function NotebookScreen(): ReactNode {
  const notes = useAnswer('GET /api/campaigns/:id/notebook');
  const { value, set, forget } = useKeptUnsaved('note', BLANK_NOTE);
  const form = (
    <Card title="A new note">
      <NoteForm value={value} onChange={set} onSaved={forget} action="Add the note" />
    </Card>
  );
  return (
    <Page title="Notebook" lead="Only you can read this. It stays as it is when the game goes back.">
      <Split aside={form}>
        <Loaded query={notes}>{(data) => <Pages notes={data} />}</Loaded>
      </Split>
    </Page>
  );
}

function Pages({ notes }: { notes: Note[] }): ReactNode {
  const { stage, seats } = useCampaign();
  if (notes.length === 0) {
    return (
      <Empty icon={NotebookPen} title="The notebook is empty">
        Keep notes on each player, and reminders of what you have planned.
      </Empty>
    );
  }
  const open = notes.filter(({ done }) => !done);
  const done = notes.filter((note) => note.done);
  const reminders = open.filter(({ due }) => due !== null).sort((a, b) => Number(a.due) - Number(b.due));
  const plain = open.filter(({ due }) => due === null);
  const page = (key: string, title: ReactNode, own: Note[], isAbout = false): ReactNode =>
    own.length > 0 && (
      <Card key={key} title={title} tone={key === 'due' ? 'warn' : undefined}>
        <Notes notes={own} namesPlayer={!isAbout} />
      </Card>
    );
  return (
    <>
      {page(
        'due',
        'Due now',
        reminders.filter((note) => isDue(note, stage)),
      )}
      {page(
        'coming',
        'Still to come',
        reminders.filter((note) => !isDue(note, stage)),
      )}
      {page(
        'general',
        'The campaign',
        plain.filter(({ seat }) => !seats?.some(({ id }) => id === seat)),
      )}
      {seats?.map(({ id, name }) =>
        page(
          `seat ${id}`,
          <>
            <Flag seat={id} /> {name}
          </>,
          plain.filter(({ seat }) => seat === id),
          true,
        ),
      )}
      {done.length > 0 && (
        <Disclosure summary={`Done (${done.length})`}>
          <Notes notes={done} namesPlayer />
        </Disclosure>
      )}
    </>
  );
}
