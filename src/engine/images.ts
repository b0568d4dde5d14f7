import { z } from 'zod';

/** Names an uploaded image by its content. A game's state holds this, and never the image. */
export const imageHash = z.string().regex(/^[0-9a-f]{64}$/, 'Upload the image first, and give its hash.');

/** `small` is for flags and portraits, and `large` for maps. */
export const IMAGE_SIZES = ['small', 'large'] as const;
export type ImageSize = (typeof IMAGE_SIZES)[number];

export interface ImageLimits {
  /** In pixels. A larger image is shrunk to fit. */
  maxSide: number;
  maxBytes: number;
  /** How many each may keep in one campaign. */
  maxCount: { referee: number; player: number };
}

export const IMAGE_LIMITS: Record<ImageSize, ImageLimits> = {
  small: { maxSide: 512, maxBytes: 2 * 1024 ** 2, maxCount: { referee: 200, player: 20 } },
  large: { maxSide: 4096, maxBytes: 8 * 1024 ** 2, maxCount: { referee: 20, player: 0 } },
};

/** The corners of a part of an image, as fractions of its width and height from the top left. */
export type Polygon = readonly (readonly [x: number, y: number])[];

/** An image that a viewer may fetch. */
export interface ShownImage {
  hash: string;
  /** It must have been uploaded at this size, so that naming a secret map as a portrait opens nothing. */
  size: ImageSize;
  /** The only parts that the viewer may see. The server paints over the rest. */
  only?: readonly Polygon[] | undefined;
}
