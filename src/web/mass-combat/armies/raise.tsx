import { Flag, RotateCcw, Stamp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import { mayBeAllowed } from '../../../rulesets/mass-combat/army/fault.ts';
import type { ArmyView } from '../../../rulesets/mass-combat/view/types.ts';
import { Button, FieldError, Page, Row, toast } from '../../kit/index.ts';
import { useKept } from '../../shell/index.ts';
import { Builder } from '../builder/builder.tsx';
import { judge, newDesign } from '../builder/draft.ts';
import { useArmyFile } from '../files/file-reading.tsx';
import { given } from '../parts/choices.ts';
import type { Closable } from '../parts/dialog-button.tsx';
import { OrderDialog, ReasonField } from '../parts/order-dialog.tsx';
import { armyPath, type OwnColony, useOrders, useWar } from '../parts/war.ts';
import { useLevy } from './levy.tsx';

export function RaisePage({ colony }: { colony: OwnColony }): ReactNode {
  const { pack, base } = useWar();
  const levy = useLevy(colony);
  const [design, setDesign, forget] = useKept('army draft', newDesign(pack));
  const { send, busy, error } = useOrders({ inline: true });
  const navigate = useNavigate();
  const judged = judge(design, pack, levy.options);
  const command = levy.command([design], judged.faults);

  async function raise(): Promise<void> {
    if (!command || !(await send(command))) return;
    forget();
    toast(`${judged.sheet.name} is raised.`, 'good');
    await navigate(`${base}/armies`);
  }

  return (
    <Page
      title="Raise an army"
      lead={`For ${levy.colony.name}`}
      actions={
        <Row align="end">
          {levy.colonyField}
          <Button icon={RotateCcw} onClick={forget}>
            Start again
          </Button>
        </Row>
      }
    >
      <Builder
        {...judged}
        {...{ design, onChange: setDesign, pack, limits: levy.options, onSubmit: raise }}
        spare={levy.colony.books.commanders.filter(({ army }) => army === null)}
        closing={levy.rulingFields(judged.faults)}
        actions={
          <>
            <Button type="submit" variant="primary" icon={Flag} busy={busy} disabled={!command}>
              {command && judged.faults.length > 0 ? 'Raise anyway' : 'Raise'}
            </Button>
            <FieldError error={error} />
          </>
        }
      />
    </Page>
  );
}

/** The referee's ruling on what an army is. It costs nothing, and no limit binds it. */
export function RedesignPage({ army }: { army: ArmyView }): ReactNode {
  const { pack, base } = useWar();
  const [design, setDesign] = useState(army.design);
  const [reason, setReason] = useState('');
  const { send, busy, error } = useOrders({ inline: true });
  const navigate = useNavigate();
  const { sheet, faults } = judge(design, pack, {});

  async function save(): Promise<void> {
    if (await send({ type: 'redesign', army: army.id, design, reason: given(reason) }))
      await navigate(armyPath(base, army.id));
  }

  return (
    <Page title={`Redesign ${army.name}`} lead="This is your ruling: it costs nothing, and no limit binds it.">
      <Builder
        {...{ design, onChange: setDesign, pack, limits: {}, sheet, onSubmit: save }}
        faults={faults.filter((fault) => !mayBeAllowed(fault))}
        closing={<ReasonField value={reason} onChange={setReason} />}
        actions={
          <>
            <Button type="submit" variant="primary" icon={Stamp} busy={busy}>
              Make it so
            </Button>
            <FieldError error={error} />
          </>
        }
      />
    </Page>
  );
}

export function ImportDialog({ colony, onClose }: Closable & { colony: OwnColony }): ReactNode {
  const levy = useLevy(colony);
  const { file, fields } = useArmyFile(levy.options);
  const faults = file?.armies.flatMap((army) => army.faults) ?? [];
  const command =
    file &&
    levy.command(
      file.armies.map(({ design }) => design),
      faults,
    );
  return (
    <OrderDialog title="Import armies" action="Raise them all" wide command={command} onClose={onClose}>
      {levy.colonyField}
      {fields}
      {levy.rulingFields(faults)}
    </OrderDialog>
  );
}
