import { Pencil, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { capitalise } from '../../../language/text.ts';
import { levelsChanged } from '../../../rulesets/annulus/base/block-rules.ts';
import { TYPE_PLACES } from '../../../rulesets/annulus/base/limits.ts';
import { TYPE_NOUNS } from '../../../rulesets/annulus/base/types.ts';
import type { StatBlock } from '../../../rulesets/annulus/content/stat-block.ts';
import type { SoldierKind } from '../../../rulesets/annulus/state.ts';
import type { BaseView, TypeView } from '../../../rulesets/annulus/view.ts';
import { Button, Callout, Card, Checkbox, Figure, Grid, IconButton, NumberField, Section } from '../../kit/index.ts';
import { Unlock } from '../archetypes.tsx';
import { BlockDialog, type Finish } from '../blocks/block-dialog.tsx';
import { BlockSummary } from '../blocks/summary.tsx';
import { useAnnulus, useIsReferee, useOrders } from '../orders.tsx';

const KINDS = ['squad', 'officer'] as const;

export function Types({ base }: { base: BaseView }): ReactNode {
  const { pack } = useAnnulus();
  const orders = useOrders();
  const [adding, setAdding] = useState<SoldierKind | null>(null);
  const held = (kind: SoldierKind): number => base.types.filter((type) => type.kind === kind).length;
  const open = KINDS.filter((kind) => base.yours && held(kind) < base.limits[TYPE_PLACES[kind]].value);
  const places = (kind: SoldierKind): ReactNode => {
    const total = base.limits[TYPE_PLACES[kind]];
    return (
      <Figure label={`${capitalise(TYPE_NOUNS[kind])}s`} total={total}>
        {held(kind)} of {total.value}
      </Figure>
    );
  };
  const lead = (
    <>
      {places('squad')} for troops, and {places('officer')} for officers.
    </>
  );
  const actions = open.map((kind) => (
    <Button key={kind} size="small" icon={Plus} onClick={() => setAdding(kind)}>
      New {TYPE_NOUNS[kind]}
    </Button>
  ));
  return (
    <Section title="Stat blocks" lead={lead} actions={actions}>
      {open.length > 0 && pack.unlocked.length < 2 && <NoArchetypes />}
      <Grid min="19rem">
        {base.types.map((type) => (
          <TypeCard key={type.id} base={base} type={type} />
        ))}
      </Grid>
      {adding && (
        <BlockDialog
          title={`New ${TYPE_NOUNS[adding]}`}
          kind={adding}
          initial={undefined}
          orders={orders}
          finish={(block) => ({ label: 'Save', command: { type: 'add type', base: base.id, kind: adding, block } })}
          onClose={() => {
            setAdding(null);
            orders.dismiss();
          }}
        />
      )}
    </Section>
  );
}

function NoArchetypes(): ReactNode {
  return (
    <Callout title="Soldiers take only unlocked archetypes">
      {useIsReferee() ? <Unlock /> : 'Ask the referee to unlock the ones that your campaign uses.'}
    </Callout>
  );
}

function TypeCard({ base, type }: { base: BaseView; type: TypeView }): ReactNode {
  const orders = useOrders();
  const [editing, setEditing] = useState(false);
  const { name } = type.block;
  const unused = !base.soldiers.some((soldier) => soldier.type === type.id);
  const actions = base.yours && (
    <>
      {unused && (
        <IconButton
          icon={Trash2}
          label={`Remove ${name}`}
          onClick={() => orders.send({ type: 'remove type', id: type.id })}
        />
      )}
      <IconButton icon={Pencil} label={`Edit ${name}`} onClick={() => setEditing(true)} />
    </>
  );
  return (
    <Card title={name} aria-label={`Stat block of ${name}`} level={3} actions={actions}>
      <BlockSummary block={type.block} kind={type.kind} />
      {orders.refusal}
      {editing && <EditType type={type} onClose={() => setEditing(false)} />}
    </Card>
  );
}

/** Saving is retraining, at a price, once soldiers in service would change. */
function EditType({ type, onClose }: { type: TypeView; onClose: () => void }): ReactNode {
  const { retrainFee } = useAnnulus().pack.settings;
  const isReferee = useIsReferee();
  const orders = useOrders();
  const [declared, setDeclared] = useState(1);
  const [correcting, setCorrecting] = useState(false);

  function finish(block: StatBlock): Finish {
    const least = type.stepsInService === null ? 0 : levelsChanged(type.block, block, type.stepsInService);
    const levels = Math.max(least, declared);
    const fields = least > 0 && (
      <>
        {isReferee && <Checkbox label="This is a correction, and free" checked={correcting} onChange={setCorrecting} />}
        {!correcting && (
          <NumberField
            label="Levels retrained"
            hint="Count every level whose archetype, ability or ratings change."
            min={least}
            value={levels}
            onChange={setDeclared}
          />
        )}
      </>
    );
    if (least === 0 || correcting) return { label: 'Save', command: { type: 'edit type', id: type.id, block }, fields };
    return {
      label: `Retrain · ${levels * retrainFee} Dosh`,
      command: { type: 'retrain', id: type.id, block, levels },
      fields,
    };
  }

  return (
    <BlockDialog
      title={`Edit ${type.block.name}`}
      kind={type.kind}
      initial={type.block}
      orders={orders}
      finish={finish}
      onClose={onClose}
    />
  );
}
