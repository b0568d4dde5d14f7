import { type ReactNode, useState } from 'react';
import { capitalise } from '../../../language/text.ts';
import { flawsIn, objectionsTo } from '../../../rulesets/annulus/base/block-rules.ts';
import type { CommandInput } from '../../../rulesets/annulus/command.ts';
import type { Pack } from '../../../rulesets/annulus/content/pack.ts';
import {
  type Attack,
  blankBlock,
  blankStep,
  bulkOf,
  MAX_SIZE,
  type StatBlock,
} from '../../../rulesets/annulus/content/stat-block.ts';
import { COMMANDER, MAX_LEVEL, POOLS } from '../../../rulesets/annulus/content/values.ts';
import { MAX_SQUAD_SIZE } from '../../../rulesets/annulus/scale/space.ts';
import { describeSpace } from '../../../rulesets/annulus/scale/tables.ts';
import type { Unit } from '../../../rulesets/annulus/state.ts';
import { Callout, Dialog, Form, Grid, NumberField } from '../../kit/index.ts';
import { type Orders, Submit, useAnnulus } from '../orders.tsx';
import { Entries, NamesField } from './entries.tsx';
import { ArchetypeField, AttackFields, NameField, RatingsField, StepFields } from './fields.tsx';

/** What saving the block as it stands would do. */
export interface Finish {
  label: string;
  command: CommandInput;
  /** More fields, above the button. */
  fields?: ReactNode;
}

interface BlockDialogProps {
  title: string;
  kind: Unit['kind'];
  initial: StatBlock | undefined;
  orders: Orders;
  finish: (block: StatBlock) => Finish;
  onClose: () => void;
}

interface PartProps {
  block: StatBlock;
  kind: Unit['kind'];
  change: (part: Partial<StatBlock>) => void;
}

const BLANK_ATTACK: Attack = { name: '', reach: 1, area: null, damage: '', toHit: null };

export function BlockDialog({ title, kind, initial, orders, finish, onClose }: BlockDialogProps): ReactNode {
  const { pack } = useAnnulus();
  const [block, setBlock] = useState(initial ?? startingBlock(pack, kind));
  const part: PartProps = { block, kind, change: (changed) => setBlock({ ...block, ...changed }) };
  const { label, command, fields } = finish(block);
  const faults = [...flawsIn(pack, kind, block), ...(kind === 'creature' ? [] : objectionsTo(pack, kind, block))];
  return (
    <Dialog title={title} onClose={onClose} wide>
      <p className="small muted">
        Copy these from your core rules. Muster fights with size, armour and attacks, and keeps the rest for the table.
      </p>
      <Form onSubmit={() => orders.send(command, onClose)}>
        <NameField label="Name" value={block.name} onChange={(name) => part.change({ name })} />
        <Training {...part} />
        <Body {...part} />
        <Entries
          label="Attacks"
          noun="attack"
          entries={block.attacks}
          blank={BLANK_ATTACK}
          onChange={(attacks) => part.change({ attacks })}
        >
          {(entry, change) => <AttackFields entry={entry} change={change} />}
        </Entries>
        {kind !== 'creature' && <Track {...part} />}
        {fields}
        {!orders.refusal && faults.length > 0 && (
          <Callout tone="warn">
            {[...new Set(faults)].map((fault) => (
              <p key={fault}>{fault}</p>
            ))}
          </Callout>
        )}
        <Submit orders={orders}>{label}</Submit>
      </Form>
    </Dialog>
  );
}

function usualArchetype({ unlocked, implausible }: Pack): string {
  return unlocked.find((name) => name !== COMMANDER && !implausible.includes(name)) ?? COMMANDER;
}

function startingBlock(pack: Pack, kind: Unit['kind']): StatBlock {
  const name = kind === 'officer' ? COMMANDER : usualArchetype(pack);
  return { ...blankBlock(''), archetypes: kind === 'creature' ? [] : [{ name, levels: pack.settings.soldierLevel }] };
}

function Training({ block, kind, change }: PartProps): ReactNode {
  const blank = { name: usualArchetype(useAnnulus().pack), levels: 1 };
  return (
    <>
      <Entries
        label="Archetypes"
        noun="archetype"
        entries={block.archetypes}
        blank={blank}
        onChange={(archetypes) => change({ archetypes })}
      >
        {(entry, edit) => (
          <>
            <ArchetypeField label="Archetype" kind={kind} value={entry.name} onChange={(name) => edit({ name })} />
            <NumberField
              label="Levels"
              min={1}
              max={MAX_LEVEL}
              value={entry.levels}
              onChange={(levels) => edit({ levels })}
            />
          </>
        )}
      </Entries>
      <NamesField
        label="Abilities"
        hint="With commas between them"
        value={block.abilities}
        onChange={(abilities) => change({ abilities })}
      />
      <RatingsField
        label="Combat and resource ratings"
        value={block.ratings}
        onChange={(ratings) => change({ ratings })}
      />
    </>
  );
}

function Body({ block, kind, change }: PartProps): ReactNode {
  const isSquad = kind === 'squad';
  const max = isSquad ? MAX_SQUAD_SIZE : MAX_SIZE;
  return (
    <Grid min="9rem" gap={3}>
      <NumberField
        label="Size"
        hint={describeSpace(bulkOf(block), isSquad)}
        min={1}
        max={max}
        value={block.size}
        onChange={(size) => change({ size })}
      />
      <NumberField
        label="Mount’s size"
        hint="0 for none"
        min={0}
        max={max}
        value={block.mount ?? 0}
        onChange={(mount) => change({ mount: mount || null })}
      />
      <NumberField
        label="Armour"
        hint="Off every hit"
        min={0}
        value={block.armour}
        onChange={(armour) => change({ armour })}
      />
      {!isSquad &&
        POOLS.map((pool) => (
          <NumberField
            key={pool}
            label={capitalise(pool)}
            min={0}
            value={block.pools[pool]}
            onChange={(value) => change({ pools: { ...block.pools, [pool]: value } })}
          />
        ))}
    </Grid>
  );
}

function Track({ block, kind, change }: PartProps): ReactNode {
  const { pack } = useAnnulus();
  const blank = blankStep(block.archetypes[0]?.name ?? usualArchetype(pack));
  return (
    <Entries
      label="Advancement track"
      noun="level"
      hint="What each veteran level adds."
      entries={block.track}
      blank={blank}
      onChange={(track) => change({ track })}
    >
      {(entry, edit, index) => (
        <StepFields entry={entry} change={edit} kind={kind} level={pack.settings.soldierLevel + index + 1} />
      )}
    </Entries>
  );
}
