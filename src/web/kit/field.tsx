import { CircleAlert } from 'lucide-react';
import { type ComponentProps, type ReactNode, useId } from 'react';
import { Button, type ButtonProps } from './button.tsx';
import { Row } from './layout.tsx';

export interface FieldProps {
  label: string;
  /** Keeps the label for screen readers only, as in a table's cell. */
  hideLabel?: boolean | undefined;
  hint?: ReactNode;
  /** Shown beside the field. The field keeps what was typed. */
  error?: string | null | undefined;
}

export interface ControlProps {
  id: string;
  'aria-describedby': string | undefined;
  'aria-invalid': true | undefined;
}

interface FrameProps extends FieldProps {
  children: (control: ControlProps) => ReactNode;
}

/** A label, a hint and a message around any control. */
export function Field({ label, hideLabel, hint, error, children }: FrameProps): ReactNode {
  const id = useId();
  const described = [error && `${id}-error`, hint && `${id}-hint`].filter(Boolean).join(' ');
  return (
    <div className="field">
      <label className={hideLabel ? 'visually-hidden' : 'field-label'} htmlFor={id}>
        {label}
      </label>
      {children({ id, 'aria-describedby': described || undefined, 'aria-invalid': error ? true : undefined })}
      <FieldError id={`${id}-error`} error={error} />
      {hint && (
        <div className="field-hint" id={`${id}-hint`}>
          {hint}
        </div>
      )}
    </div>
  );
}

/** Draws nothing without an error. Use it alone beside a button whose command was refused. */
export function FieldError({ id, error }: { id?: string; error: string | null | undefined }): ReactNode {
  if (!error) return null;
  return (
    <p className="field-error" id={id} role="alert">
      <CircleAlert />
      {error}
    </p>
  );
}

interface TextProps extends FieldProps {
  value: string;
  onChange?: (value: string) => void;
  /** For orders and commands: a fixed-width face, and no help from a phone's keyboard. */
  mono?: boolean;
}

type Native<Tag extends 'input' | 'textarea'> = Omit<ComponentProps<Tag>, 'value' | 'onChange'>;

const AS_TYPED = { 'data-mono': true, autoCapitalize: 'off', autoCorrect: 'off', spellCheck: false };

export function TextField(props: TextProps & Native<'input'>): ReactNode {
  const { label, hideLabel, hint, error, onChange, mono, ...rest } = props;
  return (
    <Field {...{ label, hideLabel, hint, error }}>
      {(control) => (
        <input
          className="input"
          autoComplete="off"
          onChange={(event) => onChange?.(event.target.value)}
          {...(mono && AS_TYPED)}
          {...control}
          {...rest}
        />
      )}
    </Field>
  );
}

export function TextArea(props: TextProps & Native<'textarea'>): ReactNode {
  const { label, hideLabel, hint, error, onChange, mono, ...rest } = props;
  return (
    <Field {...{ label, hideLabel, hint, error }}>
      {(control) => (
        <textarea
          className="input"
          rows={5}
          onChange={(event) => onChange?.(event.target.value)}
          {...(mono && AS_TYPED)}
          {...control}
          {...rest}
        />
      )}
    </Field>
  );
}

interface FileFieldProps extends FieldProps {
  accept?: string;
  onChange: (file: File | null) => void;
}

export function FileField({ accept, onChange, ...field }: FileFieldProps): ReactNode {
  return (
    <Field {...field}>
      {(control) => (
        <input
          className="input"
          type="file"
          accept={accept}
          onChange={(event) => onChange(event.target.files?.[0] ?? null)}
          {...control}
        />
      )}
    </Field>
  );
}

interface FormProps extends Omit<ComponentProps<'form'>, 'onSubmit'> {
  onSubmit: () => unknown;
}

/** A stack of fields that Enter submits. It is held back while a number field holds something that is no number. */
export function Form({ onSubmit, className = '', ...rest }: FormProps): ReactNode {
  return (
    <form
      className={`stack form ${className}`}
      onSubmit={(event) => {
        event.preventDefault();
        // React carries events out of a dialog's form to any form that rendered the dialog.
        event.stopPropagation();
        onSubmit();
      }}
      {...rest}
    />
  );
}

interface SubmitRowProps extends Pick<ButtonProps, 'variant' | 'icon' | 'busy' | 'disabled'> {
  /** The verb on the button. */
  action: string;
  justify?: 'end';
  onCancel?: () => void;
  /** Other buttons, which stand first. */
  children?: ReactNode;
}

/** The last row of a `Form`. */
export function SubmitRow({ action, justify, onCancel, children, ...button }: SubmitRowProps): ReactNode {
  return (
    <Row justify={justify}>
      {children}
      {onCancel && <Button onClick={() => onCancel()}>Cancel</Button>}
      <Button type="submit" variant="primary" {...button}>
        {action}
      </Button>
    </Row>
  );
}

/** `Field`, for several controls under one label. */
export function Fieldset({
  label,
  hideLabel,
  hint,
  error,
  ...rest
}: FieldProps & ComponentProps<'fieldset'>): ReactNode {
  return (
    <fieldset className="field" {...rest}>
      <legend className={hideLabel ? 'visually-hidden' : 'field-label'}>{label}</legend>
      {rest.children}
      <FieldError error={error} />
      {hint && <div className="field-hint">{hint}</div>}
    </fieldset>
  );
}

export interface Bound<Value> {
  value: Value;
  onChange(value: Value): void;
}

/** Returns a function that gives a field the value and the `onChange` for one key of an object. */
export function keysOf<Item>({ value, onChange }: Bound<Item>): <Key extends keyof Item>(key: Key) => Bound<Item[Key]> {
  return (key) => ({ value: value[key], onChange: (next) => onChange({ ...value, [key]: next }) });
}
