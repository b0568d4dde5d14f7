import { Coins, Download, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { signed } from '../../../engine/total.ts';
import { toCsv } from '../../../publish/csv.ts';
import { type BooksView, describeDate, describeWeek } from '../../../rulesets/mass-combat/client.ts';
import { Button, Callout, Card, download, IconButton, Table } from '../../kit/index.ts';
import { FormButton, type OwnColony, useOrders, useWar } from '../parts/war.ts';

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
      <FormButton
        icon={Plus}
        command={{ type: 'book', colony: colony.id }}
        about={colony.name}
        action={({ amount }) => (Number(amount) > 0 ? 'Receive' : 'Spend')}
      >
        Add an entry
      </FormButton>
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

export function Arrears({ colony }: { colony: OwnColony }): ReactNode {
  const { settings } = useWar().pack;
  const { send, busy } = useOrders();
  const { arrears } = colony.books;
  if (arrears === 0) return null;
  const pay = (
    <Button icon={Coins} busy={busy} onClick={() => send({ type: 'pay arrears', colony: colony.id })}>
      Pay arrears
    </Button>
  );
  return (
    <Callout tone="warn" title={`${colony.name} owes its armies ${arrears} BP`} actions={pay}>
      Each missed payment costs an army {settings.missedPaymentMorale} Morale until it is paid.
    </Callout>
  );
}
