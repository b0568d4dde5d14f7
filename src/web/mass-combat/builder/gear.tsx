import type { ReactNode } from 'react';
import { capitalise } from '../../../language/text.ts';
import { type GearItem, type GearType, namesOf, type Pack, shotsOf } from '../../../rulesets/mass-combat/client.ts';
import { NumberField, Row } from '../../kit/index.ts';
import { Picks } from '../parts/controls.tsx';
import { withItem } from './draft.ts';

/** Wider than the rules allow, so that a referee has something to overrule. */
const MAX_PICKED = 99;

interface GearProps {
  gear: GearItem[];
  pack: Pack;
  onChange: (gear: GearItem[]) => void;
}

export function GearPicker({ gear, pack, onChange }: GearProps): ReactNode {
  function amounts(type: GearType): ReactNode {
    const item = gear.find(({ name }) => name === type.name) ?? { name: type.name };
    const amount = (label: string, key: 'shots' | 'mountAcr' | 'count', value: number): ReactNode => {
      const change = (next: number): void => onChange(withItem(gear, item.name, { ...item, [key]: next }));
      return <NumberField label={label} min={1} max={MAX_PICKED} value={value} onChange={change} />;
    };
    return (
      <Row>
        {type.extraShots && amount('Shots', 'shots', shotsOf(item, type))}
        {type.pricedByMount && amount('Mount’s ACR', 'mountAcr', item.mountAcr ?? 1)}
        {type.most > 1 && amount('How many', 'count', item.count ?? 1)}
      </Row>
    );
  }

  return [...new Set(pack.gear.map(({ slot }) => slot))].map((slot) => (
    <fieldset key={slot ?? ''} className="field">
      <legend className="eyebrow">{slot ? `${capitalise(slot)}: one at most` : 'Other gear'}</legend>
      <Picks
        // The legend has said what their slot is.
        entries={pack.gear.filter((type) => type.slot === slot).map((type) => ({ ...type, slot: undefined }))}
        chosen={namesOf(gear)}
        onChange={(name, on) => onChange(withItem(gear, name, on ? { name } : null))}
        details={amounts}
      />
    </fieldset>
  ));
}
