import { Coins, Download, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { signed } from '../../../engine/total.ts';
import { toCsv } from '../../../publish/csv.ts';
import { describeDate, describeWeek } from '../../../rulesets/mass-combat/colony/dates.ts';
import { MAX_STOCK } from '../../../rulesets/mass-combat/content/values.ts';
import type { BooksView } from '../../../rulesets/mass-combat/view/types.ts';
import { Button, Card, download, IconButton, NumberField, Segments, Table, TextField } from '../../kit/index.ts';
import { given } from '../parts/choices.ts';
import { type Closable, DialogButton } from '../parts/dialog-button.tsx';
import { OrderDialog } from '../parts/order-dialog.tsx';
import { type OwnColony, useWar } from '../parts/war.ts';

const LATEST = 8;

interface Line {
  date: string;
  label: string;
  amount: number | null;
  balance: number;
}

function linesOf({ opening, entries }: BooksView['ledger']): Line[] {
  let balance = opening;
  const lines = entries.map(({ day, label, amount }): Line => {
    balance += amount;
    // An upkeep entry names its week, which the date says already.
    return {
      date: describeDate(day),
      label: label.replace(` (${describeWeek(day).toLowerCase()})`, ''),
      amount,
      balance,
    };
  });
  return [{ date: '', label: 'Brought forward', amount: null, balance: opening }, ...lines];
}

export function Treasury({ colony }: { colony: OwnColony }): ReactNode {
  const [shown, setShown] = useState(LATEST);
  const lines = linesOf(colony.books.ledger);
  const csv = (): string =>
    toCsv([
      ['Date', 'Item', 'BP', 'Balance'],
      ...lines.map(({ date, label, amount, balance }) => [date, label, amount ?? '', balance]),
    ]);
  const actions = (
    <>
      <IconButton
        icon={Download}
        size="small"
        label="Save the ledger as CSV"
        onClick={() => download('ledger.csv', csv(), 'text/csv')}
      />
      <DialogButton size="small" icon={Plus} dialog={(onClose) => <EntryDialog colony={colony} onClose={onClose} />}>
        Add an entry
      </DialogButton>
    </>
  );
  return (
    <Card title="Ledger" icon={Coins} actions={actions}>
      <Table
        label={`The ledger of ${colony.name}, newest first`}
        rows={lines.toReversed().slice(0, shown)}
        columns={[
          {
            header: 'Newest first',
            cell: ({ label, date }) => (
              <>
                {label} <span className="mc-when">{date}</span>
              </>
            ),
          },
          {
            header: 'BP',
            align: 'end',
            cell: ({ amount }) =>
              amount !== null && (
                <span className="mc-toned" data-tone={amount < 0 ? 'bad' : 'good'}>
                  {signed(amount)}
                </span>
              ),
          },
          { header: 'Balance', align: 'end', cell: ({ balance }) => balance },
        ]}
      />
      {lines.length > shown && (
        <Button variant="quiet" size="small" onClick={() => setShown(lines.length)}>
          Show all {lines.length}
        </Button>
      )}
    </Card>
  );
}

const WAYS = [
  { value: 'out', label: 'Spend' },
  { value: 'in', label: 'Receive' },
];

function EntryDialog({ colony, onClose }: Closable & { colony: OwnColony }): ReactNode {
  const { isReferee } = useWar();
  const [way, setWay] = useState('out');
  const [bp, setBp] = useState(1);
  const [reason, setReason] = useState('');
  const amount = way === 'in' ? bp : -bp;
  return (
    <OrderDialog
      title={`The treasury of ${colony.name}`}
      action={way === 'in' ? 'Receive' : 'Spend'}
      command={{ type: 'book', colony: colony.id, amount, reason: given(reason) }}
      onClose={onClose}
    >
      {isReferee && <Segments label="Entry" hideLabel options={WAYS} value={way} onChange={setWay} />}
      <NumberField
        label="BP"
        min={1}
        max={MAX_STOCK}
        value={bp}
        onChange={setBp}
        hint={`That leaves ${colony.books.treasury + amount} BP.`}
      />
      <TextField label="For" maxLength={500} value={reason} onChange={setReason} />
    </OrderDialog>
  );
}
