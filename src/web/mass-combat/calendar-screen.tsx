import { CalendarDays, Coins, Footprints, ScrollText } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { counted, joinWords } from '../../language/text.ts';
import {
  type ArmyView,
  DAYS_PER_MONTH,
  DAYS_PER_WEEK,
  DISBANDING_MORALE,
  isUnderWay,
  MAX_DAYS,
} from '../../rulesets/mass-combat/client.ts';
import { Button, Callout, Card, Figure, Form, Grid, NumberField, Page, Row, Split, Table } from '../kit/index.ts';
import { Log } from '../shell/index.ts';
import { ArmyButton, describePost } from './armies/status.tsx';
import { Arrears } from './colonies/ledger.tsx';
import { activeArmies, armyPath, type OwnColony, ownColonies, useOrders, useWar } from './parts/war.ts';
import { Places } from './places.tsx';

export default function CalendarScreen(): ReactNode {
  const war = useWar();
  const aside = (
    <Card title="Lately" icon={ScrollText}>
      <Log limit={5} />
    </Card>
  );
  return (
    <Page title="Calendar">
      <Split aside={aside}>
        <Card
          title={war.date.text}
          icon={CalendarDays}
          lead="Armies in the field are paid as each week ends, and those in quarters as the month ends."
        >
          <Grid fit min="17.5rem" className="mc-month-row">
            <Month />
            {war.isReferee && <Advance />}
          </Grid>
        </Card>
        {ownColonies(war).map((colony) => (
          <Forecast key={colony.id} colony={colony} />
        ))}
        <Whereabouts />
        <Places />
      </Split>
    </Page>
  );
}

function Month(): ReactNode {
  const { date } = useWar();
  const today = date.elapsed % DAYS_PER_MONTH;
  const label = `Day ${today + 1} of ${DAYS_PER_MONTH}. The week ends in ${counted(date.daysToWeekEnd, 'day')}.`;
  return (
    <div className="mc-month" role="img" aria-label={label}>
      {[...Array(DAYS_PER_MONTH).keys()].map((day) => (
        <span key={day} data-when={day < today ? 'past' : day === today ? 'today' : undefined}>
          {day + 1}
          {(day + 1) % DAYS_PER_WEEK === 0 && <Coins />}
        </span>
      ))}
    </div>
  );
}

function Advance(): ReactNode {
  const { date, battle } = useWar();
  const { send, busy } = useOrders();
  const [days, setDays] = useState(DAYS_PER_WEEK);
  const advance = (by: number): unknown => send({ type: 'advance', days: by });
  if (battle && isUnderWay(battle)) {
    return <p className="muted">The calendar waits until {battle.name} is over.</p>;
  }
  return (
    <Form onSubmit={() => advance(days)}>
      <div className="mc-buttons">
        <Button busy={busy} onClick={() => advance(1)}>
          Next day
        </Button>
        <Button busy={busy} onClick={() => advance(date.daysToWeekEnd)}>
          End the week
        </Button>
        <Button busy={busy} onClick={() => advance(date.daysToMonthEnd)}>
          End the month
        </Button>
      </div>
      <Row align="end">
        <NumberField label="Days" min={1} max={MAX_DAYS} value={days} onChange={setDays} />
        <Button type="submit" variant="primary" busy={busy}>
          Advance
        </Button>
      </Row>
    </Form>
  );
}

function Whereabouts(): ReactNode {
  const war = useWar();
  const rows = activeArmies(war).flatMap(({ service, ...army }) => (service ? [{ ...army, service }] : []));
  if (rows.length === 0) return null;
  return (
    <Card title="Marches and quarters" icon={Footprints}>
      <Table
        label="Where each army is"
        rows={rows}
        rowKey={({ id }) => id}
        columns={[
          { header: 'Army', cell: ({ id, name }) => <Link to={armyPath(war.base, id)}>{name}</Link> },
          { header: 'Where', cell: ({ service }) => describePost(service) },
          {
            header: 'Upkeep',
            cell: ({ sheet, service }) =>
              `${sheet.consumption.value} BP a ${service.post === 'field' ? 'week' : 'month'}`,
          },
          {
            header: 'Rest to heal',
            cell: ({ service }) => (service.daysToHeal > 0 ? counted(service.daysToHeal, 'day') : 'Unhurt'),
          },
          { header: 'Orders', hideHeader: true, align: 'end', cell: (army) => <Postings army={army} /> },
        ]}
      />
    </Card>
  );
}

function Postings({ army }: { army: ArmyView }): ReactNode {
  return (
    <Row gap={1} justify="end">
      {!army.deployed && <ArmyButton inList army={army} type="march" label="March" />}
      <ArmyButton inList army={army} type="station" label="Station" />
    </Row>
  );
}

/** The next four weeks' bills, if no order changes. */
function Forecast({ colony }: { colony: OwnColony }): ReactNode {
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
