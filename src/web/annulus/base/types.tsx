import { Pencil, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Values } from '../../../commands/fields.ts';
import { capitalise } from '../../../language/text.ts';
import {
  type BaseView,
  type Command,
  levelsChanged,
  type SoldierKind,
  type StatBlock,
  TYPE_NOUNS,
  TYPE_PLACES,
  type TypeView,
} from '../../../rulesets/annulus/client.ts';
import { Callout, Card, Figure, Grid, IconButton, Section } from '../../kit/index.ts';
import { openCommandForm, useCommand } from '../../shell/index.ts';
import { Unlock } from '../archetypes.tsx';
import { BlockSummary } from '../blocks/summary.tsx';
import { FormButton, useAnnulus } from '../parts.tsx';

const KINDS = ['squad', 'officer'] as const;

export function Types({ base }: { base: BaseView }): ReactNode {
  const { pack } = useAnnulus();
  const held = (kind: SoldierKind): number => base.types.filter((type) => type.kind === kind).length;
  const open = KINDS.filter((kind) => base.yours && held(kind) < base.limits[TYPE_PLACES[kind]].value);
  const places = (kind: SoldierKind): ReactNode => {
    const total = base.limits[TYPE_PLACES[kind]];
    return (
      <Figure label={`${capitalise(TYPE_NOUNS[kind])}s`} total={total}>
        {`${held(kind)} of ${total.value}`}
      </Figure>
    );
  };
  const lead = (
    <>
      {places('squad')} for troops, and {places('officer')} for officers.
    </>
  );
  const actions = open.map((kind) => (
    <FormButton
      key={kind}
      command={{ type: 'add type', base: base.id, kind }}
      title={`New ${TYPE_NOUNS[kind]}`}
      action="Save"
      wide
      icon={Plus}
    >
      New {TYPE_NOUNS[kind]}
    </FormButton>
  ));
  return (
    <Section title="Stat blocks" lead={lead} actions={actions}>
      {open.length > 0 && pack.unlocked.length < 2 && <NoArchetypes />}
      <Grid min="19rem">
        {base.types.map((type) => (
          <TypeCard key={type.id} base={base} type={type} />
        ))}
      </Grid>
    </Section>
  );
}

function NoArchetypes(): ReactNode {
  return (
    <Callout title="Soldiers take only unlocked archetypes">
      {useAnnulus().isReferee ? <Unlock /> : 'Ask the referee to unlock the ones that your campaign uses.'}
    </Callout>
  );
}

function TypeCard({ base, type }: { base: BaseView; type: TypeView }): ReactNode {
  const { isReferee, pack } = useAnnulus();
  const { send } = useCommand<Command>();
  const { id, block, stepsInService } = type;
  const unused = !base.soldiers.some((soldier) => soldier.type === id);
  const isFree = (values: Values): boolean =>
    stepsInService === null || levelsChanged(block, values.block as StatBlock, stepsInService) === 0;

  // Saving is retraining, at a price, once soldiers in service would change.
  function edit(): void {
    openCommandForm<Command>({
      command: { type: stepsInService === null ? 'edit type' : 'retrain', id },
      title: `Edit ${block.name}`,
      wide: true,
      action: (values) =>
        isFree(values) ? 'Save' : `Retrain · ${Number(values.levels) * pack.settings.retrainFee} Dosh`,
      rewrite: (filled) => (isFree(filled) ? { ...filled, type: 'edit type', levels: undefined } : filled),
    });
  }

  const actions = base.yours && (
    <>
      {isReferee && stepsInService !== null && (
        <FormButton
          command={{ type: 'edit type', id }}
          title={`Correct ${block.name}`}
          action="Save, free of charge"
          wide
          variant="quiet"
        >
          Correct…
        </FormButton>
      )}
      {unused && (
        <IconButton icon={Trash2} label={`Remove ${block.name}`} onClick={() => send({ type: 'remove type', id })} />
      )}
      <IconButton icon={Pencil} label={`Edit ${block.name}`} onClick={edit} />
    </>
  );
  return (
    <Card title={block.name} aria-label={`Stat block of ${block.name}`} level={3} actions={actions}>
      <BlockSummary block={block} kind={type.kind} />
    </Card>
  );
}
