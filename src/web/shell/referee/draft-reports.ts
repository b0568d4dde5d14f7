import type { Draft } from '../../../campaign/answers.ts';
import { isAddressedTo, type Told } from '../../../engine/notice.ts';
import { player, REFEREE, SPECTATOR } from '../../../engine/people.ts';
import { readerTabs } from '../readers.ts';

/** One reader's report, as it would be published. */
export function toldTo({ told }: Pick<Draft, 'told'>, reader: string): Told[] {
  const viewer = [REFEREE, SPECTATOR].find(({ role }) => role === reader) ?? player(reader);
  return told.filter(({ audience }) => isAddressedTo(viewer, audience));
}

/** The names of the readers whose reports are not the same in both drafts. */
export function changedReports(before: Draft, after: Draft): string[] {
  return readerTabs(after.seats)
    .filter(({ value }) => JSON.stringify(toldTo(before, value)) !== JSON.stringify(toldTo(after, value)))
    .map(({ label }) => `${label}`);
}
