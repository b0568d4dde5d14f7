import { EyeOff, ScrollText, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { FeedItem } from '../../campaign/answers.ts';
import { Badge, Button, Card, Empty, Loaded, Page, Row, Stack } from '../kit/index.ts';
import { useFeed } from './data/reading.ts';
import { NoticeBody } from './notices.tsx';
import { When } from './when.tsx';

/** The most that the server sends at once. Older notices are in the reports. */
const MAX_SHOWN = 500;

/** What has happened, newest first and live. It fits a `Card` beside a map. */
export function Log({ limit = 10 }: { limit?: number }): ReactNode {
  const [shown, setShown] = useState(limit);
  return (
    <Loaded query={useFeed(shown)}>
      {({ items }) =>
        items.length === 0 ? (
          <Empty icon={ScrollText} title="Nothing has happened yet">
            Every action is written here, with its dice.
          </Empty>
        ) : (
          <Stack gap={2}>
            <div className="log" role="log" aria-label="What has happened">
              {items.toReversed().map((item) => (
                <LogItem key={item.number} item={item} />
              ))}
            </div>
            {items[0]?.number !== 1 && shown < MAX_SHOWN && (
              <Button variant="quiet" size="small" onClick={() => setShown(Math.min(MAX_SHOWN, shown * 2))}>
                Show earlier
              </Button>
            )}
          </Stack>
        )
      }
    </Loaded>
  );
}

function LogItem({ item }: { item: FeedItem }): ReactNode {
  return (
    <article className="log-item" data-undone={item.undone || undefined}>
      <Row className="log-marks small muted">
        {item.undone && <Badge icon={Undo2}>Taken back</Badge>}
        {!item.public && <Badge icon={EyeOff}>Private</Badge>}
        <When at={item.at} />
      </Row>
      {item.notice.title && <h2 className="log-title">{item.notice.title}</h2>}
      <NoticeBody notice={item.notice} />
    </article>
  );
}

export default function LogScreen(): ReactNode {
  return (
    <Page title="Log" lead="All that you have seen happen, newest first." width="narrow">
      <Card>
        <Log limit={40} />
      </Card>
    </Page>
  );
}
