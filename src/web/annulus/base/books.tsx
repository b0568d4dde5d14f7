import { Coins, History } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { ledgerFor, openPage } from '../../../rulesets/annulus/base/ledger.ts';
import type { BaseView } from '../../../rulesets/annulus/view.ts';
import { Blocks, Button, Card, Dialog, Form, NumberField, Segments, Select, TextField } from '../../kit/index.ts';
import { useTopic } from '../../shell/index.ts';
import { Submit, useAnnulus, useIsReferee, useOrders } from '../orders.tsx';

export function LedgerCard({ base }: { base: BaseView }): ReactNode {
  const session = openPage(useAnnulus());
  const [chosen, setChosen] = useState<number | null>(null);
  const [entering, setEntering] = useState(false);
  const shown = Math.min(chosen ?? session, session);
  const sessions = Array.from({ length: session + 1 }, (_, number) => ({
    value: `${number}`,
    label: number === 0 ? 'Before the first session' : `Session ${number}`,
  }));
  const enter = base.yours && (
    <Button size="small" onClick={() => setEntering(true)}>
      Enter Dosh
    </Button>
  );
  return (
    <Card title="Ledger" icon={Coins} actions={enter}>
      {session > 0 && (
        <Select
          label="Session"
          hideLabel
          options={sessions.toReversed()}
          value={`${shown}`}
          onChange={(value) => setChosen(Number(value))}
        />
      )}
      <Blocks blocks={[ledgerFor(base, shown)]} />
      {entering && <DoshDialog base={base} onClose={() => setEntering(false)} />}
    </Card>
  );
}

const WAYS = [
  { value: 'earned', label: 'Earned' },
  { value: 'spent', label: 'Spent' },
] as const;

function DoshDialog({ base, onClose }: { base: BaseView; onClose: () => void }): ReactNode {
  const isReferee = useIsReferee();
  const orders = useOrders();
  const [way, setWay] = useState<'earned' | 'spent'>(isReferee ? 'earned' : 'spent');
  const [amount, setAmount] = useState(1);
  const [reason, setReason] = useState('');
  return (
    <Dialog title="Enter Dosh" onClose={onClose}>
      <Form
        onSubmit={() =>
          orders.send({ type: 'dosh', base: base.id, amount: way === 'earned' ? amount : -amount, reason }, onClose)
        }
      >
        {isReferee && <Segments label="Earned or spent" hideLabel options={WAYS} value={way} onChange={setWay} />}
        <NumberField label={`Dosh ${way}`} min={1} value={amount} onChange={setAmount} />
        <TextField label="What for" value={reason} onChange={setReason} required maxLength={300} />
        <Submit orders={orders}>Enter it</Submit>
      </Form>
    </Dialog>
  );
}

/** What the last start or end of a session did to this base. */
export function LastSession({ base }: { base: BaseView }): ReactNode {
  const latest = useTopic('session').data?.findLast(({ notice }) => notice.data === base.id)?.notice;
  if (!latest) return null;
  return (
    <Card title={latest.title} icon={History}>
      <Blocks blocks={latest.blocks.filter(({ type }) => type !== 'ledger')} />
    </Card>
  );
}
