import { Coins } from 'lucide-react';
import type { ReactNode } from 'react';
import { joinWords } from '../../../language/text.ts';
import { DISBANDING_MORALE } from '../../../rulesets/mass-combat/state.ts';
import { Callout, Card, Figure, Table } from '../../kit/index.ts';
import { Arrears } from '../colonies/arrears.tsx';
import type { OwnColony } from '../parts/war.ts';

/** The next four weeks' bills, if no order changes. */
export function Forecast({ colony }: { colony: OwnColony }): ReactNode {
  const { treasury, forecast } = colony.books;
  const short = forecast.weeks.find(({ unpaid }) => unpaid.length > 0);
  return (
    <Card
      title={`Forecast for ${colony.name}`}
      icon={Coins}
      lead={`${treasury} BP now · ${forecast.bill} BP due in the next 4 weeks`}
    >
      <Arrears colony={colony} />
      <Table
        label={`The next four weeks of ${colony.name}`}
        phone="scroll"
        rows={forecast.weeks}
        columns={[
          { header: 'At the end of', cell: ({ date }) => date },
          { header: 'Income', align: 'end', cell: ({ income }) => income || '–' },
          {
            header: 'Upkeep',
            align: 'end',
            cell: ({ bill }) => (bill.terms.length > 0 ? <Figure label="Upkeep" total={bill} /> : '–'),
          },
          {
            header: 'Left',
            align: 'end',
            cell: (week) => (
              <strong className="mc-toned" data-tone={week.unpaid.length > 0 ? 'bad' : undefined}>
                {week.treasury}
              </strong>
            ),
          },
        ]}
      />
      {short && (
        <Callout tone="warn" title={`The money runs out in ${short.date.toLowerCase()}`}>
          {joinWords(short.unpaid)} would go unpaid, and lose Morale. An army that falls to {DISBANDING_MORALE}{' '}
          disbands, and drops out of the forecast.
        </Callout>
      )}
    </Card>
  );
}
