import type { Game } from '../engine/game.ts';
import { type Actor, type Player, player, REFEREE, type Seat } from '../engine/people.ts';
import { attempt, Refusal, refuse } from '../engine/refusal.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { type Outcome, run } from '../engine/run.ts';
import type { CheckedLine, SealedOrders } from '../engine/sealed-orders.ts';
import { Lexicon } from '../language/names.ts';
import { withPackFile } from '../packs/file.ts';
import { houseRulesCommand } from '../packs/format.ts';
import { atLine, type Line, located, type Packs, type Script, ScriptFailure, type Speech } from './script.ts';

/** A command that ran, or a player's order that will not. Play goes on after either. */
export type Move<State extends object = object> =
  | { type: 'command'; line: number; actor: Actor; text: string; outcome: Outcome<State> }
  | { type: 'complaint'; line: number; message: string };

interface Play<State extends object> {
  ruleset: Ruleset<State>;
  name: string;
  game: Game<State>;
  /** Dice that wait for the next command. */
  dice: { line: number; values: number[] } | null;
}

/** Plays a script one command at a time, so that the caller can store or print each. Throws a `ScriptFailure`. */
export function* movesOf<State extends object>(
  ruleset: Ruleset<State>,
  script: Script,
  game: Game<State>,
): Generator<Move<State>> {
  const play: Play<State> = { ruleset, name: script.name, game, dice: null };
  for (const step of script.steps) {
    if (step.type === 'speech') yield* speak(play, step);
    else if (step.type === 'expect') checkExpectation(play, step.line);
    else if (step.type === 'pack') yield applyPack(play, script.packs, step.line);
    else play.dice = { line: step.line, values: [...(play.dice?.values ?? []), ...step.values] };
  }
  if (play.dice) throw new ScriptFailure(play.name, play.dice.line, 'Too many dice: no command follows to roll them.');
}

function* speak<State extends object>(play: Play<State>, { who, lines }: Speech): Generator<Move<State>> {
  const actor = atLine(play.name, who.number, () => speakerNamed(play.ruleset.seats(play.game.state), who.text));
  const { sealed } = play.ruleset;
  if (sealed && actor.role === 'player') yield* filePost(play, sealed, actor, lines);
  else for (const line of lines) yield command(play, actor, line);
}

function speakerNamed(seats: Seat[], name: string): Actor {
  if (name.toLowerCase() === 'referee') return REFEREE;
  const players = seats.map((seat) => ({ value: player(seat.id), names: [seat.name] }));
  return new Lexicon<Actor>('speaker', [{ value: REFEREE, names: ['referee'] }, ...players]).read(name);
}

function command<State extends object>(play: Play<State>, actor: Actor, { number, text }: Line): Move<State> {
  const { ruleset, game, dice } = play;
  const read = (): unknown => ruleset.read(game.state, actor, text);
  const outcome = attempt(() => run(ruleset, game, actor, read(), { dice: dice?.values }));
  if (outcome instanceof Refusal) {
    // Dice meant for a command that failed have gone unused, and that ends a script whoever spoke.
    if (actor.role === 'referee' || dice) throw new ScriptFailure(play.name, number, outcome.message);
    return complaint(play, number, outcome.message);
  }
  play.game = outcome.game;
  play.dice = null;
  return { type: 'command', line: number, actor, text, outcome };
}

/** A pack rolls nothing, so any waiting dice stay for the command after it. */
function applyPack<State extends object>(play: Play<State>, packs: Packs, { number, text: name }: Line): Move<State> {
  const outcome = atLine(play.name, number, () => {
    const text = Object.hasOwn(packs, name) ? packs[name] : undefined;
    if (text === undefined) refuse(`The pack ${name} did not come with the script.`);
    return withPackFile({ name, text }, (changes) => run(play.ruleset, play.game, REFEREE, houseRulesCommand(changes)));
  });
  play.game = outcome.game;
  return { type: 'command', line: number, actor: REFEREE, text: `pack ${name}`, outcome };
}

/** Filing rolls nothing, so any waiting dice stay for the command after it. */
function* filePost<State extends object>(
  play: Play<State>,
  sealed: SealedOrders<State, unknown>,
  actor: Player,
  lines: Line[],
): Generator<Move<State>> {
  const first = lines[0]?.number;
  if (first === undefined) return;
  const { ruleset, game } = play;
  const post = { text: lines.map((line) => line.text).join('\n') };
  const outcome = attempt(() => run(ruleset, game, actor, sealed.file(game.state, actor.seat, post)));
  if (outcome instanceof Refusal) {
    yield complaint(play, first, outcome.message);
    return;
  }
  const check = attempt(() => sealed.check(game.state, actor.seat, post));
  for (const fault of check instanceof Refusal ? [] : check.lines.filter(isFault)) {
    yield complaint(play, lines[(fault.line ?? 1) - 1]?.number ?? first, `"${fault.text}": ${fault.answer}`);
  }
  play.game = outcome.game;
  yield { type: 'command', line: first, actor, text: post.text, outcome };
}

function isFault({ from, verdict }: CheckedLine): boolean {
  return from === 'post' && (verdict === 'unreadable' || verdict === 'failed');
}

function complaint<State extends object>({ name }: Play<State>, line: number, reason: string): Move<State> {
  return { type: 'complaint', line, message: located(name, line, reason) };
}

function checkExpectation<State extends object>({ ruleset, game, name }: Play<State>, { number, text }: Line): void {
  const { expected, actual } = atLine(name, number, () => ruleset.expect(game.state, text));
  if (expected === actual) return;
  throw new ScriptFailure(name, number, `"expect ${text}" failed.\n  expected: ${expected}\n  actual:   ${actual}`);
}
