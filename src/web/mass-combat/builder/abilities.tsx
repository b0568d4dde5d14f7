import { Plus, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { capitalise } from '../../../language/text.ts';
import {
  type Ability,
  type AbilityType,
  abilitiesOpenTo,
  describeEntry,
  MAX_NAME_LENGTH,
  type Modifiers,
  namesOf,
} from '../../../rulesets/mass-combat/client.ts';
import {
  Dialog,
  Disclosure,
  Figure,
  Grid,
  IconButton,
  NumberField,
  Row,
  Stack,
  SubmitRow,
  Switch,
  TextField,
} from '../../kit/index.ts';
import { type Closable, DialogButton, given, Picks, toggled } from '../parts/controls.tsx';
import { type StepProps, withItem } from './draft.ts';

const MODIFIERS: [keyof Modifiers, string][] = [
  ['acr', 'ACR'],
  ['ac', 'AC'],
  ['melee', 'Melee'],
  ['ranged', 'Ranged'],
  ['damage', 'Damage'],
  ['maneuver', 'Maneuver'],
  ['moraleChecks', 'Morale checks'],
];

export function AbilitiesStep({ design, sheet, pack, change }: StepProps): ReactNode {
  const { abilities, tactics, spellLevel } = design;
  const [showsAll, setShowsAll] = useState(false);
  const open = abilitiesOpenTo(design, pack);
  const set = (name: string, ability: Ability | null): void =>
    change({ abilities: withItem(abilities, name, ability) });
  return (
    <>
      <Disclosure summary={`Special abilities: ${abilities.length} chosen`}>
        <Stack gap={2}>
          <p className="small muted">
            {open.length > 0
              ? 'These suit its species or class, and its level.'
              : 'None suits it. Classed Regulars have only what their class gives them.'}
          </p>
          <Picks
            entries={showsAll ? pack.abilities : open}
            chosen={namesOf(abilities)}
            onChange={(name, on) => set(name, on ? { name } : null)}
          />
          {open.length < pack.abilities.length && (
            <Switch label="Show those that need the referee’s leave" checked={showsAll} onChange={setShowsAll} />
          )}
        </Stack>
      </Disclosure>
      {abilities.map((ability) => (
        <ChosenAbility
          key={ability.name}
          ability={ability}
          type={pack.abilities.find(({ name }) => name === ability.name)}
          onChange={(next) => set(ability.name, next)}
        />
      ))}
      {sheet.features.some(({ effects }) => effects.perSpellLevel) && (
        <NumberField
          label="Highest spell level"
          min={0}
          max={9}
          value={spellLevel}
          onChange={(next) => change({ spellLevel: next })}
        />
      )}
      <Disclosure summary={`Tactical actions: ${tactics.join(', ') || 'none chosen'}`}>
        <Picks
          entries={pack.tactics}
          chosen={tactics}
          onChange={(name, on) => change({ tactics: toggled(tactics, name, on) })}
        />
      </Disclosure>
      <Row justify="between">
        <span className="small muted">
          Ability picks: <Figure label="Ability picks" total={sheet.abilityPicks} />. Starting tactical actions:{' '}
          <Figure label="Starting tactical actions" total={sheet.startingTactics} />
        </span>
        <DialogButton
          size="small"
          icon={Plus}
          dialog={(onClose) => <OwnAbility onClose={onClose} onAdd={(ability) => set(ability.name, ability)} />}
        >
          Write an ability
        </DialogButton>
      </Row>
    </>
  );
}

interface ChosenProps {
  ability: Ability;
  type: AbilityType | undefined;
  onChange: (ability: Ability | null) => void;
}

function ChosenAbility({ ability, type, onChange }: ChosenProps): ReactNode {
  const { name, modifiers = {}, note } = ability;
  const range = type?.value;
  return (
    <div className="mc-chosen">
      <div>
        <strong>{name}</strong>
        <p className="small muted">{describeEntry(type ?? { name, origin: 'house', effects: modifiers, note })}</p>
      </div>
      {range && (
        <NumberField
          label={capitalise(range.label)}
          min={range.least}
          max={range.most}
          value={ability.value ?? range.usual}
          onChange={(value) => onChange({ ...ability, value })}
        />
      )}
      <IconButton icon={X} label={`Remove ${name}`} onClick={() => onChange(null)} />
    </div>
  );
}

function OwnAbility({ onClose, onAdd }: Closable & { onAdd: (ability: Ability) => void }): ReactNode {
  const [name, setName] = useState('');
  const [note, setNote] = useState('');
  const [modifiers, setModifiers] = useState<Modifiers>({});

  function add(): void {
    const set = Object.fromEntries(Object.entries(modifiers).filter(([, value]) => value !== 0));
    onAdd({ name: name.trim(), modifiers: set, note: given(note) });
    onClose();
  }

  return (
    <Dialog title="Write an ability" onClose={onClose} onSubmit={add}>
      <TextField label="Name" required pattern=".*\S.*" maxLength={MAX_NAME_LENGTH} value={name} onChange={setName} />
      <TextField
        label="Note"
        hint="What the modifiers cannot say is for the referee to apply."
        maxLength={500}
        value={note}
        onChange={setNote}
      />
      <Grid min="9rem" gap={3}>
        {MODIFIERS.map(([key, label]) => (
          <NumberField
            key={key}
            label={label}
            min={-100}
            max={100}
            value={modifiers[key] ?? 0}
            onChange={(value) => setModifiers({ ...modifiers, [key]: value })}
          />
        ))}
      </Grid>
      <SubmitRow action="Add it" justify="end" />
    </Dialog>
  );
}
