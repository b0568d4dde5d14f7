import { Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '../../../language/text.ts';
import type { Design } from '../../../rulesets/mass-combat/army/design.ts';
import { Card, Grid, IconButton, Section } from '../../kit/index.ts';
import { Exports } from '../files/exports.tsx';
import { Faults } from '../parts/faults.tsx';
import { Figures, fightingFigures } from '../parts/figures.tsx';
import type { Judged } from './draft.ts';

interface KeptProps {
  armies: (Judged & { design: Design })[];
  rulerLevel: number | undefined;
  onOpen(design: Design): void;
  onRemove(design: Design): void;
}

export function KeptArmies({ armies, rulerLevel, onOpen, onRemove }: KeptProps): ReactNode {
  if (armies.length === 0) return null;
  const levy = armies.reduce((sum, { sheet }) => sum + sheet.levyCost.value, 0);
  const lead = `${counted(armies.length, 'army', 'armies')}, ${levy} BP to raise.`;
  return (
    <Section title="Your armies" lead={lead} actions={<Exports armies={armies} rulerLevel={rulerLevel} />}>
      <Grid min="20rem">
        {armies.map(({ design, sheet, faults }) => (
          <Card
            key={design.name}
            level={3}
            title={design.name}
            lead={<span className="small">{sheet.type}</span>}
            actions={
              <>
                <IconButton icon={Pencil} label={`Edit ${design.name}`} onClick={() => onOpen(design)} />
                <IconButton icon={Trash2} label={`Remove ${design.name}`} onClick={() => onRemove(design)} />
              </>
            }
          >
            <Figures figures={[...fightingFigures(sheet).slice(1), ['HP', sheet.hp], ['Levy', sheet.levyCost]]} />
            <Faults faults={faults} />
          </Card>
        ))}
      </Grid>
    </Section>
  );
}
