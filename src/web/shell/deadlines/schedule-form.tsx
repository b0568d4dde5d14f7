import { keepPreviousData } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useDebounce } from 'use-debounce';
import { USUAL_SETTINGS } from '../../../campaign/deadlines/types.ts';
import {
  Button,
  Card,
  Checkbox,
  ChoiceCards,
  confirm,
  FieldError,
  Form,
  Grid,
  keysOf,
  NumberField,
  Row,
  Select,
  TextField,
  toast,
} from '../../kit/index.ts';
import { useWrite } from '../data/action.ts';
import { write } from '../data/api.ts';
import { asked, type OpenCampaign } from '../data/campaign.ts';
import { useAnswer } from '../data/reading.ts';
import { Due } from './countdown.tsx';
import { OWN_ZONE, type Settings } from './time.ts';

const TYPING_PAUSE_MS = 400;

const SUGGESTED: Settings = { ...USUAL_SETTINGS, cadence: `every 3 days at 20:00 ${OWN_ZONE}` };

const AT_DEADLINE = [
  { value: 'hold', label: 'Hold the draft', description: 'Nothing is published until you have read it.' },
  { value: 'resolve', label: 'Resolve by itself', description: 'The game goes on while you are away.' },
] as const;

const ABSENT_SEAT = [
  { value: 'standing orders', label: 'Keep to standing orders' },
  { value: 'computer', label: 'The computer covers' },
  { value: 'open seat', label: 'Open the seat to a newcomer' },
] as const;

export function ScheduleForm({ saved }: { saved: Settings | undefined }): ReactNode {
  const [settings, setSettings] = useState(saved ?? SUGGESTED);
  const saving = useWrite(save, { inline: true });
  const clearing = useWrite(clear);
  const field = keysOf<Settings>({ value: settings, onChange: setSettings });
  return (
    <Card title="Schedule">
      <Form onSubmit={() => saving.run(settings)}>
        <CadenceField {...field('cadence')} />
        <ChoiceCards label="At the deadline" options={AT_DEADLINE} {...field('atDeadline')} />
        <Checkbox
          label="Do not wait once everyone is ready"
          hint="A pause with a raid in it always runs its full time, so that nobody can tell who the raider is."
          checked={settings.early}
          onChange={field('early').onChange}
        />
        <Grid>
          <TextField label="Time for battle plans" hint="When a turn pauses for them." {...field('pauseLength')} />
          <TextField
            label="Reminders"
            hint="How long before each, between commas, or “none”. They go to Discord."
            {...field('reminders')}
          />
          <NumberField
            label="Missed turns in a row"
            hint="Until then, standing orders run."
            min={1}
            max={20}
            {...field('missedTurns')}
          />
          <Select label="After that many" options={ABSENT_SEAT} {...field('absentSeat')} />
        </Grid>
        <FieldError error={saving.error} />
        <Row justify="between">
          <Button type="submit" variant="primary" busy={saving.busy}>
            {saved ? 'Save' : 'Start deadlines'}
          </Button>
          {saved && (
            <Button variant="danger" onClick={() => clearing.run()}>
              Turn off
            </Button>
          )}
        </Row>
      </Form>
    </Card>
  );
}

/** Reads the text back as dates while it is typed. */
function CadenceField({ value, onChange }: { value: string; onChange(value: string): void }): ReactNode {
  const [cadence] = useDebounce(value, TYPING_PAUSE_MS);
  const body = { cadence, zone: OWN_ZONE };
  const { data, error } = useAnswer(
    'POST /api/campaigns/:id/deadlines/preview',
    { body },
    { placeholderData: keepPreviousData },
  );
  const reading = data && !error && (
    <>
      Read as “{data.settings.cadence}”.
      <ul aria-label="Coming deadlines">
        {[data.deadline.dueAt, ...data.later].map(
          (at) =>
            at && (
              <li key={at}>
                <Due at={at} />
              </li>
            ),
        )}
      </ul>
    </>
  );
  return <TextField label="Turns are due" hint={reading} error={error?.message} required {...{ value, onChange }} />;
}

async function save(campaign: OpenCampaign, settings: Settings): Promise<void> {
  await write('POST /api/campaigns/:id/deadlines', { ...asked(campaign), body: { ...settings, zone: OWN_ZONE } });
  toast('The schedule is saved.', 'good');
}

async function clear(campaign: OpenCampaign): Promise<void> {
  const message = 'Each turn will wait for you to publish it. The count of missed turns is forgotten.';
  if (!(await confirm({ title: 'Turn off deadlines?', message, action: 'Turn off', danger: true }))) return;
  await write('DELETE /api/campaigns/:id/deadlines', asked(campaign));
}
