import type { ReactNode } from 'react';
import { Card, Page } from '../../kit/index.ts';
import { Log } from '../log.tsx';

export default function LogScreen(): ReactNode {
  return (
    <Page title="Log" lead="All that you have seen happen, newest first." width="narrow">
      <Card>
        <Log limit={40} />
      </Card>
    </Page>
  );
}
