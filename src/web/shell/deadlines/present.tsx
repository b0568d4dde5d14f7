import { Pause, Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button, Callout, Card, Dialog, Row, Segments, SubmitRow, TextField } from '../../kit/index.ts';
import { useWrite } from '../data/action.ts';
import { write } from '../data/api.ts';
import { asked, useCampaign } from '../data/campaign.ts';
import { Due } from './countdown.tsx';
import { OWN_ZONE, type Timetable } from './time.ts';

const WAYS = [
  { value: 'by', label: 'By a length of time' },
  { value: 'until', label: 'To a date' },
] as const;

export function PresentDeadline({ timetable: { deadline, failure } }: { timetable: Timetable }): ReactNode {
  const { stage } = useCampaign();
  const [isExtending, setExtending] = useState(false);
  const isRunning = deadline.state === 'running';
  const switching = useWrite((campaign) =>
    write(`POST /api/campaigns/:id/deadlines/${isRunning ? 'pause' : 'resume'}`, {
      ...asked(campaign),
      body: { step: campaign.stepToken },
    }),
  );
  if (deadline.dueAt === null) return <Callout>The clock runs only while the game is under way.</Callout>;
  return (
    <Card title="This deadline">
      <p>
        {stage.title} {isRunning ? 'is' : 'was'} due{' '}
        <strong>
          <Due at={deadline.dueAt} />
        </strong>
        .{!isRunning && ' Resuming keeps that if it is over an hour away, and otherwise gives the full time again.'}
      </p>
      {failure && <Callout tone="bad">{failure}</Callout>}
      <Row>
        <Button
          variant={isRunning ? undefined : 'primary'}
          icon={isRunning ? Pause : Play}
          busy={switching.busy}
          onClick={() => switching.run()}
        >
          {isRunning ? 'Pause' : 'Resume'}
        </Button>
        <Button onClick={() => setExtending(true)}>Extend…</Button>
      </Row>
      {isExtending && <ExtendDialog onClose={() => setExtending(false)} />}
    </Card>
  );
}

function ExtendDialog({ onClose }: { onClose: () => void }): ReactNode {
  // The step as the dialog opened, so that a turn which resolves meanwhile does not get the extension.
  const [step] = useState(useCampaign().stepToken);
  const [way, setWay] = useState<'by' | 'until'>('by');
  const [by, setBy] = useState('24 hours');
  const [until, setUntil] = useState('');
  const extending = useWrite(
    (campaign) => {
      const extension = way === 'by' ? { by } : { until: until.replace('T', ' '), zone: OWN_ZONE };
      return write('POST /api/campaigns/:id/deadlines/extend', { ...asked(campaign), body: { ...extension, step } });
    },
    { inline: true },
  );
  const { error } = extending;
  return (
    <Dialog title="Extend this deadline" onClose={onClose} onSubmit={async () => (await extending.run()) && onClose()}>
      <Segments label="Move it" value={way} options={WAYS} onChange={setWay} />
      {way === 'by' ? (
        <TextField label="Extend by" value={by} onChange={setBy} error={error} required />
      ) : (
        <TextField
          label="New deadline"
          hint="In your own time."
          type="datetime-local"
          value={until}
          onChange={setUntil}
          error={error}
          required
        />
      )}
      <SubmitRow action="Extend" justify="end" busy={extending.busy} />
    </Dialog>
  );
}
