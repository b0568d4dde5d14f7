import { line } from '../engine/blocks.ts';
import { player, type SeatId } from '../engine/people.ts';
import { emptyMailbox } from '../store/letters.ts';
import { HANDOVER_TOPIC, hasStandingSecrets } from '../store/notices.ts';
import { deleteProfile } from '../store/profiles.ts';
import type { Change } from './change.ts';
import { holderOf } from './seats.ts';
import type { SideEffects } from './side-effects.ts';

const HANDOVER = 'This seat is new. It takes the place of one that was removed when the game went back.';

/**
 * Going back can free a seat's id for someone else. Whatever is kept under that id and does not go back with the game
 * must not pass to them: the link, destinations, letters, missed turns, the profile, and what a rollback or an undo told
 * the seat in private.
 */
export async function disinherit(seat: SeatId, change: Change, effects: SideEffects): Promise<void> {
  effects.vacate(seat);
  effects.saveFirst((transaction) => deleteProfile(transaction, effects.journal.id, seat));
  effects.saveFirst((transaction) =>
    emptyMailbox(transaction, { campaign: effects.journal.id, holder: holderOf(player(seat)) }),
  );

  const schedule = await effects.schedule();
  if (schedule?.missed[seat]) {
    const { [seat]: _forgotten, ...missed } = schedule.missed;
    await effects.setSchedule({ ...schedule, missed });
  }

  if (await hasStandingSecrets(effects.journal.db, effects.journal.id, seat)) {
    const notice = { topic: HANDOVER_TOPIC, blocks: [line(HANDOVER, 'aside')] };
    change.entries[0]?.told.push({ audience: [seat], notice });
  }
}
