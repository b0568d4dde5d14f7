import type { ReactNode } from 'react';
import { capitalise } from '../../../language/text.ts';
import {
  type Area,
  type Attack,
  blankLeadership,
  blankStep,
  bulkOf,
  describeSpace,
  type Feat,
  flawsIn,
  kindAt,
  type Leadership,
  MAX_LEVEL,
  MAX_METRES,
  MAX_SIZE,
  MAX_SQUAD_SIZE,
  MAX_WORKING_SIZE,
  objectionsTo,
  objectToArchetype,
  POOLS,
  SHAPES,
  type StatBlock,
  type Step,
  scaleBurst,
  scaleReach,
  type Unit,
  usualArchetype,
  writeBurst,
  writeReach,
} from '../../../rulesets/annulus/client.ts';
import { type Bound, Callout, FieldError, Fieldset, Grid, keysOf, NumberField, Select } from '../../kit/index.ts';
import type { ControlProps } from '../../shell/index.ts';
import { useAnnulus } from '../parts.tsx';
import { DiceField, Items, NameField, NamesField } from './fields.tsx';

const METRES = { min: 1, max: MAX_METRES, fractional: true };
const BONUS = { min: -1000, max: 1000 };

const AREAS = [
  { value: 'none' as const, label: 'One target' },
  ...SHAPES.map((value) => ({ value, label: capitalise(value) })),
];

const BLANK_ATTACK: Attack = { name: '', reach: 1, area: null, damage: '', toHit: null };

const BLANK_FEAT: Feat = { name: '', amount: '', heals: null, reach: null };

type Kind = { kind: Unit['kind'] };

/** A stat block within a command's form. It shows what each figure comes to on the map, and which rules object. */
export function BlockEditor({ values, error, ...bound }: ControlProps<StatBlock>): ReactNode {
  const view = useAnnulus();
  const { pack } = view;
  const kind = kindAt({ view, values });
  const [block, key] = [bound.value, keysOf(bound)];
  // The rules of archetypes and levels bind only a base's soldiers, and not a squad that has no base.
  const serves = kind !== 'creature' && (values.kind ?? values.id) !== undefined;
  const faults = [...flawsIn(pack, kind, block), ...(serves ? objectionsTo(pack, kind, block) : [])];
  const usual = usualArchetype(pack);
  return (
    <>
      <p className="small muted">
        Copy these from your core rules. Muster fights with size, armour and attacks, and keeps the rest for the table.
      </p>
      <NameField label="Name" {...key('name')} />
      <Items label="Archetypes" noun="archetype" blank={{ name: usual, levels: 1 }} {...key('archetypes')}>
        {(item) => (
          <>
            <ArchetypeField label="Archetype" kind={kind} {...keysOf(item)('name')} />
            <NumberField label="Levels" min={1} max={MAX_LEVEL} {...keysOf(item)('levels')} />
          </>
        )}
      </Items>
      <NamesField label="Abilities" hint="With commas between them" {...key('abilities')} />
      <Ratings label="Combat and resource ratings" {...key('ratings')} />
      <Body kind={kind} {...bound} />
      <Items label="Attacks" noun="attack" blank={BLANK_ATTACK} {...key('attacks')}>
        {(item) => <AttackFields {...item} />}
      </Items>
      <Items label="Other actions, multiplied by the members" noun="action" blank={BLANK_FEAT} {...key('feats')}>
        {(item) => <FeatFields {...item} />}
      </Items>
      {kind === 'officer' && (
        <Fieldset label="What they give the squad that they lead">
          <Grid min="9rem" gap={3}>
            <GainFields value={block.leads ?? blankLeadership()} onChange={key('leads').onChange} />
          </Grid>
        </Fieldset>
      )}
      {serves && (
        <Items
          label="Advancement track: what each veteran level adds"
          noun="level"
          blank={blankStep(block.archetypes[0]?.name ?? usual)}
          {...key('track')}
        >
          {(item, index) => <StepFields {...item} kind={kind} level={pack.settings.soldierLevel + index + 1} />}
        </Items>
      )}
      {faults.length > 0 && (
        <Callout tone="warn">
          {[...new Set(faults)].map((fault) => (
            <p key={fault}>{fault}</p>
          ))}
        </Callout>
      )}
      <FieldError error={error} />
    </>
  );
}

function ArchetypeField({ kind, ...field }: Bound<string> & Kind & { label: string }): ReactNode {
  const { pack } = useAnnulus();
  const options = [...new Set([...pack.unlocked, field.value])].map((name) => ({
    value: name,
    label: objectToArchetype(pack, kind, name) ? `${name} (not allowed)` : name,
  }));
  return <Select {...field} options={options} />;
}

function Ratings(list: Bound<StatBlock['ratings']> & { label: string }): ReactNode {
  return (
    <Items noun="rating" blank={{ name: '', value: 1 }} {...list}>
      {(item) => (
        <>
          <NameField label="Rating" {...keysOf(item)('name')} />
          <NumberField label="Points" {...BONUS} {...keysOf(item)('value')} />
        </>
      )}
    </Items>
  );
}

function Body({ kind, ...bound }: Bound<StatBlock> & Kind): ReactNode {
  const [block, key] = [bound.value, keysOf(bound)];
  const isSquad = kind === 'squad';
  const max = isSquad ? MAX_SQUAD_SIZE : MAX_SIZE;
  const mount: Bound<number> = { value: block.mount ?? 0, onChange: (size) => key('mount').onChange(size || null) };
  return (
    <Grid min="9rem" gap={3}>
      <NumberField label="Size" hint={describeSpace(bulkOf(block), isSquad)} min={1} max={max} {...key('size')} />
      <NumberField label="Mount’s size" hint="0 for none" min={0} max={max} {...mount} />
      <NumberField label="Armour" hint="Off every hit" min={0} {...key('armour')} />
      {kind === 'creature' && (
        <NumberField
          label="Crew’s size"
          hint="0 unless it is a vehicle"
          min={0}
          max={MAX_WORKING_SIZE}
          value={block.crew ?? 0}
          onChange={(size) => key('crew').onChange(size || null)}
        />
      )}
      {!isSquad &&
        POOLS.map((pool) => (
          <NumberField key={pool} label={capitalise(pool)} min={0} {...keysOf(key('pools'))(pool)} />
        ))}
    </Grid>
  );
}

function AttackFields(bound: Bound<Attack>): ReactNode {
  const { offLadder } = useAnnulus().pack.settings;
  const [{ reach, area, toHit }, key] = [bound.value, keysOf(bound)];
  const [setArea, setToHit] = [key('area').onChange, key('toHit').onChange];
  const hexes = (metres: number): string => writeReach(scaleReach(metres, offLadder));
  return (
    <>
      <NameField label="Attack" {...key('name')} />
      <NumberField label="Reach in metres" hint={hexes(reach)} {...METRES} {...key('reach')} />
      <DiceField label="Damage" hint="Such as 5 or 2d6+1" {...key('damage')} />
      <Select
        label="Area"
        options={AREAS}
        value={area?.shape ?? 'none'}
        onChange={(shape) => setArea(shape === 'none' ? null : { shape, metres: area?.metres ?? 5 })}
      />
      {area && (
        <NumberField
          label={area.shape === 'burst' ? 'Radius in metres' : 'Length in metres'}
          hint={area.shape === 'burst' ? writeBurst(scaleBurst(area.metres, offLadder)) : hexes(area.metres)}
          {...METRES}
          {...keysOf<Area>({ value: area, onChange: setArea })('metres')}
        />
      )}
      <DiceField
        label="Roll to hit"
        hint="Blank always hits"
        optional
        value={toHit?.roll ?? ''}
        onChange={(roll) => setToHit(roll === '' ? null : { roll, against: toHit?.against ?? 10 })}
      />
      {toHit && (
        <NumberField
          label="Target number"
          {...BONUS}
          value={toHit.against}
          onChange={(against) => setToHit({ ...toHit, against })}
        />
      )}
    </>
  );
}

function FeatFields(bound: Bound<Feat>): ReactNode {
  const [{ heals, reach }, key] = [bound.value, keysOf(bound)];
  return (
    <>
      <NameField label="Action" {...key('name')} />
      <DiceField label="For each member" hint="Such as 2 or 1d4" {...key('amount')} />
      <Select
        label="Heals"
        options={[
          { value: 'none' as const, label: 'Nothing' },
          ...POOLS.map((value) => ({ value, label: capitalise(value) })),
        ]}
        value={heals ?? 'none'}
        onChange={(pool) => key('heals').onChange(pool === 'none' ? null : pool)}
      />
      <NumberField
        label="Reach in metres"
        hint="0 for themselves alone"
        {...METRES}
        min={0}
        value={reach ?? 0}
        onChange={(metres) => key('reach').onChange(metres || null)}
      />
    </>
  );
}

function StepFields({ level, kind, ...bound }: Bound<Step> & Kind & { level: number }): ReactNode {
  const key = keysOf(bound);
  return (
    <>
      <ArchetypeField label={`Level ${level}`} kind={kind} {...key('archetype')} />
      <GainFields value={bound.value} onChange={(gains) => bound.onChange({ ...bound.value, ...gains })} />
    </>
  );
}

function GainFields(bound: Bound<Leadership>): ReactNode {
  const key = keysOf(bound);
  return (
    <>
      <NamesField label="New abilities" {...key('abilities')} />
      <NumberField label="More armour" min={0} {...key('armour')} />
      <NumberField label="More damage" {...BONUS} {...key('damage')} />
      <NumberField label="More to hit" {...BONUS} {...key('toHit')} />
      <div className="entry-row">
        <Ratings label="Ratings raised" {...key('ratings')} />
      </div>
    </>
  );
}
