import { CalendarDays, Coins, Footprints, ScrollText } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { counted } from '../../../language/text.ts';
import { DAYS_PER_MONTH, DAYS_PER_WEEK } from '../../../rulesets/mass-combat/colony/dates.ts';
import { MAX_DAYS } from '../../../rulesets/mass-combat/command.ts';
import type { ArmyView } from '../../../rulesets/mass-combat/view/types.ts';
import { Button, Card, Form, NumberField, Page, Row, Split, Table } from '../../kit/index.ts';
import { Log } from '../../shell/index.ts';
import { MarchDialog, StationDialog } from '../armies/orders.tsx';
import { describePost } from '../armies/status.tsx';
import { DialogButton } from '../parts/dialog-button.tsx';
import { activeArmies, armyPath, ownColonies, useOrders, useWar } from '../parts/war.ts';
import { Forecast } from './forecast.tsx';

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
          <div className="mc-month-row">
            <Month />
            {war.isReferee && <Advance />}
          </div>
        </Card>
        {ownColonies(war).map((colony) => (
          <Forecast key={colony.id} colony={colony} />
        ))}
        <Whereabouts />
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
  if (battle && battle.phase !== 'setup' && battle.phase !== 'over') {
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
      <DialogButton
        size="small"
        disabled={army.deployed}
        aria-label={`March ${army.name}`}
        dialog={(onClose) => <MarchDialog army={army} onClose={onClose} />}
      >
        March
      </DialogButton>
      <DialogButton
        size="small"
        aria-label={`Station ${army.name}`}
        dialog={(onClose) => <StationDialog army={army} onClose={onClose} />}
      >
        Station
      </DialogButton>
    </Row>
  );
}
