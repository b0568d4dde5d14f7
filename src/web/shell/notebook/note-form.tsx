import type { ReactNode } from 'react';
import type { Note } from '../../../campaign/notebook/types.ts';
import { capitalise } from '../../../language/text.ts';
import { type Bound, Checkbox, FieldError, Form, NumberField, Select, SubmitRow, TextArea } from '../../kit/index.ts';
import { type Action, type ActionOptions, useWrite } from '../data/action.ts';
import { write } from '../data/api.ts';
import { asked, useCampaign } from '../data/campaign.ts';

export type Jotting = Pick<Note, 'text' | 'seat' | 'due' | 'done'> & { id?: string };

export const BLANK_NOTE: Jotting = { text: '', seat: null, due: null, done: false };

export function useSaveNote(options?: ActionOptions): Action<[Jotting], Note> {
  return useWrite(
    (campaign, { id, text, seat, due, done }: Jotting) =>
      write('POST /api/campaigns/:id/notebook', { ...asked(campaign), body: { id, text, seat, due, done } }),
    options,
  );
}

interface NoteFormProps extends Bound<Jotting> {
  action: string;
  onSaved(): void;
}

export function NoteForm({ value, onChange, action, onSaved }: NoteFormProps): ReactNode {
  const { seats, stage, game } = useCampaign();
  const saving = useSaveNote({ inline: true });
  const faults = saving.fieldErrors;
  function change(changes: Partial<Jotting>): void {
    onChange({ ...value, ...changes });
    saving.clearError();
  }
  const people = [
    { value: '', label: 'The campaign' },
    ...(seats ?? []).map(({ id, name }) => ({ value: id, label: name })),
  ];
  return (
    <Form onSubmit={async () => !saving.busy && (await saving.run(value)) && onSaved()}>
      <TextArea label="Note" rows={3} value={value.text} onChange={(text) => change({ text })} error={faults.text} />
      <Select
        label="About"
        options={people}
        value={value.seat ?? ''}
        onChange={(seat) => change({ seat: seat || null })}
        error={faults.seat}
      />
      <Checkbox
        label="Remind me"
        checked={value.due !== null}
        onChange={(isOn) => change({ due: isOn ? stage.number + 1 : null })}
      />
      {value.due !== null && (
        <NumberField
          label={capitalise(game.stageName ?? 'turn')}
          min={0}
          max={1_000_000}
          value={value.due}
          onChange={(due) => change({ due })}
          error={faults.due}
          hint={`It is now ${game.stageName ?? 'turn'} ${stage.number}.`}
        />
      )}
      {Object.keys(faults).length === 0 && <FieldError error={saving.error} />}
      <SubmitRow action={action} busy={saving.busy} />
    </Form>
  );
}
