import { Plus, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { JsonSchema } from '../../../packs/shape.ts';
import { Button, Disclosure, IconButton, Row, Select } from '../../kit/index.ts';

/** More than this many buttons are harder to search than a list. */
const MAX_BUTTONS = 12;

export function Group({
  label,
  hideLabel,
  shape,
  children,
}: {
  label: string;
  hideLabel?: boolean | undefined;
  shape: JsonSchema;
  children: ReactNode;
}): ReactNode {
  return (
    <fieldset className="rule-group">
      <legend className={hideLabel ? 'visually-hidden' : 'field-label'}>{label}</legend>
      {shape.description && <div className="field-hint">{shape.description}</div>}
      {children}
    </fieldset>
  );
}

export function Numbered({
  summary,
  isNew,
  children,
}: {
  summary: string;
  isNew: boolean;
  children: ReactNode;
}): ReactNode {
  const [startsOpen] = useState(isNew);
  return (
    <Disclosure summary={summary} open={startsOpen}>
      {children}
    </Disclosure>
  );
}

export function Removable(props: { what: string; onRemove: (() => void) | undefined; children: ReactNode }): ReactNode {
  return (
    <div className="rule-item">
      {props.children}
      {props.onRemove && <IconButton icon={X} size="small" label={`Take out ${props.what}`} onClick={props.onRemove} />}
    </div>
  );
}

export function Adders(props: {
  names: string[];
  labelOf(name: string): string;
  onAdd(name: string): void;
}): ReactNode {
  const options = props.names.map((name) => ({ value: name, label: props.labelOf(name) }));
  if (options.length === 0) return null;
  if (options.length > MAX_BUTTONS) {
    return <Select hideLabel label="Add" placeholder="Add…" value="" options={options} onChange={props.onAdd} />;
  }
  return (
    <Row>
      {options.map(({ value, label }) => (
        <Button
          key={value}
          size="small"
          variant="quiet"
          icon={Plus}
          aria-label={`Add ${label}`}
          onClick={() => props.onAdd(value)}
        >
          {label}
        </Button>
      ))}
    </Row>
  );
}
