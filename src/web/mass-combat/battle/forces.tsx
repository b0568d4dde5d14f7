import { Crown } from 'lucide-react';
import type { ReactNode } from 'react';
import { capitalise } from '../../../language/text.ts';
import {
  type BattleView,
  type PieceView,
  SIDES,
  type SideIndex,
  squareName,
} from '../../../rulesets/mass-combat/client.ts';
import { Badge, Card, Grid, Row, Switch } from '../../kit/index.ts';
import { initialsOf, sideColour } from '../../map/index.ts';
import { Badges } from '../parts/figures.tsx';
import { useOrders } from '../parts/war.ts';

interface ForcesProps {
  battle: BattleView;
  chosen: PieceView | undefined;
  onChoose(army: string): void;
}

/** Each side's armies, which may be chosen here as well as on the map. */
export function Forces(props: ForcesProps): ReactNode {
  return (
    <Grid fit className="mc-forces">
      {SIDES.map((side) => (
        <Force key={side} side={side} {...props} />
      ))}
    </Grid>
  );
}

function Force({ battle, side, chosen, onChoose }: ForcesProps & { side: SideIndex }): ReactNode {
  const { send } = useOrders();
  const { name, automatic, mayAutomate, conditions, general } = battle.sides[side];
  const pieces = battle.pieces.filter((piece) => piece.side === side);
  return (
    <Card className="mc-force" style={sideColour(side)} title={name}>
      {conditions.length > 0 && (
        <Row gap={1}>
          <Badges names={conditions} tone="info" />
        </Row>
      )}
      {pieces.length === 0 && <p className="small muted">No army is deployed.</p>}
      <div>
        {pieces.map((piece) => (
          <button
            type="button"
            className="mc-piece"
            key={piece.army}
            aria-pressed={piece === chosen}
            data-gone={piece.fate ?? undefined}
            onClick={() => onChoose(piece.army)}
          >
            <Emblem piece={piece} />
            <span>
              <strong>{piece.name}</strong> {piece.army === general && <Crown role="img" aria-label="leads the side" />}
              <span className="mc-when">{describePiece(piece)}</span>
            </span>
            {piece.awaited && <Badge tone="accent">To act</Badge>}
            <span className="numeric small">{piece.wounds ?? `${piece.hp}/${piece.maxHp}`}</span>
          </button>
        ))}
      </div>
      {mayAutomate ? (
        <Switch
          label="Automatic commander"
          checked={automatic}
          onChange={(on) => send({ type: 'automate', side, automatic: on }, { realDice: false })}
        />
      ) : (
        automatic && <Badge>Automatic commander</Badge>
      )}
    </Card>
  );
}

function describePiece({ at, fate, hidden, states, incoming }: PieceView): string {
  if (fate) return capitalise(fate);
  return [
    squareName(at),
    ...(hidden ? ['Hidden'] : []),
    ...states,
    ...(incoming > 0 ? [`${incoming} damage to land`] : []),
  ].join(' · ');
}

export function Emblem({ piece }: { piece: PieceView }): ReactNode {
  return (
    <span className="mc-emblem" style={sideColour(piece.side)} aria-hidden>
      {initialsOf(piece.name)}
    </span>
  );
}
