import { Swords } from 'lucide-react';
import { lazy, type ReactNode, type RefObject, useEffect, useRef } from 'react';
import type { FightView } from '../../../rulesets/annulus/client.ts';
import { Button, Callout, Card, Empty, Grid, Page, Stack, Switch } from '../../kit/index.ts';
import { Launcher } from '../../library/launcher.tsx';
import { Reinforcements } from '../../library/reinforcements.tsx';
import { LatestResults } from '../../map/index.ts';
import { Log, Refused } from '../../shell/index.ts';
import { FormButton, useAnnulus } from '../parts.tsx';
import { SessionButtons, Welcome } from '../session.tsx';
import { AreaCard } from './area-card.tsx';
import { type Board, useBoard } from './board.ts';
import { ChosenCard } from './chosen-card.tsx';
import { Deployment, RefereeCard } from './deployment.tsx';
import { FightMap } from './fight-map.tsx';
import { TurnCard } from './turn-card.tsx';
import { TurnOrder } from './turn-order.tsx';
import './fight.css';

const BringOn = lazy(() => import('../library/bring-on.tsx'));

export function FightScreen(): ReactNode {
  const { fight, inSession, prepared } = useAnnulus();
  const stage = fight?.round ? `Round ${fight.round}` : 'Placing the pieces';
  const lead = fight && `${stage}${fight.at ? `, at ${fight.at}` : ''}. A hex is 5 metres.`;
  return (
    <Page title={fight?.name ?? 'Fight'} lead={lead} actions={<SessionButtons />} width={fight ? 'full' : 'narrow'}>
      <Welcome />
      {fight && !inSession && <Callout>The fight goes on when the referee starts the next session.</Callout>}
      {fight && <FightLayout fight={fight} />}
      {!fight && <NoFight />}
      {!fight && <Launcher encounters={prepared?.encounters} />}
    </Page>
  );
}

function NoFight(): ReactNode {
  const { inSession, isReferee } = useAnnulus();
  const start = isReferee && inSession && (
    <FormButton command={{ type: 'start fight' }} action="Lay out the map" variant="primary" size="normal">
      Start a fight
    </FormButton>
  );
  return (
    <Empty icon={Swords} title="No fight is under way" actions={start}>
      {!isReferee && 'The map appears here when the referee starts one.'}
      {isReferee && !inSession && 'Start a session, and then you can lay out a map.'}
    </Empty>
  );
}

function FightLayout({ fight }: { fight: FightView }): ReactNode {
  const board = useBoard(fight);
  const { isReferee, prepared } = useAnnulus();
  const { tool, chosen, self } = board;
  const aimedAt = tool && 'hex' in tool ? tool.hex : null;
  const map = useRevealed(aimedAt ? null : tool?.type);
  const answer = useRevealed(board.orders.error ? 'refusal' : tool ? aimedAt : chosen === self ? null : chosen?.id);
  return (
    <div className="fight">
      <LatestResults />
      <div className="fight-map" ref={map}>
        <FightMap board={board} />
      </div>
      <Stack className="fight-turn">
        <Stack className="fight-answer" ref={answer}>
          <Refused by={board.orders} />
          {tool && 'hex' in tool && <AreaCard board={board} tool={tool} />}
          {tool?.type === 'place' && (
            <Prompt board={board}>
              Choose a hex for {tool.name}.
              {isReferee && (
                <Switch
                  label="In hiding"
                  checked={tool.hidden ?? false}
                  onChange={(hidden) => board.take({ ...tool, hidden })}
                />
              )}
            </Prompt>
          )}
          {tool?.type === 'block' && (
            <Prompt board={board}>Choose or drag across hexes to block or to clear them.</Prompt>
          )}
          {chosen && !tool && chosen !== self && <ChosenCard board={board} piece={chosen} />}
        </Stack>
        {self && <TurnCard board={board} self={self} />}
        {chosen && !tool && chosen === self && <ChosenCard board={board} piece={chosen} />}
        {fight.round === 0 && <Deployment board={board} />}
        {isReferee && (
          <Reinforcements hasBegun={fight.round > 0} waves={prepared?.waves ?? []}>
            <BringOn round={fight.round} />
          </Reinforcements>
        )}
        {isReferee && <RefereeCard board={board} />}
      </Stack>
      <Grid className="fight-rest" min="17rem">
        <TurnOrder board={board} />
        <Card title="Log">
          <Log limit={6} />
        </Card>
      </Grid>
    </div>
  );
}

/** On a phone the map and the cards do not fit one screen, so whichever is wanted next is scrolled into view. */
function useRevealed(occasion: string | null | undefined): RefObject<HTMLDivElement | null> {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (occasion) element.current?.scrollIntoView({ block: 'nearest' });
  }, [occasion]);
  return element;
}

function Prompt({ board, children }: { board: Board; children: ReactNode }): ReactNode {
  const stop = (
    <Button size="small" onClick={() => board.take(null)}>
      Stop
    </Button>
  );
  return (
    <Callout tone="accent" actions={stop}>
      {children}
    </Callout>
  );
}
