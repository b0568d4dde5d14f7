import type { ReactNode } from 'react';
import { capitalise } from '../../../language/text.ts';
import { type Line, TRAIT_KINDS, traitOptions } from '../../../rulesets/blood-horizon/client.ts';
import { Select } from '../../kit/index.ts';
import type { ControlProps } from '../../shell/index.ts';
import { AmountsField } from '../parts/amounts.tsx';
import { useWorld } from '../parts/world.ts';

export { COMMANDS } from '../../../rulesets/blood-horizon/client.ts';

export const CONTROLS = { traits: Traits, force: Force };

function Traits({ value, onChange }: ControlProps<string[]>): ReactNode {
  const { pack } = useWorld();
  return TRAIT_KINDS.map((kind, place) => {
    const options = traitOptions(pack, kind);
    return (
      <Select
        key={kind}
        label={`${capitalise(kind)} trait`}
        hint={options.find((option) => option.value === value[place])?.description}
        options={options}
        value={value[place] ?? ''}
        onChange={(trait) => onChange(value.with(place, trait))}
      />
    );
  });
}

function Force({ label, value, values, onChange }: ControlProps<Line>): ReactNode {
  const warlord = useWorld().warlords.find(({ seat }) => seat === values.seat);
  return (
    <AmountsField
      label={label}
      names={[...new Set(warlord?.units.map(({ type }) => type))]}
      value={Object.fromEntries(value.map(({ unit, count = 0 }) => [unit, count]))}
      onChange={(units) => onChange(Object.entries(units).map(([unit, count]) => ({ unit, count })))}
    />
  );
}
