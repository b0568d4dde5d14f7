import { Plus } from 'lucide-react';
import { createContext, type ReactNode, use } from 'react';
import {
  type Fields,
  fieldsOf,
  inWords,
  isFields,
  isNullable,
  type JsonSchema,
  nounFor,
  valuesOf,
  variantsOf,
  withoutNull,
} from '../../../packs/shape.ts';
import { Button, Checkbox, NumberField, Row, Select, Stack, TextField } from '../../kit/index.ts';
import { Adders, Group, Numbered, Removable } from './frames.tsx';
import { blank, labelOf, leastOf, namesIn, without } from './values.ts';

/** Whatever control the shape calls for. */
export function ValueField(props: ValueProps): ReactNode {
  const { shape, value } = props;
  if (isNullable(shape)) return <NullableField {...props} />;
  if (shape.items) return <ListField {...props} value={value as unknown[]} />;
  if (valuesOf(shape)) return <AmountsField {...props} value={value as Fields} />;
  if (!shape.properties && !variantsOf(shape)) return <PlainField {...props} />;
  const Inner = shape.properties ? ObjectFields : VariantFields;
  return (
    <Group {...props}>
      <Inner {...props} value={value as Fields} />
    </Group>
  );
}

function NullableField({ label, shape, value, onChange }: ValueProps): ReactNode {
  const tables = use(TablesContext);
  const { description, ...inner } = withoutNull(shape);
  return (
    <Stack gap={2}>
      <Checkbox
        label={label}
        hint={description}
        checked={value !== null}
        onChange={(isSet) => onChange(isSet ? blank({ ...inner, default: undefined }, tables) : null)}
      />
      {value !== null && (
        <ValueField hideLabel label={`${label}: value`} shape={inner} value={value} onChange={onChange} />
      )}
    </Stack>
  );
}

/** A field that may be left out is not shown until it is asked for. */
export function ObjectFields({ shape, value, onChange }: Omit<ValueProps<Fields>, 'label'>): ReactNode {
  const tables = use(TablesContext);
  const fields = fieldsOf(shape).filter(([, field]) => field.const === undefined);
  const absent = fields.filter(([name, field]) => value[name] === undefined && field.default === undefined);
  const set = (name: string, next: unknown): void => onChange({ ...value, [name]: next });
  const controls = fields.flatMap(([name, field]) => {
    const held = value[name] === undefined ? field.default : value[name];
    if (held === undefined) return [];
    const control = (
      <ValueField key={name} label={labelOf(name)} shape={field} value={held} onChange={(next) => set(name, next)} />
    );
    if (shape.required?.includes(name) || field.default !== undefined) return control;
    return (
      <Removable key={name} what={inWords(name)} onRemove={() => onChange(without(value, name))}>
        {control}
      </Removable>
    );
  });
  return (
    <>
      {controls}
      <Adders
        names={absent.map(([name]) => name)}
        labelOf={labelOf}
        onAdd={(name) => set(name, blank(shape.properties?.[name] ?? {}, tables))}
      />
    </>
  );
}

function VariantFields({ shape, value, onChange }: ValueProps<Fields>): ReactNode {
  const tables = use(TablesContext);
  const { field = '', variants = new Map<string, JsonSchema>() } = variantsOf(shape) ?? {};
  const variant = variants.get(`${value[field]}`) ?? {};
  return (
    <>
      <Select
        label={labelOf(field)}
        hint={variant.description}
        value={`${value[field]}`}
        options={[...variants.keys()].map((kind) => ({ value: kind, label: kind }))}
        onChange={(kind) => onChange(blank(variants.get(kind) ?? {}, tables))}
      />
      <ObjectFields shape={variant} value={value} onChange={onChange} />
    </>
  );
}

function ListField(props: ValueProps<unknown[]>): ReactNode {
  const { label, shape, value, onChange } = props;
  const tables = use(TablesContext);
  const { items = {}, numbered, minItems = 0, maxItems = Number.POSITIVE_INFINITY } = shape;
  const isPlain = !items.properties && !items.oneOf && !valuesOf(items);
  const noun = isPlain ? label.toLowerCase() : nounFor(label.toLowerCase());
  const rows = [...value.entries()].map(([index, item]) => {
    const name = labelOf(`${noun} ${index + 1}`);
    const control = (
      <ValueField
        label={name}
        hideLabel={isPlain || numbered}
        shape={items}
        value={item}
        onChange={(next) => onChange(value.with(index, next))}
      />
    );
    const title = isFields(item) && typeof item.name === 'string' ? item.name : '';
    return (
      <Removable
        key={index}
        what={name.toLowerCase()}
        onRemove={value.length > minItems ? () => onChange(value.toSpliced(index, 1)) : undefined}
      >
        {numbered ? (
          <Numbered summary={title ? `${name}: ${title}` : name} isNew={title === ''}>
            {control}
          </Numbered>
        ) : (
          control
        )}
      </Removable>
    );
  });
  return (
    <Group {...props}>
      {rows}
      {value.length < maxItems && (
        <Row>
          <Button size="small" icon={Plus} onClick={() => onChange([...value, blank(items, tables)])}>
            {isPlain ? `Add to ${noun}` : `Add ${noun}`}
          </Button>
        </Row>
      )}
    </Group>
  );
}

/** So much of each of some of a table's entries, such as a price. */
function AmountsField(props: ValueProps<Fields>): ReactNode {
  const { shape, value, onChange } = props;
  const tables = use(TablesContext);
  const amount = valuesOf(shape) ?? {};
  const set = (name: string, next: unknown): void => onChange({ ...value, [name]: next });
  const absent = namesIn(tables, shape.propertyNames?.refers).filter((name) => !Object.hasOwn(value, name));
  return (
    <Group {...props}>
      {Object.entries(value).map(([name, held]) => (
        <Removable key={name} what={name} onRemove={() => onChange(without(value, name))}>
          <ValueField label={name} shape={amount} value={held} onChange={(next) => set(name, next)} />
        </Removable>
      ))}
      <Adders names={absent} labelOf={String} onAdd={(name) => set(name, blank(amount, tables))} />
    </Group>
  );
}

/** The campaign's tables, from which a field that names an entry takes its choices. */
export const TablesContext = createContext<Fields>({});

interface ValueProps<Value = unknown> {
  label: string;
  hideLabel?: boolean | undefined;
  shape: JsonSchema;
  value: Value;
  onChange(value: unknown): void;
}

function PlainField({ shape, value, ...rest }: ValueProps): ReactNode {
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
