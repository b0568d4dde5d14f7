import type { ReactNode } from 'react';
import { capitalise } from '../../../language/text.ts';
import {
  describeEntry,
  type GearItem,
  type GearType,
  type Pack,
  shotsOf,
} from '../../../rulesets/mass-combat/client.ts';
import { Checkbox, NumberField, Row } from '../../kit/index.ts';
import { withItem } from './draft.ts';

/** Wider than the rules allow, so that a referee has something to overrule. */
const MAX_PICKED = 99;

interface GearProps {
  gear: GearItem[];
  pack: Pack;
  onChange: (gear: GearItem[]) => void;
}

export function GearPicker({ gear, pack, onChange }: GearProps): ReactNode {
  const slots = [...new Set(pack.gear.map(({ slot }) => slot))];
  return slots.map((slot) => (
    <fieldset key={slot ?? ''} className="field">
      <legend className="eyebrow">{slot ? `${capitalise(slot)}: one at most` : 'Other gear'}</legend>
      <div className="mc-picks">
        {pack.gear
          .filter((type) => type.slot === slot)
          .map((type) => (
            <GearPick
              key={type.name}
              type={type}
              item={gear.find(({ name }) => name === type.name)}
              onChange={(item) => onChange(withItem(gear, type.name, item))}
            />
          ))}
      </div>
    </fieldset>
  ));
}

interface PickProps {
  type: GearType;
  item: GearItem | undefined;
  onChange: (item: GearItem | null) => void;
}

function GearPick({ type, item, onChange }: PickProps): ReactNode {
  const { name } = type;
  // The legend has said what its slot is.
  const hint = describeEntry({ ...type, slot: undefined });
  return (
    <div className="mc-pick">
      <Checkbox
        label={name}
        hint={hint}
        checked={item !== undefined}
        onChange={(on) => onChange(on ? { name } : null)}
      />
      {item && (
        <Row>
          {type.extraShots && (
            <NumberField
              label="Shots"
              min={1}
              max={MAX_PICKED}
              value={shotsOf(item, type)}
              onChange={(shots) => onChange({ ...item, shots })}
            />
          )}
          {type.pricedByMount && (
            <NumberField
              label="Mount’s ACR"
              min={1}
              max={MAX_PICKED}
              value={item.mountAcr ?? 1}
              onChange={(mountAcr) => onChange({ ...item, mountAcr })}
            />
          )}
          {type.most > 1 && (
            <NumberField
              label="How many"
              min={1}
              max={MAX_PICKED}
              value={item.count ?? 1}
              onChange={(count) => onChange({ ...item, count })}
            />
          )}
        </Row>
      )}
    </div>
  );
}
