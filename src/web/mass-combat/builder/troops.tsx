import type { ReactNode } from 'react';
import { signed } from '../../../engine/total.ts';
import {
  type Creature,
  describeEntry,
  FRACTIONAL_CRS,
  HIT_DICE,
  type Limits,
  levelCap,
  MAX_HEADCOUNT,
  MAX_LEVEL,
  MAX_NAME_LENGTH,
  TRAININGS,
  type Training,
  troopsCalled,
} from '../../../rulesets/mass-combat/client.ts';
import { Figure, Grid, NumberField, OriginBadge, Row, Segments, Select, TextField } from '../../kit/index.ts';
import { byName } from '../parts/controls.tsx';
import { newDesign, type StepProps } from './draft.ts';

const KINDS = [
  { value: 'class', label: 'A class' },
  { value: 'creature', label: 'Unusual creatures' },
];
const CRS: Creature['cr'][] = [...FRACTIONAL_CRS.toReversed(), ...Array.from({ length: MAX_LEVEL }, (_, cr) => cr + 1)];

export function KindStep({ design, pack, change }: StepProps): ReactNode {
  const { creature } = design;
  const armyClass = pack.classes.find(({ name }) => name === design.class);

  function chooseKind(kind: string): void {
    const level = typeof creature?.cr === 'number' ? creature.cr : 1;
    if (kind === 'class') change({ class: newDesign(pack).class, level, creature: null });
    else change({ class: null, level: null, creature: { cr: design.level ?? 1, hitDie: 8 } });
  }

  return (
    <>
      <Grid min="12rem">
        <TextField
          label="Army name"
          required
          maxLength={MAX_NAME_LENGTH}
          value={design.name}
          onChange={(name) => change({ name })}
        />
        <TextField
          label="Alignment"
          placeholder="Usually the colony’s"
          maxLength={MAX_NAME_LENGTH}
          value={design.alignment ?? ''}
          onChange={(text) => change({ alignment: text || null })}
        />
      </Grid>
      <Segments label="Made up of" options={KINDS} value={creature ? 'creature' : 'class'} onChange={chooseKind} />
      {creature ? (
        <CreatureFields creature={creature} onChange={(next) => change({ creature: next })} />
      ) : (
        <Select
          label="Class"
          options={byName(pack.classes)}
          value={design.class ?? ''}
          onChange={(name) => change({ class: name })}
          hint={
            armyClass && (
              <>
                {describeEntry(armyClass)} <OriginBadge origin={armyClass.origin} />
              </>
            )
          }
        />
      )}
    </>
  );
}

function CreatureFields({ creature, onChange }: { creature: Creature; onChange: (next: Creature) => void }): ReactNode {
  return (
    <Grid min="8rem">
      <TextField
        label="Species"
        maxLength={MAX_NAME_LENGTH}
        value={creature.species ?? ''}
        onChange={(species) => onChange({ ...creature, species })}
      />
      <Select
        label="CR"
        options={CRS.map((cr) => ({ value: String(cr), label: String(cr) }))}
        value={String(creature.cr)}
        onChange={(text) => onChange({ ...creature, cr: CRS.find((cr) => String(cr) === text) ?? 1 })}
      />
      <Select
        label="Hit die"
        options={HIT_DICE.map((die) => ({ value: String(die), label: `d${die}` }))}
        value={String(creature.hitDie)}
        onChange={(text) => onChange({ ...creature, hitDie: HIT_DICE.find((die) => String(die) === text) ?? 8 })}
      />
    </Grid>
  );
}

export function SizeStep({ design, sheet, pack, change, limits }: StepProps & { limits: Limits }): ReactNode {
  const { training, level, headcount } = design;
  const sizes = pack.sizes.toSorted((a, b) => a.headcount - b.headcount);
  return (
    <>
      <Segments
        label="Drafted from"
        options={TRAININGS.map((value) => ({ value, label: troopsCalled(value) }))}
        value={training}
        onChange={(next) => change({ training: next })}
        hint={<Allowance training={training} pack={pack} limits={limits} />}
      />
      <Row gap={4} align="start">
        {level !== null && (
          <NumberField
            label="Level"
            min={1}
            max={MAX_LEVEL}
            value={level}
            onChange={(next) => change({ level: next })}
          />
        )}
        <NumberField
          label="Headcount"
          min={1}
          max={MAX_HEADCOUNT}
          value={headcount}
          onChange={(next) => change({ headcount: next })}
        />
        <Select
          label="Size"
          options={sizes.map((size) => ({
            value: size.name,
            label: `${size.name}: ${size.headcount}, ACR ${signed(size.acr)}`,
          }))}
          value={sheet.size}
          onChange={(name) => change({ headcount: sizes.find((size) => size.name === name)?.headcount ?? headcount })}
        />
      </Row>
    </>
  );
}

function Allowance({
  training,
  pack,
  limits,
}: Pick<StepProps, 'pack'> & { training: Training; limits: Limits }): ReactNode {
  const { rulerLevel, troops } = limits;
  if (rulerLevel === undefined) return 'Level caps are not checked.';
  return (
    <>
      {troopsCalled(training)} reach level <Figure label="Level cap" total={levelCap(training, rulerLevel, pack)} />
      {troops && `, and ${Math.max(0, troops[training]).toLocaleString('en')} are free to draft`}.
    </>
  );
}
