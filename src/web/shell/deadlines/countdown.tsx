import { AlarmClock, CirclePause } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useMatch } from 'react-router';
import { Callout, LinkButton } from '../../kit/index.ts';
import { type Scene, useCampaign } from '../data/campaign.ts';
import { timeLeft } from './time.ts';

type Deadline = NonNullable<Scene['deadline']>;

const TICK_MS = 10_000;
const NEAR_MS = 2 * 60 * 60 * 1000;

const DUE = new Intl.DateTimeFormat(undefined, {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  hour: 'numeric',
  minute: '2-digit',
  timeZoneName: 'short',
});

const STOPPED: Record<Exclude<Deadline['state'], 'idle' | 'running'>, string> = {
  held: 'The draft is waiting for the referee.',
  paused: 'The referee has paused the deadline.',
  'rolled back': 'The game went back, so the deadline is paused.',
  outage: 'Muster was not running at the deadline, so nothing was resolved. The deadline is paused.',
  failed: 'The turn could not be resolved, so the deadline is paused.',
};

/** A deadline in the reader's own time zone, which it names. */
export function Due({ at }: { at: string }): ReactNode {
  return <time dateTime={at}>{DUE.format(new Date(at))}</time>;
}

/** Above every screen. It is no live region, or a screen reader would speak every minute. */
export function Countdown(): ReactNode {
  const { deadline } = useCampaign();
  const now = useNow();
  if (deadline?.state !== 'running' || deadline.dueAt === null) return null;
  const left = Date.parse(deadline.dueAt) - now;
  return (
    <p className="countdown" role="timer" aria-label="Deadline" data-near={left < NEAR_MS}>
      <AlarmClock />
      <span>
        <strong>{left > 0 ? `Due in ${timeLeft(left)}` : 'Due now'}</strong> · <Due at={deadline.dueAt} />
        {deadline.early && ', or when all are ready'}
      </span>
    </p>
  );
}

/** Says why no clock is running, and leads the referee to what is wanted of them. */
export function StoppedClockNote(): ReactNode {
  const { deadline, viewer, base } = useCampaign();
  const screen = `${base}/${deadline?.state === 'held' ? 'draft' : 'deadlines'}`;
  const isThere = useMatch(screen) !== null;
  if (!deadline || deadline.state === 'idle' || deadline.state === 'running') return null;
  const isPlanned = deadline.state === 'held' || deadline.state === 'paused';
  const action = viewer.role === 'referee' && !isThere && (
    <LinkButton size="small" to={screen}>
      {deadline.state === 'held' ? 'Open the draft' : 'Resume…'}
    </LinkButton>
  );
  return (
    <Callout tone={isPlanned ? 'info' : 'warn'} icon={CirclePause} actions={action}>
      {STOPPED[deadline.state]}
    </Callout>
  );
}

function useNow(): number {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = window.setInterval(() => tick((count) => count + 1), TICK_MS);
    return () => window.clearInterval(timer);
  }, []);
  return Date.now();
}
