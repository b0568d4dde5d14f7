import { type ReactNode, useState } from 'react';
import { type BattleView, describeEntry, SIDES } from '../../../rulesets/mass-combat/client.ts';
import { Button, Card, NumberField, Segments, Select } from '../../kit/index.ts';
import { MapSettings } from '../../map/index.ts';
import { Picks } from '../parts/controls.tsx';
import { useOrders, useWar } from '../parts/war.ts';
import { standing } from './squares.ts';
import { Swatch } from './terrain.tsx';
import type { Brush } from './tools.ts';

const SHAPES = [
  { value: 'square', label: 'Freehand' },
  { value: 'rectangle', label: 'Rectangle' },
] as const;

export function PaintPanel({ brush, onChange }: { brush: Brush; onChange: (brush: Brush) => void }): ReactNode {
  const { terrains } = useWar().pack;
  const terrain = terrains.find(({ name }) => name === brush.terrain);
  const next = brush.corner ? 'Now choose the opposite corner.' : 'Drag from corner to corner, or choose both.';
  return (
    <Card title="Paint the ground">
      <div className="mc-buttons mc-palette">
        {[...terrains, null].map((each) => (
          <Button
            key={each?.name ?? ''}
            aria-pressed={(each?.name ?? null) === brush.terrain}
            onClick={() => onChange({ ...brush, terrain: each?.name ?? null })}
          >
            <Swatch terrain={each} /> {each?.name ?? 'Fortify'}
          </Button>
        ))}
      </div>
      {terrain ? (
        <p className="small">
          {terrain.name}: {describeEntry(terrain)}
        </p>
      ) : (
        <NumberField
          label="Defense"
          hint="Added to AC against attacks from outside. 0 razes."
          min={0}
          max={100}
          value={brush.defense}
          onChange={(defense) => onChange({ ...brush, defense })}
        />
      )}
      <Segments
        label="Brush"
        options={SHAPES}
        value={brush.shape}
        hint={brush.shape === 'square' ? 'Choose squares on the map, or drag across them.' : next}
        onChange={(shape) => onChange({ ...brush, shape, corner: null })}
      />
    </Card>
  );
}

export function ConditionsPanel({ battle }: { battle: BattleView }): ReactNode {
  const { pack } = useWar();
  const { send } = useOrders();
  const [chosen, setChosen] = useState('field');
  const field = { value: 'field', label: 'The whole field', set: battle.conditions, scope: {} };
  const holders = [
    field,
    ...SIDES.map((side) => ({
      value: `side ${side}`,
      label: `All of ${battle.sides[side].name}`,
      set: battle.sides[side].conditions,
      scope: { side },
    })),
    ...standing(battle).map(({ army, name, conditions }) => ({
      value: `army ${army}`,
      label: name,
      set: conditions,
      scope: { army },
    })),
  ];
  const holder = holders.find(({ value }) => value === chosen) ?? field;
  const isUsual = ({ scope }: { scope: string }): number => Number((scope === 'field') === (holder === field));
  return (
    <Card title="Conditions">
      <Select label="For" options={holders} value={holder.value} onChange={setChosen} />
      <Picks
        entries={pack.conditions.toSorted((a, b) => isUsual(b) - isUsual(a))}
        chosen={holder.set}
        onChange={(name, on) => send({ type: 'condition', name, on, ...holder.scope })}
      />
      <MapSettings settings={pack.settings} />
    </Card>
  );
}
