import {
  ArrowLeft,
  Castle,
  Coins,
  Footprints,
  GraduationCap,
  Hammer,
  type LucideIcon,
  Pencil,
  ScrollText,
  UserRound,
  UsersRound,
} from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import { counted } from '../../../language/text.ts';
import { describeEntry } from '../../../rulesets/mass-combat/rulebook/entries.ts';
import type { ArmyView } from '../../../rulesets/mass-combat/view/types.ts';
import { Button, Card, LinkButton, OriginBadge, Page, Split } from '../../kit/index.ts';
import { ArmySheet } from '../files/army-sheet.tsx';
import { Exports, PrintedSheets } from '../files/exports.tsx';
import { DialogButton } from '../parts/dialog-button.tsx';
import { Figures, fightingFigures, Health } from '../parts/figures.tsx';
import { useOrders, useWar } from '../parts/war.ts';
import {
  AppointDialog,
  type ArmyDialogProps,
  DisbandDialog,
  LearnDialog,
  MarchDialog,
  RefitDialog,
  RenameDialog,
  StationDialog,
} from './orders.tsx';
import { Rulings } from './rulings.tsx';
import { ArmyBadges, LoyaltyCheck, sheeted } from './status.tsx';

export function ArmyPage({ army }: { army: ArmyView }): ReactNode {
  const war = useWar();
  const written = sheeted(war, army);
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
    <Page title={army.name} lead={war.colonies.find(({ id }) => id === army.colony)?.name} actions={actions}>
      <div className="no-print">
        <Split aside={aside}>
          <LoyaltyCheck army={army} />
          <Card>
            <ArmyBadges army={army} />
            <Health hp={army.hp} sheet={army.sheet} />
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

type Order = [label: string, icon: LucideIcon, dialog: ComponentType<ArmyDialogProps>, offered: boolean];

function Orders({ army }: { army: ArmyView }): ReactNode {
  const { colonies, isReferee } = useWar();
  const { send, busy } = useOrders();
  const { service, deployed } = army;
  if (!service || army.status !== 'active') return null;
  const keepsBooks = colonies.some(({ id, books }) => id === army.colony && books);
  const orders: Order[] = [
    ['March', Footprints, MarchDialog, !deployed],
    ['Station', Castle, StationDialog, true],
    ['Refit', Hammer, RefitDialog, keepsBooks && !deployed],
    ['Learn', GraduationCap, LearnDialog, isReferee || service.lessons > 0],
    ['Commander', UserRound, AppointDialog, keepsBooks],
    ['Rename', Pencil, RenameDialog, keepsBooks && !deployed],
    ['Disband', UsersRound, DisbandDialog, keepsBooks && !deployed],
  ];
  return (
    <Card title="Orders" icon={ScrollText}>
      <div className="mc-buttons">
        {orders.map(
          ([label, icon, Dialog, offered]) =>
            offered && (
              <DialogButton key={label} icon={icon} dialog={(onClose) => <Dialog army={army} onClose={onClose} />}>
                {label}
              </DialogButton>
            ),
        )}
        {keepsBooks && service.arrears.length > 0 && (
          <Button
            icon={Coins}
            busy={busy}
            onClick={() => send({ type: 'pay arrears', colony: army.colony, army: army.id })}
          >
            Pay arrears
          </Button>
        )}
      </div>
      {deployed && <p className="small muted">Other orders wait until its battle is over.</p>}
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
