import { type ReactNode, useState } from 'react';
import type { Order } from '../../../rulesets/blood-horizon/client.ts';
import { Button, Form, Row, TextField } from '../../kit/index.ts';
import { readName } from '../parts/newcomer.ts';
import { useOrderList } from './list.ts';

interface NameOrderProps {
  label: string;
  action: string;
  order: (name: string) => Order;
}

/** An order that gives something a name. */
export function NameOrder({ label, action, order }: NameOrderProps): ReactNode {
  const { add } = useOrderList();
  const [typed, setTyped] = useState('');
  const [error, setError] = useState<string | null>(null);
  function submit(): void {
    const read = readName(typed);
    setError(read.error);
    if (read.error) return;
    add(order(read.name));
    setTyped('');
  }
  return (
    <Form onSubmit={submit}>
      <TextField label={label} value={typed} onChange={setTyped} error={error} />
      <Row>
        <Button type="submit">{action}</Button>
      </Row>
    </Form>
  );
}
