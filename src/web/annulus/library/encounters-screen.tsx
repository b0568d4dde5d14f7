import { Ban, Eraser } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Design, type EncounterField, type UnitView, unitsOf } from '../../../rulesets/annulus/client.ts';
import type { Cell, Grid } from '../../../tabletop/grid.ts';
import { type Bound, keysOf, Switch } from '../../kit/index.ts';
import { EncountersScreen } from '../../library/encounters-screen.tsx';
import type { EncounterGame, GroundBrush } from '../../library/game.ts';
import { Outline } from '../../map/marks.tsx';
import { HEXES } from '../fight/fight-map.tsx';
import { colourOf } from '../fight/pieces.tsx';
import { useAnnulus } from '../parts.tsx';
import { SIDES, useCatalogue } from './catalogue.ts';

const BRUSHES: GroundBrush<EncounterField>[] = [
  {
    label: 'Block',
    swatch: <Ban />,
    paint: (field, hexes) => ({ ...field, blocked: [...new Set([...field.blocked, ...hexes])] }),
  },
  {
    label: 'Clear',
    swatch: <Eraser />,
    paint: (field, hexes) => ({ ...field, blocked: field.blocked.filter((hex) => !hexes.includes(hex)) }),
  },
];

export default function PreparedFights(): ReactNode {
  const view = useAnnulus();
  const game: EncounterGame<Design, EncounterField> = {
    ...useCatalogue(),
    encounters: view.prepared?.encounters ?? [],
    fightScreen: 'fight',
    shape: HEXES,
    blank: { columns: 14, rows: 10, field: { blocked: [], appropriate: true, bySides: true } },
    pieces: unitsOf(view).flatMap((unit) => (takesItsOwnPlace(unit) ? { id: unit.id, name: unit.name } : [])),
    sidesOf: () => SIDES,
    colours: [colourOf({ banner: 1 }), colourOf({ banner: 0 })],
    brushes: BRUSHES,
    Ground,
    FieldSettings,
  };
  return <EncountersScreen game={game} />;
}

function takesItsOwnPlace(unit: UnitView): boolean {
  return unit.kind === 'creature' ? !unit.fromLibrary : unit.kind === 'squad' || unit.squad === null;
}

function Ground({ field, grid, cells }: { field: EncounterField; grid: Grid; cells: readonly Cell[] }): ReactNode {
  const blocked = new Set(field.blocked);
  return cells.map(
    (cell) => blocked.has(cell.name) && <Outline key={cell.name} grid={grid} cell={cell} look="blocked" />,
  );
}

function FieldSettings(field: Bound<EncounterField>): ReactNode {
  const [bySides, appropriate] = [keysOf(field)('bySides'), keysOf(field)('appropriate')];
  return (
    <>
      <Switch label="Each side acts together" checked={bySides.value} onChange={bySides.onChange} />
      <Switch
        label="An appropriate threat, for Veterancy"
        checked={appropriate.value}
        onChange={appropriate.onChange}
      />
    </>
  );
}
