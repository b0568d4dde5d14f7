import { Eye, EyeOff, Swords, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { counted } from '../../../language/text.ts';
import {
  type Attack,
  depthBetween,
  destinations,
  gapBetween,
  objectToEngaging,
  objectToTarget,
  type PieceView,
  SPACE_COSTS,
  singleTarget,
  strikeRanges,
  unitsOf,
} from '../../../rulesets/annulus/client.ts';
import { Button, Card, IconButton, Row, Segments } from '../../kit/index.ts';
import { PortraitButton } from '../../map/index.ts';
import { describeAttack } from '../blocks/summary.tsx';
import { SendButton, useAnnulus } from '../parts.tsx';
import { Health } from '../units/ranks.tsx';
import { UnitDialog, Wounds } from '../units/unit-dialog.tsx';
import { StrikePreview } from './area-card.tsx';
import { type Board, moveTo } from './board.ts';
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
      {piece !== self && <Health {...piece} />}
      {piece !== self && <Conditions fight={fight} piece={piece} />}
      {self?.yours && self !== piece && <Options board={board} self={self} target={piece} />}
      {piece.yours && <PieceControls board={board} piece={piece} />}
    </Card>
  );
}

function Options({ board, self, target }: Pair): ReactNode {
  const { fight } = board;
  const mayEngage = objectToEngaging(fight, self, target) === null;
  const ways = gapBetween(fight, self, target) === 0 ? [] : destinations(fight, self);
  const entries = ways.filter(({ hex }) => gapBetween(fight, { ...self, hex }, target) === 0);
  const entry = entries.find(({ pace }) => pace === 'move') ?? entries[0];
  return (
    <>
      {(mayEngage || entry) && (
        <Row gap={1}>
          {mayEngage && (
            <SendButton command={{ type: 'engage', unit: self.id, target: target.id }}>
              Engage {depthBetween(fight, self, target) === 0 ? 'to 2 m' : 'to 1 m'}
            </SendButton>
          )}
          {entry && <SendButton command={moveTo(self, entry.hex)}>Enter their space</SendButton>}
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
function AttackOption({ board: { fight }, self, target, attack }: Pair & { attack: Attack }): ReactNode {
  const { isReferee } = useAnnulus();
  const objection = objectToTarget(fight, self, attack, target);
  const [range] = strikeRanges(fight, [singleTarget(target)], self.members, attack.damage);
  return (
    <div className="attack-option">
      {(objection === null || isReferee) && (
        <SendButton
          command={{ type: 'attack', unit: self.id, attack: attack.name, aim: { target: target.id } }}
          size="normal"
          icon={Swords}
          variant={objection === null && self.side !== target.side ? 'primary' : 'secondary'}
        >
          Attack with {attack.name}
        </SendButton>
      )}
      {objection === null && range && <StrikePreview fight={fight} range={range} />}
      <p className="small muted">{objection ?? describeAttack(attack, fight.rounding)}</p>
    </div>
  );
}

const IMPAIRMENTS = SPACE_COSTS.map((_, count) => ({ value: `${count}`, label: `${count}` }));

/** What its owner, or the referee, may do with a piece apart from its actions. */
function PieceControls({ board, piece }: { board: Board; piece: PieceView }): ReactNode {
  const { fight, orders, self } = board;
  const { isReferee } = useAnnulus();
  const unit = unitsOf(useAnnulus()).find(({ id }) => id === piece.id);
  const [open, setOpen] = useState(false);
  const standsAlone = piece.bearer === piece.id;
  return (
    <div className="attack-option">
      <Row gap={1}>
        {isReferee && <Wounds unit={piece} />}
        <Button size="small" onClick={() => setOpen(true)}>
          Manage…
        </Button>
        <PortraitButton piece={piece.id} name={piece.name} portrait={piece.portrait} />
        {isReferee && (
          <SendButton
            command={{ type: 'reveal', unit: piece.id, hidden: !piece.hidden }}
            icon={piece.hidden ? Eye : EyeOff}
          >
            {piece.hidden ? 'Reveal' : 'Hide'}
          </SendButton>
        )}
        {standsAlone && (isReferee || fight.round === 0) && (
          <>
            <Button size="small" onClick={() => board.take({ type: 'place', unit: piece.id, name: piece.name })}>
              Place elsewhere
            </Button>
            <SendButton command={{ type: 'withdraw', unit: piece.id }}>Withdraw</SendButton>
          </>
        )}
        {(isReferee || piece.hidden) && self && self !== piece && (
          <Button size="small" onClick={() => board.actAs(piece.id)}>
            Act out of turn
          </Button>
        )}
      </Row>
      {isReferee && standsAlone && (
        <Segments
          label="Impairments to movement"
          options={IMPAIRMENTS}
          value={`${piece.impairments}`}
          onChange={(count) => orders.send({ type: 'impair', unit: piece.id, impairments: Number(count) })}
        />
      )}
      {open && unit && <UnitDialog unit={unit} onClose={() => setOpen(false)} />}
    </div>
  );
}
