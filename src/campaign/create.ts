import { newDiceBox } from '../engine/dice.ts';
import { newGame } from '../engine/game.ts';
import { REFEREE } from '../engine/people.ts';
import { refuse } from '../engine/refusal.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { normalise } from '../language/text.ts';
import { movesOf } from '../script/moves.ts';
import { DEFAULT_SEED } from '../script/play.ts';
import { atLine, type Script } from '../script/script.ts';
import type { Entry } from '../store/entry.ts';
import { Change } from './change.ts';
import type { NewCampaign } from './requests.ts';
import type { Workers } from './workers.ts';

const MAX_NAME_LENGTH = 100;

export function campaignName(typed: string): string {
  const name = normalise(typed).replace(/\s+/g, ' ').trim();
  if (name === '') refuse('Give the campaign a name.');
  if (name.length > MAX_NAME_LENGTH) refuse(`A campaign's name may be at most ${MAX_NAME_LENGTH} characters long.`);
  return name;
}

export function emptyJournal(
  ruleset: Ruleset,
  secret: string,
  at: string,
  { preset, pack }: Pick<NewCampaign, 'preset' | 'pack'> = {},
): Entry[] {
  const change = Change.creating(ruleset, newGame(ruleset, secret), at);
  if (preset !== undefined) {
    const text = `preset ${preset}`;
    change.play(REFEREE, ruleset.read(change.state, REFEREE, text), { text });
  }
  if (pack) change.playPack(REFEREE, pack);
  return change.entries;
}

/** The script rolls its own dice. Anyone may have read it, so play goes on from its end with those of `secret`. */
export async function scriptedJournal(
  workers: Workers,
  ruleset: Ruleset,
  script: Script,
  secret: string,
  at: string,
): Promise<{ entries: Entry[]; complaints: string[] }> {
  const change = Change.creating(ruleset, newGame(ruleset, script.seed ?? DEFAULT_SEED), at);
  const complaints = await workers.run(change, true, playScript, script);
  const { sequence: last, game } = change.head;
  const snapshot = { ...game, dice: newDiceBox(secret) };
  change.head = { ...change.head, game: snapshot };
  const redraw = ruleset.afterNewDice?.(game.state);
  if (redraw) change.play(REFEREE, redraw);
  const entries = change.entries.map((entry) =>
    entry.sequence === last ? { ...entry, patch: null, snapshot } : entry,
  );
  return { entries, complaints };
}

/** Returns the complaints. */
export function playScript(change: Change, script: Script): string[] {
  const complaints: string[] = [];
  for (const move of movesOf(change.ruleset, script, change.head.game)) {
    if (move.type === 'complaint') complaints.push(move.message);
    else atLine(script.name, move.line, () => change.record(move.actor, move.outcome, { text: move.text }));
  }
  return complaints;
}
