import { hasRefereePowers } from '../commands/play.ts';
import { checkSeatCount } from '../commands/seats.ts';
import type { Roll } from '../engine/dice.ts';
import type { Game } from '../engine/game.ts';
import { mayRead, type Told } from '../engine/notice.ts';
import type { Patch } from '../engine/patch.ts';
import { type Actor, REFEREE, type SeatId } from '../engine/people.ts';
import type { Ruleset, Stage } from '../engine/ruleset.ts';
import { type Outcome, run } from '../engine/run.ts';
import { withPackFile } from '../packs/file.ts';
import { houseRulesCommand } from '../packs/format.ts';
import type { PackFile } from '../packs/limits.ts';
import type { Entry, EntryHeader } from '../store/entry.ts';
import { outcomeOf } from '../store/outcome.ts';
import type { Receipt } from './answers.ts';
import { asStored, type Head, positionOf } from './head.ts';
import type { WithDice } from './requests.ts';
import { seatOf, seatsIn } from './seats.ts';

/** What the history says of an entry, besides what the change works out. */
export type EntryDetails = Partial<Pick<EntryHeader, 'text' | 'reason' | 'post' | 'restores' | 'epoch'>>;

/** What an entry did. Without a patch, one is worked out. */
export interface EntryResult {
  game: Game;
  patch?: Patch | null;
  command?: unknown;
  rolls?: Roll[];
  told?: Told[];
}

/** The entries of one write, built up in memory and then stored together or not at all. */
export class Change {
  readonly ruleset: Ruleset;
  readonly entries: Entry[] = [];
  /** Seats that it adds. A rollback can free a seat's id, so whatever is left over from before must go. */
  readonly newSeats: SeatId[] = [];
  head: Head;
  /** Commands are undone together, unless they follow a campaign's creation or a rollback. */
  firstKind: EntryHeader['kind'] | undefined;
  readonly at: string;
  readonly reason: string | null;

  constructor(ruleset: Ruleset, head: Head, at: string, reason?: string) {
    this.ruleset = ruleset;
    this.head = head;
    this.at = at;
    this.reason = reason?.trim() || null;
  }

  /** Begins a journal. */
  static creating(ruleset: Ruleset, game: Game, at: string): Change {
    const change = new Change(ruleset, { sequence: 0, at, epoch: 0, game: asStored(game), patchesLeft: 0 }, at);
    change.append('create', REFEREE, { game });
    return change;
  }

  get state(): object {
    return this.head.game.state;
  }

  play(actor: Actor, command: unknown, { dice, ...details }: EntryDetails & WithDice = {}): void {
    const options = { dice, ownDiceOnly: !hasRefereePowers(actor) };
    this.record(actor, run(this.ruleset, this.head.game, actor, command, options), details);
  }

  playPack(actor: Actor, file: PackFile): void {
    withPackFile(file, (changes) => this.play(actor, houseRulesCommand(changes), { text: `pack ${file.name}` }));
  }

  /** Takes in a command that has been run on the present game. */
  record(actor: Actor, outcome: Outcome, details: EntryDetails): void {
    this.append('command', actor, { ...outcome, game: this.withoutSpentOverrules(outcome.game) }, details);
  }

  append(kind: EntryHeader['kind'], actor: Actor, result: EntryResult, details: EntryDetails = {}): void {
    const { ruleset, head, at } = this;
    const before = ruleset.stage(head.game.state);
    const stage = ruleset.stage(result.game.state);
    const { patch, snapshot, ...saved } = outcomeOf(head, result.game, result.patch);
    if (kind === 'command') this.noteNewSeats(saved.game);
    const entry: Entry = {
      sequence: head.sequence + 1,
      at,
      kind,
      actor,
      who: this.nameOf(actor),
      reason: this.reason,
      text: null,
      command: result.command ?? null,
      rolls: result.rolls ?? [],
      stage,
      left: kind === 'command' && this.isTurning(before, stage) ? before : null,
      epoch: head.epoch,
      restores: null,
      post: null,
      ...(this.firstKind === 'command' && { continues: true }),
      ...details,
      told: result.told ?? [],
      patch,
      snapshot,
    };
    this.entries.push(entry);
    this.firstKind ??= kind;
    this.head = { sequence: entry.sequence, at, epoch: entry.epoch, ...saved };
  }

  nameOf(actor: Actor): string {
    return actor.role === 'referee' ? 'The referee' : seatOf(this.ruleset, this.head.game, actor.seat).name;
  }

  receipt(actor: Actor): Receipt {
    const told = this.entries.flatMap((entry) => entry.told);
    return {
      ...positionOf(this.ruleset, this.head),
      notices: told.filter(({ audience }) => mayRead(actor, audience)).map(({ notice }) => notice),
      rolls: actor.role === 'referee' ? this.entries.flatMap((entry) => entry.rolls) : [],
    };
  }

  /** A live game's step may change with every move, and only its stages are worth an index. */
  private isTurning(before: Stage, after: Stage): boolean {
    if (before.title !== after.title || before.number !== after.number) return true;
    return this.ruleset.sealed !== undefined && before.step !== after.step;
  }

  /** The referee set them for one draft, so they end with its step. */
  private withoutSpentOverrules(game: Game): Game {
    if (Object.keys(game.dice.overrules).length === 0) return game;
    if (this.ruleset.stage(game.state).step === this.ruleset.stage(this.state).step) return game;
    return { ...game, dice: { ...game.dice, overrules: {} } };
  }

  private noteNewSeats(game: Game): void {
    const known = new Set(seatsIn(this.ruleset, this.head.game).map(({ id }) => id));
    const seats = seatsIn(this.ruleset, game);
    checkSeatCount(seats.length);
    this.newSeats.push(...seats.map(({ id }) => id).filter((id) => !known.has(id)));
  }
}
