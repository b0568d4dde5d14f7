import type { ReactNode } from 'react';
import { COMMANDER_KINDS, type Commander, MAX_LEVEL, MAX_NAME_LENGTH } from '../../../rulesets/mass-combat/client.ts';
import { Button, Figure, NumberField, Row, Segments, TextField } from '../../kit/index.ts';
import type { StepProps } from './draft.ts';

const NEW_COMMANDER: Commander = { name: '', kind: 'player', cha: 0, ranks: 0 };

/** `spare` are the colony's commanders who lead no army. */
export function CommanderStep({ design, sheet, change, spare }: StepProps & { spare: Commander[] }): ReactNode {
  const { commander } = design;
  const set = (changes: Partial<Commander>): void =>
    change({ commander: { ...NEW_COMMANDER, ...commander, ...changes } });
  return (
    <>
      <Segments
        label="Led by"
        options={[{ value: 'generic', label: 'Generic' }, ...COMMANDER_KINDS]}
        value={commander?.kind ?? 'generic'}
        onChange={(kind) => (kind === 'generic' ? change({ commander: null }) : set({ kind }))}
        hint={
          <>
            Command <Figure label="Command" total={sheet.command} signed /> is added to every Morale check.
          </>
        }
      />
      {spare.length > 0 && (
        <Row>
          <span className="small muted">Free to lead:</span>
          {spare.map(({ name, kind, cha, ranks }) => (
            <Button
              key={name}
              size="small"
              aria-pressed={name === commander?.name}
              onClick={() => set({ name, kind, cha, ranks })}
            >
              {name}
            </Button>
          ))}
        </Row>
      )}
      {commander && (
        <Row gap={4} align="start">
          <TextField
            label="Commander’s name"
            required
            maxLength={MAX_NAME_LENGTH}
            value={commander.name}
            onChange={(name) => set({ name })}
          />
          <NumberField label="Cha modifier" min={-5} max={30} value={commander.cha} onChange={(cha) => set({ cha })} />
          <NumberField
            label="Ranks"
            hint="Profession (soldier)"
            min={0}
            max={MAX_LEVEL}
            value={commander.ranks}
            onChange={(ranks) => set({ ranks })}
          />
        </Row>
      )}
    </>
  );
}
