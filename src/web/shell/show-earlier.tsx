import type { ReactNode } from 'react';
import { Button, Row } from '../kit/index.ts';
import type { TopicPages } from './data/reading.ts';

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
