import { Flag, RotateCcw, Stamp } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { useNavigate } from 'react-router';
import {
  type ArmyView,
  type BuildOptions,
  type Command,
  type Design,
  type Fault,
  mayBeAllowed,
} from '../../../rulesets/mass-combat/client.ts';
import { Button, Checkbox, Page, Row, Select, TextField, toast } from '../../kit/index.ts';
import { Refused, useKeptUnsaved } from '../../shell/index.ts';
import { Builder } from '../builder/builder.tsx';
import { judgeDraft, useArmyDraft } from '../builder/draft.ts';
import { ImportDialog, useArmyFile } from '../files/import.tsx';
import { type Closable, given } from '../parts/controls.tsx';
import { armyPath, type OwnColony, ownColonies, useOrders, useWar } from '../parts/war.ts';

/** Who raises armies, and on what terms. The builder and the import share it. */
interface Levy {
  colony: OwnColony;
  options: BuildOptions;
  colonyField: ReactNode;
  terms(faults: Fault[]): ReactNode;
  /** Null while a fault stands that the viewer cannot overrule. */
  command(designs: unknown[], faults: Fault[]): Command | null;
}

function useLevy(first: OwnColony): Levy {
  const war = useWar();
  const { pack, isReferee } = war;
  const colonies = ownColonies(war);
  const [chosen, setChosen] = useState(first.id);
  const [free, setFree] = useState(false);
  const colony = colonies.find(({ id }) => id === chosen) ?? first;
  const { limits, treasury } = colony.books;
  const choices = colonies.map(({ id, name }) => ({ value: id, label: name }));
  return {
    colony,
    options: useMemo(() => ({ pack, ...limits, ...(free && { treasury: undefined }) }), [pack, limits, free]),
    colonyField: colonies.length > 1 && (
      <Select label="Colony" options={choices} value={colony.id} onChange={setChosen} />
    ),
    terms: (faults) => (
      <>
        <p className="small muted">
          {colony.name} has {treasury} BP.
        </p>
        {isReferee && <Checkbox label="Already in service: waive the levy cost" checked={free} onChange={setFree} />}
        {!isReferee && faults.some(mayBeAllowed) && (
          <p className="small">Only the referee can allow an army that breaks a rule.</p>
        )}
      </>
    ),
    command: (designs, faults) =>
      faults.every((fault) => isReferee && mayBeAllowed(fault))
        ? { type: 'raise', colony: colony.id, designs, free }
        : null,
  };
}

export function RaisePage({ colony }: { colony: OwnColony }): ReactNode {
  const { pack, base } = useWar();
  const levy = useLevy(colony);
  const draft = useArmyDraft(pack);
  const { send, busy } = useOrders();
  const navigate = useNavigate();
  const judged = judgeDraft(draft.value, pack, levy.options);
  const command = levy.command([draft.value], judged.faults);

  async function raise(): Promise<void> {
    if (!command || !(await send(command))) return;
    draft.forget();
    toast(`${judged.sheet.name} is raised.`, 'good');
    await navigate(`${base}/armies`);
  }

  const actions = (
    <Row align="end">
      {levy.colonyField}
      <Button icon={RotateCcw} onClick={() => draft.discard(`${judged.sheet.name} is discarded.`)}>
        Start again
      </Button>
    </Row>
  );
  return (
    <Page title="Raise an army" lead={`For ${levy.colony.name}`} actions={actions}>
      <Builder
        {...judged}
        {...{ design: draft.value, pack, limits: levy.options, onSubmit: raise }}
        onChange={(changes) => draft.set({ ...draft.value, ...changes })}
        spare={levy.colony.books.commanders.filter(({ army }) => army === null)}
        closing={levy.terms(judged.faults)}
        actions={
          <Button type="submit" variant="primary" icon={Flag} busy={busy} disabled={!command}>
            {command && judged.faults.length > 0 ? 'Raise anyway' : 'Raise'}
          </Button>
        }
      />
    </Page>
  );
}

/** Only the changed choices are kept, so that the rest follows the army: a potion drunk meanwhile stays drunk. */
export function RedesignPage({ army }: { army: ArmyView }): ReactNode {
  const { pack, base } = useWar();
  const changes = useKeptUnsaved<Partial<Design>>(`redesign ${army.id}`, {});
  const [reason, setReason] = useState('');
  const { send, busy } = useOrders();
  const navigate = useNavigate();
  const design = { ...army.design, ...changes.value };
  const { sheet, faults } = judgeDraft(design, pack, {});

  async function save(): Promise<void> {
    if (!(await send({ type: 'redesign', army: army.id, design, reason: given(reason) }))) return;
    changes.forget();
    await navigate(armyPath(base, army.id));
  }

  const startAgain = (
    <Button icon={RotateCcw} onClick={() => changes.discard(`The changes to ${army.name} are discarded.`)}>
      Start again
    </Button>
  );
  return (
    <Page
      title={`Redesign ${army.name}`}
      lead="This is your ruling: it costs nothing, and no limit binds it."
      actions={startAgain}
    >
      <Builder
        {...{ design, pack, limits: {}, sheet, onSubmit: save }}
        onChange={(more) => changes.set({ ...changes.value, ...more })}
        faults={faults.filter((fault) => !mayBeAllowed(fault))}
        closing={<TextField label="Reason" hint="It goes in the log." value={reason} onChange={setReason} />}
        actions={
          <Button type="submit" variant="primary" icon={Stamp} busy={busy}>
            Make it so
          </Button>
        }
      />
    </Page>
  );
}

export function ImportToColony({ colony, onClose }: Closable & { colony: OwnColony }): ReactNode {
  const levy = useLevy(colony);
  const orders = useOrders({ inline: true });
  const reading = useArmyFile(useKeptUnsaved('army import', ''), levy.options);
  const command = reading.file && levy.command(reading.designs, reading.faults);

  function onDone(): void {
    reading.text.forget();
    onClose();
  }

  return (
    <ImportDialog
      {...{ reading, onClose }}
      action="Raise them all"
      busy={orders.busy}
      onSubmit={command && (() => orders.send(command, { onDone }))}
    >
      {levy.colonyField}
      {levy.terms(reading.faults)}
      <Refused by={orders} />
    </ImportDialog>
  );
}
