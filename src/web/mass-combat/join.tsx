import { type ReactNode, useState } from 'react';
import { MAX_NAME_LENGTH } from '../../rulesets/mass-combat/client.ts';
import { Card, Form, Page, SubmitRow, TextField } from '../kit/index.ts';
import { useOrders } from './parts/war.ts';

export function JoinScreen(): ReactNode {
  const [name, setName] = useState('');
  const { send, busy, error } = useOrders({ inline: true });
  return (
    <Page
      title="Join the table"
      width="narrow"
      lead="Say who you are. The referee will then give you a colony or an army to run."
    >
      <Card>
        <Form onSubmit={() => send({ type: 'name player', name })}>
          <TextField
            label="Your name"
            required
            maxLength={MAX_NAME_LENGTH}
            value={name}
            onChange={setName}
            error={error}
          />
          <SubmitRow action="Take this seat" busy={busy} />
        </Form>
      </Card>
    </Page>
  );
}
