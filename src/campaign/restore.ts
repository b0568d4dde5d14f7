import { line } from '../engine/blocks.ts';
import type { Game } from '../engine/game.ts';
import { type Notice, REFEREE_ONLY, type Told } from '../engine/notice.ts';
import { refuse } from '../engine/refusal.ts';
import type { Ruleset, Stage } from '../engine/ruleset.ts';
import type { EntryHeader } from '../store/entry.ts';
import { selectFirstGoingBack } from '../store/headers.ts';
import type { Head } from './head.ts';
import type { Journal } from './journal.ts';
import { slices } from './slices.ts';

// What a rollback and an undo share. `undone` is every entry that still stands after the one whose game comes back.

const LINE_END = /\r\n?|\n/;

/** The game after an entry, with the dice that were next rolled from there, even if a reroll came in between. */
export async function gameToRestore(
  journal: Journal,
  present: Head,
  undone: EntryHeader[],
  sequence: number,
): Promise<{ game: Game; dice: 'unchanged' | 'unscripted' }> {
  if (undone.length === 0) refuse('Nothing has happened since then, so there is nothing to take back.');
  const { game } = await journal.headAt(sequence);
  const nextRoll = undone.find(({ rolls }) => rolls.length > 0);
  const rolled = nextRoll ? await secretAt(journal, nextRoll.sequence - 1) : present.game.dice.secret;
  const secret = rolled === present.game.dice.secret ? rolled : await unscripted(journal, present, rolled);
  return { game: { ...game, dice: { ...game.dice, secret } }, dice: secret === rolled ? 'unchanged' : 'unscripted' };
}

/**
 * Anyone may have read a script, so its seed gives way to the secret that took over at its end. Until the game first
 * went back, nothing else can have changed the dice.
 */
async function unscripted(journal: Journal, present: Head, secret: string): Promise<string> {
  if (secret !== (await secretAt(journal, 1))) return secret;
  const firstGoingBack = await selectFirstGoingBack(journal.db, journal.id);
  return firstGoingBack === undefined ? present.game.dice.secret : secretAt(journal, firstGoingBack - 1);
}

async function secretAt(journal: Journal, sequence: number): Promise<string> {
  return (await journal.headAt(sequence)).game.dice.secret;
}

export function isFiling(ruleset: Ruleset, { kind, actor, command }: EntryHeader): boolean {
  return ruleset.sealed !== undefined && kind === 'command' && actor.role === 'player' && !ruleset.isLasting?.(command);
}

/**
 * For each step in which a player's filing is dropped, what they had filed when it ended. The referee gets it if the
 * seat has gone.
 */
export async function returnedOrders(
  journal: Journal,
  present: Head,
  restored: Head,
  undone: EntryHeader[],
  dropped: EntryHeader[] = undone,
): Promise<Told[]> {
  const { ruleset } = journal;
  const filed = ruleset.sealed?.filed;
  if (!filed) return [];
  const filers = new Map<string, Map<string, string>>();
  for (const entry of dropped.filter((each) => isFiling(ruleset, each))) {
    const { actor, stage, who } = entry;
    if (actor.role === 'player') filers.set(stage.step, (filers.get(stage.step) ?? new Map()).set(actor.seat, who));
  }

  const seated = new Set(ruleset.seats(restored.game.state).map(({ id }) => id));
  const told: Told[] = [];
  for await (const [step, seats] of slices(filers)) {
    const ending = undone.find(({ left }) => left?.step === step);
    const { state } = (ending ? await journal.headAt(ending.sequence - 1) : present).game;
    for (const [seat, name] of seats) {
      const stands = seated.has(seat) && step === ruleset.stage(restored.game.state).step;
      const lines = linesLost(filed(state, seat), stands ? filed(restored.game.state, seat) : '');
      if (lines.length === 0) continue;
      told.push({
        audience: seated.has(seat) ? [seat] : REFEREE_ONLY,
        notice: returned(name, ruleset.stage(state), lines),
      });
    }
  }
  return told;
}

/** What still stands is left out, because sending it again would order it twice. */
function linesLost(text: string, standing: string): string[] {
  const stillFiled = standing.split(LINE_END).filter((each) => each.trim() !== '');
  const lost = text.split(LINE_END).filter((each) => {
    const place = stillFiled.indexOf(each);
    if (place >= 0) stillFiled.splice(place, 1);
    return place < 0;
  });
  return lost.join('').trim() === '' ? [] : lost.join('\n').trim().split('\n');
}

function returned(name: string, stage: Stage, lines: string[]): Notice {
  return {
    topic: 'returned orders',
    title: `${name}'s orders for ${stage.title}`,
    pin: 'first',
    blocks: [
      line('The game went back, so these are no longer filed. Send them again if you still want them.'),
      { type: 'orders', lines },
    ],
    data: stage,
  };
}
