import type { ReactNode } from 'react';
import { attempt, Refusal } from '../../../engine/refusal.ts';
import type { OrdersRecord } from '../../../rulesets/blood-horizon/client.ts';
import { Button, Card, Disclosure, Row, Verbatim } from '../../kit/index.ts';
import { useReport, useReports } from '../../shell/index.ts';
import type { Leftover } from './draft.ts';
import { useOrderList } from './list.ts';
import { neverFiled, withOrders } from './taps.ts';

/** Orders that this device holds and that were never filed, from here or from anywhere else. */
export function Leftovers(): ReactNode {
  const { draft, rehearsal } = useOrderList();
  const listed = rehearsal.entries.flatMap(({ post, given, text }) => (post === null ? [] : (given ?? text)));
  return draft.leftovers.map((leftover) =>
    leftover.isForThisStep ? (
      <Offer key={leftover.id} leftover={leftover} filed={listed} />
    ) : (
      <FromEarlierStep key={leftover.id} leftover={leftover} />
    ),
  );
}

/** A step's orders are answered in the report after the one that opened it. */
function FromEarlierStep({ leftover }: { leftover: Leftover }): ReactNode {
  const { data: reports, isError } = useReports();
  if (!reports && !isError) return null;
  const opened = reports?.findLastIndex(({ title, publishedAt }) => publishedAt && title === leftover.stage) ?? -1;
  const answered = opened < 0 ? undefined : reports?.[opened + 1];
  return answered ? (
    <AnsweredIn report={answered.index} leftover={leftover} />
  ) : (
    <Offer leftover={leftover} filed={[]} />
  );
}

function AnsweredIn({ report, leftover }: { report: number; leftover: Leftover }): ReactNode {
  const { data, isPending } = useReport(report);
  const record = data?.notices.find(({ topic }) => topic === 'orders')?.data as OrdersRecord | undefined;
  return !isPending && <Offer leftover={leftover} filed={record?.filed ?? []} />;
}

function Offer({ leftover, filed }: { leftover: Leftover; filed: string[] }): ReactNode {
  const { world, warlord, draft } = useOrderList();
  const { text, stage, isForThisStep, drop } = leftover;
  const writer = { world, seat: warlord.seat };
  const compared = attempt(() => neverFiled(writer, leftover, filed));
  const { orders, unsure, hasAny } = compared instanceof Refusal ? { orders: [], unsure: [], hasAny: false } : compared;
  const missing = [...orders, ...unsure];
  if (hasAny && missing.length === 0 && !isForThisStep) return null;

  function add(): void {
    draft.write(withOrders(writer, draft.post, orders), leftover);
  }
  const lead = isForThisStep
    ? 'Your orders were changed from elsewhere before you saved this. The list below is what is filed.'
    : `You wrote this for “${stage}”, and the game moved on before it was saved.`;
  return (
    <Card tone="warn" title="Never filed" lead={lead}>
      {missing.length > 0 && <Verbatim text={missing.join('\n')} />}
      {text.trim() !== '' && (
        <Disclosure summary="All that you typed" open={missing.length === 0}>
          <Verbatim text={text.trimEnd()} />
        </Disclosure>
      )}
      <Row>
        {orders.length > 0 && <Button onClick={add}>Add to my orders</Button>}
        {isForThisStep && <Button onClick={() => draft.write(leftover, leftover)}>Use it instead</Button>}
        <Button variant="quiet" onClick={drop}>
          Discard
        </Button>
      </Row>
    </Card>
  );
}
