import { dequal } from 'dequal';
import type { ReactNode } from 'react';
import { type Fields, fieldsOf, type JsonSchema } from '../../../packs/shape.ts';
import { Badge, Button, Card, FieldError, Form, Grid, Row, Stack } from '../../kit/index.ts';
import { useKeptUnsaved } from '../data/campaign.ts';
import { useProposal } from './proposal.tsx';
import { ValueField } from './value-field.tsx';
import { labelOf } from './values.ts';

interface SectionProps {
  section: string;
  shape: JsonSchema;
  latest: Fields;
  standard: Fields;
}

/** The settings, or any other section that is not a table. Only what is edited is sent. */
export function SectionEditor({ section, shape, latest, standard }: SectionProps): ReactNode {
  const { value: edits, set, forget, discard } = useKeptUnsaved<Fields>(`house rules ${section}`, {});
  const { propose, busy, error, dialog } = useProposal(forget);
  // A section that is one list is drawn as a group of one field.
  const isGroup = shape.properties !== undefined;
  const fields = isGroup ? fieldsOf(shape) : [[section, shape] as const];
  const [now, own] = (isGroup ? [latest[section], standard[section]] : [latest, standard]) as [Fields, Fields];
  const isEdited = Object.entries(edits).some(([name, value]) => !dequal(value, now[name]));
  /** A value put back as it stands is no edit, or it would later undo a change made elsewhere. */
  function edit(name: string, value: unknown): void {
    const { [name]: _earlier, ...others } = edits;
    set(dequal(value, now[name]) ? others : { ...others, [name]: value });
  }
  return (
    <Form onSubmit={() => propose({ changes: isGroup ? { [section]: edits } : edits })}>
      <Card>
        <Grid gap={5}>
          {fields.map(([name, field]) => (
            <Stack key={name} gap={1} className="rule-setting">
              <ValueField
                label={labelOf(name)}
                shape={field}
                value={{ ...now, ...edits }[name]}
                onChange={(value) => edit(name, value)}
              />
              {!dequal(now[name], own[name]) && (
                <Row>
                  <Badge tone="accent">House rule</Badge>
                  <Button
                    size="small"
                    variant="quiet"
                    aria-label={`Reset ${labelOf(name)}`}
                    onClick={() => edit(name, own[name])}
                  >
                    Reset
                  </Button>
                </Row>
              )}
            </Stack>
          ))}
        </Grid>
      </Card>
      {isEdited && (
        <div className="action-bar">
          <div>{error ? <FieldError error={error} /> : 'Your changes are not saved yet.'}</div>
          <Button onClick={() => discard('Your changes were discarded.')}>Discard</Button>
          <Button type="submit" variant="primary" busy={busy}>
            Preview
          </Button>
        </div>
      )}
      {dialog}
    </Form>
  );
}
