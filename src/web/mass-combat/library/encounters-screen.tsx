import type { ReactNode } from 'react';
import {
  type Design,
  type EncounterField,
  MAX_NAME_LENGTH,
  openGround,
  type Pack,
  readSquare,
  USUAL_HEIGHT,
  USUAL_SIDES,
  USUAL_WIDTH,
} from '../../../rulesets/mass-combat/client.ts';
import { type Bound, Disclosure, Grid, TextField } from '../../kit/index.ts';
import { EncountersScreen } from '../../library/encounters-screen.tsx';
import type { EncounterGame, GroundBrush } from '../../library/game.ts';
import { SQUARES } from '../battle/field-map.tsx';
import { Ground, Swatch } from '../battle/terrain.tsx';
import { Picks, toggled } from '../parts/controls.tsx';
import { activeArmies, ownColonies, useWar } from '../parts/war.ts';
import { useCatalogue } from './catalogue.ts';

export default function PreparedBattles(): ReactNode {
  const war = useWar();
  const colonies = new Set(ownColonies(war).map(({ id }) => id));
  const game: EncounterGame<Design, EncounterField> = {
    ...useCatalogue(),
    encounters: war.prepared?.encounters ?? [],
    fightScreen: 'battle',
    shape: SQUARES,
    blank: {
      columns: USUAL_WIDTH,
      rows: USUAL_HEIGHT,
      field: { sides: USUAL_SIDES, terrain: {}, forts: {}, conditions: [] },
    },
    pieces: activeArmies(war).flatMap(({ id, name, colony }) => (colonies.has(colony) ? { id, name } : [])),
    sidesOf: ({ sides }) => sides,
    colours: [0, 1],
    brushes: brushesOf(war.pack),
    Ground: PaintedGround,
    FieldSettings,
  };
  return <EncountersScreen game={game} />;
}

/** Painting open ground razes a fortification too. */
function brushesOf(pack: Pack): GroundBrush<EncounterField>[] {
  const filled = <Value,>(cells: string[], value: Value): Record<string, Value> =>
    Object.fromEntries(cells.map((cell) => [cell, value]));
  const without = <Value,>(painted: Record<string, Value>, cells: string[]): Record<string, Value> =>
    Object.fromEntries(Object.entries(painted).filter(([cell]) => !cells.includes(cell)));
  return [
    ...pack.terrains.map(
      (terrain): GroundBrush<EncounterField> => ({
        label: terrain.name,
        swatch: <Swatch terrain={terrain} />,
        paint: (field, cells) =>
          terrain === openGround(pack)
            ? { ...field, terrain: without(field.terrain, cells), forts: without(field.forts, cells) }
            : { ...field, terrain: { ...field.terrain, ...filled(cells, terrain.name) } },
      }),
    ),
    {
      label: 'Fortify',
      swatch: <Swatch terrain={null} />,
      paint: (field, cells) => ({
        ...field,
        forts: { ...field.forts, ...filled(cells, pack.settings.fortificationDefense) },
      }),
    },
  ];
}

function PaintedGround({
  field: { terrain, forts },
  cells,
}: {
  field: EncounterField;
  cells: readonly { name: string }[];
}): ReactNode {
  const { pack } = useWar();
  const ground = cells
    .filter(({ name }) => name in terrain || name in forts)
    .map(({ name }) => ({
      ...readSquare(name),
      terrain: terrain[name] ?? openGround(pack).name,
      defense: forts[name] ?? 0,
    }));
  return <Ground ground={ground} terrains={pack.terrains} />;
}

function FieldSettings({ value, onChange }: Bound<EncounterField>): ReactNode {
  const { sides, conditions } = value;
  const { pack } = useWar();
  return (
    <>
      <Grid fit min="9rem" gap={3}>
        <TextField
          label="First side"
          maxLength={MAX_NAME_LENGTH}
          value={sides[0]}
          onChange={(name) => onChange({ ...value, sides: [name, sides[1]] })}
        />
        <TextField
          label="Second side"
          maxLength={MAX_NAME_LENGTH}
          value={sides[1]}
          onChange={(name) => onChange({ ...value, sides: [sides[0], name] })}
        />
      </Grid>
      <Disclosure summary={`Conditions: ${conditions.join(', ') || 'none'}`}>
        <Picks
          entries={pack.conditions.filter(({ scope }) => scope === 'field')}
          chosen={conditions}
          onChange={(name, on) => onChange({ ...value, conditions: toggled(conditions, name, on) })}
        />
      </Disclosure>
    </>
  );
}
