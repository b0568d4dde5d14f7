import type { ReactNode } from 'react';
import { counted, joinWords } from '../../../language/text.ts';
import { Badge, Card, Loaded, Page } from '../../kit/index.ts';
import { useAnswer } from '../data/reading.ts';
import { PresentDeadline } from './present.tsx';
import { ScheduleForm } from './schedule-form.tsx';
import type { Timetable } from './time.ts';

export default function DeadlinesScreen(): ReactNode {
  const query = useAnswer('GET /api/campaigns/:id/deadlines');
  return (
    <Page title="Deadlines" width="narrow" lead="Everyone sees the deadline in their own time, above every screen.">
      <Loaded query={query}>
        {({ timetable }) => (
          <>
            {timetable && <PresentDeadline timetable={timetable} />}
            {timetable && <Absences absences={timetable.absences} />}
            <ScheduleForm key={JSON.stringify(timetable?.settings)} saved={timetable?.settings} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Absences({ absences }: Pick<Timetable, 'absences'>): ReactNode {
  if (absences.length === 0) return null;
  return (
    <Card title="Absent players" lead="A player leaves this list by filing anything, even a pass.">
      <ul className="rows">
        {absences.map(({ seat, name, turns, vacant }) => (
          <li key={seat}>
            <div className="row-name">
              <strong>{name}</strong>
              <p className="small muted">
                Missed {counted(turns.length, 'turn')}: {joinWords(turns.map(String))}.
                {vacant && ' Their link was withdrawn: issue the next player one in Links.'}
              </p>
            </div>
            {vacant && <Badge tone="warn">Open seat</Badge>}
          </li>
        ))}
      </ul>
    </Card>
  );
}
