import { type ReactNode, useState } from 'react';
import { MAX_NAME_LENGTH } from '../../rulesets/mass-combat/client.ts';
import { Button, Card, Form, Page, Row, TextField } from '../kit/index.ts';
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
          <Row>
            <Button type="submit" variant="primary" busy={busy}>
              Take this seat
            </Button>
          </Row>
        </Form>
      </Card>
    </Page>
  );
}
