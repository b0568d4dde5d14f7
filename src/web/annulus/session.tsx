import { Moon, Play, Tent } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Notice } from '../../engine/notice.ts';
import type { Command } from '../../rulesets/annulus/client.ts';
import { Button, Card, Dialog, Form, Row, SubmitRow, TextField } from '../kit/index.ts';
import { Notices, useCommand } from '../shell/index.ts';
import { useAnnulus, usePlayer } from './parts.tsx';

/** The referee's one action to start or to end a session. Afterwards it shows what changed. */
export function SessionButtons(): ReactNode {
  const { session, inSession, fight, bases } = useAnnulus();
  const { send, busy } = useCommand<Command>();
  const [changes, setChanges] = useState<{ title: string; notices: Notice[] } | null>(null);
  const anyoneOut = fight !== null || bases.some(({ soldiers }) => soldiers.some(({ afield }) => afield));
  if (!useAnnulus().isReferee) return null;

  async function turn(command: Command, title: string): Promise<void> {
    const receipt = await send(command);
    const notices = receipt?.notices.filter((notice) => notice.title) ?? [];
    if (notices.length > 0) setChanges({ title, notices });
  }

  const end = (goHome: boolean): Promise<void> => turn({ type: 'end session', goHome }, `Session ${session} has ended`);
  return (
    <>
      {inSession && anyoneOut && (
        <Button
          size="small"
          icon={Tent}
          variant="quiet"
          busy={busy}
          title="End the session, and leave everyone where they are"
          onClick={() => end(false)}
        >
          End, staying afield
        </Button>
      )}
      {inSession ? (
        <Button size="small" icon={Moon} busy={busy} onClick={() => end(true)}>
          End session {session}
        </Button>
      ) : (
        <Button
          size="small"
          icon={Play}
          variant="primary"
          busy={busy}
          onClick={() => turn({ type: 'start session' }, `Session ${session + 1} has begun`)}
        >
          Start session {session + 1}
        </Button>
      )}
      {changes && (
        <Dialog title={changes.title} onClose={() => setChanges(null)}>
          <Notices notices={changes.notices} />
          <Row justify="end">
            <Button variant="primary" onClick={() => setChanges(null)}>
              Done
            </Button>
          </Row>
        </Dialog>
      )}
    </>
  );
}

/** Asks a newly invited player for a name, and is otherwise nothing. */
export function Welcome(): ReactNode {
  const player = usePlayer();
  const { send, busy, error } = useCommand<Command>({ inline: true });
  const [name, setName] = useState('');
  if (!player || player.named) return null;
  return (
    <Card title="Take your seat" tone="accent">
      <Form onSubmit={() => send({ type: 'name player', seat: player.seat, name })}>
        <TextField label="Your name" value={name} onChange={setName} error={error} required />
        <SubmitRow action="Join the table" justify="end" busy={busy} />
      </Form>
    </Card>
  );
}
