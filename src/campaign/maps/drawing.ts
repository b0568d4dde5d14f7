import type { Faces } from '../../engine/profile.ts';
import type { Ruleset } from '../../engine/ruleset.ts';

/** A map to draw. It is plain data, and so can go to a worker. */
export interface MapOrder {
  rules: string;
  /** From the game's `chat.map`. */
  picture: object;
  campaign: string;
  faces: Faces;
  format: 'svg' | 'png';
}

export async function drawMap({ chat, title }: Ruleset, order: MapOrder): Promise<Uint8Array> {
  if (!chat?.map) throw new Error(`${title} draws no map.`);
  const svg = await chat.map.draw(order.picture, order.campaign, order.faces);
  // The renderer is a native library, which most programs never need.
  return order.format === 'png' ? (await import('./png.ts')).pngOf(svg) : Buffer.from(svg);
}
