import { hash as hashOf } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { IMAGE_LIMITS, type ImageSize, type Polygon, type ShownImage } from '../../engine/images.ts';
import { type Actor, REFEREE, type Viewer } from '../../engine/people.ts';
import { refuse } from '../../engine/refusal.ts';
import { imagesIn } from '../../profiles/profile.ts';
import { deleteImage, type ImageKey, putImage, selectImage, selectImageKeys } from '../../store/images.ts';
import type { Journal } from '../journal.ts';
import { loadProfiles } from '../profiles/stored.ts';
import { Forbidden, NotFound } from '../refusals.ts';
import { holderOf } from '../seats.ts';
import { digest } from '../secrets.ts';
import { cleanImage, coverAllBut } from './pixels.ts';

/** A file's bytes, whole or a piece at a time. */
export type ImageUpload = Uint8Array | AsyncIterable<Uint8Array>;

export interface UploadedImage {
  hash: string;
  width: number;
  height: number;
}

export interface ImageFile {
  type: 'image/webp' | 'image/jpeg';
  bytes: Buffer;
  /** False if parts are covered, so that the same hash may give another image later. */
  isWhole: boolean;
}

/** A whole table asks for the same covered map at the same moment. */
const covered = new LRUCache<string, Buffer, () => Promise<Buffer>>({
  maxSize: 32 * 1024 ** 2,
  sizeCalculation: (bytes) => bytes.length,
  fetchMethod: (_key, _stale, { context: cover }) => cover(),
  ignoreFetchAbort: true,
});

/** A campaign's uploaded images. They are no part of the game, so they do not roll back. */
export class Images {
  private readonly journal: Journal;

  constructor(journal: Journal) {
    this.journal = journal;
  }

  /** Only the uploader and the referee can fetch it until it is put to use. Sending it again changes nothing. */
  async add(actor: Actor, size: ImageSize, upload: ImageUpload): Promise<UploadedImage> {
    const { db, id: campaign, runtime } = this.journal;
    if (IMAGE_LIMITS[size].maxCount[actor.role] === 0) throw new Forbidden('Only the referee may upload a map.');
    await this.journal.headFor(actor);
    const { bytes, width, height } = await cleanImage(await gather(upload, size), size);
    if (bytes.length > IMAGE_LIMITS[size].maxBytes) refuseAsTooLarge(size);
    const key = { campaign, hash: hashOfImage(bytes), uploader: holderOf(actor), size };
    await runtime.write(campaign, async () => {
      const displaced = await this.roomFor(key, actor);
      await db.transaction().execute(async (transaction) => {
        for (const old of displaced) await deleteImage(transaction, old);
        await putImage(transaction, { ...key, at: runtime.now(), bytes });
      });
    });
    return { hash: key.hash, width, height };
  }

  /** An image that the viewer may not see is refused in the same words as one that does not exist. */
  async read(viewer: Viewer, hash: string): Promise<ImageFile> {
    const { db, id: campaign } = this.journal;
    const shown = (await this.shownTo(viewer)).filter((image) => image.hash === hash);
    const keys = await selectImageKeys(db, { campaign, hash });
    const own = keys.find(({ uploader }) => viewer.role === 'referee' || uploader === holderOf(viewer));
    const key = own ?? keys.find(({ size }) => shown.some((image) => image.size === size));
    const stored = key && (await selectImage(db, key));
    if (!stored) throw new NotFound('There is no such image in this campaign.');

    const bytes = Buffer.from(stored.bytes);
    const parts = own ? null : partsShown(shown.filter(({ size }) => size === stored.size));
    if (!parts) return { type: 'image/webp', bytes, isWhole: true };
    const partial = await covered.forceFetch(digest([hash, parts]), { context: () => coverAllBut(bytes, parts) });
    return { type: 'image/jpeg', bytes: partial, isWhole: false };
  }

  private async shownTo(viewer: Viewer): Promise<ShownImage[]> {
    const { game } = await this.journal.headFor(viewer);
    const inProfiles = Object.values(await loadProfiles(this.journal)).flatMap(imagesIn);
    return [
      ...inProfiles.map((hash): ShownImage => ({ hash, size: 'small' })),
      ...(this.journal.ruleset.images?.(game.state, viewer) ?? []),
    ];
  }

  /** Each uploader has a limit of their own, so that reaching it tells them nothing of anyone else's secrets. */
  private async roomFor({ hash, ...owned }: ImageKey, actor: Actor): Promise<ImageKey[]> {
    const max = IMAGE_LIMITS[owned.size].maxCount[actor.role];
    const others = (await selectImageKeys(this.journal.db, owned)).filter((key) => key.hash !== hash);
    const excess = others.length + 1 - max;
    if (excess <= 0) return [];
    const inUse = new Set((await this.shownTo(REFEREE)).map((image) => image.hash));
    const unused = others.filter((key) => !inUse.has(key.hash));
    if (unused.length < excess) {
      const what = owned.size === 'large' ? 'maps' : 'flags and portraits';
      refuse(`You may keep ${max} ${what} in a campaign, and all of yours are in use. Remove one first.`);
    }
    return unused.slice(0, excess);
  }
}

export function hashOfImage(bytes: Uint8Array): string {
  return hashOf('sha256', bytes, 'hex');
}

/** Null if any use of the image shows all of it. */
function partsShown(uses: ShownImage[]): Polygon[] | null {
  return uses.every(({ only }) => only) ? uses.flatMap(({ only = [] }) => only) : null;
}

async function gather(upload: ImageUpload, size: ImageSize): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of upload instanceof Uint8Array ? [upload] : upload) {
    length += chunk.length;
    if (length > IMAGE_LIMITS[size].maxBytes) refuseAsTooLarge(size);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function refuseAsTooLarge(size: ImageSize): never {
  return refuse(`This image is too large: the limit is ${IMAGE_LIMITS[size].maxBytes / 1024 ** 2} MB.`);
}
