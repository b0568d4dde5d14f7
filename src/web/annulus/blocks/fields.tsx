import type { ReactNode } from 'react';
import { capitalise } from '../../../language/text.ts';
import { objectToArchetype } from '../../../rulesets/annulus/base/block-rules.ts';
import { type Attack, SHAPES, type StatBlock, type Step } from '../../../rulesets/annulus/content/stat-block.ts';
import { MAX_METRES, MAX_NAME_LENGTH } from '../../../rulesets/annulus/content/values.ts';
import { scaleBurst, scaleReach, writeBurst, writeReach } from '../../../rulesets/annulus/scale/ladder.ts';
import type { Unit } from '../../../rulesets/annulus/state.ts';
import { NumberField, Select, TextField } from '../../kit/index.ts';
import { useAnnulus } from '../orders.tsx';
import { DiceField, Entries, NamesField } from './entries.tsx';

interface PartProps<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

interface EntryProps<Entry> {
  entry: Entry;
  change: (part: Partial<Entry>) => void;
}

const METRES = { min: 1, max: MAX_METRES, fractional: true };
const BONUS = { min: -1000, max: 1000 };
const AREAS = [
  { value: 'none' as const, label: 'One target' },
  ...SHAPES.map((value) => ({ value, label: capitalise(value) })),
];

export function NameField({ label, ...field }: PartProps<string> & { label: string }): ReactNode {
  return <TextField label={label} {...field} required maxLength={MAX_NAME_LENGTH} />;
}

export function ArchetypeField({
  label,
  kind,
  value,
  onChange,
}: PartProps<string> & { label: string; kind: Unit['kind'] }): ReactNode {
  const { pack } = useAnnulus();
  const names = [...new Set([...pack.unlocked, value])].filter((name) => name !== '');
  const options = names.map((name) => ({
    value: name,
    label: objectToArchetype(pack, kind, name) ? `${name} (not allowed)` : name,
  }));
  return <Select label={label} value={value} onChange={onChange} options={options} />;
}

export function RatingsField({
  label,
  value,
  onChange,
}: PartProps<StatBlock['ratings']> & { label: string }): ReactNode {
  return (
    <Entries label={label} noun="rating" entries={value} blank={{ name: '', value: 1 }} onChange={onChange}>
      {(rating, change) => (
        <>
          <NameField label="Rating" value={rating.name} onChange={(name) => change({ name })} />
          <NumberField
            label="Points"
            {...BONUS}
            value={rating.value}
            onChange={(points) => change({ value: points })}
          />
        </>
      )}
    </Entries>
  );
}

export function AttackFields({ entry: { name, reach, area, damage, toHit }, change }: EntryProps<Attack>): ReactNode {
  const { offLadder } = useAnnulus().pack.settings;
  const hexes = (metres: number): string => writeReach(scaleReach(metres, offLadder));
  return (
    <>
      <NameField label="Attack" value={name} onChange={(next) => change({ name: next })} />
      <NumberField
        label="Reach in metres"
        hint={hexes(reach)}
        {...METRES}
        value={reach}
        onChange={(next) => change({ reach: next })}
      />
      <DiceField
        label="Damage"
        hint="Such as 5 or 2d6+1"
        value={damage}
        onChange={(next) => change({ damage: next })}
      />
      <Select
        label="Area"
        options={AREAS}
        value={area?.shape ?? 'none'}
        onChange={(shape) => change({ area: shape === 'none' ? null : { shape, metres: area?.metres ?? 5 } })}
      />
      {area && (
        <NumberField
          label={area.shape === 'burst' ? 'Radius in metres' : 'Length in metres'}
          hint={area.shape === 'burst' ? writeBurst(scaleBurst(area.metres, offLadder)) : hexes(area.metres)}
          {...METRES}
          value={area.metres}
          onChange={(metres) => change({ area: { ...area, metres } })}
        />
      )}
      <DiceField
        label="Roll to hit"
        hint="Blank always hits"
        optional
        value={toHit?.roll ?? ''}
        onChange={(roll) => change({ toHit: roll === '' ? null : { roll, against: toHit?.against ?? 10 } })}
      />
      {toHit && (
        <NumberField
          label="Target number"
          {...BONUS}
          value={toHit.against}
          onChange={(against) => change({ toHit: { ...toHit, against } })}
        />
      )}
    </>
  );
}

export function StepFields({
  entry: step,
  change,
  level,
  kind,
}: EntryProps<Step> & { level: number; kind: Unit['kind'] }): ReactNode {
  return (
    <>
      <ArchetypeField
        label={`Level ${level}`}
        kind={kind}
        value={step.archetype}
        onChange={(archetype) => change({ archetype })}
      />
      <NamesField label="New abilities" value={step.abilities} onChange={(abilities) => change({ abilities })} />
      <NumberField label="More armour" min={0} value={step.armour} onChange={(armour) => change({ armour })} />
      <NumberField label="More damage" {...BONUS} value={step.damage} onChange={(damage) => change({ damage })} />
      <NumberField label="More to hit" {...BONUS} value={step.toHit} onChange={(toHit) => change({ toHit })} />
      <div className="entry-row">
        <RatingsField label="Ratings raised" value={step.ratings} onChange={(ratings) => change({ ratings })} />
      </div>
    </>
  );
}
