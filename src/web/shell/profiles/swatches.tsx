import { type ReactNode, useId } from 'react';
import { Fieldset } from '../../kit/index.ts';

export interface Swatch<Value> {
  value: Value;
  label: string;
  picture: ReactNode;
}

interface SwatchesProps<Value> {
  label: string;
  swatches: Swatch<Value>[];
  value: Value;
  onChange(value: Value): void;
  children?: ReactNode;
}

/** Radio buttons that are small pictures. */
export function Swatches<Value>({ label, swatches, value, onChange, children }: SwatchesProps<Value>): ReactNode {
  const name = useId();
  return (
    <Fieldset label={label}>
      <div className="swatches">
        {swatches.map((swatch) => (
          <label key={swatch.label} className="swatch" title={swatch.label}>
            <input
              type="radio"
              name={name}
              aria-label={swatch.label}
              checked={swatch.value === value}
              onChange={() => onChange(swatch.value)}
            />
            {swatch.picture}
          </label>
        ))}
        {children}
      </div>
    </Fieldset>
  );
}

export function colourSwatch<Value>(label: string, value: Value, colour: string): Swatch<Value> {
  return { label, value, picture: <span className="swatch-colour" style={{ background: colour }} /> };
}

/** The browser's own picker, for a colour that is none of the swatches. */
export function AnyColour(props: { label: string; value: string; onChange(colour: string): void }): ReactNode {
  const { label, value, onChange } = props;
  return (
    <label className="swatch-any small">
      <input type="color" value={value} onChange={(event) => onChange(event.target.value)} />
      {label}
    </label>
  );
}
