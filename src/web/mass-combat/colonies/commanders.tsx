import { Pencil, Plus, UserRound, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { signed } from '../../../engine/total.ts';
import type { Commander } from '../../../rulesets/mass-combat/army/design.ts';
import { Card, confirm, IconButton, Segments } from '../../kit/index.ts';
import { COMMANDER_KINDS, CommanderFields, NEW_COMMANDER } from '../builder/commander.tsx';
import { type Closable, DialogButton } from '../parts/dialog-button.tsx';
import { OrderDialog } from '../parts/order-dialog.tsx';
import { type OwnColony, useOrders, useWar } from '../parts/war.ts';

export function Commanders({ colony }: { colony: OwnColony }): ReactNode {
  const { armies } = useWar();
  const { send } = useOrders();
  const { commanders } = colony.books;

  async function dismiss(name: string): Promise<void> {
    const question = { title: `Dismiss ${name}?`, message: 'Any army of theirs passes to a generic commander.' };
    if (await confirm({ ...question, action: 'Dismiss', danger: true }))
      await send({ type: 'dismiss', colony: colony.id, commander: name });
  }

  const add = (
    <DialogButton size="small" icon={Plus} dialog={(onClose) => <Commission colony={colony} onClose={onClose} />}>
      Commission
    </DialogButton>
  );
  return (
    <Card title="Commanders" icon={UserRound} actions={add}>
      {commanders.length === 0 && <p className="muted">None yet. An army without one is led by a generic commander.</p>}
      {commanders.map(({ army, ...commander }) => (
        <div className="mc-chosen" key={commander.name}>
          <div>
            <strong>{commander.name}</strong>
            <p className="small muted">
              {commander.kind === 'player' ? 'PC' : 'NPC'} · Cha {signed(commander.cha)} · ranks {commander.ranks} ·{' '}
              {army === null ? 'free to lead' : `leads ${armies.find(({ id }) => id === army)?.name ?? army}`}
            </p>
          </div>
          <DialogButton
            variant="quiet"
            icon={Pencil}
            data-icon-only
            aria-label={`Edit ${commander.name}`}
            dialog={(onClose) => <Commission colony={colony} serving={commander} onClose={onClose} />}
          />
          <IconButton icon={X} label={`Dismiss ${commander.name}`} onClick={() => dismiss(commander.name)} />
        </div>
      ))}
    </Card>
  );
}

function Commission({ colony, serving, onClose }: Closable & { colony: OwnColony; serving?: Commander }): ReactNode {
  const [commander, setCommander] = useState(serving ?? NEW_COMMANDER);
  return (
    <OrderDialog
      title={serving?.name ?? 'Commission a commander'}
      action={serving ? 'Save' : 'Commission'}
      command={{ type: 'commission', colony: colony.id, commander }}
      onClose={onClose}
    >
      <CommanderFields commander={commander} onChange={setCommander} fixedName={serving !== undefined} />
      <Segments
        label="Kind"
        options={COMMANDER_KINDS}
        value={commander.kind}
        onChange={(kind) => setCommander({ ...commander, kind })}
      />
    </OrderDialog>
  );
}
