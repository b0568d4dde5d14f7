import { z } from 'zod';
import { imageHash, type Polygon, type ShownImage } from '../engine/images.ts';
import type { Viewer } from '../engine/people.ts';
import { type Bounds, boundsOf, cellsOf, type Grid } from './grid.ts';

/** As many as the largest map of any game has. */
export const MAX_CELLS = 3600;
/** The least share of a picture's width or height that the grid may take. */
export const MIN_SPAN = 0.05;

export const cellSchema = z.string().regex(/^[A-Z]{1,2}[1-9]\d?$/, 'Name a column and a row, such as C4.');

/** A grid may overhang its picture a little. */
const edge = z.number().min(-0.5).max(1.5);

/** A map's picture, and where on it the grid's four edges lie, as fractions of its width and height from the top left. */
export const pictureSchema = z
  .strictObject({ image: imageHash, left: edge, top: edge, right: edge, bottom: edge })
  .refine(
    ({ left, top, right, bottom }) => right - left >= MIN_SPAN && bottom - top >= MIN_SPAN,
    'The grid must cover at least a twentieth of the width and of the height of its picture.',
  );
export type Picture = z.infer<typeof pictureSchema>;

/** What the referee lays under and over a map, in any game. */
export const scenerySchema = z.strictObject({
  picture: pictureSchema.nullable(),
  /** The cells whose picture, ground and pieces only the referee sees. */
  fog: z.array(cellSchema).max(MAX_CELLS),
});
export type Scenery = z.infer<typeof scenerySchema>;

export function bareScenery(): Scenery {
  return { picture: null, fog: [] };
}

export function liftFog(scenery: Scenery, cells: readonly string[]): void {
  const lifted = new Set(cells);
  if (scenery.fog.some((cell) => lifted.has(cell))) scenery.fog = scenery.fog.filter((cell) => !lifted.has(cell));
}

/** Where the whole picture lies in map units, given the box round the grid. */
export function placementOf({ left, top, right, bottom }: Picture, grid: Bounds): Bounds {
  const [width, height] = [grid.width / (right - left), grid.height / (bottom - top)];
  return { x: grid.x - left * width, y: grid.y - top * height, width, height };
}

/** The map's picture as this viewer may fetch it. Only the referee gets what lies under fog or beyond the grid. */
export function shownPicture({ picture, fog }: Scenery, grid: Grid, viewer: Viewer): ShownImage[] {
  if (!picture) return [];
  const whole: ShownImage = { hash: picture.image, size: 'large' };
  if (viewer.role === 'referee') return [whole];
  const cells = cellsOf(grid);
  const fogged = new Set(fog);
  const { x, y, width, height } = placementOf(picture, boundsOf(grid, cells));
  const only = cells
    .filter(({ name }) => !fogged.has(name))
    .map(({ centre }): Polygon => {
      return grid.corners.map((corner) => [(centre.x + corner.x - x) / width, (centre.y + corner.y - y) / height]);
    });
  return [{ ...whole, only }];
}

export function shownPortraits(pieces: readonly { portrait?: string | undefined }[]): ShownImage[] {
  return pieces.flatMap(({ portrait }) => (portrait ? [{ hash: portrait, size: 'small' }] : []));
}
