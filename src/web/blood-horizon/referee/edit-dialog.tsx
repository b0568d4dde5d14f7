import { Fragment, type ReactNode, useState } from 'react';
import { type Audience, PUBLIC } from '../../../engine/notice.ts';
import { type Edit, editSchema, type World } from '../../../rulesets/blood-horizon/client.ts';
import { Button, type ButtonProps, Dialog, FieldError, Form, Row, Select, TextField, toast } from '../../kit/index.ts';
import { useCommand } from '../../shell/index.ts';
import { useWorld, warlordOptions } from '../parts/world.ts';
import { someOf } from './forms/fields.tsx';
import type { EditForm } from './forms/form.ts';
import { FORMS } from './forms/index.ts';

type Values = Record<string, unknown>;

/** An edit's type, and those of its parts that are already settled and so are not asked for. */
type Begun = Pick<Edit, 'type'> | (Partial<Edit> & Pick<Edit, 'type'>);

interface EditButtonProps extends ButtonProps {
  edit: Begun;
  /** Says what the settled parts are. */
  about?: string | undefined;
  /** What the other parts start as. */
  suggested?: Values;
}

export function EditButton({ edit, about, suggested = {}, children, ...button }: EditButtonProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button size="small" {...button} onClick={() => setOpen(true)}>
        {children ?? FORMS[edit.type].title}
      </Button>
      {open && <EditDialog begun={edit} about={about} suggested={suggested} onClose={() => setOpen(false)} />}
    </>
  );
}

function EditDialog({
  begun,
  about,
  suggested,
  onClose,
}: {
  begun: Begun;
  about: string | undefined;
  suggested: Values;
  onClose: () => void;
}): ReactNode {
  const world = useWorld();
  const form: EditForm = FORMS[begun.type];
  const { send, busy, error } = useCommand<Edit>({ inline: true });
  const [changed, setChanged] = useState(suggested);
  const [reason, setReason] = useState('');
  const [audience, setAudience] = useState<Audience | undefined>();
  const [faults, setFaults] = useState<Record<string, string>>({});
  const values = filledIn(world, form, { ...changed, ...begun });
  const parts = Object.entries(form.fields);

  function change(part: string, value: unknown): void {
    const stale = form.fields[part]?.leads
      ? parts.slice(parts.findIndex(([name]) => name === part)).map(([name]) => name)
      : [];
    setChanged({
      ...Object.fromEntries(Object.entries(changed).filter(([name]) => !stale.includes(name))),
      [part]: value,
    });
  }

  async function submit(): Promise<void> {
    const sent = parts
      .filter(([part, { leads }]) => !form.changesOnly || leads || part in changed)
      .map(([part]) => [part, values[part]]);
    const parsed = editSchema.safeParse({
      ...Object.fromEntries(sent),
      type: begun.type,
      audience,
      reason: reason.trim() || undefined,
    });
    setFaults(Object.fromEntries(parsed.error?.issues.map(({ path, message }) => [path[0], message]) ?? []));
    const receipt = parsed.data && (await send(parsed.data, { reason }));
    if (!receipt) return;
    const [said] = receipt.notices.at(-1)?.blocks ?? [];
    if (begun.type === 'narrate') toast('The narration is in the report.');
    else if (said?.type === 'line') toast(said.text);
    onClose();
  }

  return (
    <Dialog title={form.title} onClose={onClose}>
      <Form onSubmit={submit}>
        {about && <p className="bh-well">{about}</p>}
        {parts.map(
          ([part, field]) =>
            !(part in begun) && (
              <Fragment key={part}>
                {field.draw({
                  world,
                  values,
                  value: values[part],
                  onChange: (value) => change(part, value),
                  error: faults[part],
                })}
              </Fragment>
            ),
        )}
        <TextField label="Reason (optional)" value={reason} onChange={setReason} error={faults.reason} />
        <AudienceField narrating={begun.type === 'narrate'} value={audience} onChange={setAudience} />
        <FieldError error={error} />
        <Row justify="end">
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" busy={busy}>
            {form.title}
          </Button>
        </Row>
      </Form>
    </Dialog>
  );
}

/** A part that the referee has not touched follows from the world and the parts before it. */
function filledIn(world: World, { fields }: EditForm, given: Values): Values {
  const values: Values = {};
  for (const [part, field] of Object.entries(fields))
    values[part] = part in given ? given[part] : field.initial({ world, values });
  return values;
}

interface AudienceFieldProps {
  narrating: boolean;
  value: Audience | undefined;
  onChange: (value: Audience | undefined) => void;
}

const AUDIENCES = { usual: undefined, everyone: PUBLIC, some: [], nobody: [] } satisfies Record<
  string,
  Audience | undefined
>;
const SEATS = someOf('Which warlords', ({ world }) => warlordOptions(world.warlords));

function AudienceField({ narrating, value, onChange }: AudienceFieldProps): ReactNode {
  const world = useWorld();
  const [kind, setKind] = useState<keyof typeof AUDIENCES>(narrating ? 'everyone' : 'usual');
  function choose(next: typeof kind): void {
    setKind(next);
    onChange(AUDIENCES[next]);
  }
  return (
    <>
      <Select
        label="Who is told"
        value={kind}
        onChange={choose}
        options={[
          ...(narrating ? [] : [{ value: 'usual' as const, label: 'Those who could see the change' }]),
          { value: 'everyone', label: 'Everyone' },
          { value: 'some', label: 'Some warlords' },
          { value: 'nobody', label: 'Only the referee' },
        ]}
      />
      {kind === 'some' && Array.isArray(value) && SEATS.draw({ world, values: {}, value, onChange, error: undefined })}
    </>
  );
}
