import { Save } from 'lucide-react';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import { counted } from '../../language/text.ts';
import { type Encounter, MAX_NAME_LENGTH, MAX_NOTES_LENGTH, type Named } from '../../tabletop/library/prepared.ts';
import {
  Button,
  Card,
  Grid,
  keysOf,
  NumberField,
  Page,
  Row,
  Split,
  Stack,
  TextArea,
  TextField,
  type Unsaved,
} from '../kit/index.ts';
import { useCommand } from '../shell/index.ts';
import { EncounterMap } from './encounter-map.tsx';
import { AddForces, Forces } from './forces.tsx';
import type { EncounterGame } from './game.ts';
import { maySaveAs } from './replacing.ts';

export interface Draft<Design, Field> {
  encounter: Encounter<Design, Field>;
  /** The name under which it is saved, if it is. */
  replacing?: string;
}

interface EditorProps<Design extends Named, Field> {
  game: EncounterGame<Design, Field>;
  draft: Draft<Design, Field>;
  kept: Unsaved<Draft<Design, Field> | null>;
}

export function EncounterEditor<Design extends Named, Field>({
  game,
  draft,
  kept,
}: EditorProps<Design, Field>): ReactNode {
  const { encounter, replacing } = draft;
  const { name, columns, rows, forces } = encounter;
  const { shape } = game;
  const { send, busy } = useCommand<object>();
  const [chosen, choose] = useState<number | null>(null);
  const [isNameMissing, setNameMissing] = useState(false);
  const nameField = useRef<HTMLInputElement>(null);
  const grid = useMemo(() => shape.gridOf({ columns, rows }), [shape, columns, rows]);
  const onChange = (next: Encounter<Design, Field>): void => kept.set({ ...draft, encounter: next });
  const key = keysOf({ value: encounter, onChange });
  const editing = { game, encounter, onChange, grid, chosen, choose };

  async function save(): Promise<void> {
    setNameMissing(name.trim() === '');
    if (name.trim() === '') return nameField.current?.focus();
    const taken = game.encounters.map((other) => other.name);
    if (!(await maySaveAs(name, replacing, taken))) return;
    await send({ type: 'save encounter', encounter, replacing }, { onDone: kept.forget });
  }

  const size = { min: shape.min, max: shape.max };
  return (
    <Page title={replacing ?? 'A new encounter'} lead="Nobody else sees any of it until you launch it." width="full">
      <Split aside={<AddForces {...editing} />}>
        <Stack>
          <Grid fit min="9rem" gap={3}>
            <TextField
              label="Name"
              ref={nameField}
              hint="Public from the launch."
              maxLength={MAX_NAME_LENGTH}
              error={isNameMissing && name.trim() === '' ? 'Give it a name.' : null}
              {...key('name')}
            />
            <NumberField label={`${shape.cells} across`} {...size} {...key('columns')} />
            <NumberField label={`${shape.cells} down`} {...size} {...key('rows')} />
          </Grid>
          <EncounterMap {...editing} />
          <Forces {...editing} />
        </Stack>
      </Split>
      <Card title="Details">
        <game.FieldSettings {...key('field')} />
        <TextArea
          label="Your notes"
          hint="These stay private."
          rows={3}
          maxLength={MAX_NOTES_LENGTH}
          {...key('notes')}
        />
      </Card>
      <div className="action-bar">
        <p role="status">{counted(forces.length, 'piece')}</p>
        <Row>
          <Button onClick={() => kept.discard('Your changes are discarded.')}>Cancel</Button>
          <Button variant="primary" icon={Save} busy={busy} onClick={save}>
            Save
          </Button>
        </Row>
      </div>
    </Page>
  );
}
