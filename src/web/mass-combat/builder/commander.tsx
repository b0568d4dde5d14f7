import type { ReactNode } from 'react';
import { type Commander, MAX_LEVEL, MAX_NAME_LENGTH } from '../../../rulesets/mass-combat/client.ts';
import { Button, Figure, NumberField, type Option, Row, Segments, TextField } from '../../kit/index.ts';
import type { StepProps } from './draft.ts';

const NEW_COMMANDER: Commander = { name: '', kind: 'player', cha: 0, ranks: 0 };

export const COMMANDER_KINDS: Option<Commander['kind']>[] = [
  { value: 'player', label: 'Player character' },
  { value: 'npc', label: 'NPC' },
];

/** `spare` are the colony's commanders who lead no army. */
export function CommanderStep({
  design: { commander },
  sheet,
  change,
  spare,
}: StepProps & { spare: Commander[] }): ReactNode {
  return (
    <>
      <Segments
        label="Led by"
        options={[{ value: 'generic', label: 'Generic' }, ...COMMANDER_KINDS]}
        value={commander?.kind ?? 'generic'}
        onChange={(kind) =>
          change({ commander: kind === 'generic' ? null : { ...(commander ?? NEW_COMMANDER), kind } })
        }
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
              onClick={() => change({ commander: { name, kind, cha, ranks } })}
            >
              {name}
            </Button>
          ))}
        </Row>
      )}
      {commander && <CommanderFields commander={commander} onChange={(next) => change({ commander: next })} />}
    </>
  );
}

interface FieldsProps {
  commander: Commander;
  onChange: (commander: Commander) => void;
}

export function CommanderFields({ commander, onChange }: FieldsProps): ReactNode {
  return (
    <Row gap={4} align="start">
      <TextField
        label="Commander’s name"
        required
        maxLength={MAX_NAME_LENGTH}
        value={commander.name}
        onChange={(name) => onChange({ ...commander, name })}
      />
      <NumberField
        label="Cha modifier"
        min={-5}
        max={30}
        value={commander.cha}
        onChange={(cha) => onChange({ ...commander, cha })}
      />
      <NumberField
        label="Ranks"
        hint="Profession (soldier)"
        min={0}
        max={MAX_LEVEL}
        value={commander.ranks}
        onChange={(ranks) => onChange({ ...commander, ranks })}
      />
    </Row>
  );
}
