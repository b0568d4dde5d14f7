import type { LucideIcon } from 'lucide-react';
import { type ComponentType, lazy, type ReactNode } from 'react';
import type { Draft } from '../../campaign/answers.ts';
import type { CommandDescription } from '../../commands/command.ts';
import type { Notice, Told } from '../../engine/notice.ts';
import type { Seat, Viewer } from '../../engine/people.ts';
import type { CheckedLine } from '../../engine/sealed-orders.ts';
import { type MenuSection, SECTIONS } from './frame/sections.ts';

/** How a game presents itself. Every visitor loads this, so it imports the rest of the game only through `load`. */
export interface WebGame {
  /** The rule set's id. The game's theme.css styles `[data-game="its-id"]`. */
  id: string;
  title: string;
  /** One sentence for the front page. */
  summary: string;
  icon: LucideIcon;
  /** By post, the shell leads with reports. At a table, it leads with the log and offers undo and real dice. */
  played: 'by post' | 'at a table';
  /** What a stage's number counts, if not turns. */
  stageName?: string;
  tools: Tool[];
  /** What New campaign offers before any packs. The first is chosen, and one with no name is the game's own tables. */
  presets?: { name?: string; label: string; description: string }[];
  solo?: Solo;
  /** Without screens of its own, a game is played through the shell's and by typed commands. */
  load?(): Promise<{ default: GameScreens }>;
  /** Fetched when a form or the manual is first opened, so that no first page carries the rules. */
  commands?(): Promise<GameCommands>;
}

/** A game against the computer. */
export interface Solo {
  summary: string;
  /** The levels of difficulty. The first is chosen until the visitor has picked another. */
  levels: [SoloLevel, ...SoloLevel[]];
  /** Sets the game up. */
  script(level: string): string;
  /** The visitor's. */
  seat: string;
}

interface SoloLevel {
  value: string;
  label: string;
  description: string;
}

export interface GameCommands {
  COMMANDS: readonly CommandDescription[];
  /** The game's own controls, by the name that a field gives as its `control`. */
  CONTROLS?: Record<string, (props: never) => ReactNode>;
}

export interface ControlProps<Value = unknown> {
  label: string;
  hint: string | undefined;
  value: Value;
  onChange(value: Value): void;
  error: string | undefined;
  /** What the form's other fields hold. */
  values: Record<string, unknown>;
}

/** A page that needs no campaign, at /tools/PATH. */
export interface Tool {
  path: string;
  title: string;
  summary: string;
  icon: LucideIcon;
  load(): Promise<{ default: ComponentType }>;
}

/** What a game adds to a campaign's frame. */
export interface GameScreens<View = unknown> {
  /** This viewer's screens, in the order of the navigation. The first is where they land. */
  screens(view: View, viewer: Viewer): Screen[];
  /** The game's own drawing of a notice, by topic. It stands under the notice's title, in place of its blocks. */
  notices?: Record<string, ComponentType<{ notice: Notice }>>;
  /** Above a seat's own report. */
  ReportHead?: ComponentType<{ seat: string }>;
  /** Typed commands to suggest beside the command box. */
  examples?: CommandExample[];
  /** On the referee's desk, above the seats: the place for what comes before the first turn. */
  DeskNote?: ComponentType;
  /** On the referee's desk, below the seats: the place for what can wait. */
  DeskFoot?: ComponentType;
  /** On the referee's desk, beside one seat. */
  SeatActions?: ComponentType<{ seat: Seat }>;
  /** Shown to the referee beside a sentence of a post that was not read as an order. */
  LineActions?: ComponentType<{ line: CheckedLine }>;
  /** The command that gives a seat one more name to post under. */
  addHandle?(seat: Seat, handle: string): object;
  /** Above the draft's reports: the game's ways to overrule it. Each sends a command, and the draft follows. */
  DraftControls?(props: { draft: Draft<View> }): ReactNode;
  /** In the heading of each notice of the draft, such as a battle's "Set the result". */
  DraftNoticeActions?(props: { told: Told; draft: Draft<View> }): ReactNode;
}

/** A page at /c/ID/WHO/PATH, and at every address below that. */
export interface Screen {
  path: string;
  /** A word or two: it must fit a fifth of a phone's width. */
  label: string;
  icon: LucideIcon;
  /** Its root is the kit's `Page`. It may be `lazy`. */
  Component: ComponentType;
  /** A count beside the label, of things that want attention. */
  badge?: number;
  /** Reached by links from other screens, and left out of the navigation. */
  unlisted?: boolean;
  /** The menu's entry of which it is a tab. */
  section?: MenuSection;
}

/** A screen that is fetched when it is first shown. Its path is its label, as in "house-rules". */
export function lazyScreen(label: string, icon: LucideIcon, load: Tool['load']): Screen {
  return { path: label.toLowerCase().replaceAll(' ', '-'), label, icon, Component: lazy(load) };
}

/** Makes screens tabs of one entry in the menu, beside any that the shell or the game also puts there. */
export function tabsOf(section: keyof typeof SECTIONS, screens: Screen[]): Screen[] {
  return screens.map((screen) => ({ ...screen, section: SECTIONS[section] }));
}

export interface CommandExample {
  text: string;
  does: string;
  /** Suggested to the referee unless this is set. */
  forPlayers?: boolean;
}
