import {
  ArrowLeft,
  Castle,
  Coins,
  Eye,
  EyeOff,
  Footprints,
  Gavel,
  GitFork,
  GraduationCap,
  Hammer,
  HeartPulse,
  type LucideIcon,
  Merge,
  Pencil,
  PencilRuler,
  ScrollText,
  Undo2,
  UserPlus,
  UserRound,
  UsersRound,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { signed } from '../../../engine/total.ts';
import { capitalise, counted } from '../../../language/text.ts';
import { type ArmyView, describeEntry, FIGURE_NAMES } from '../../../rulesets/mass-combat/client.ts';
import { Button, Card, LinkButton, OriginBadge, Page, Split } from '../../kit/index.ts';
import { ArmySheet, Exports, PrintedSheets } from '../files/exports.tsx';
import { Figures, fightingFigures, Health } from '../parts/figures.tsx';
import { armyPath, colonyName, useOrders, useWar } from '../parts/war.ts';
import { ArmyBadges, ArmyButton, type ArmyCommand, LoyaltyCheck, withConditions } from './status.tsx';

export function ArmyPage({ army }: { army: ArmyView }): ReactNode {
  const war = useWar();
  const written = withConditions(war, army);
  const days = army.status === 'active' ? (army.service?.daysToHeal ?? 0) : 0;
  const actions = (
    <>
      <LinkButton variant="quiet" icon={ArrowLeft} to={`${war.base}/armies`}>
        All armies
      </LinkButton>
      <Exports armies={[written]} />
    </>
  );
  const aside = (
    <>
      <Orders army={army} />
      {war.isReferee && <Rulings army={army} />}
      <Effects army={army} />
    </>
  );
  return (
    <Page title={army.name} lead={colonyName(war, army.colony)} actions={actions}>
      <div className="no-print">
        <Split aside={aside}>
          <LoyaltyCheck army={army} />
          <Card>
            <ArmyBadges army={army} />
            <Health {...army} />
            {days > 0 && <p className="small muted">{counted(days, 'day')} of rest will heal it fully.</p>}
            <Figures figures={fightingFigures(army.sheet)} />
            <ArmySheet army={written} />
          </Card>
        </Split>
      </div>
      <PrintedSheets armies={[written]} />
    </Page>
  );
}

type Order = [label: string, icon: LucideIcon, type: ArmyCommand, offered: boolean];

function Orders({ army }: { army: ArmyView }): ReactNode {
  const { colonies, isReferee } = useWar();
  const { send, busy } = useOrders();
  const { id, colony, service, deployed } = army;
  if (!service || army.status !== 'active') return null;
  const keepsBooks = colonies.some((each) => each.id === colony && each.books);
  const orders: Order[] = [
    ['March', Footprints, 'march', !deployed],
    ['Station', Castle, 'station', true],
    ['Refit', Hammer, 'refit', keepsBooks && !deployed],
    ['Reinforce', UserPlus, 'reinforce', keepsBooks && !deployed],
    ['Split', GitFork, 'split', keepsBooks && !deployed],
    ['Merge', Merge, 'merge', keepsBooks && !deployed],
    ['Learn', GraduationCap, 'learn', isReferee || service.lessons > 0],
    ['Appoint', UserRound, 'appoint', keepsBooks],
    ['Rename', Pencil, 'rename', keepsBooks && !deployed],
    ['Disband', UsersRound, 'disband', keepsBooks && !deployed],
  ];
  return (
    <Card title="Orders" icon={ScrollText}>
      <div className="mc-buttons">
        {orders.map(
          ([label, icon, type, offered]) => offered && <ArmyButton key={type} {...{ army, type, label, icon }} />,
        )}
        {keepsBooks && service.arrears.length > 0 && (
          <Button icon={Coins} busy={busy} onClick={() => send({ type: 'pay arrears', colony, army: id })}>
            Pay arrears
          </Button>
        )}
      </div>
      {deployed && <p className="small muted">Other orders wait until its battle is over.</p>}
    </Card>
  );
}

/** The referee's last word on one army. */
function Rulings({ army }: { army: ArmyView }): ReactNode {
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
        {status !== 'disbanded' && (
          <ArmyButton army={army} type="adjust" label="HP and Morale" action="Adjust" icon={HeartPulse} />
        )}
        {isActive && <ArmyButton army={army} type="rule" label="Rule on a figure" action="Rule" icon={Gavel} />}
        {isActive && (
          <LinkButton icon={PencilRuler} to={armyPath(war.base, id, 'redesign')}>
            Redesign
          </LinkButton>
        )}
        {army.service && (army.service.fallen > 0 || (!isActive && army.service.holdsTroops)) && (
          <Button icon={Undo2} onClick={() => send({ type: 'return troops', army: id })}>
            Return troops
          </Button>
        )}
        {isActive && war.players.length > 0 && (
          <ArmyButton army={army} type="assign" label="Give to a player" action="Save" icon={UserRound} />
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

function Effects({ army: { sheet, design } }: { army: ArmyView }): ReactNode {
  const tactics = useWar().pack.tactics.filter(({ name }) => design.tactics.includes(name));
  const entries = [...sheet.features, ...tactics]
    .filter(({ effects }) => Object.keys(effects).length > 0)
    .map(({ name, origin, effects }) => ({ name, origin, effects }));
  if (entries.length === 0) return null;
  return (
    <Card title="What it can do">
      {entries.map((entry) => (
        <p className="small" key={`${entry.name} ${entry.origin}`}>
          <strong>{entry.name}.</strong> {describeEntry(entry)} <OriginBadge origin={entry.origin} />
        </p>
      ))}
    </Card>
  );
}
