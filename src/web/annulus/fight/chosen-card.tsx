import { Swords, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '../../../language/text.ts';
import type { Attack } from '../../../rulesets/annulus/content/stat-block.ts';
import { objectToEngaging } from '../../../rulesets/annulus/fight/engagement.ts';
import { depthBetween, gapBetween } from '../../../rulesets/annulus/fight/field.ts';
import { forecast } from '../../../rulesets/annulus/fight/forecast.ts';
import { destinations } from '../../../rulesets/annulus/fight/movement.ts';
import { objectToTarget } from '../../../rulesets/annulus/fight/strikes.ts';
import type { PieceView } from '../../../rulesets/annulus/view.ts';
import { Card, IconButton, Row } from '../../kit/index.ts';
import { describeAttack } from '../blocks/summary.tsx';
import { OrderButton, useIsReferee } from '../orders.tsx';
import { Health } from '../units/ranks.tsx';
import { type Board, moveTo } from './board.ts';
import { Outlook } from './outlook.tsx';
import { PieceControls } from './piece-controls.tsx';
import { Conditions } from './turn-card.tsx';

interface Pair {
  board: Board;
  self: PieceView;
  target: PieceView;
}

/** The piece that was clicked, and all that the acting piece could do to it. */
export function ChosenCard({ board, piece }: { board: Board; piece: PieceView }): ReactNode {
  const { fight, self } = board;
  const away = self && self !== piece ? `, ${counted(gapBetween(fight, self, piece), 'hex', 'hexes')} away` : '';
  const close = <IconButton icon={X} size="small" label="Close" onClick={() => board.choose(null)} />;
  return (
    <Card
      title={piece.name}
      lead={<span className="small">{`${piece.side}, at ${piece.hex}${away}`}</span>}
      actions={close}
    >
      <Health {...piece} />
      <Conditions fight={fight} piece={piece} />
      {self?.yours && self !== piece && <Options board={board} self={self} target={piece} />}
      {piece.yours && <PieceControls board={board} piece={piece} />}
    </Card>
  );
}

function Options({ board, self, target }: Pair): ReactNode {
  const { fight, orders } = board;
  const mayEngage = objectToEngaging(fight, self, target) === null;
  const mayEnter = destinations(fight, self).some(({ hex }) => hex === target.hex);
  return (
    <>
      {(mayEngage || mayEnter) && (
        <Row gap={1}>
          {mayEngage && (
            <OrderButton orders={orders} command={{ type: 'engage', unit: self.id, target: target.id }}>
              Engage {depthBetween(fight, self, target) === 0 ? 'to 2 m' : 'to 1 m'}
            </OrderButton>
          )}
          {mayEnter && (
            <OrderButton orders={orders} command={moveTo(self, target.hex)}>
              Share {target.hex}
            </OrderButton>
          )}
        </Row>
      )}
      {self.attacks
        .filter(({ area }) => !area)
        .map((attack) => (
          <AttackOption key={attack.name} board={board} self={self} target={target} attack={attack} />
        ))}
    </>
  );
}

/** The referee gets the button even when the rules object, since sending it is the way to an overrule. */
function AttackOption({ board: { fight, orders }, self, target, attack }: Pair & { attack: Attack }): ReactNode {
  const isReferee = useIsReferee();
  const objection = objectToTarget(fight, self, attack, target);
  const [outlook] = forecast(fight, [{ target, members: 1 }], self.members, attack.damage);
  return (
    <div className="attack-option">
      {(objection === null || isReferee) && (
        <OrderButton
          orders={orders}
          command={{ type: 'attack', unit: self.id, attack: attack.name, aim: { target: target.id } }}
          size="normal"
          icon={Swords}
          variant={objection === null && self.side !== target.side ? 'primary' : 'secondary'}
        >
          Attack with {attack.name}
        </OrderButton>
      )}
      {objection === null && outlook && <Outlook forecast={outlook} />}
      <p className="small muted">{objection ?? describeAttack(attack, fight.rounding)}</p>
    </div>
  );
}
