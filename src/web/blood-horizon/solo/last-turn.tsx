import { Crown, Newspaper } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { dilemmasOf, endingsInSight, eventType, standings } from '../../../rulesets/blood-horizon/client.ts';
import { Callout, LinkButton } from '../../kit/index.ts';
import { useCampaign, useKept, useReport, useReports } from '../../shell/index.ts';
import { useOrderList } from '../orders/list.ts';
import { describePlace } from '../parts/place.ts';
import { digestOf } from './digest.ts';
import './solo.css';

/** What has just happened, above the next orders, so that a turn needs no other screen. */
export default function LastTurn(): ReactNode {
  const { phase, turn } = useOrderList().world;
  const [pausedOn, setPausedOn] = useKept('last pause seen', 0);
  useEffect(() => {
    if (phase === 'plans' && pausedOn !== turn) setPausedOn(turn);
  }, [phase, turn, pausedOn, setPausedOn]);
  const published = useReports().data?.filter(({ publishedAt }) => publishedAt) ?? [];
  const [earlier, previous, latest] = [-3, -2, -1].map((place) => published.at(place));
  if (!previous || !latest) return null;
  // A pause for plans has a report of its own, and passes unseen if it is only for the computer's wars.
  const first = previous.stage === earlier?.stage && previous.stage !== pausedOn ? previous : latest;
  return <Summary first={first.index} latest={latest.index} />;
}

function Summary({ first, latest }: { first: number; latest: number }): ReactNode {
  const { base } = useCampaign();
  const { world, warlord } = useOrderList();
  const reports = [...new Set([useReport(first).data, useReport(latest).data])].flatMap((report) => report ?? []);
  const { failures, own, headlines } = digestOf(reports, warlord.seat);
  // An event that waits for an answer has a card of its own, just below.
  const signs = dilemmasOf(world, warlord).flatMap(({ event }) => eventType(world.pack, event.type).sign ?? []);
  const news = own.filter((text) => !signs.some((sign) => text.startsWith(sign)));
  return (
    <section className="card bh-last-turn" aria-label="What happened">
      <div className="bh-solo-head">
        <strong>{describePlace(standings(world), warlord.seat)}</strong>
        <LinkButton size="small" variant="quiet" icon={Newspaper} to={`${base}/reports`}>
          Report
        </LinkButton>
      </div>
      <ul>
        {failures.map((text) => (
          <li key={text} data-kind="failure">
            {text}
          </li>
        ))}
        {news.map((text) => (
          <li key={text}>{text}</li>
        ))}
        {[...new Set(headlines)].map((text) => (
          <li key={text} className="muted">
            {text}
          </li>
        ))}
      </ul>
      {endingsInSight(world).map(({ text }) => (
        <Callout key={text} icon={Crown} tone="warn">
          {text}
        </Callout>
      ))}
    </section>
  );
}
