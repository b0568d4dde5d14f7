import { ChartLine, Coins } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { TopicNotice } from '../../../campaign/answers.ts';
import type { SeatId } from '../../../engine/people.ts';
import {
  type BooksRecord,
  type LedgerRecord,
  type StandingsRecord,
  type World,
  worth,
} from '../../../rulesets/blood-horizon/client.ts';
import { Card, Loaded, Select } from '../../kit/index.ts';
import { ShowEarlier, useTopicPages } from '../../shell/index.ts';
import { resourceColour } from '../parts/amounts.tsx';
import { namedOptions, seatColour, useWorld } from '../parts/world.ts';
import { Chart, type Series } from './chart.tsx';

type Point = { seat: SeatId; turn: number; value: number };

const EVERYTHING = '';

export function StandingsChart(): ReactNode {
  const world = useWorld();
  const points = (notices: TopicNotice[]): Point[] =>
    recordsOf<StandingsRecord>(notices).flatMap(({ turn, scores }) =>
      scores.map(({ seat, score }) => ({ seat, turn, value: score })),
    );
  return (
    <Card title="Standings by turn" icon={ChartLine}>
      <ByTurn topic="standings">
        {(notices) => <Chart label="Standings" series={bySeat(world, points(notices))} />}
      </ByTurn>
    </Card>
  );
}

/** A player's own, with a line for each resource that they have earned. */
export function IncomeChart(): ReactNode {
  const { pack } = useWorld();
  function series(notices: TopicNotice[]): Series[] {
    const incomes = recordsOf<LedgerRecord>(notices).flatMap(({ turn, income }) => (income ? [{ turn, income }] : []));
    return Object.keys(pack.resources)
      .filter((name) => incomes.some(({ income }) => income[name]))
      .map((name) => ({
        name,
        colour: resourceColour(pack, name),
        values: new Map(incomes.map(({ turn, income }) => [turn, income[name] ?? 0])),
      }));
  }
  return (
    <Card title="Your income by turn" icon={Coins}>
      <ByTurn topic="ledger">{(notices) => <Chart label="Income" series={series(notices)} />}</ByTurn>
    </Card>
  );
}

/** The referee's, with a line for each warlord. */
export function IncomesChart(): ReactNode {
  const world = useWorld();
  const [resource, setResource] = useState(EVERYTHING);
  const points = (notices: TopicNotice[]): Point[] =>
    recordsOf<BooksRecord>(notices).flatMap(({ turn, books }) =>
      books.flatMap(({ seat, income }) =>
        income ? [{ seat, turn, value: resource === EVERYTHING ? worth(income) : (income[resource] ?? 0) }] : [],
      ),
    );
  const options = [{ value: EVERYTHING, label: 'All resources' }, ...namedOptions(Object.keys(world.pack.resources))];
  return (
    <Card
      title="Income by turn"
      icon={Coins}
      actions={<Select label="Resource" hideLabel options={options} value={resource} onChange={setResource} />}
    >
      <ByTurn topic="books">{(notices) => <Chart label="Income" series={bySeat(world, points(notices))} />}</ByTurn>
    </Card>
  );
}

function ByTurn({ topic, children }: { topic: string; children: (notices: TopicNotice[]) => ReactNode }): ReactNode {
  const pages = useTopicPages(topic);
  return (
    <>
      <Loaded query={pages}>{children}</Loaded>
      <ShowEarlier pages={pages}>Show earlier turns</ShowEarlier>
    </>
  );
}

function recordsOf<Record>(notices: TopicNotice[]): Record[] {
  return notices.map(({ notice }) => notice.data as Record);
}

function bySeat({ warlords }: World, points: Point[]): Series[] {
  return warlords.map(({ seat, name }) => ({
    name,
    colour: seatColour(seat),
    values: new Map(points.filter((point) => point.seat === seat).map(({ turn, value }) => [turn, value])),
  }));
}
