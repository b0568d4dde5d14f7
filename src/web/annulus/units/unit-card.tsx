import { Ban, Medal, SlidersHorizontal } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { formOf, RESOURCES, type UnitView } from '../../../rulesets/annulus/client.ts';
import { Badge, Card, IconButton, Row } from '../../kit/index.ts';
import { Health } from './ranks.tsx';
import { UnitDialog } from './unit-dialog.tsx';

export function UnitCard({ unit, lead, children }: { unit: UnitView; lead: string; children?: ReactNode }): ReactNode {
  const [open, setOpen] = useState(false);
  const manage = unit.yours && (
    <IconButton icon={SlidersHorizontal} label={`Manage ${unit.name}`} onClick={() => setOpen(true)} />
  );
  return (
    <Card title={unit.name} level={3} lead={<span className="small">{lead}</span>} actions={manage}>
      <Health {...unit} kind={formOf(unit)} />
      <Row gap={1}>
        <StatusBadges unit={unit} />
      </Row>
      {children}
      {open && <UnitDialog unit={unit} onClose={() => setOpen(false)} />}
    </Card>
  );
}

export function whereabouts(unit: UnitView): string {
  if (unit.members === 0) return formOf(unit) === 'squad' ? 'Wiped out' : 'Fallen';
  if (unit.onMap) return 'In the fight';
  if (unit.kind === 'creature') return 'Off the map';
  if (unit.mothballed) return 'Mothballed';
  return unit.afield ? 'Afield' : 'At home';
}

function StatusBadges({ unit }: { unit: UnitView }): ReactNode {
  const active = unit.onMap ? 'accent' : 'neutral';
  return (
    <>
      <Badge tone={unit.members === 0 ? 'bad' : active}>{whereabouts(unit)}</Badge>
      {unit.kind === 'squad' && unit.tested && (
        <Badge tone="good" icon={Medal}>
          Tested
        </Badge>
      )}
      {unit.barred !== null && (
        <Badge tone="warn" icon={Ban} title={unit.barred}>
          Barred
        </Badge>
      )}
      {RESOURCES.filter((resource) => unit.stock[resource] > 0).map((resource) => (
        <Badge key={resource} tone="info">
          {unit.stock[resource]} {resource}
        </Badge>
      ))}
    </>
  );
}
