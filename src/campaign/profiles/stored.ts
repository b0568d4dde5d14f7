import { z } from 'zod';
import type { SeatId } from '../../engine/people.ts';
import type { Profile } from '../../engine/profile.ts';
import { profileSchema } from '../../profiles/schema.ts';
import { putProfile, selectProfileHashes, selectProfiles } from '../../store/profiles.ts';
import type { Database } from '../../store/tables.ts';
import type { Section } from '../archive/section.ts';
import type { Journal } from '../journal.ts';
import { seatsIn } from '../seats.ts';
import { digest } from '../secrets.ts';

/** Those that have been edited, of the seats now in the game. */
export async function loadProfiles(journal: Journal): Promise<Record<SeatId, Profile>> {
  const present = new Set(seatsIn(journal.ruleset, (await journal.head()).game).map(({ id }) => id));
  const rows = await selectProfiles(journal.db, journal.id);
  return Object.fromEntries(
    rows.filter(({ seat }) => present.has(seat)).map(({ seat, profile }) => [seat, JSON.parse(profile)]),
  );
}

export function saveProfile(db: Database, campaign: string, seat: SeatId, profile: Profile): Promise<void> {
  return putProfile(db, { campaign, seat, profile: JSON.stringify(profile), hash: digest([seat, profile]) });
}

export async function hashOfProfiles({ db, id }: Journal): Promise<string | null> {
  const hashes = (await selectProfileHashes(db, id))?.hashes;
  return hashes ? digest(hashes) : null;
}

const exported = z.object({ seat: z.string().regex(/^[^\0]{1,200}$/), profile: profileSchema });

export const PROFILE_SECTION: Section<z.infer<typeof exported>> = {
  schema: exported,
  async *items(db, campaign) {
    for (const { seat, profile } of await selectProfiles(db, campaign)) yield { seat, profile: JSON.parse(profile) };
  },
  insert: (transaction, campaign, { seat, profile }) => saveProfile(transaction, campaign, seat, profile),
};
