import type { ComponentType, ReactNode } from 'react';
import { looseSpelling } from '../../language/names.ts';
import type { Cell, Grid } from '../../tabletop/grid.ts';
import type { PackReader } from '../../tabletop/library/pack.ts';
import type { CampaignPiece, Encounter, LibraryEntry, Named, Prepared } from '../../tabletop/library/prepared.ts';
import type { Bound } from '../kit/index.ts';
import type { MapShape } from '../map/picture-dialog.tsx';

/** What a game has to choose from. */
export interface Catalogue<Design extends Named> {
  own: readonly LibraryEntry<Design>[];
  ready: readonly LibraryEntry<Design>[];
  /** Its kind and its chief figures, in a line. */
  summaryOf(design: Design): string;
}

export interface DesignEditorProps<Design> extends Bound<Design> {
  /** The entry's own fields, such as its tags. */
  children: ReactNode;
  /** The submit button, and any beside it. */
  actions: ReactNode;
  onSubmit(): unknown;
}

/** What the library's screen needs of a game. */
export interface LibraryGame<Design extends Named> extends Catalogue<Design>, PackReader<Design> {
  /** "Armies" */
  holds: string;
  blankDesign: Design;
  Editor: ComponentType<DesignEditorProps<Design>>;
  /** The campaign's own pieces, any of which may be saved. */
  inPlay: LibraryEntry<Design>[];
  /** What may be imported besides a pack. */
  otherFiles?: {
    hint: string;
    /** It refuses with every fault. */
    read(text: string): { designs: Design[]; warnings: string[] };
  };
  /** More buttons for an entry. */
  Uses?: ComponentType<{ design: Design }>;
}

/** One way to change the ground of an encounter's map. */
export interface GroundBrush<Field> {
  label: string;
  swatch?: ReactNode;
  paint(field: Field, cells: string[]): Field;
}

/** What the encounters' screen needs of a game. */
export interface EncounterGame<Design extends Named, Field> extends Catalogue<Design> {
  encounters: Prepared<Design, Field>['encounters'];
  /** The path of the screen on which fights are played. */
  fightScreen: string;
  shape: MapShape;
  blank: Pick<Encounter<Design, Field>, 'columns' | 'rows' | 'field'>;
  /** The campaign's pieces that could take the field. */
  pieces: CampaignPiece[];
  sidesOf(field: Field): readonly [string, string];
  /** Each side's colour. */
  colours: readonly [number, number];
  brushes: GroundBrush<Field>[];
  /** As SVG in map units. */
  Ground: ComponentType<{ field: Field; grid: Grid; cells: readonly Cell[] }>;
  FieldSettings: ComponentType<Bound<Field>>;
}

export interface Found<Design> {
  entry: LibraryEntry<Design>;
  summary: string;
}

/** The entries that have every word of the query in their name, tags or summary. */
export function search<Design extends Named>(
  entries: readonly LibraryEntry<Design>[],
  summaryOf: (design: Design) => string,
  query: string,
): Found<Design>[] {
  // A number goes with the word before it, as in "ACR 5".
  const words = looseSpelling(query).match(/\S+(?: \d+\b)*/g) ?? [];
  return entries
    .map((entry) => ({ entry, summary: summaryOf(entry.design) }))
    .filter(({ entry: { design, tags }, summary }) => {
      const text = ` ${looseSpelling([design.name, ...tags, summary].join(' '))} ${design.name.toLowerCase()}`;
      return words.every((word) => text.includes(` ${word}`));
    });
}

/** What each part of an encounter's editor is given. */
export interface Editing<Design extends Named, Field> {
  game: EncounterGame<Design, Field>;
  encounter: Encounter<Design, Field>;
  onChange(encounter: Encounter<Design, Field>): void;
  grid: Grid;
  /** The place of a force in the encounter's list. */
  chosen: number | null;
  choose(place: number | null): void;
}
