import { klona } from 'klona/json';
import { z } from 'zod';
import { commandsFor, type DefinedCommand } from '../../commands/command.ts';
import type { Play } from '../../commands/play.ts';
import { line } from '../../engine/blocks.ts';
import { REFEREE_ONLY } from '../../engine/notice.ts';
import { refuse } from '../../engine/refusal.ts';
import { Lexicon } from '../../language/names.ts';
import { joinWords, unquote } from '../../language/text.ts';
import type { MapSize } from '../commands.ts';
import { cellsOf, type Grid } from '../grid.ts';
import { takeWaves } from './arrivals.ts';
import {
  inSecret,
  type LibraryOptions,
  NAME_FIELDS,
  PREPARING,
  type Preparing,
  preparedIn,
  readRound,
  replaced,
} from './entries.ts';
import { type Encounter, isFromLibrary, MAX_ENCOUNTERS, nameOfForce, roundSchema, titleSchema } from './prepared.ts';

/** What the commands for encounters need to know of a game. */
export interface EncounterOptions<State> extends Pick<LibraryOptions<State, never>, 'checkDesign' | 'bringOn'> {
  encounterSchema: z.ZodType<Encounter>;
  gridOf(size: MapSize): Grid;
  /** The encounter's field in the tables' own spellings, without what lies off its map. It refuses what cannot be played. */
  checkField(state: State, encounter: Encounter): unknown;
  /** Opens a fight on the encounter's map, with no piece on it. */
  layOut(play: Play<State>, encounter: Encounter): void;
}

type SaveFields = { encounter: z.ZodType<Encounter>; replacing: z.ZodOptional<typeof titleSchema> };
const WAVE_FIELDS = { round: roundSchema, arrives: z.boolean().describe('Now, or else never') };

type EncounterCommands<State, Speaker> = [
  DefinedCommand<State, Speaker, 'save encounter', SaveFields>,
  DefinedCommand<State, Speaker, 'remove encounter', typeof NAME_FIELDS>,
  DefinedCommand<State, Speaker, 'launch', typeof NAME_FIELDS>,
  DefinedCommand<State, Speaker, 'wave', typeof WAVE_FIELDS>,
];

export function encounterCommands<State extends Preparing, Speaker>(
  options: EncounterOptions<State>,
): EncounterCommands<State, Speaker> {
  const { encounterSchema, layOut, bringOn } = options;
  const command = commandsFor<State, Speaker>()({ name: unquote, round: readRound });
  return [
    command({
      type: 'save encounter',
      ...PREPARING,
      lasting: true,
      title: 'Save an encounter',
      help: 'A map, its forces and its waves, which only the referee sees. It takes the place of any of its name.',
      fields: { encounter: encounterSchema, replacing: titleSchema.optional().describe('One that is being renamed') },
      apply({ game }, { encounter, replacing }) {
        const prepared = preparedIn(game);
        const saved = checked(game, encounter, options);
        prepared.encounters = replaced(prepared.encounters, [saved], replacing, ({ name }) => name);
        if (prepared.encounters.length > MAX_ENCOUNTERS) refuse(`A campaign has at most ${MAX_ENCOUNTERS} encounters.`);
        return inSecret(`Saved the encounter ${saved.name}.`);
      },
    }),
    command({
      type: 'remove encounter',
      ...PREPARING,
      lasting: true,
      title: 'Remove an encounter',
      help: 'A fight that was launched from it goes on.',
      fields: NAME_FIELDS,
      typed: (say) => [say('remove encounter {name}')],
      apply({ game }, { name }) {
        const gone = encounterCalled(game, name).name;
        const prepared = preparedIn(game);
        prepared.encounters = prepared.encounters.filter((other) => other.name !== gone);
        return inSecret(`Removed the encounter ${gone}.`);
      },
    }),
    command({
      type: 'launch',
      ...PREPARING,
      sweeping: true,
      title: 'Launch an encounter',
      help: 'Lays out its map and its forces, ready to begin. Its waves arrive as their rounds open. It can be launched again.',
      fields: NAME_FIELDS,
      typed: (say) => [say('launch {name}')],
      apply(play, { name }) {
        const encounter = klona(encounterCalled(play.game, name));
        layOut(play, encounter);
        const prepared = preparedIn(play.game);
        prepared.waves = encounter.forces;
        bringOn(
          play,
          takeWaves(prepared, ({ round }) => round === 1),
        );
        const notes = encounter.notes.split('\n').flatMap((text) => (text.trim() ? line(text) : []));
        if (notes.length > 0) play.context.tell(REFEREE_ONLY, { topic: 'library', title: 'Your notes', blocks: notes });
      },
    }),
    command({
      type: 'wave',
      ...PREPARING,
      title: 'Hurry or cancel a wave',
      help: 'A wave goes by the round in which it is due.',
      fields: WAVE_FIELDS,
      typed: (say) => [
        say('hurry wave {round}', ({ round }) => ({ round, arrives: true })),
        say('cancel wave {round}', ({ round }) => ({ round, arrives: false })),
      ],
      apply(play, { round, arrives }) {
        const forces = takeWaves(play.game.prepared, (force) => force.round === round);
        if (forces.length === 0) refuse(`No wave is due in round ${round}.`);
        if (arrives) return bringOn(play, forces);
        return inSecret(`The wave of round ${round} will not come: ${joinWords(forces.map(nameOfForce))}.`);
      },
    }),
  ];
}

function encounterCalled({ prepared }: Preparing, name: string): Encounter {
  return Lexicon.by('encounter', prepared?.encounters ?? [], (encounter) => [encounter.name]).read(name);
}

function checked<State>(state: State, encounter: Encounter, options: EncounterOptions<State>): Encounter {
  const { columns, rows, scenery } = encounter;
  const cells = cellsOf(options.gridOf(encounter)).map(({ name }) => name);
  const [onMap, fogged] = [new Set(cells), new Set(scenery.fog)];
  const pieces = new Set<string>();
  const forces = encounter.forces.map((force) => {
    const { source, cell } = force;
    if (cell !== null && !onMap.has(cell)) {
      refuse(`${nameOfForce(force)} stands on ${cell}, which is off the map of ${columns} by ${rows}.`);
    }
    if (isFromLibrary(source)) {
      return { ...force, source: { ...source, design: options.checkDesign(state, source.design) } };
    }
    if (pieces.has(source.id)) refuse(`${source.name} is in the encounter twice.`);
    pieces.add(source.id);
    return force;
  });
  // Row by row, because the order of painting could show a player where the referee began.
  const fog = cells.filter((cell) => fogged.has(cell));
  return { ...encounter, forces, scenery: { ...scenery, fog }, field: options.checkField(state, encounter) };
}
