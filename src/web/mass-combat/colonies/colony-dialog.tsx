import { type ReactNode, useState } from 'react';
import type { ColonyFacts, Command } from '../../../rulesets/mass-combat/command.ts';
import { middleOf } from '../../../rulesets/mass-combat/content/lookup.ts';
import type { Pack } from '../../../rulesets/mass-combat/content/schema.ts';
import { MAX_NAME_LENGTH, MAX_STOCK } from '../../../rulesets/mass-combat/content/values.ts';
import { describeEntry } from '../../../rulesets/mass-combat/rulebook/entries.ts';
import { Checkbox, Grid, NumberField, Select, TextField } from '../../kit/index.ts';
import { byName, toggled } from '../parts/choices.ts';
import type { Closable } from '../parts/dialog-button.tsx';
import { OrderDialog } from '../parts/order-dialog.tsx';
import { type OwnColony, playerName, useWar } from '../parts/war.ts';

type Facts = { [Fact in keyof ColonyFacts]-?: Exclude<ColonyFacts[Fact], undefined> } & { name: string };

function newFacts({ edicts }: Pack): Facts {
  const edict = middleOf(edicts).name;
  return {
    name: '',
    alignment: null,
    players: [],
    rulerLevel: 5,
    population: 5000,
    edict,
    pools: null,
    income: 0,
    treasury: 50,
  };
}

function factsOf({ name, players, books }: OwnColony): Facts {
  const { alignment, rulerLevel, population, edict, income, treasury, troops } = books;
  const pools = books.poolsTyped ? { regular: troops.regular.pool.value, elite: troops.elite.pool.value } : null;
  return { name, players, alignment, rulerLevel, population, edict, pools, income, treasury };
}

/** Founds a colony, or changes one. Only what was touched is sent, so that nothing done meanwhile is undone. */
export function ColonyDialog({ colony, onClose }: Closable & { colony?: OwnColony }): ReactNode {
  const war = useWar();
  const [changes, setChanges] = useState<Partial<Facts>>({});
  const facts = { ...(colony ? factsOf(colony) : newFacts(war.pack)), ...changes };
  const { pools, players } = facts;
  const change = (more: Partial<Facts>): void => setChanges({ ...changes, ...more });
  const command: Command = colony
    ? { type: 'change colony', colony: colony.id, ...changes }
    : { type: 'add colony', ...facts };
  const amount = { min: 0, max: MAX_STOCK };
  return (
    <OrderDialog
      title={colony ? `Edit ${colony.name}` : 'Found a colony'}
      action={colony ? 'Save' : 'Found it'}
      wide
      command={command}
      onClose={onClose}
    >
      <Grid min="12rem">
        <TextField
          label="Colony name"
          required
          maxLength={MAX_NAME_LENGTH}
          value={facts.name}
          onChange={(name) => change({ name })}
        />
        <TextField
          label="Alignment"
          maxLength={MAX_NAME_LENGTH}
          value={facts.alignment ?? ''}
          onChange={(text) => change({ alignment: text.trimStart() || null })}
        />
        <NumberField
          label="Ruler’s level"
          min={1}
          max={40}
          value={facts.rulerLevel}
          onChange={(rulerLevel) => change({ rulerLevel })}
        />
        <NumberField
          label="Population"
          {...amount}
          step={100}
          value={facts.population}
          onChange={(population) => change({ population })}
        />
        <NumberField
          label="Treasury"
          hint="BP"
          {...amount}
          value={facts.treasury}
          onChange={(treasury) => change({ treasury })}
        />
        <NumberField
          label="Income"
          hint="BP a month"
          {...amount}
          value={facts.income}
          onChange={(income) => change({ income })}
        />
      </Grid>
      <EdictField value={facts.edict} onChange={(edict) => change({ edict })} />
      <Checkbox
        label="Type the troop pools in"
        hint="In place of those that the population and the edict give."
        checked={pools !== null}
        onChange={(on) => change({ pools: on ? { regular: 0, elite: 0 } : null })}
      />
      {pools && (
        <Grid min="12rem">
          <NumberField
            label="Regulars"
            {...amount}
            value={pools.regular}
            onChange={(regular) => change({ pools: { ...pools, regular } })}
          />
          <NumberField
            label="Elites"
            {...amount}
            value={pools.elite}
            onChange={(elite) => change({ pools: { ...pools, elite } })}
          />
        </Grid>
      )}
      <fieldset className="field">
        <legend className="field-label">Run by</legend>
        {war.players.map(({ id }) => (
          <Checkbox
            key={id}
            label={playerName(war, id)}
            checked={players.includes(id)}
            onChange={(on) => change({ players: toggled(players, id, on) })}
          />
        ))}
        <p className="field-hint">
          A colony without players is yours, and its armies stay hidden until you reveal them. Invite players from
          Links.
        </p>
      </fieldset>
    </OrderDialog>
  );
}

export function EdictField(props: { value: string; onChange: (edict: string) => void }): ReactNode {
  const { edicts } = useWar().pack;
  const edict = edicts.find(({ name }) => name === props.value);
  return <Select label="Recruitment edict" options={byName(edicts)} hint={edict && describeEntry(edict)} {...props} />;
}
