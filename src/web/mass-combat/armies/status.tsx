import { Castle, EyeOff, Footprints, GraduationCap, Swords, Tent } from 'lucide-react';
import type { ReactNode } from 'react';
import { capitalise, counted } from '../../../language/text.ts';
import { sumOf } from '../../../rulesets/mass-combat/colony/treasury.ts';
import type { SheetedArmy } from '../../../rulesets/mass-combat/files/index.ts';
import type { ArmyView, ServiceView, WarView } from '../../../rulesets/mass-combat/view/types.ts';
import { Badge, Button, Callout, Row } from '../../kit/index.ts';
import { playerName, useOrders, useWar } from '../parts/war.ts';

export function sheeted({ battle }: WarView, army: ArmyView): SheetedArmy {
  const isEngaged = army.deployed && battle?.pieces.some((piece) => piece.army === army.id && piece.engaged.length > 0);
  const conditions = [
    isEngaged && 'Engaged',
    army.status !== 'active' && capitalise(army.status),
    army.routed && 'Routed',
  ];
  return { ...army, conditions: conditions.filter((condition) => typeof condition === 'string') };
}

export function describePost({ post, place, march }: ServiceView): string {
  if (march) return `Marching${march.to ? ` to ${march.to}` : ''}, ${counted(march.days, 'day')} to go`;
  return `${post === 'quarters' ? 'In quarters' : 'In the field'}${place ? ` at ${place}` : ''}`;
}

export function ArmyBadges({ army }: { army: ArmyView }): ReactNode {
  const war = useWar();
  const { service, status } = army;
  if (status !== 'active') return <Badge tone={status === 'destroyed' ? 'bad' : 'neutral'}>{capitalise(status)}</Badge>;
  return (
    <Row gap={1}>
      {army.hidden && (
        <Badge tone="accent" icon={EyeOff}>
          Hidden
        </Badge>
      )}
      {army.deployed && (
        <Badge tone="info" icon={Swords}>
          In battle
        </Badge>
      )}
      {army.routed && <Badge tone="bad">Routed</Badge>}
      {service && (
        <Badge icon={service.march ? Footprints : service.post === 'field' ? Tent : Castle}>
          {describePost(service)}
        </Badge>
      )}
      {service && service.arrears.length > 0 && <Badge tone="bad">Owed {sumOf(service.arrears)} BP</Badge>}
      {service && service.lessons > 0 && (
        <Badge tone="good" icon={GraduationCap}>
          May learn a tactical action
        </Badge>
      )}
      {army.player && <Badge>Run by {playerName(war, army.player)}</Badge>}
    </Row>
  );
}

const AT_STAKE = {
  rally: 'If it passes, it can attack again.',
  victory: 'If it passes, it gains 1 Morale and a tactical action.',
};

/** The kingdom's Loyalty is outside these rules, so the referee says how the check went. */
export function LoyaltyCheck({ army }: { army: ArmyView }): ReactNode {
  const { isReferee } = useWar();
  const { send, busy } = useOrders();
  const due = army.service?.loyalty;
  if (!due || army.status !== 'active') return null;
  const verdicts = [true, false].map((passed) => (
    <Button
      key={String(passed)}
      size="small"
      busy={busy}
      aria-label={`${army.name} ${passed ? 'passed' : 'failed'}`}
      onClick={() => send({ type: 'loyalty', army: army.id, passed })}
    >
      {passed ? 'Passed' : 'Failed'}
    </Button>
  ));
  return (
    <Callout title={`Loyalty check: ${army.name}`} actions={isReferee && <Row>{verdicts}</Row>}>
      <span className="small">{AT_STAKE[due]}</span>
    </Callout>
  );
}
