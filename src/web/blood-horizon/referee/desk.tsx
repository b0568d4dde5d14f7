import { Bot, Flag, GraduationCap, Play, UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Seat } from '../../../engine/people.ts';
import type { CheckedLine } from '../../../engine/sealed-orders.ts';
import { counted } from '../../../language/text.ts';
import { Card, LinkButton, Row } from '../../kit/index.ts';
import { CommandButton, useCampaign } from '../../shell/index.ts';
import { useWorld } from '../parts/world.ts';
import { Events, Precedents, Questions } from './queue.tsx';

export function DeskNote(): ReactNode {
  const { phase, warlords } = useWorld();
  if (phase !== 'setup') return <Questions />;
  const seated = warlords.length > 0 ? ` ${counted(warlords.length, 'warlord')} so far.` : '';
  return (
    <Card
      title="Gather the warlords"
      icon={Flag}
      tone="accent"
      lead={`Invite players to make their own, or enter those who post on a forum. Latecomers can join after the start.${seated}`}
    >
      <Row>
        <CommandButton size="normal" icon={UserPlus} command={{ type: 'add warlord' }}>
          Add a warlord
        </CommandButton>
        <CommandButton size="normal" icon={Bot} command={{ type: 'add computer' }}>
          Add a computer warlord
        </CommandButton>
        <CommandButton
          size="normal"
          icon={Play}
          variant="primary"
          disabled={warlords.length === 0}
          command={{ type: 'start' }}
        >
          Start the game
        </CommandButton>
      </Row>
    </Card>
  );
}

export function DeskFoot(): ReactNode {
  if (useWorld().phase === 'setup') return null;
  return (
    <>
      <Events />
      <Precedents />
    </>
  );
}

export function SeatActions({ seat: { id, name, status } }: { seat: Seat }): ReactNode {
  const { base } = useCampaign();
  if (status === 'open') {
    return (
      <CommandButton
        variant="quiet"
        about={name}
        command={{ type: 'close seat', seat: id }}
        aria-label={`Close ${name}`}
      >
        Close
      </CommandButton>
    );
  }
  return (
    <>
      <ComputerButton seat={{ id, name, status }} />
      <LinkButton size="small" to={`${base}/realms/${id}`} aria-label={`Realm of ${name}`}>
        Realm
      </LinkButton>
    </>
  );
}

/** Says that the computer has the seat, or offers to have it cover for a player who has filed nothing. */
function ComputerButton({ seat: { id, name, status } }: { seat: Omit<Seat, 'handles'> }): ReactNode {
  const computer = useWorld().warlords.find(({ seat }) => seat === id)?.computer;
  if (!computer && status !== 'missing') return null;
  const label = computer
    ? computer.covering
      ? 'Covered'
      : `Computer ${computer.temperament}${computer.level ? ` (${computer.level})` : ''}`
    : 'Cover';
  const edit = { type: computer ? 'set computer' : 'cover', seat: id } as const;
  return (
    <CommandButton variant="quiet" icon={Bot} about={name} command={edit} aria-label={`${label}: ${name}`}>
      {label}
    </CommandButton>
  );
}

export function LineActions({ line: { text, proposed } }: { line: CheckedLine }): ReactNode {
  return (
    <CommandButton
      variant="quiet"
      icon={GraduationCap}
      command={{ type: 'teach' }}
      about={`“${text}” Keep only the words to be learnt. Every player can then see and use them.`}
      suggested={{ phrase: text.replace(/[.!]+$/, ''), means: proposed.join('; ') }}
      aria-label={`Teach a phrase: ${text}`}
    >
      Teach
    </CommandButton>
  );
}
