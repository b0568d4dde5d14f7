import { klona } from 'klona/json';
import { z } from 'zod';
import { commandsFor, type DefinedCommand } from '../../commands/command.ts';
import type { LogEntry, Play } from '../../commands/play.ts';
import { REFEREE_ONLY } from '../../engine/notice.ts';
import { refuse } from '../../engine/refusal.ts';
import { readNumber } from '../../language/amounts.ts';
import { Lexicon, looseSpelling } from '../../language/names.ts';
import { counted, unquote } from '../../language/text.ts';
import { cellSchema } from '../scenery.ts';
import { requireOwnNames } from './pack.ts';
import {
  type Force,
  isNamesake,
  type LibraryEntry,
  MAX_ENTRIES,
  MAX_FORCES,
  MAX_ROUND,
  type Named,
  nameOfForce,
  nothingPrepared,
  type Prepared,
  roundSchema,
  type Side,
  shelved,
  sideSchema,
  titleSchema,
} from './prepared.ts';

export interface Preparing {
  prepared?: Prepared | undefined;
}

/** What the library's commands need to know of a game. */
export interface LibraryOptions<State, Speaker> {
  entrySchema: z.ZodType<LibraryEntry>;
  /** Those that come with Muster, less any that this campaign's rules cannot play. With a name, only that one. */
  readyEntries(state: State, name?: string): LibraryEntry[];
  /** The design in the tables' own spellings. It refuses one that cannot be played, and names it and the field. */
  checkDesign(state: State, design: Named): Named;
  /** Of the fight on the table, and 0 until it begins. It refuses if there is none. */
  roundOf(state: State): number;
  /** Puts them on the map of the fight that is on the table. */
  bringOn(play: Play<State>, forces: Force[]): void;
  readSide(text: string, speaker: Speaker): Side;
  readCell(text: string): string;
  /** One of the campaign's pieces, as an entry. */
  readPiece(text: string, speaker: Speaker): LibraryEntry;
}

/** The library's screens give these, so they have no plain form. */
export const PREPARING = { by: 'referee', group: 'The library and encounters', form: false } as const;

type SaveFields = { entries: z.ZodArray<z.ZodType<LibraryEntry>>; replacing: z.ZodOptional<typeof titleSchema> };
export const NAME_FIELDS = { name: titleSchema };
const ARRIVAL_FIELDS = {
  name: titleSchema,
  side: sideSchema,
  cell: cellSchema.optional().describe("Its side's edge, if absent"),
  hidden: z.boolean().optional(),
  round: roundSchema.optional().describe('A later round, in which it arrives as a wave'),
};

type LibraryCommands<State, Speaker> = [
  DefinedCommand<State, Speaker, 'save to library', SaveFields>,
  DefinedCommand<State, Speaker, 'remove from library', typeof NAME_FIELDS>,
  DefinedCommand<State, Speaker, 'bring on', typeof ARRIVAL_FIELDS>,
];

export function libraryCommands<State extends Preparing, Speaker>(
  options: LibraryOptions<State, Speaker>,
): LibraryCommands<State, Speaker> {
  const { entrySchema, readyEntries, checkDesign, roundOf, bringOn, readSide, readCell, readPiece } = options;
  const command = commandsFor<State, Speaker>()({
    name: unquote,
    side: readSide,
    cell: readCell,
    piece: readPiece,
    round: readRound,
  });
  return [
    command({
      type: 'save to library',
      ...PREPARING,
      lasting: true,
      title: 'Save to the library',
      help: 'Each entry takes the place of any of its name. All are saved or none.',
      fields: {
        entries: z.array(entrySchema).min(1).max(MAX_ENTRIES),
        replacing: titleSchema.optional().describe('An entry that is being renamed'),
      },
      typed: (say) => [say('save {piece} to|in [the] library', ({ piece }) => ({ entries: [piece] }))],
      apply({ game }, { entries: given, replacing }) {
        const entries = given.map((entry) => ({ ...entry, design: checkDesign(game, entry.design) }));
        requireOwnNames(entries);
        const prepared = preparedIn(game);
        prepared.library = replaced(prepared.library, entries, replacing, ({ design }) => design.name);
        if (prepared.library.length > MAX_ENTRIES) refuse(`The library holds at most ${MAX_ENTRIES} of your own.`);
        const [only] = entries;
        return inSecret(
          `Saved to the library: ${entries.length > 1 ? counted(entries.length, 'entry', 'entries') : only?.design.name}.`,
        );
      },
    }),
    command({
      type: 'remove from library',
      ...PREPARING,
      lasting: true,
      title: 'Remove from the library',
      help: 'Only your own entries can be removed. Encounters keep their copies.',
      fields: NAME_FIELDS,
      typed: (say) => [say('remove {name} from [the] library')],
      apply({ game }, { name }) {
        const prepared = preparedIn(game);
        const gone = entryCalled('entry of your own', prepared.library, name).design.name;
        prepared.library = prepared.library.filter(({ design }) => design.name !== gone);
        return inSecret(`Removed from the library: ${gone}.`);
      },
    }),
    command({
      type: 'bring on',
      ...PREPARING,
      title: 'Bring on a piece from the library',
      help: 'It costs nothing, needs no home, and leaves with the map. If its place is taken, it stands as near as it can.',
      fields: ARRIVAL_FIELDS,
      typed: (say) => [
        say('bring on {name} for {side} [at|on {cell}] [in round {round}]'),
        say('bring on {name} for {side} [at|on {cell}] [in round {round}] in hiding', (slots) => ({
          ...slots,
          hidden: true,
        })),
      ],
      apply(play, { name, side, cell = null, hidden = false, round = 1 }) {
        const own = play.game.prepared?.library ?? [];
        const named = shelved(own, readyEntries(play.game, name)).filter(({ design }) => isNamesake(design.name, name));
        // The rest are needed only for suggesting a name.
        const entries = named.length > 0 ? named : shelved(own, readyEntries(play.game));
        const force = { source: klona(entryCalled('library entry', entries, name)), side, cell, hidden, round };
        if (round <= Math.max(1, roundOf(play.game))) return bringOn(play, [{ ...force, round: 1 }]);
        const { waves } = preparedIn(play.game);
        if (waves.push(force) > MAX_FORCES) refuse(`At most ${MAX_FORCES} pieces may wait to arrive.`);
        return inSecret(`${nameOfForce(force)} will arrive in round ${round}.`);
      },
    }),
  ];
}

export function readRound(text: string): number {
  return readNumber(text, 1, MAX_ROUND);
}

export function preparedIn(state: Preparing): Prepared {
  state.prepared ??= nothingPrepared();
  return state.prepared;
}

export function inSecret(text: string): LogEntry {
  return { topic: 'library', text, audience: REFEREE_ONLY };
}

/** The list with the newcomers in place of their namesakes and of the one renamed, in order of name. */
export function replaced<Thing>(
  things: readonly Thing[],
  newcomers: readonly Thing[],
  renamed: string | undefined,
  nameOf: (thing: Thing) => string,
): Thing[] {
  const spelt = (thing: Thing): string => looseSpelling(nameOf(thing));
  const gone = new Set([...newcomers.map(spelt), looseSpelling(renamed ?? '')]);
  return [...things.filter((thing) => !gone.has(spelt(thing))), ...newcomers].sort((a, b) =>
    nameOf(a).localeCompare(nameOf(b), 'en', { numeric: true }),
  );
}

function entryCalled(kind: string, entries: readonly LibraryEntry[], name: string): LibraryEntry {
  return Lexicon.by(kind, entries, ({ design }) => [design.name]).read(name);
}
