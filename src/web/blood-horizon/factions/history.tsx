import { History as HistoryIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { TopicNotice } from '../../../campaign/answers.ts';
import type { SeatId } from '../../../engine/people.ts';
import type { GazetteRecord } from '../../../rulesets/blood-horizon/client.ts';
import { Card, Loaded } from '../../kit/index.ts';
import { ShowEarlier, useCampaign, useTopicPages } from '../../shell/index.ts';

/** All that the gazette has printed of one faction, the latest first. So it holds only what everyone knows. */
export function History({ seat }: { seat: SeatId }): ReactNode {
  const pages = useTopicPages('news');
  return (
    <Card title="History" icon={HistoryIcon}>
      <Loaded query={pages}>{(notices) => <Timeline seat={seat} notices={notices} />}</Loaded>
      <ShowEarlier pages={pages}>Show earlier turns</ShowEarlier>
    </Card>
  );
}

function Timeline({ seat, notices }: { seat: SeatId; notices: TopicNotice[] }): ReactNode {
  const { base } = useCampaign();
  const issues = notices.flatMap(({ notice, report }, place) => {
    // A player's private news has no items, and nor have the oldest reports.
    const { items = [] } = (notice.data ?? {}) as Partial<GazetteRecord>;
    const own = items.filter(({ seats }) => seats.includes(seat));
    return own.length > 0 ? [{ place, title: notice.title, report, own }] : [];
  });
  if (issues.length === 0) return <p className="muted">The gazette has printed nothing about this faction yet.</p>;
  return (
    <ol className="bh-history">
      {issues.toReversed().map(({ place, title, report, own }) => (
        <li key={place}>
          <Link className="eyebrow" to={`${base}/reports?report=${report.index}`}>
            {title}
          </Link>
          {[...own.entries()].map(([index, { headline, text }]) => (
            <p key={index}>
              {headline && <strong>{headline}</strong>}
              {text}
            </p>
          ))}
        </li>
      ))}
    </ol>
  );
}
