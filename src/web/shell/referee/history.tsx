import { useInfiniteQuery } from '@tanstack/react-query';
import { RotateCcw, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { HistoryEntry } from '../../../campaign/answers.ts';
import { describeCommand } from '../../../commands/describe.ts';
import type { Seat } from '../../../engine/people.ts';
import { counted } from '../../../language/text.ts';
import { Badge, Button, Card, Disclosure, IconButton, Loaded, Page, Rolls, Row, Stack } from '../../kit/index.ts';
import { call } from '../data/api.ts';
import { useCampaign } from '../data/campaign.ts';
import { UndoButton } from '../undo-button.tsx';
import { When } from '../when.tsx';
import { RollbackBefore, RollbackToStage } from './rollback.tsx';

const PAGE = 40;

export default function HistoryScreen(): ReactNode {
  const { id, who, sealed } = useCampaign();
  const [isRollingBack, setRollingBack] = useState(false);
  const history = useInfiniteQuery({
    queryKey: [id, who, 'history'],
    queryFn: ({ pageParam: before }) =>
      call('GET /api/campaigns/:id/history', { params: { id }, query: { as: who, before, limit: PAGE } }),
    initialPageParam: undefined as number | undefined,
    getNextPageParam: (page) => (page.at(-1)?.kind === 'create' ? undefined : page.at(-1)?.sequence),
  });
  const actions = (
    <>
      {sealed && <UndoButton />}
      <Button icon={RotateCcw} onClick={() => setRollingBack(true)}>
        Roll back
      </Button>
    </>
  );
  return (
    <Page title="History" width="narrow" lead="Who did what, when and why. Nothing is ever erased." actions={actions}>
      <Loaded query={history}>
        {({ pages }) => (
          <Card>
            <ol className="history">
              {pages.flat().map((entry) => (
                <Entry key={entry.sequence} entry={entry} />
              ))}
            </ol>
            {history.hasNextPage && (
              <Button variant="quiet" busy={history.isFetchingNextPage} onClick={() => history.fetchNextPage()}>
                Show earlier
              </Button>
            )}
          </Card>
        )}
      </Loaded>
      {isRollingBack && <RollbackToStage onClose={() => setRollingBack(false)} />}
    </Page>
  );
}

function Entry({ entry }: { entry: HistoryEntry }): ReactNode {
  const { sequence, at, actor, who, reason, rolls, stage, undoneBy } = entry;
  const { seats } = useCampaign();
  const [isRollingBack, setRollingBack] = useState(false);
  return (
    <li data-undone={undoneBy ?? undefined}>
      <span className="history-number small muted numeric">{sequence}</span>
      <Stack gap={1}>
        <Row className="small">
          <strong>{actor.role === 'player' && actor.byReferee ? `Referee, for ${who}` : who}</strong>
          <span className="muted">
            {stage.title} · <When at={at} />
          </span>
          {undoneBy && <Badge icon={Undo2}>Taken back by entry {undoneBy}</Badge>}
        </Row>
        <p className="history-text">{describe(entry, seats ?? [])}</p>
        {reason && <p className="small muted">Reason: {reason}</p>}
        {rolls.length > 0 && (
          <Disclosure className="small" summary={counted(rolls.length, 'die', 'dice')}>
            <Rolls rolls={rolls} />
          </Disclosure>
        )}
      </Stack>
      {isStanding(entry) && (
        <IconButton
          size="small"
          icon={RotateCcw}
          label={`Roll back to before entry ${sequence}`}
          onClick={() => setRollingBack(true)}
        />
      )}
      {isRollingBack && <RollbackBefore sequence={sequence} onClose={() => setRollingBack(false)} />}
    </li>
  );
}

/** Whether it can still be taken back. */
function isStanding({ kind, undoneBy }: HistoryEntry): boolean {
  return (kind === 'command' || kind === 'die') && undoneBy === null;
}

function describe({ kind, text, command }: HistoryEntry, seats: Seat[]): string {
  if (text?.trim()) return text;
  return kind === 'create' ? 'Created the campaign' : describeCommand(command, seats);
}
