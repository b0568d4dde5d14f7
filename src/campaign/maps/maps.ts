import { LRUCache } from 'lru-cache';
import type { Journal } from '../journal.ts';
import { Profiles } from '../profiles/profiles.ts';
import { digest } from '../secrets.ts';
import type { MapOrder } from './drawing.ts';

const MAPS_REMEMBERED = 16;

/** By all that they are drawn from. A whole table asks for the same map after a turn, and it is drawn once. */
const drawn = new LRUCache<string, Promise<Uint8Array>>({ max: MAPS_REMEMBERED });

/** A picture from the game's `chat.map`, as a file with the campaign's name and flags. */
export async function mapFile(journal: Journal, picture: object, format: MapOrder['format']): Promise<Buffer> {
  const { ruleset, record, runtime } = journal;
  const faces = await new Profiles(journal).withImages();
  const order = { rules: ruleset.id, picture, campaign: record.name, faces, format };
  const key = digest(order);
  const drawing = drawn.get(key) ?? runtime.workers.draw(ruleset, order);
  drawn.set(key, drawing);
  try {
    return Buffer.from(await drawing);
  } catch (error) {
    drawn.delete(key);
    throw error;
  }
}
