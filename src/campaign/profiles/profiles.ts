import type { Actor, Seat, SeatId } from '../../engine/people.ts';
import type { Faces, Profile } from '../../engine/profile.ts';
import { refuse } from '../../engine/refusal.ts';
import { looseSpelling } from '../../language/names.ts';
import { imagesIn, profileOf } from '../../profiles/profile.ts';
import { type ProfileChanges, profileChanges, profileSchema } from '../../profiles/schema.ts';
import { selectImage, selectImageKeys } from '../../store/images.ts';
import { thumbnailUri } from '../images/pixels.ts';
import type { Journal } from '../journal.ts';
import { FieldRefused, Forbidden } from '../refusals.ts';
import { holderOf, seatOf, seatsIn } from '../seats.ts';
import { loadProfiles, saveProfile } from './stored.ts';

/** In pixels: sharp on a map's flag, and light enough for thirty in one file. */
const THUMBNAIL_SIDE = 160;

/** How each seat presents itself. Anyone in the campaign may read all of it. */
export class Profiles {
  private readonly journal: Journal;

  constructor(journal: Journal) {
    this.journal = journal;
  }

  /** Those that have been edited. `profileOf` gives any seat's. */
  list(): Promise<Record<SeatId, Profile>> {
    return loadProfiles(this.journal);
  }

  /** With a small copy of each uploaded image, for a file that must stand alone. */
  async withImages(): Promise<Faces> {
    const faces: Faces = { profiles: await this.list(), images: {} };
    const { db, id: campaign } = this.journal;
    const used = new Set(Object.values(faces.profiles).flatMap(imagesIn));
    for (const key of await selectImageKeys(db, { campaign, size: 'small' })) {
      const image = used.delete(key.hash) && (await selectImage(db, key));
      if (image) faces.images[key.hash] = await thumbnailUri(Buffer.from(image.bytes), THUMBNAIL_SIDE);
    }
    return faces;
  }

  /** Changes only the fields that are given. A player may change their own, and the referee anyone's. */
  async change(actor: Actor, seat: SeatId, given: ProfileChanges): Promise<Profile> {
    const { db, id, runtime, ruleset } = this.journal;
    if (actor.role === 'player' && actor.seat !== seat) throw new Forbidden('You may change only your own faction.');
    const { data: changes, error } = profileChanges.safeParse(given);
    if (error) refuse(error.issues.map(({ message }) => message).join('\n'));

    return runtime.write(id, async () => {
      const { game } = await this.journal.head();
      seatOf(ruleset, game, seat);
      const profiles = await this.list();
      const before = profileOf({ profiles }, seat);
      const defined = Object.entries(changes).filter(([, value]) => value !== undefined);
      const after = profileSchema.parse({ ...before, ...Object.fromEntries(defined) });

      const others = seatsIn(ruleset, game).filter((other) => other.id !== seat);
      if (after.name !== before.name) requireOwnName(after.name, others, profiles);
      for (const hash of imagesIn(after)) if (!imagesIn(before).includes(hash)) await this.requireUpload(actor, hash);
      await saveProfile(db, id, seat, after);
      return after;
    });
  }

  /** A profile makes its images public, so knowing the hash of someone else's must not be enough. */
  private async requireUpload(actor: Actor, hash: string): Promise<void> {
    const keys = await selectImageKeys(this.journal.db, { campaign: this.journal.id, hash, size: 'small' });
    if (!keys.some(({ uploader }) => actor.role === 'referee' || uploader === holderOf(actor))) {
      refuse('That image is not among your uploads. Upload it again.');
    }
  }
}

function requireOwnName(name: string, others: Seat[], profiles: Faces['profiles']): void {
  const spelling = looseSpelling(name) || name;
  const isSame = (other: string): boolean => other !== '' && (looseSpelling(other) || other) === spelling;
  const holder = others.find((seat) => [seat.name, profileOf({ profiles }, seat.id).name].some(isSame));
  if (holder) throw new FieldRefused('name', `${holder.name} already goes by that name. Choose another.`);
}
