import type { ReactNode } from 'react';
import { formOf, RESOURCES, type Resource, type Soldier, type UnitView } from '../../../rulesets/annulus/client.ts';
import { Dialog, Row, Table } from '../../kit/index.ts';
import { BlockSummary } from '../blocks/summary.tsx';
import { FormButton, SendButton, useAnnulus } from '../parts.tsx';
import { Load } from './load.tsx';
import { Health } from './ranks.tsx';

/** A unit's figures, and all that its owner or the referee may do with it. */
export function UnitDialog({ unit, onClose }: { unit: UnitView; onClose: () => void }): ReactNode {
  return (
    <Dialog title={unit.name} onClose={onClose}>
      <Health {...unit} kind={formOf(unit)} />
      {unit.kind !== 'creature' && <Service soldier={unit} />}
      {useAnnulus().isReferee && <Rulings unit={unit} />}
      <Stock unit={unit} />
      <Load unit={unit} />
      <BlockSummary block={unit.profile} kind={formOf(unit)} />
    </Dialog>
  );
}

function Service({ soldier }: { soldier: UnitView<Soldier> }): ReactNode {
  const { hardDrilling, drillFee } = useAnnulus().pack.settings;
  const unit = soldier.id;
  return (
    <Row gap={1}>
      {soldier.kind === 'squad' && hardDrilling !== 'off' && (
        <SendButton command={{ type: 'drill', unit }}>
          Drill to level {soldier.level + 1} · {drillFee} Dosh
        </SendButton>
      )}
      <SendButton command={{ type: 'send', units: [unit], afield: !soldier.afield }}>
        Send {soldier.afield ? 'home' : 'afield'}
      </SendButton>
      <SendButton command={{ type: soldier.mothballed ? 'recall' : 'mothball', unit }}>
        {soldier.mothballed ? 'Recall' : 'Mothball'}
      </SendButton>
      <FormButton command={{ type: 'rename', unit }} action="Rename">
        Rename…
      </FormButton>
    </Row>
  );
}

function Rulings({ unit }: { unit: UnitView }): ReactNode {
  return (
    <Row gap={1}>
      <Wounds unit={unit} />
      <FormButton command={{ type: 'adjust', unit: unit.id }} about={unit.name}>
        Set figures…
      </FormButton>
      {unit.kind === 'squad' && (
        <SendButton command={{ type: 'credit', unit: unit.id, tested: !unit.tested }} aria-pressed={unit.tested}>
          Faced an appropriate threat
        </SendButton>
      )}
      {unit.barred === null ? (
        <FormButton command={{ type: 'bar', unit: unit.id }} about={unit.name} action="Bar">
          Bar…
        </FormButton>
      ) : (
        <SendButton command={{ type: 'bar', unit: unit.id, reason: null }}>Lift the bar</SendButton>
      )}
      <FormButton command={{ type: 'remove', unit: unit.id }} about={unit.name} variant="danger">
        Remove…
      </FormButton>
    </Row>
  );
}

export function Wounds({ unit: { id, name } }: { unit: Pick<UnitView, 'id' | 'name'> }): ReactNode {
  return (
    <>
      <FormButton command={{ type: 'damage', unit: id }} about={name}>
        Damage…
      </FormButton>
      <FormButton command={{ type: 'heal', unit: id }} about={name}>
        Heal…
      </FormButton>
    </>
  );
}

function Stock({ unit: { id: unit, kind, stock } }: { unit: UnitView }): ReactNode {
  const actions = (resource: Resource): ReactNode => (
    <Row justify="end" gap={1}>
      {kind === 'squad' && (
        <SendButton command={{ type: 'supply', unit, resource }} aria-label={`Refill ${resource}`}>
          Refill
        </SendButton>
      )}
      <SendButton
        command={{ type: 'spend', unit, resource }}
        aria-label={`Spend ${resource}`}
        disabled={stock[resource] === 0}
      >
        Spend
      </SendButton>
    </Row>
  );
  return (
    <Table
      label="Resources"
      rows={RESOURCES}
      columns={[
        { header: 'Resource', cell: (resource) => resource },
        { header: kind === 'squad' ? 'Each' : 'Held', align: 'end', cell: (resource) => stock[resource] },
        { header: 'Actions', hideHeader: true, cell: actions },
      ]}
    />
  );
}
