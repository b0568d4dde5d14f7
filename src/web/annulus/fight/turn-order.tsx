import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { writePools } from '../../../rulesets/annulus/client.ts';
import { Button, Card, IconButton } from '../../kit/index.ts';
import { sideColour } from '../../map/index.ts';
import { useAnnulus } from '../parts.tsx';
import type { Board } from './board.ts';
import { colourOf } from './pieces.tsx';

export function TurnOrder({ board }: { board: Board }): ReactNode {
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
