import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { looseSpelling } from '../../../language/names.ts';
import { REMOVE, STANDARD } from '../../../packs/merge.ts';
import { entriesOf, type Fields, type JsonSchema, nounFor } from '../../../packs/shape.ts';
import { Badge, Button, Dialog, Disclosure, FieldError, Form, Row, TextField } from '../../kit/index.ts';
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
      {editing && <EntryDialog {...props} name={editing.name} onClose={() => setEditing(null)} />}
    </>
  );
}

function EntryDialog(props: TableProps & { name: string | null; onClose(): void }): ReactNode {
  const { table, shape, latest, standard, name, onClose } = props;
  const entries = entriesOf(latest[table]);
  const [before] = useState(name === null ? undefined : entries.get(name));
  const [entry, setEntry] = useState(before ?? (blank(shape, latest) as Fields));
  const [newName, setNewName] = useState('');
  const { propose, busy, error, dialog } = useProposal(onClose);
  const own = name === null ? undefined : entriesOf(standard[table]).get(name);
  const namesake = [...entries.keys()].find((other) => looseSpelling(other) === looseSpelling(newName));
  const change = (given: unknown): void => propose({ changes: { [table]: { [name ?? newName]: given } } });
  return (
    <Dialog title={name ?? `New ${nounFor(table)}`} onClose={onClose}>
      <Form onSubmit={() => namesake ?? change(changedFields(shape, before ?? {}, entry))}>
        {name === null && (
          <TextField
            label="Name"
            required
            value={newName}
            onChange={setNewName}
            error={namesake && `There is already ${namesake}.`}
          />
        )}
        <ObjectFields shape={shape} value={entry} onChange={(next) => setEntry(next as Fields)} />
        <FieldError error={error} />
        <Row justify="end">
          {before && (
            <Button variant="danger" onClick={() => change(REMOVE)}>
              Remove
            </Button>
          )}
          {own && before && isHouseRule(shape, own, before) && (
            <Button onClick={() => change(STANDARD)}>Back to the game's own</Button>
          )}
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" busy={busy}>
            Preview
          </Button>
        </Row>
      </Form>
      {dialog}
    </Dialog>
  );
}
