import { createContext, type ReactNode, use } from 'react';
import type { Fields, JsonSchema } from '../../../packs/shape.ts';
import { Checkbox, NumberField, Select, TextField } from '../../kit/index.ts';
import { leastOf, namesIn } from './values.ts';

/** The campaign's tables, from which a field that names an entry takes its choices. */
export const TablesContext = createContext<Fields>({});

export interface ValueProps<Value = unknown> {
  label: string;
  hideLabel?: boolean | undefined;
  shape: JsonSchema;
  value: Value;
  onChange(value: unknown): void;
}

export function PlainField({ shape, value, ...rest }: ValueProps): ReactNode {
  const tables = use(TablesContext);
  const field = { ...rest, hint: shape.description };
  const choices = shape.refers ? namesIn(tables, shape.refers) : shape.enum;
  if (choices) {
    const options = choices.map((choice) => ({ value: `${choice}`, label: `${choice}` }));
    const choose = (chosen: string): void => rest.onChange(choices.find((choice) => `${choice}` === chosen));
    return <Select {...field} value={`${value}`} options={options} onChange={choose} />;
  }
  if (shape.type === 'boolean') return <Checkbox {...field} checked={value === true} />;
  if (typeof value !== 'number') return <TextField {...field} value={`${value}`} />;
  return (
    <NumberField
      {...field}
      value={value}
      min={leastOf(shape)}
      max={shape.maximum}
      fractional={shape.type === 'number'}
    />
  );
}
