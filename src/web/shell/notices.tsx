import type { ReactNode } from 'react';
import { inReadingOrder, type Notice } from '../../engine/notice.ts';
import { Blocks, Button, Card, Row, Stack } from '../kit/index.ts';
import { useCampaign } from './data/campaign.ts';
import type { TopicPages } from './data/reading.ts';

/** A notice's content, as the game draws its topic or else as its blocks. */
export function NoticeBody({ notice }: { notice: Notice }): ReactNode {
  const { notices = {} } = useCampaign().screens;
  const Drawing = Object.hasOwn(notices, notice.topic) ? notices[notice.topic] : undefined;
  return Drawing ? <Drawing notice={notice} /> : <Blocks blocks={notice.blocks} />;
}

interface NoticesProps {
  notices: readonly Notice[];
  actions?: (notice: Notice) => ReactNode;
}

/** A report: its notices in the order in which they are posted. */
export function Notices({ notices, actions }: NoticesProps): ReactNode {
  return (
    <Stack gap={3}>
      {[...inReadingOrder(notices).entries()].map(([place, notice]) => (
        <Card key={place} title={notice.title} actions={actions?.(notice)} aria-label={undefined}>
          <NoticeBody notice={notice} />
          {!notice.title && actions?.(notice)}
        </Card>
      ))}
    </Stack>
  );
}

/** Adds the page before those shown. It is absent once they reach the campaign's start. */
export function ShowEarlier({ pages, children }: { pages: TopicPages; children: string }): ReactNode {
  if (!pages.hasNextPage) return null;
  return (
    <Row>
      <Button size="small" busy={pages.isFetchingNextPage} onClick={() => pages.fetchNextPage()}>
        {children}
      </Button>
    </Row>
  );
}
