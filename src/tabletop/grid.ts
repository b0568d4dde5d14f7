export interface Point {
  x: number;
  y: number;
}

/** Counted from 0, from the top left. */
export interface Place {
  column: number;
  row: number;
}

/** The shape of a map's cells. Lengths are in map units, and a cell should be about 2 across. */
export interface Grid {
  columns: number;
  rows: number;
  /** What players call a cell, such as "C4". A map speaks of cells only by these names. */
  nameOf(place: Place): string;
  centreOf(place: Place): Point;
  /** A cell's corners, measured from its centre. */
  corners: readonly Point[];
}

export interface Cell extends Place {
  name: string;
  centre: Point;
}

export interface Bounds extends Point {
  width: number;
  height: number;
}

export function cellsOf(grid: Grid): Cell[] {
  return Array.from({ length: grid.columns * grid.rows }, (_, index) => {
    const place = { column: index % grid.columns, row: Math.floor(index / grid.columns) };
    return { ...place, name: grid.nameOf(place), centre: grid.centreOf(place) };
  });
}

/** The least box round every cell, widened on each side by the margin. */
export function boundsOf(grid: Grid, cells: readonly Cell[], margin: number = 0): Bounds {
  const span = (axis: keyof Point): [number, number] => {
    const centres = cells.map(({ centre }) => centre[axis]);
    const reach = Math.max(...grid.corners.map((corner) => Math.abs(corner[axis]))) + margin;
    const least = Math.min(...centres) - reach;
    return [least, Math.max(...centres) + reach - least];
  };
  const [[x, width], [y, height]] = [span('x'), span('y')];
  return { x, y, width, height };
}

/** For a polygon's `points`. */
export function outlineOf({ corners }: Pick<Grid, 'corners'>, centre: Point): string {
  return corners.map(({ x, y }) => `${(centre.x + x).toFixed(3)},${(centre.y + y).toFixed(3)}`).join(' ');
}

/** For a path's `d`. Cells drawn as one path have no seams between them. */
export function areaOf(grid: Grid, cells: readonly Cell[]): string {
  return cells.map(({ centre }) => `M${outlineOf(grid, centre)}Z`).join('');
}
