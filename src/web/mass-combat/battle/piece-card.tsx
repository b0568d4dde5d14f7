import { Eye, EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { capitalise, counted } from '../../../language/text.ts';
import type { BattleView, PieceView } from '../../../rulesets/mass-combat/client.ts';
import { Badge, Button, Card, Row, Switch } from '../../kit/index.ts';
import { PortraitButton } from '../../map/index.ts';
import { Badges, Figures, Health } from '../parts/figures.tsx';
import { armyPath, useOrders, useWar } from '../parts/war.ts';
import { Emblem } from './forces.tsx';
import { AttackOrders, ManeuverOrders, type Ordering, OtherOrders } from './piece-orders.tsx';
import { nameOfPiece } from './squares.ts';

interface PieceCardProps extends Pick<Ordering, 'send'> {
  battle: BattleView;
  piece: PieceView;
}

/** One army as it stands, and all that the viewer may order it to do. */
export function PieceCard({ battle, piece, send }: PieceCardProps): ReactNode {
  const { armies, base } = useWar();
  const standingOrders = useOrders();
  const army = armies.find(({ id }) => id === piece.army);
  if (!army) return null;
  const { options, fate } = piece;
  const ordering = options && { battle, piece, options, send };
  return (
    <Card
      aria-label="Chosen army"
      title={
        <>
          <Emblem piece={piece} />
          <Link to={armyPath(base, army.id)}>{piece.name}</Link>
        </>
      }
    >
      <Health {...army} />
      <Figures
        figures={[
          ['AC', piece.ac],
          ['Melee', piece.melee, 'signed'],
          ['Ranged', piece.ranged, 'signed'],
          ['Maneuver', army.sheet.maneuver],
          ['Morale roll', piece.moraleCheck, 'signed'],
        ]}
      />
      <Standing battle={battle} piece={piece} />
      {ordering && (battle.phase === 'maneuver' ? <ManeuverOrders {...ordering} /> : <AttackOrders {...ordering} />)}
      {ordering && <OtherOrders {...ordering} />}
      {piece.yours && fate === null && battle.phase !== 'over' && (
        <Switch
          label="Try to avoid melee"
          checked={piece.avoiding}
          onChange={(avoiding) => standingOrders.send({ type: 'avoid', army: piece.army, avoiding })}
        />
      )}
      {piece.yours && fate === null && <TokenControls battle={battle} piece={piece} />}
    </Card>
  );
}

export function TokenControls({ battle, piece }: Omit<PieceCardProps, 'send'>): ReactNode {
  const { isReferee } = useWar();
  const { send } = useOrders();
  const { army, name, hidden, portrait } = piece;
  return (
    <Row gap={1} role="group" aria-label={`The token of ${name}`}>
      <PortraitButton piece={army} name={name} portrait={portrait} />
      {isReferee && battle.phase !== 'over' && (
        <Button
          size="small"
          icon={hidden ? Eye : EyeOff}
          onClick={() => send({ type: 'reveal', army, hidden: !hidden })}
        >
          {hidden ? 'Reveal' : 'Hide'} {name}
        </Button>
      )}
    </Row>
  );
}

function Standing({ battle, piece }: Omit<PieceCardProps, 'send'>): ReactNode {
  const { fate, states, incoming, strategy, tactic, conditions, weapons, potions, marked } = piece;
  if (fate) return <Badge tone="bad">{capitalise(fate)}</Badge>;
  const facts = [
    strategy,
    tactic,
    ...weapons.map(
      ({ name, range, shotsLeft }) =>
        `${name}: range ${range}${shotsLeft === null ? '' : `, ${counted(shotsLeft, 'Shot')}`}`,
    ),
    potions > 0 && counted(potions, 'potion'),
    marked && `Marks ${nameOfPiece(battle, marked)}`,
  ].filter((fact) => typeof fact === 'string');
  return (
    <Row gap={1}>
      {incoming > 0 && <Badge tone="bad">{incoming} damage lands as the phase ends</Badge>}
      {piece.hidden && <Badge icon={EyeOff}>Hidden</Badge>}
      <Badges names={states} tone="warn" />
      <Badges names={conditions} tone="info" />
      <Badges names={facts} />
    </Row>
  );
}
