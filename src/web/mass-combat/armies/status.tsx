import { Castle, EyeOff, Footprints, GraduationCap, type LucideIcon, Swords, Tent } from 'lucide-react';
import type { ReactNode } from 'react';
import { capitalise, counted, joinWords } from '../../../language/text.ts';
import {
  type ArmyView,
  type Command,
  type ServiceView,
  type SheetedArmy,
  sumOf,
  type WarView,
} from '../../../rulesets/mass-combat/client.ts';
import { Badge, Button, Callout, Row } from '../../kit/index.ts';
import { CommandButton } from '../../shell/index.ts';
import { seatName, useOrders, useWar } from '../parts/war.ts';

export function withConditions({ battle }: WarView, army: ArmyView): SheetedArmy {
  const isEngaged = army.deployed && battle?.pieces.some((piece) => piece.army === army.id && piece.engaged.length > 0);
  const conditions = [
    isEngaged && 'Engaged',
    army.status !== 'active' && capitalise(army.status),
    army.routed && 'Routed',
  ];
  return { ...army, conditions: conditions.filter((condition) => typeof condition === 'string') };
}

export function describePost({ post, place, march, bearings }: ServiceView): string {
  if (march) return `Marching${march.to ? ` to ${march.to}` : ''}, ${counted(march.days, 'day')} to go`;
  const far = joinWords(bearings.map((each) => `${counted(each.hexes, 'hex', 'hexes')} from ${each.place}`));
  return `${post === 'quarters' ? 'In quarters' : 'In the field'}${place ? ` at ${place}` : far ? `, ${far}` : ''}`;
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
      {army.player && <Badge>Run by {seatName(war, army.player)}</Badge>}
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

export type ArmyCommand = Extract<Command, { army: string }>['type'];

interface ArmyButtonProps {
  army: ArmyView;
  type: ArmyCommand;
  label: string;
  /** The verb on the form's button, if it is not the label. */
  action?: string;
  icon?: LucideIcon;
  /** In a list of armies, the button is small and names its own. */
  inList?: boolean;
}

/** Opens the form of a command for one army. */
export function ArmyButton({ army, type, label, action = label, icon, inList }: ArmyButtonProps): ReactNode {
  // An army is nearly always stationed so as to change its post.
  const suggested = type === 'station' ? { post: army.service?.post === 'field' ? 'quarters' : 'field' } : undefined;
  return (
    <CommandButton<{ type: ArmyCommand; army: string }>
      command={{ type, army: army.id }}
      about={type === 'disband' ? `The troops of ${army.name} go back to the pool. No BP comes back.` : army.name}
      wide={type === 'refit'}
      size={inList ? 'small' : 'normal'}
      aria-label={inList ? `${label} ${army.name}` : undefined}
      {...{ action, icon, suggested }}
    >
      {label}
    </CommandButton>
  );
}
