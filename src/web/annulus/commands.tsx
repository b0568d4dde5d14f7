import { type ReactNode, useState } from 'react';
import { attempt, Refusal } from '../../engine/refusal.ts';
import { COMMANDS, HITS_HINT, lossesOf, readHits, type Share } from '../../rulesets/annulus/client.ts';
import { Grid, NumberField, Segments, TextField } from '../kit/index.ts';
import type { ControlProps } from '../shell/index.ts';
import { BlockEditor } from './blocks/editor.tsx';
import { useAnnulus } from './parts.tsx';

export { COMMANDS };

/** The parts of the game's forms that a schema cannot draw. */
export const CONTROLS = { block: BlockEditor, payment: Payment, shares: Shares, hits: Hits };

const WAYS = [
  { value: 'earned', label: 'Earned' },
  { value: 'spent', label: 'Spent' },
];

function Payment({ value, onChange }: ControlProps<number>): ReactNode {
  const [way, dosh] = [value > 0 ? 'earned' : 'spent', Math.abs(value)];
  const change = (next: string, amount: number): void => onChange(next === 'earned' ? amount : -amount);
  return (
    <>
      {useAnnulus().isReferee && (
        <Segments
          label="Earned or spent"
          hideLabel
          options={WAYS}
          value={way}
          onChange={(next) => change(next, dosh)}
        />
      )}
      <NumberField label={`Dosh ${way}`} min={1} value={dosh} onChange={(next) => change(way, next)} />
    </>
  );
}

function Shares({ value, onChange, values }: ControlProps<Share[]>): ReactNode {
  const soldiers = useAnnulus().bases.find(({ id }) => id === values.base)?.soldiers ?? [];
  const plannedFor = (id: string): number => value.find(({ unit }) => unit === id)?.members ?? 0;
  const wanting = soldiers.filter((each) => plannedFor(each.id) > 0 || (lossesOf(each) > 0 && !each.mothballed));
  const change = (unit: string, members: number): void =>
    onChange([...value.filter((share) => share.unit !== unit), ...(members > 0 ? [{ unit, members }] : [])]);
  return (
    <Grid min="9rem" gap={3}>
      {wanting.map((soldier) => (
        <NumberField
          key={soldier.id}
          label={soldier.name}
          hint={`${lossesOf(soldier)} lost`}
          min={0}
          max={lossesOf(soldier)}
          value={plannedFor(soldier.id)}
          onChange={(members) => change(soldier.id, members)}
        />
      ))}
    </Grid>
  );
}

function Hits({ label, value, onChange, error }: ControlProps<number[]>): ReactNode {
  const [text, setText] = useState(value.join(' '));
  const fault = attempt(() => readHits(text));

  function type(next: string): void {
    const hits = attempt(() => readHits(next));
    setText(next);
    onChange(hits instanceof Refusal ? [] : hits);
  }

  const message = error && fault instanceof Refusal ? fault.message : undefined;
  return <TextField label={label} hint={HITS_HINT} value={text} onChange={type} error={message} mono />;
}
