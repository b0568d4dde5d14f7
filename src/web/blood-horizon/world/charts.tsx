import { ChartLine, Coins } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { TopicNotice } from '../../../campaign/answers.ts';
import type { SeatId } from '../../../engine/people.ts';
import type { Faces } from '../../../engine/profile.ts';
import { profileOf } from '../../../profiles/profile.ts';
import {
  type BooksRecord,
  drawChart,
  drawChartKey,
  type LedgerRecord,
  type Series,
  type StandingsRecord,
  turnsOf,
  type World,
  worth,
} from '../../../rulesets/blood-horizon/client.ts';
import { Card, Disclosure, Empty, Loaded, Select, Stack, Table } from '../../kit/index.ts';
import { ShowEarlier, useTopicPages } from '../../shell/index.ts';
import { inkOf, useFaces } from '../../shell/profiles/faces.ts';
import { resourceColour } from '../parts/amounts.tsx';
import { drawn } from '../parts/drawn.tsx';
import { namedOptions, useWorld } from '../parts/world.ts';

type Point = { seat: SeatId; turn: number; value: number };

const EVERYTHING = '';
const CHART_HEIGHT = 190;

export function StandingsChart(): ReactNode {
  const world = useWorld();
  const faces = useFaces();
  const points = (notices: TopicNotice[]): Point[] =>
    recordsOf<StandingsRecord>(notices).flatMap(({ turn, scores }) =>
      scores.map(({ seat, score }) => ({ seat, turn, value: score })),
    );
  return (
    <Card title="Standings by turn" icon={ChartLine}>
      <ByTurn topic="standings">
        {(notices) => <Chart label="Standings" series={bySeat(world, faces, points(notices))} />}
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
        colour: resourceColour(pack, name)['--colour'],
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
  const faces = useFaces();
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
      <ByTurn topic="books">
        {(notices) => <Chart label="Income" series={bySeat(world, faces, points(notices))} />}
      </ByTurn>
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

function Chart({ label, series }: { label: string; series: Series[] }): ReactNode {
  const turns = turnsOf(series);
  if (turns.length < 2) {
    return (
      <Empty icon={ChartLine} title="Too early to chart">
        It takes two turns to draw a line.
      </Empty>
    );
  }
  const columns = series.map(({ name, values }) => ({
    header: name,
    align: 'end' as const,
    cell: (turn: number) => values.get(turn) ?? '',
  }));
  return (
    <Stack gap={2}>
      {drawn(drawChart(`${label}, from turn ${turns[0]} to turn ${turns.at(-1)}`, series, CHART_HEIGHT))}
      <div className="small">{drawn(drawChartKey(series))}</div>
      <Disclosure className="disclosure small" summary="The figures">
        <Table
          label={label}
          phone="scroll"
          rows={turns}
          columns={[{ header: 'Turn', cell: (turn) => turn }, ...columns]}
        />
      </Disclosure>
    </Stack>
  );
}

function recordsOf<Record>(notices: TopicNotice[]): Record[] {
  return notices.map(({ notice }) => notice.data as Record);
}

function bySeat({ warlords }: World, faces: Faces, points: Point[]): Series[] {
  const charted = warlords.filter(({ seat }) => points.some((point) => point.seat === seat));
  return charted.map(({ seat, name }) => ({
    name,
    colour: inkOf(profileOf(faces, seat)),
    values: new Map(points.filter((point) => point.seat === seat).map(({ turn, value }) => [turn, value])),
  }));
}
