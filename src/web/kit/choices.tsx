import type { LucideIcon } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { Field, FieldError, type FieldProps, Fieldset } from './field.tsx';

export interface Option<Value extends string = string> {
  value: Value;
  label: string;
  disabled?: boolean | undefined;
  /** Drawn by `Segments` and `ChoiceCards`. */
  icon?: LucideIcon | undefined;
  /** Drawn by `ChoiceCards`. */
  description?: ReactNode;
}

interface OneOfProps<Value extends string> extends FieldProps {
  value: Value;
  onChange: (value: Value) => void;
  options: readonly Option<Value>[];
  disabled?: boolean;
}

interface SelectProps<Value extends string> extends OneOfProps<Value> {
  /** Shown while the value is none of the options. */
  placeholder?: string;
  autoFocus?: boolean;
}

export function Select<Value extends string>(props: SelectProps<Value>): ReactNode {
  const { value, onChange, options, disabled, placeholder = 'Choose…', autoFocus, ...field } = props;
  return (
    <Field {...field}>
      {(control) => (
        <select
          className="input"
          value={value}
          disabled={disabled}
          onChange={(event) => onChange(event.target.value as Value)}
          {...{ ...control, autoFocus }}
        >
          {!options.some((option) => option.value === value) && (
            <option value={value} disabled>
              {placeholder}
            </option>
          )}
          {options.map((option) => (
            <option key={option.value} value={option.value} disabled={option.disabled}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** Radio buttons in a strip, for a few short options. */
export function Segments<Value extends string>(props: OneOfProps<Value>): ReactNode {
  return <Radios look="segments" {...props} />;
}

/** Radio buttons as cards, for options that need describing. */
export function ChoiceCards<Value extends string>(props: OneOfProps<Value>): ReactNode {
  return <Radios look="choice-cards" {...props} />;
}

function Radios<Value extends string>(props: OneOfProps<Value> & { look: 'segments' | 'choice-cards' }): ReactNode {
  const { look, value, onChange, options, ...field } = props;
  const name = useId();
  return (
    <Fieldset {...field}>
      <div className={look}>
        {options.map(({ icon: Icon, ...option }) => (
          <label key={option.value}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              disabled={option.disabled}
              onChange={() => onChange(option.value)}
            />
            <span className="choice-name">
              {Icon && <Icon />} {option.label}
            </span>
            {look === 'choice-cards' && option.description && <span className="field-hint">{option.description}</span>}
          </label>
        ))}
      </div>
    </Fieldset>
  );
}

interface CheckboxProps extends Omit<FieldProps, 'label'> {
  label: ReactNode;
  checked: boolean;
  onChange: (checked: boolean) => void;
  disabled?: boolean | undefined;
}

export function Checkbox(props: CheckboxProps): ReactNode {
  return <Check {...props} />;
}

/** A checkbox that takes effect at once. */
export function Switch(props: CheckboxProps): ReactNode {
  return <Check isSwitch {...props} />;
}

function Check(props: CheckboxProps & { isSwitch?: boolean }): ReactNode {
  const { label, hideLabel, hint, error, checked, onChange, disabled, isSwitch } = props;
  const hintId = useId();
  return (
    <div className="field">
      <label className="check">
        <input
          type="checkbox"
          role={isSwitch ? 'switch' : undefined}
          checked={checked}
          disabled={disabled}
          aria-describedby={hint ? hintId : undefined}
          onChange={(event) => onChange(event.target.checked)}
        />
        <span className={hideLabel ? 'visually-hidden' : undefined}>{label}</span>
      </label>
      <FieldError error={error} />
      {hint && (
        <div className="field-hint" id={hintId}>
          {hint}
        </div>
      )}
    </div>
  );
}
