import { CloudFog, Eye, Image, Move } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { boundsOf, type Cell, cellsOf } from '../../tabletop/grid.ts';
import { type Encounter, isFromLibrary, type Named, nameOfForce } from '../../tabletop/library/prepared.ts';
import { Button, Row } from '../kit/index.ts';
import type { Gesture } from '../map/dragging.ts';
import { MapShell } from '../map/map-shell.tsx';
import { Outline, Swept } from '../map/marks.tsx';
import PictureDialog, { type PictureChange } from '../map/picture-dialog.tsx';
import { Backdrop, Cells, Fog } from '../map/scenery.tsx';
import { initialsOf, Token } from '../map/token.tsx';
import { boxOf } from '../map/tools.tsx';
import type { Editing } from './game.ts';
import '../map/battle-map.css';

const MARGIN = 0.2;
const TOKEN_RADIUS = 0.68;

interface Brush<Design, Field> {
  label: string;
  mark: ReactNode;
  /** A drag covers the box between its ends, and not only the cells that it crosses. */
  isBox?: boolean;
  paint(cells: string[]): Encounter<Design, Field>;
}

function brushesFor<Design extends Named, Field>({ game, encounter }: Editing<Design, Field>): Brush<Design, Field>[] {
  const { scenery, field } = encounter;
  const fogged = (fog: string[]): Encounter<Design, Field> => ({ ...encounter, scenery: { ...scenery, fog } });
  return [
    ...game.brushes.map(({ label, swatch, paint }) => ({
      ...{ label, mark: swatch },
      paint: (cells: string[]) => ({ ...encounter, field: paint(field, cells) }),
    })),
    {
      label: 'Fog',
      mark: <CloudFog />,
      isBox: true,
      paint: (cells) => fogged([...new Set([...scenery.fog, ...cells])]),
    },
    {
      label: 'Lift fog',
      mark: <Eye />,
      isBox: true,
      paint: (cells) => fogged(scenery.fog.filter((cell) => !cells.includes(cell))),
    },
  ];
}

/** An encounter's map, on which the referee paints and places. It sends nothing. */
export function EncounterMap<Design extends Named, Field>(editing: Editing<Design, Field>): ReactNode {
  const { game, encounter, onChange, grid, chosen, choose } = editing;
  const { scenery, forces, columns, rows, field } = encounter;
  const cells = useMemo(() => cellsOf(grid), [grid]);
  const named = useMemo(() => new Map(cells.map((cell) => [cell.name, cell])), [cells]);
  const bounds = useMemo(() => boundsOf(grid, cells, MARGIN), [grid, cells]);
  const [held, hold] = useState<string | null>(null);
  const [isPicturing, setPicturing] = useState(false);
  const brushes = brushesFor(editing);
  const brush = brushes.find(({ label }) => label === held);
  const placeAt = ({ name }: Cell): number => forces.findLastIndex(({ cell }) => cell === name);

  function move(place: number, { name }: Cell): void {
    onChange({
      ...encounter,
      forces: forces.map((force, each) => (each === place ? { ...force, cell: name } : force)),
    });
  }

  function onChoose(cell: Cell): void {
    if (brush) onChange(brush.paint([cell.name]));
    else if (placeAt(cell) >= 0) choose(placeAt(cell) === chosen ? null : placeAt(cell));
    else if (chosen !== null) move(chosen, cell);
  }

  function gestureFrom(from: Cell): Gesture<Cell> | null {
    const place = placeAt(from);
    if (!brush && place < 0) return null;
    const covered = (trail: readonly Cell[]): Cell[] =>
      brush ? (brush.isBox ? boxOf(cells, trail) : [...new Set(trail)]) : trail.slice(-1);
    return {
      draw: (trail) => <Swept grid={grid} cells={covered(trail)} />,
      finish: (trail) =>
        brush ? onChange(brush.paint(covered(trail).map(({ name }) => name))) : move(place, trail.at(-1) ?? from),
    };
  }

  function setPicture({ picture, size = { columns, rows }, fog: isCovered }: PictureChange): void {
    const fog = isCovered ? cellsOf(game.shape.gridOf(size)).map(({ name }) => name) : scenery.fog;
    onChange({ ...encounter, ...size, scenery: { picture, fog } });
    setPicturing(false);
  }

  function describe({ name }: Cell): string {
    const standing = forces.filter(({ cell }) => cell === name).map(nameOfForce);
    return [name, ...standing, ...(scenery.fog.includes(name) ? ['under fog'] : [])].join(', ');
  }

  const toolbar = (
    <Row gap={1} className="library-tools" role="group" aria-label="Map tools">
      <Button size="small" icon={Move} aria-pressed={!brush} onClick={() => hold(null)}>
        Pieces
      </Button>
      {brushes.map(({ label, mark }) => (
        <Button key={label} size="small" aria-pressed={label === held} onClick={() => hold(label)}>
          {mark} {label}
        </Button>
      ))}
      <Button size="small" icon={Image} aria-haspopup="dialog" onClick={() => setPicturing(true)}>
        Picture
      </Button>
    </Row>
  );
  return (
    <>
      <MapShell
        label="The encounter’s map"
        className={scenery.picture ? 'map-pictured' : ''}
        {...{ bounds, toolbar, describe, onChoose, gestureFrom }}
        cellWidth={2}
        cells={named}
        focus={undefined}
        hint={brush ? 'Choose a place, or drag across the map.' : 'Drag a piece, or choose it and then its place.'}
        step={(from, way) =>
          cells.find(({ column, row }) => column === from.column + way.x && row === from.row + way.y)
        }
        onCancel={() => choose(null)}
      >
        {(cursor) => (
          <>
            <Backdrop {...{ grid, cells, scenery }} />
            <Cells {...{ grid, cells }} />
            <game.Ground {...{ field, grid, cells }} />
            <Fog {...{ grid, cells }} fog={scenery.fog} />
            <Outline grid={grid} cell={cursor} look="cursor" />
            {[...forces.entries()].map(([place, force]) => {
              const at = named.get(force.cell ?? '')?.centre;
              const name = nameOfForce(force);
              return (
                at && (
                  <Token
                    key={place}
                    {...{ name, at }}
                    initials={initialsOf(name)}
                    radius={TOKEN_RADIUS}
                    side={game.colours[force.side]}
                    ring={place === chosen ? 'chosen' : undefined}
                    hidden={force.hidden}
                    portrait={isFromLibrary(force.source) ? (force.source.portrait ?? null) : null}
                  >
                    {force.round > 1 && <WaveMark round={force.round} />}
                  </Token>
                )
              );
            })}
          </>
        )}
      </MapShell>
      {isPicturing && (
        <PictureDialog
          shape={game.shape}
          size={{ columns, rows }}
          scenery={scenery}
          dropped={null}
          onKeep={setPicture}
          onClose={() => setPicturing(false)}
        />
      )}
    </>
  );
}

function WaveMark({ round }: { round: number }): ReactNode {
  return (
    <g className="library-wave" transform="translate(0.85 -0.85)">
      <circle r={0.5} />
      <text>{round}</text>
    </g>
  );
}
