import { capitalise } from '../../../../language/text.ts';
import {
  type Bundle,
  describeSetting,
  type EditOf,
  findHolding,
  type Province,
  SETTING_NAMES,
  type SettingName,
  settingsSchema,
  type Trait,
  type Warlord,
} from '../../../../rulesets/blood-horizon/client.ts';
import { Disclosure, type Option, Select, Stack } from '../../../kit/index.ts';
import { traitOptions } from '../../parts/newcomer.ts';
import { holdingOptions, namedOptions, warlordOptions } from '../../parts/world.ts';
import {
  amounts,
  type Context,
  count,
  type EditField,
  flag,
  leading,
  listed,
  oneOf,
  oneOrNone,
  someOf,
  ticked,
} from './fields.tsx';

type Table = 'resources' | 'terrains' | 'buildings' | 'units' | 'tracks';
type SettingValue = EditOf<'setting'>['value'];

export const namesIn =
  (table: Table) =>
  ({ world }: Context): string[] =>
    Object.keys(world.pack[table]);
export const optionsIn =
  (table: Table) =>
  (context: Context): Option[] =>
    namedOptions(namesIn(table)(context));

export function chosenWarlord({ world, values }: Context): Warlord | undefined {
  return world.warlords.find(({ seat }) => seat === values.seat);
}

export function chosenProvince({ world, values }: Context): Province | undefined {
  return findHolding(world, String(values.province))?.province;
}

export const seat = leading(oneOf('Warlord', ({ world }) => warlordOptions(world.warlords)));
export const province = leading(oneOf('Province', ({ world }) => holdingOptions(world.warlords)));
export const turn = (label: string, ahead: number): EditField<number> =>
  count(label, ({ world }) => Math.max(1, world.turn + ahead), 1);

export const standingBuilding = leading(
  oneOf('Building', (context) =>
    namedOptions([...new Set(chosenProvince(context)?.buildings.map(({ type }) => type))]),
  ),
);

export const battleKind = leading(
  oneOf<'war' | 'raid'>('Kind', () => [
    { value: 'war', label: 'War' },
    { value: 'raid', label: 'Raid' },
  ]),
);

export const contested = leading(
  oneOf('Fought for', ({ world, values }) => {
    const targets = world.conflicts.filter(({ kind }) => kind === (values.kind ?? 'war')).map(({ target }) => target);
    return holdingOptions(world.warlords).filter(({ value }) => targets.includes(value));
  }),
);

const TRAIT_KINDS: Trait['kind'][] = ['faction', 'warlord'];

export const traits: EditField<string[]> = {
  initial: (context) =>
    chosenWarlord(context)?.traits ?? TRAIT_KINDS.map((kind) => traitOptions(context.world.pack, kind)[0]?.value ?? ''),
  draw: ({ world, value, onChange }) =>
    TRAIT_KINDS.map((kind, place) => {
      const options = traitOptions(world.pack, kind);
      return (
        <Select
          key={kind}
          label={`${capitalise(kind)} trait`}
          hint={options.find((option) => option.value === value[place])?.description}
          options={options}
          value={value[place] ?? ''}
          onChange={(trait) => onChange(value.with(place, trait))}
        />
      );
    }),
};

/** `own` offers the warlord's provinces, to take, and otherwise those of the others, to give. */
export function goods(own: boolean): EditField<Bundle> {
  const land = someOf('Provinces', ({ world, values }) =>
    holdingOptions(world.warlords.filter((warlord) => (warlord.seat === values.seat) === own)),
  );
  return {
    initial: () => ({ resources: {}, units: {}, provinces: [] }),
    draw: ({ value, onChange, ...control }) => (
      <>
        {amounts('Resources', namesIn('resources')).draw({
          ...control,
          value: value.resources,
          onChange: (resources) => onChange({ ...value, resources }),
        })}
        <Disclosure summary="Units and land">
          <Stack>
            {amounts('Units', namesIn('units')).draw({
              ...control,
              value: value.units,
              onChange: (units) => onChange({ ...value, units }),
            })}
            {land.draw({
              ...control,
              value: value.provinces,
              onChange: (provinces) => onChange({ ...value, provinces }),
            })}
          </Stack>
        </Disclosure>
      </>
    ),
  };
}

/** "firstWarTurn" as "First war turn". */
export function settingTitle(name: SettingName): string {
  return capitalise(name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replace(/\bhp\b/, 'HP'));
}

export const settingName = leading(
  oneOf('Setting', () => SETTING_NAMES.map((value) => ({ value, label: settingTitle(value) }))),
);

export const settingValue: EditField<SettingValue> = {
  initial: ({ world, values }) => world.pack.settings[values.name as SettingName],
  draw: (control) => {
    const name = control.values.name as SettingName;
    return (
      <>
        <p className="muted">{describeSetting(name).description}</p>
        {fieldFor(name).draw(control)}
      </>
    );
  },
};

/** The setting's own schema says what sort of value it takes. */
function fieldFor(name: SettingName): EditField<SettingValue> {
  const takes = (example: unknown): boolean => settingsSchema.shape[name].safeParse(example).success;
  const title = settingTitle(name);
  if (takes(true)) return flag(title, () => true);
  if (takes({})) return amounts(title, namesIn('resources'));
  if (takes(['Land'])) return listed(title);
  if (takes('Land'))
    return takes(null)
      ? oneOrNone(title, optionsIn('terrains'), { label: 'None', absent: null })
      : oneOf(title, optionsIn('terrains'));
  const number = count(title, ({ world }) => Math.max(1, world.turn));
  return takes(null) ? ticked('It applies', number, null) : number;
}
