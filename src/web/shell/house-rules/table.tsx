import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { looseSpelling } from '../../../language/names.ts';
import { REMOVE, STANDARD } from '../../../packs/merge.ts';
import { entriesOf, type Fields, type JsonSchema, nounFor } from '../../../packs/shape.ts';
import {
  Badge,
  Button,
  Callout,
  Dialog,
  Disclosure,
  FieldError,
  Form,
  offerUndo,
  Row,
  SubmitRow,
  TextField,
} from '../../kit/index.ts';
import { useKeptUnsaved } from '../data/campaign.ts';
import { useProposal } from './proposal.tsx';
import { ObjectFields } from './value-field.tsx';
import { blank, changedFields, isHouseRule } from './values.ts';

interface TableProps {
  table: string;
  /** Of one entry. */
  shape: JsonSchema;
  latest: Fields;
  standard: Fields;
}

export function TableEditor(props: TableProps): ReactNode {
  const { table, shape, latest, standard } = props;
  const [editing, setEditing] = useState<{ name: string | null } | null>(null);
  const { propose, error, dialog } = useProposal();
  const [entries, own] = [entriesOf(latest[table]), entriesOf(standard[table])];
  const removed = [...own.keys()].filter((name) => !entries.has(name));
  return (
    <>
      <Row>
        <Button variant="primary" icon={Plus} onClick={() => setEditing({ name: null })}>
          New {nounFor(table)}
        </Button>
      </Row>
      <ul className="rule-entries">
        {[...entries].map(([name, entry]) => (
          <li key={name}>
            <Button aria-label={`Change ${name}`} onClick={() => setEditing({ name })}>
              {name} {isHouseRule(shape, own.get(name), entry) && <Badge tone="accent">House rule</Badge>}
            </Button>
          </li>
        ))}
      </ul>
      {removed.length > 0 && (
        <Disclosure summary={`Removed from the game's own (${removed.length})`}>
          <Row>
            {removed.map((name) => (
              <Button key={name} size="small" onClick={() => propose({ changes: { [table]: { [name]: STANDARD } } })}>
                Bring back {name}
              </Button>
            ))}
          </Row>
        </Disclosure>
      )}
      <FieldError error={error} />
      {dialog}
      {editing && (
        <EntryDialog
          {...props}
          name={editing.name}
          onClose={() => setEditing(null)}
          onReopen={() => setEditing(editing)}
        />
      )}
    </>
  );
}

function EntryDialog(props: TableProps & { name: string | null; onClose(): void; onReopen(): void }): ReactNode {
  const { table, shape, latest, standard, name, onClose, onReopen } = props;
  const entries = entriesOf(latest[table]);
  const saved = name === null ? undefined : entries.get(name);
  const untouched = { before: saved ?? null, entry: saved ?? (blank(shape, latest) as Fields), newName: '' };
  const unsaved = useKeptUnsaved<typeof untouched | null>(`house rules ${table} ${JSON.stringify(name)}`, null);
  const [wasLeft] = useState(unsaved.value !== null);
  const draft = unsaved.value ?? untouched;
  const { before, entry, newName } = draft;
  const { propose, busy, error, dialog } = useProposal(() => {
    unsaved.forget();
    onClose();
  });
  function cancel(): void {
    unsaved.forget();
    onClose();
    if (!unsaved.value) return;
    offerUndo(`Your changes to ${name ?? `the new ${nounFor(table)}`} were discarded.`, () => {
      unsaved.set(draft);
      onReopen();
    });
  }
  const own = name === null ? undefined : entriesOf(standard[table]).get(name);
  const namesake = [...entries.keys()].find((other) => looseSpelling(other) === looseSpelling(newName));
  const change = (given: unknown): void => propose({ changes: { [table]: { [name ?? newName]: given } } });
  return (
    <Dialog title={name ?? `New ${nounFor(table)}`} onClose={onClose}>
      <Form onSubmit={() => namesake ?? change(changedFields(shape, before ?? {}, entry))}>
        {wasLeft && <Callout title="Not saved yet">These are the changes that you left here.</Callout>}
        {name === null && (
          <TextField
            label="Name"
            required
            value={newName}
            onChange={(typed) => unsaved.set({ ...draft, newName: typed })}
            error={namesake && `There is already ${namesake}.`}
          />
        )}
        <ObjectFields
          shape={shape}
          value={entry}
          onChange={(next) => unsaved.set({ ...draft, entry: next as Fields })}
        />
        <FieldError error={error} />
        <SubmitRow action="Preview" justify="end" busy={busy} onCancel={cancel}>
          {before && (
            <Button variant="danger" onClick={() => change(REMOVE)}>
              Remove
            </Button>
          )}
          {own && before && isHouseRule(shape, own, before) && (
            <Button onClick={() => change(STANDARD)}>Back to the game's own</Button>
          )}
        </SubmitRow>
      </Form>
      {dialog}
    </Dialog>
  );
}
