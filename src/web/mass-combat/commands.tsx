import type { ReactNode } from 'react';
import { counted } from '../../language/text.ts';
import {
  armamentFaults,
  COMMANDS,
  destinationsAt,
  type GearItem,
  MAX_NAME_LENGTH,
  MAX_STOCK,
  refitCost,
  sheetOf,
  USUAL_SIDES,
} from '../../rulesets/mass-combat/client.ts';
import { Checkbox, FieldError, Fieldset, Grid, NumberField, Segments, Select, TextField } from '../kit/index.ts';
import type { ControlProps } from '../shell/index.ts';
import { GearPicker } from './builder/gear.tsx';
import { toggled } from './parts/controls.tsx';
import { Faults, Figures, fightingFigures } from './parts/figures.tsx';
import { activeArmies, colonyName, useWar } from './parts/war.ts';

export { COMMANDS };

/** The parts of the game's forms that a schema cannot draw. */
export const CONTROLS = {
  payment: Payment,
  gear: Refit,
  sides: SideNames,
  forces: ChooseForces,
  winner: Winner,
  destination: Destination,
};

const WAYS = [
  { value: 'out', label: 'Spend' },
  { value: 'in', label: 'Receive' },
];

function Payment({ label, value, onChange, values }: ControlProps<number>): ReactNode {
  const { colonies, isReferee } = useWar();
  const treasury = colonies.find(({ id }) => id === values.colony)?.books?.treasury ?? 0;
  const change = (way: string, bp: number): void => onChange(way === 'in' ? bp : -bp);
  const [way, bp] = [value > 0 ? 'in' : 'out', Math.abs(value)];
  const hint = `That leaves ${treasury + value} BP.`;
  return (
    <>
      {isReferee && (
        <Segments label="Entry" hideLabel options={WAYS} value={way} onChange={(next) => change(next, bp)} />
      )}
      <NumberField
        label={label}
        hint={hint}
        min={1}
        max={MAX_STOCK}
        value={bp}
        onChange={(next) => change(way, next)}
      />
    </>
  );
}

function Refit({ value: gear, onChange, values }: ControlProps<GearItem[]>): ReactNode {
  const { pack, armies } = useWar();
  const army = armies.find(({ id }) => id === values.army);
  if (!army) return null;
  const design = { ...army.design, gear };
  const sheet = sheetOf(design, pack, army.rulings);
  return (
    <>
      <GearPicker gear={gear} pack={pack} onChange={onChange} />
      <Faults faults={armamentFaults(design, pack)} />
      <Figures figures={[...fightingFigures(sheet), ['Consumption', sheet.consumption]]} />
      <p role="status">It costs {refitCost(pack, army.design, design)} BP. Nothing is sold back.</p>
    </>
  );
}

const ELSEWHERE = '';

/** A choice among the places that the roads reach, where there are any, and otherwise any name. */
function Destination({ label, value, onChange, values, error }: ControlProps<string | undefined>): ReactNode {
  const war = useWar();
  const reached = destinationsAt({ view: war, values });
  const isNamed = reached.some(({ place }) => place === value);
  const options = reached.map(({ place, hexes }) => ({
    value: place,
    label: `${place}, ${counted(hexes, 'hex', 'hexes')}`,
  }));
  const change = (name: string): void => onChange(name || undefined);
  return (
    <>
      {reached.length > 0 && (
        <Select
          label="By road to"
          options={[...options, { value: ELSEWHERE, label: 'Somewhere else' }]}
          value={isNamed ? (value ?? ELSEWHERE) : ELSEWHERE}
          onChange={change}
        />
      )}
      {!isNamed && (
        <TextField label={label} error={error} maxLength={MAX_NAME_LENGTH} value={value ?? ''} onChange={change} />
      )}
    </>
  );
}

function SideNames({ value, onChange }: ControlProps<string[]>): ReactNode {
  return ['Side on the left', 'Side on the right'].map((label, side) => (
    <TextField
      key={label}
      label={label}
      required
      maxLength={MAX_NAME_LENGTH}
      value={value[side] ?? ''}
      onChange={(name) => onChange(value.with(side, name))}
    />
  ));
}

function ChooseForces({ value, onChange, error }: ControlProps<string[][]>): ReactNode {
  const war = useWar();
  const armies = activeArmies(war).filter(({ deployed }) => !deployed);
  return (
    <Grid min="14rem">
      {USUAL_SIDES.map((name, side) => (
        <Fieldset key={name} label={name}>
          {armies.length === 0 && <p className="muted">No army is free.</p>}
          {armies.map((army) => (
            <Checkbox
              key={army.id}
              label={`${army.name} (${colonyName(war, army.colony)}, ACR ${army.sheet.acr.value})`}
              checked={value[side]?.includes(army.id) ?? false}
              onChange={(on) => onChange(value.map((force, each) => toggled(force, army.id, on && each === side)))}
            />
          ))}
        </Fieldset>
      ))}
      <FieldError error={error && 'Choose at least one army for each side.'} />
    </Grid>
  );
}

function Winner({ label, value, onChange }: ControlProps<number | null>): ReactNode {
  const sides = useWar().battle?.sides.map(({ name }, side) => ({ value: String(side), label: name })) ?? [];
  return (
    <Segments
      label={label}
      options={[...sides, { value: 'draw', label: 'A draw' }]}
      value={String(value ?? 'draw')}
      onChange={(result) => onChange(result === 'draw' ? null : Number(result))}
    />
  );
}
