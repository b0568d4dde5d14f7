import { Eye, EyeOff, Gavel, HeartPulse, PencilRuler, Undo2, UserRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { signed } from '../../../engine/total.ts';
import { capitalise } from '../../../language/text.ts';
import { FIGURE_NAMES, SHEET_FIGURES, type SheetFigure } from '../../../rulesets/mass-combat/army/rulings.ts';
import { BEST_MORALE, DISBANDING_MORALE } from '../../../rulesets/mass-combat/state.ts';
import type { ArmyView } from '../../../rulesets/mass-combat/view/types.ts';
import { Button, Card, LinkButton, NumberField, Row, Select } from '../../kit/index.ts';
import { given } from '../parts/choices.ts';
import { DialogButton } from '../parts/dialog-button.tsx';
import { OrderDialog, ReasonField } from '../parts/order-dialog.tsx';
import { armyPath, playerName, useOrders, useWar } from '../parts/war.ts';
import type { ArmyDialogProps } from './orders.tsx';

/** The referee's last word on one army. */
export function Rulings({ army }: { army: ArmyView }): ReactNode {
  const war = useWar();
  const { send } = useOrders();
  const { id, hidden, status } = army;
  const isActive = status === 'active';
  return (
    <Card title="Referee" icon={Gavel}>
      <div className="mc-buttons">
        <Button icon={hidden ? Eye : EyeOff} onClick={() => send({ type: 'reveal', army: id, hidden: !hidden })}>
          {hidden ? 'Reveal' : 'Hide'}
        </Button>
        {status !== 'disbanded' && <AdjustButton army={army} />}
        {isActive && (
          <DialogButton icon={Gavel} dialog={(onClose) => <RuleDialog army={army} onClose={onClose} />}>
            Rule on a figure
          </DialogButton>
        )}
        {isActive && (
          <LinkButton icon={PencilRuler} to={armyPath(war.base, id, 'redesign')}>
            Redesign
          </LinkButton>
        )}
        {!isActive && army.service?.holdsTroops && (
          <Button icon={Undo2} onClick={() => send({ type: 'return troops', army: id })}>
            Return troops
          </Button>
        )}
        {isActive && war.players.length > 0 && (
          <DialogButton icon={UserRound} dialog={(onClose) => <AssignDialog army={army} onClose={onClose} />}>
            Give to a player
          </DialogButton>
        )}
      </div>
      {[...new Set(army.rulings.map(({ figure }) => figure))].map((figure) => (
        <div className="mc-chosen" key={figure}>
          <div className="small">
            <strong>{capitalise(FIGURE_NAMES[figure])}</strong>{' '}
            {army.rulings
              .flatMap((ruling) => (ruling.figure === figure ? `${signed(ruling.amount)}: ${ruling.reason}` : []))
              .join('; ')}
          </div>
          <Button
            size="small"
            aria-label={`Lift the ruling on ${FIGURE_NAMES[figure]}`}
            onClick={() => send({ type: 'lift rulings', army: id, figure })}
          >
            Lift
          </Button>
        </div>
      ))}
    </Card>
  );
}

export function AdjustButton({ army }: { army: ArmyView }): ReactNode {
  return (
    <DialogButton icon={HeartPulse} dialog={(onClose) => <AdjustDialog army={army} onClose={onClose} />}>
      HP and Morale
    </DialogButton>
  );
}

function AdjustDialog({ army, onClose }: ArmyDialogProps): ReactNode {
  // The first term is the army's own Morale. The others are what arrears cost it.
  const ownMorale = army.morale.terms[0]?.value ?? 0;
  const [hp, setHp] = useState(army.hp);
  const [morale, setMorale] = useState(ownMorale);
  const [reason, setReason] = useState('');
  const changes = { ...(hp !== army.hp && { hp }), ...(morale !== ownMorale && { morale }) };
  const command =
    Object.keys(changes).length > 0
      ? ({ type: 'adjust', army: army.id, ...changes, reason: given(reason) } as const)
      : null;
  return (
    <OrderDialog title={`Adjust ${army.name}`} action="Adjust" command={command} onClose={onClose}>
      <Row gap={4} align="start">
        <NumberField
          label="HP"
          hint={`Of ${army.sheet.hp.value}`}
          min={0}
          max={army.sheet.hp.value}
          value={hp}
          onChange={setHp}
        />
        <NumberField
          label="Morale"
          hint={`It disbands at ${DISBANDING_MORALE}`}
          min={DISBANDING_MORALE}
          max={BEST_MORALE}
          value={morale}
          onChange={setMorale}
        />
      </Row>
      <ReasonField value={reason} onChange={setReason} />
    </OrderDialog>
  );
}

function RuleDialog({ army, onClose }: ArmyDialogProps): ReactNode {
  const [figure, setFigure] = useState<SheetFigure>('ac');
  const [amount, setAmount] = useState(1);
  const [reason, setReason] = useState('');
  return (
    <OrderDialog
      title={`Rule on ${army.name}`}
      action="Rule"
      command={{ type: 'rule', army: army.id, ruling: { figure, amount, reason } }}
      onClose={onClose}
    >
      <Row gap={4} align="start">
        <Select
          label="Figure"
          options={SHEET_FIGURES.map((value) => ({ value, label: capitalise(FIGURE_NAMES[value]) }))}
          value={figure}
          onChange={setFigure}
        />
        <NumberField label="Add" min={-1000} max={1000} value={amount} onChange={setAmount} />
      </Row>
      <ReasonField required value={reason} onChange={setReason} />
    </OrderDialog>
  );
}

/** A form, because stepping through a bare list by keyboard would show a hidden army to each player in turn. */
function AssignDialog({ army, onClose }: ArmyDialogProps): ReactNode {
  const war = useWar();
  const [player, setPlayer] = useState(army.player ?? '');
  const players = war.players.map(({ id }) => ({ value: id, label: playerName(war, id) }));
  return (
    <OrderDialog
      title={`Who runs ${army.name}?`}
      action="Save"
      command={{ type: 'assign', army: army.id, player: player || null }}
      onClose={onClose}
    >
      <Select
        label="Run by"
        options={[{ value: '', label: 'Whoever runs its colony' }, ...players]}
        value={player}
        onChange={setPlayer}
      />
    </OrderDialog>
  );
}
