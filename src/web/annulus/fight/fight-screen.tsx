import { ArrowDown, ArrowUp, Swords } from 'lucide-react';
import { type ReactNode, type RefObject, useEffect, useRef } from 'react';
import { type FightView, writePools } from '../../../rulesets/annulus/client.ts';
import { Button, Callout, Card, Empty, Grid, IconButton, Page, Stack } from '../../kit/index.ts';
import { Log, Refused } from '../../shell/index.ts';
import { FormButton, useAnnulus } from '../parts.tsx';
import { SessionButtons, Welcome } from '../session.tsx';
import { AreaCard } from './area-card.tsx';
import { type Board, useBoard } from './board.ts';
import { ChosenCard } from './chosen-card.tsx';
import { Deployment, RefereeCard } from './deployment.tsx';
import { FightMap } from './fight-map.tsx';
import { TurnCard } from './turn-card.tsx';

import './fight.css';
import { sideColour } from '../../map/index.ts';
import { colourOf } from './pieces.tsx';

export function FightScreen(): ReactNode {
  const { fight, inSession } = useAnnulus();
  const stage = fight?.round ? `Round ${fight.round}` : 'Placing the pieces';
  const lead = fight && `${stage}${fight.at ? `, at ${fight.at}` : ''}. A hex is 5 metres.`;
  return (
    <Page title={fight?.name ?? 'Fight'} lead={lead} actions={<SessionButtons />} width={fight ? 'full' : 'narrow'}>
      <Welcome />
      {fight && !inSession && <Callout>The fight goes on when the referee starts the next session.</Callout>}
      {fight && <FightLayout fight={fight} />}
      {!fight && <NoFight />}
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
  const { isReferee } = useAnnulus();
  const { tool, chosen, self } = board;
  const aimedAt = tool && 'hex' in tool ? tool.hex : null;
  const map = useRevealed(aimedAt ? null : tool?.type);
  const answer = useRevealed(board.orders.error ? 'refusal' : tool ? aimedAt : chosen?.id);
  return (
    <div className="fight">
      <div className="fight-map" ref={map}>
        <FightMap board={board} />
      </div>
      <Stack className="fight-turn">
        <Stack className="fight-answer" ref={answer}>
          <Refused by={board.orders} />
          {tool && 'hex' in tool && <AreaCard board={board} tool={tool} />}
          {tool?.type === 'place' && <Prompt board={board}>Choose a hex for {tool.name}.</Prompt>}
          {tool?.type === 'block' && <Prompt board={board}>Choose hexes to block or to clear.</Prompt>}
          {chosen && !tool && <ChosenCard board={board} piece={chosen} />}
        </Stack>
        {self && <TurnCard board={board} self={self} />}
        {fight.round === 0 && <Deployment board={board} />}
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

function TurnOrder({ board }: { board: Board }): ReactNode {
  const { fight, orders } = board;
  const { isReferee } = useAnnulus();
  const ids = fight.combatants.map(({ id }) => id);
  const shift = (id: string, to: number): unknown =>
    orders.busy || orders.send({ type: 'order', units: ids.filter((other) => other !== id).toSpliced(to, 0, id) });
  return (
    <Card title="Turn order">
      {ids.length === 0 && (
        <p className="muted">Pieces act in the order in which they are placed, unless the referee changes it.</p>
      )}
      <ol className="turn-order">
        {fight.combatants.map((piece, place) => (
          <li key={piece.id} aria-current={piece.id === fight.acting || undefined} data-done={piece.done || undefined}>
            <Button className="turn-order-name" size="small" variant="quiet" onClick={() => board.choose(piece.id)}>
              <span className="side-mark" style={sideColour(colourOf(piece))} />
              {piece.name}
              <span className="numeric muted">
                {piece.kind === 'squad' ? `×${piece.members}` : writePools(piece.pools)}
              </span>
            </Button>
            {isReferee && (
              <>
                <IconButton
                  icon={ArrowUp}
                  size="small"
                  label={`${piece.name} earlier`}
                  disabled={place === 0}
                  onClick={() => shift(piece.id, place - 1)}
                />
                <IconButton
                  icon={ArrowDown}
                  size="small"
                  label={`${piece.name} later`}
                  disabled={place === ids.length - 1}
                  onClick={() => shift(piece.id, place + 1)}
                />
              </>
            )}
          </li>
        ))}
      </ol>
    </Card>
  );
}
