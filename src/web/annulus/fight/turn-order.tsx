import { ArrowDown, ArrowUp, Dices, EyeOff, GripVertical } from 'lucide-react';
import { type PointerEvent, type ReactNode, useRef, useState } from 'react';
import { isToAct, type PieceView, writePools } from '../../../rulesets/annulus/client.ts';
import { Badge, Button, Card, IconButton, Switch } from '../../kit/index.ts';
import { sideColour } from '../../map/index.ts';
import { SendButton, useAnnulus } from '../parts.tsx';
import type { Board } from './board.ts';
import { colourOf } from './pieces.tsx';

export function TurnOrder({ board }: { board: Board }): ReactNode {
  const { fight, orders } = board;
  const { isReferee } = useAnnulus();
  const list = useRef<HTMLOListElement>(null);
  const [dragged, setDragged] = useState<{ id: string; to: number } | null>(null);
  const ids = fight.combatants.map(({ id }) => id);

  function shift(id: string, to: number): void {
    if (orders.busy || ids[to] === id) return;
    // Where sides act together, a piece that passes another side's takes its own side with it.
    const side = fight.combatants[ids.indexOf(id)]?.side;
    const passed = fight.combatants[to];
    const isCrossing = fight.bySides && passed?.side !== side;
    const moved = isCrossing ? fight.combatants.filter((piece) => piece.side === side).map((piece) => piece.id) : [id];
    const rest = ids.filter((other) => !moved.includes(other));
    const place = rest.indexOf(passed?.id ?? '') + (to > ids.indexOf(id) ? 1 : 0);
    orders.send({ type: 'order', units: rest.toSpliced(place, 0, ...moved) });
  }

  function drag(id: string, { currentTarget, pointerId, clientY }: PointerEvent): void {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const tops = [...(list.current?.children ?? [])].map((item) => item.getBoundingClientRect().top);
    setDragged({
      id,
      to: Math.max(
        0,
        tops.findLastIndex((top) => top < clientY),
      ),
    });
  }

  function drop(): void {
    if (dragged) shift(dragged.id, dragged.to);
    setDragged(null);
  }

  const roll = isReferee && ids.length > 1 && (
    <SendButton command={{ type: 'roll order' }} icon={Dices}>
      Roll it
    </SendButton>
  );
  return (
    <Card title="Turn order" actions={roll}>
      {ids.length === 0 && (
        <p className="muted">Pieces act in the order in which they are placed, unless the referee changes it.</p>
      )}
      <ol className="turn-order" ref={list}>
        {fight.combatants.map((piece, place) => (
          <li
            key={piece.id}
            aria-current={isToAct(fight, piece) || undefined}
            data-done={piece.done || undefined}
            data-drop={dragged?.to === place ? (place > ids.indexOf(dragged.id) ? 'after' : 'before') : undefined}
          >
            {isReferee && (
              <span
                className="turn-order-grip"
                title={`Drag ${piece.name}`}
                onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
                onPointerMove={(event) => drag(piece.id, event)}
                onPointerUp={drop}
                onPointerCancel={() => setDragged(null)}
              >
                <GripVertical />
              </span>
            )}
            <Name board={board} piece={piece} />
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
      {isReferee && (
        <Switch
          label="Each side acts together"
          checked={fight.bySides}
          onChange={(bySides) => orders.send({ type: 'turns', bySides })}
        />
      )}
      <Commanders board={board} />
    </Card>
  );
}

function Name({ board, piece }: { board: Board; piece: PieceView }): ReactNode {
  return (
    <Button className="turn-order-name" size="small" variant="quiet" onClick={() => board.choose(piece.id)}>
      <span className="side-mark" style={sideColour(colourOf(piece))} />
      {piece.name}
      {piece.hidden && <EyeOff role="img" aria-label="hidden" />}
      <span className="numeric muted">
        {piece.kind === 'squad' ? `×${piece.members}` : (piece.wounds ?? writePools(piece.pools))}
      </span>
    </Button>
  );
}

function Commanders({ board: { fight, orders } }: { board: Board }): ReactNode {
  return [...new Set(fight.combatants.map(({ side }) => side))].map((side) => {
    const label = `Automatic commander for ${side}`;
    const isOn = fight.automatic.includes(side);
    if (!fight.combatants.every((piece) => piece.side !== side || piece.yours))
      return isOn && <Badge key={side}>{label}</Badge>;
    return (
      <Switch
        key={side}
        label={label}
        checked={isOn}
        onChange={(automatic) => orders.send({ type: 'automate', side, automatic }, { realDice: false })}
      />
    );
  });
}
