import { type DragEvent, lazy, type ReactNode, Suspense, useMemo, useState } from 'react';
import { boundsOf, cellsOf, type Grid } from '../../tabletop/grid.ts';
import type { Scenery } from '../../tabletop/scenery.ts';
import { usePings } from '../shell/data/pings.ts';
import { MapShell } from './map-shell.tsx';
import { type Highlight, Outline, Pings } from './marks.tsx';
import type { MapShape } from './picture-dialog.tsx';
import { Backdrop, Cells, Fog } from './scenery.tsx';
import { Toolbar } from './toolbar.tsx';
import { type Mode, type Play, useTools } from './tools.tsx';
import './battle-map.css';

const DiceDialog = lazy(() => import('./dice-dialog.tsx'));
const PictureDialog = lazy(() => import('./picture-dialog.tsx'));

const MARGIN = 0.2;

const HINTS: Record<Mode, string | undefined> = {
  play: undefined,
  select: 'Choose pieces, or drag a box round them.',
  ruler: 'Drag from one place to another, or choose both.',
  ping: 'Choose a place, and everyone will see you point at it.',
  fog: 'Drag across the map.',
};

interface BattleMapProps extends Play {
  label: string;
  /** Keep it the same object between renders. */
  shape: MapShape;
  columns: number;
  rows: number;
  scenery: Scenery;
  /** The viewer may change the fog and the picture. */
  mayStage: boolean;
  highlights: ReadonlyMap<string, Highlight>;
  /** A cell to keep in view, and where the keyboard's cursor starts. */
  focus?: string | undefined;
  /** What is in a cell and what choosing it would do. It is shown under the map, and read out. */
  describe(cell: string): string;
  /** The cell under the mouse or the cursor. */
  onPoint?(cell: string | null): void;
  /** Terrain, as SVG in map units. It lies under the fog and the highlights. */
  ground?: ReactNode;
  /** Tokens and anything else, as SVG in map units. */
  children: ReactNode;
}

/** A map of squares or hexes, with its picture, its fog and the tools that every game's map has. */
export function BattleMap(props: BattleMapProps): ReactNode {
  const { label, shape, columns, rows, scenery, mayStage, highlights, focus, describe, onPoint, ground } = props;
  const grid: Grid = useMemo(() => shape.gridOf({ columns, rows }), [shape, columns, rows]);
  const cells = useMemo(() => cellsOf(grid), [grid]);
  const named = useMemo(() => new Map(cells.map((cell) => [cell.name, cell])), [cells]);
  const bounds = useMemo(() => boundsOf(grid, cells, MARGIN), [grid, cells]);
  const tools = useTools(grid, cells, props);
  const [dialog, setDialog] = useState<'dice' | 'picture' | File | null>(null);
  const ping = usePings().at(-1);
  const isPlain = tools.mode === 'play' && props.selection.ids.length === 0;

  function takeFile(event: DragEvent): void {
    if (!mayStage || dialog || !event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') setDialog(event.dataTransfer.files[0] ?? null);
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the toolbar's button does the same as dropping a file.
    <div onDragOver={takeFile} onDrop={takeFile}>
      <MapShell
        {...{ label, bounds, onPoint }}
        className={scenery.picture ? 'map-pictured' : ''}
        cellWidth={2}
        cells={named}
        focus={focus}
        pinged={named.get(ping?.cell ?? '')}
        step={(from, way) =>
          cells.find(({ column, row }) => column === from.column + way.x && row === from.row + way.y)
        }
        describe={(cell) => {
          const parts = [scenery.fog.includes(cell.name) && 'under fog', tools.describe(cell) ?? describe(cell.name)];
          return `${cell.name}: ${parts.filter(Boolean).join(', ')}`;
        }}
        hint={props.selection.ids.length > 0 ? 'Choose an enemy to attack, or a place to go.' : HINTS[tools.mode]}
        onChoose={tools.choose}
        gestureFrom={tools.gestureFrom}
        onKey={tools.onKey}
        onCancel={tools.cancel}
        toolbar={<Toolbar {...props} tools={tools} onOpen={setDialog} />}
      >
        {(cursor) => (
          <>
            <Backdrop {...{ grid, cells, scenery }} />
            <Cells {...{ grid, cells }} />
            {ground}
            <Fog {...{ grid, cells }} fog={scenery.fog} />
            {[...highlights].map(
              ([name, look]) =>
                (isPlain || look === 'blocked') && (
                  <Outline key={name} grid={grid} cell={named.get(name)} look={look} />
                ),
            )}
            <Outline grid={grid} cell={cursor} look="cursor" />
            {props.children}
            {tools.ruler(cursor)}
            <Pings cells={named} />
          </>
        )}
      </MapShell>
      <p className="visually-hidden" aria-live="polite">
        {ping && `${ping.by} points at ${ping.cell}.`}
      </p>
      <Suspense>
        {dialog === 'dice' && <DiceDialog onClose={() => setDialog(null)} />}
        {dialog && dialog !== 'dice' && (
          <PictureDialog
            {...{ shape, scenery }}
            size={{ columns, rows }}
            dropped={dialog === 'picture' ? null : dialog}
            onClose={() => setDialog(null)}
          />
        )}
      </Suspense>
    </div>
  );
}
