import { FlaskConical, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '../../../language/text.ts';
import { Button, Callout, Card, Loaded, Meter, Page, Row } from '../../kit/index.ts';
import { isUnderWay, type LabRun, useCancelLab, useLabRun } from '../../shell/data/lab.ts';
import { LabFindings, type LabResult } from './findings.tsx';
import { LabForm } from './lab-form.tsx';

export default function LabScreen(): ReactNode {
  const query = useLabRun();
  return (
    <Page
      title="Balance lab"
      lead="Computer warlords play whole campaigns under your rules, to show what wins. Your own game is not touched."
    >
      <Loaded query={query}>
        {({ run }) => (
          <>
            {run && isUnderWay(run) ? <Progress run={run} /> : <LabForm />}
            {run?.state === 'cancelled' && <Callout title={`Cancelled after ${counted(run.done, 'game')}`} />}
            {run?.state === 'failed' && (
              <Callout tone="bad" title="The run did not finish">
                {run.reason}
              </Callout>
            )}
            {run?.result && <LabFindings {...(run.result as LabResult)} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Progress({ run: { state, ahead, done, steps } }: { run: LabRun }): ReactNode {
  const cancel = useCancelLab();
  return (
    <Card
      title={state === 'waiting' ? `Waiting behind ${counted(ahead, 'other run')}` : 'Playing'}
      icon={FlaskConical}
      lead="You can leave this page and come back."
    >
      <Meter label="Games played" value={done} max={steps} />
      <Row>
        <Button icon={X} busy={cancel.busy} onClick={() => cancel.run()}>
          Cancel
        </Button>
      </Row>
    </Card>
  );
}
