import { Heart, Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { MAX_AMOUNT } from '../../../language/amounts.ts';
import { type Amounts, mapAmounts, type Pack, writeResources } from '../../../rulesets/blood-horizon/client.ts';
import { Fieldset, Grid, NumberField } from '../../kit/index.ts';
import { resourceIcon } from './icons.ts';
import { type Coloured, colourOf, useWorld } from './world.ts';

const RESOURCE_COLOURS = [3, 7, 1, 0, 4, 2, 5, 6];

export function resourceColour(pack: Pack, name: string): Coloured {
  return colourOf(name, pack.resources, RESOURCE_COLOURS);
}

export function ResourceIcon({ name }: { name: string }): ReactNode {
  const { pack } = useWorld();
  const Icon = resourceIcon(pack, name);
  return <Icon className="bh-tinted" style={resourceColour(pack, name)} />;
}

/** A price or a stock, in the order of the game's tables. */
export function Resources({ amounts }: { amounts: Amounts }): ReactNode {
  const { pack } = useWorld();
  const held = Object.keys(pack.resources).filter((name) => amounts[name]);
  return (
    <span className="bh-resources">
      {held.length === 0 && 'nothing'}
      {held.map((name) => (
        <span key={name}>
          <ResourceIcon name={name} /> {writeResources(pack, { [name]: amounts[name] ?? 0 })}{' '}
        </span>
      ))}
    </span>
  );
}

interface AmountsFieldProps {
  label: string;
  names: readonly string[];
  value: Amounts;
  onChange: (value: Amounts) => void;
}

/** How many of each of some resources or units. */
export function AmountsField({ label, names, value, onChange }: AmountsFieldProps): ReactNode {
  return (
    <Fieldset label={label}>
      <Grid min="8.25rem" gap={2} className="amounts">
        {names.map((name) => (
          <NumberField
            key={name}
            label={name}
            min={0}
            max={MAX_AMOUNT}
            value={value[name] ?? 0}
            onChange={(amount) => onChange(mapAmounts({ ...value, [name]: amount }, (kept) => kept))}
          />
        ))}
      </Grid>
    </Fieldset>
  );
}

export function UnitFigures({ strength, hp }: { strength: ReactNode; hp: ReactNode }): ReactNode {
  return (
    <span className="bh-unit-figures">
      <span title="Strength">
        <Swords role="img" aria-label="Strength" /> {strength}
      </span>
      <span title="HP">
        <Heart role="img" aria-label="HP" /> {hp}
      </span>
    </span>
  );
}
