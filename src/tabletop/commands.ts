import { z } from 'zod';
import { commandsFor, type DefinedCommand } from '../commands/command.ts';
import type { Play } from '../commands/play.ts';
import { imageHash } from '../engine/images.ts';
import { type Audience, PUBLIC } from '../engine/notice.ts';
import { refuse } from '../engine/refusal.ts';
import { cellsOf, type Grid } from './grid.ts';
import { cellSchema, liftFog, MAX_CELLS, pictureSchema, type Scenery } from './scenery.ts';

/** What the commands of the map need to know of a game. */
export interface MapOptions<State, Speaker> {
  /** The heading that they stand under. */
  group: string;
  /** It refuses if there is no map to change. */
  mapOf(state: State): { grid: Grid; scenery: Scenery };
  /** It refuses a size that the game does not allow, or that would leave a piece off the map. */
  resize(state: State, size: MapSize): void;
  readCells(text: string, speaker: Speaker): string[];
  /** One of the actor's own pieces, and who may hear of it. */
  ownPiece(play: Play<State>, id: string): { name: string; witnesses: Audience; piece: Portrayed };
}

export interface MapSize {
  columns: number;
  rows: number;
}

interface Portrayed {
  portrait?: string | undefined;
}

const FOG_FIELDS = {
  cells: z.array(cellSchema).min(1).max(MAX_CELLS).optional().describe('The whole map, if absent'),
  on: z.boolean(),
};

const PICTURE_FIELDS = {
  picture: pictureSchema.nullable(),
  size: z.strictObject({ columns: z.int(), rows: z.int() }).optional().describe('A new size for the map'),
  fog: z.boolean().optional().describe('Covers the whole map with fog, before any player can see the picture'),
};

const PORTRAIT_FIELDS = { piece: z.string().max(200), image: imageHash.nullable() };

type MapEntries<State, Speaker> = [
  DefinedCommand<State, Speaker, 'fog', typeof FOG_FIELDS>,
  DefinedCommand<State, Speaker, 'picture', typeof PICTURE_FIELDS>,
  DefinedCommand<State, Speaker, 'portrait', typeof PORTRAIT_FIELDS>,
];

/** The map itself gives these, so they have no plain form. */
export function mapEntries<State, Speaker>(options: MapOptions<State, Speaker>): MapEntries<State, Speaker> {
  const { group, mapOf, resize, readCells, ownPiece } = options;
  const command = commandsFor<State, Speaker>()({ cells: readCells });
  return [
    command({
      type: 'fog',
      by: 'referee',
      group,
      form: false,
      title: 'Paint or lift fog',
      help: "Players see no picture, ground or referee's piece under fog. It never covers a player's own piece.",
      fields: FOG_FIELDS,
      typed: (say) => [
        say('fog everything|all', () => ({ on: true })),
        say('unfog everything|all', () => ({ on: false })),
        say('fog {cells}', ({ cells }) => ({ cells, on: true })),
        say('unfog {cells}', ({ cells }) => ({ cells, on: false })),
      ],
      apply({ game }, { cells, on }) {
        const { grid, scenery } = mapOf(game);
        const all = new Set(namesIn(grid));
        const outside = cells?.find((cell) => !all.has(cell));
        if (outside) refuse(`${outside} is off the map, which is ${grid.columns} by ${grid.rows}.`);
        if (on) scenery.fog = inOrder(grid, [...scenery.fog, ...(cells ?? all)]);
        else liftFog(scenery, cells ?? [...all]);
      },
    }),
    command({
      type: 'picture',
      by: 'referee',
      group,
      form: false,
      title: 'Put a picture under the map',
      help: 'Lines up the grid with an uploaded image, or takes the picture away.',
      fields: PICTURE_FIELDS,
      typed: (say) => [say('remove [the] map picture', () => ({ picture: null }))],
      apply({ game }, { picture, size, fog }) {
        const wasClear = clearCells(mapOf(game));
        if (size) resize(game, size);
        const { grid, scenery } = mapOf(game);
        scenery.picture = picture;
        // A map that has fog grows under fog, or its new edge would show what nobody has explored.
        if (fog || scenery.fog.length > 0) scenery.fog = namesIn(grid).filter((cell) => fog || !wasClear.has(cell));
        const text = picture
          ? 'The referee puts a picture under the map.'
          : "The referee takes the map's picture away.";
        return { topic: 'map', text, audience: PUBLIC };
      },
    }),
    command({
      type: 'portrait',
      by: 'anyone',
      group,
      form: false,
      title: 'Put a portrait on a token',
      help: 'An uploaded image, for a piece that you run. It stays from one fight to the next.',
      fields: PORTRAIT_FIELDS,
      apply(play, { piece: id, image }) {
        const { name, witnesses, piece } = ownPiece(play, id);
        if (image === null) delete piece.portrait;
        else piece.portrait = image;
        const text = `The portrait of ${name} is ${image === null ? 'removed' : 'changed'}.`;
        return { topic: 'map', text, audience: witnesses };
      },
    }),
  ];
}

function namesIn(grid: Grid): string[] {
  return cellsOf(grid).map(({ name }) => name);
}

function clearCells({ grid, scenery }: { grid: Grid; scenery: Scenery }): Set<string> {
  const fogged = new Set(scenery.fog);
  return new Set(namesIn(grid).filter((cell) => !fogged.has(cell)));
}

/** Row by row, because the order of painting could show a player where the referee began. */
function inOrder(grid: Grid, cells: readonly string[]): string[] {
  const wanted = new Set(cells);
  return namesIn(grid).filter((cell) => wanted.has(cell));
}
