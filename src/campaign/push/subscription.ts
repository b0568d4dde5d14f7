import { ECDH } from 'node:crypto';
import { z } from 'zod';

export const PUSH_TOPICS = [
  'report',
  'deadline',
  'war',
  'offer',
  'turn',
  'letter',
  'ready',
  'clock',
  'seat',
  'notebook',
] as const;
export type PushTopic = (typeof PUSH_TOPICS)[number];

/** Google's, Apple's, Mozilla's and Microsoft's. */
const PUSH_SERVICE =
  /^https:\/\/(?:fcm\.googleapis\.com|(?:[a-z\d-]+\.)+(?:push\.apple\.com|push\.services\.mozilla\.com|notify\.windows\.com))\/[!-~]+$/;

const AUTH_BYTES = 16;
const POINT_BYTES = 65;

export const endpointSchema = z.string().max(2000);

/** What a browser's `PushSubscription.toJSON()` gives. The server posts to its endpoint, so that cannot be just any address. */
export const browserSubscriptionSchema = z.object({
  endpoint: endpointSchema.regex(
    PUSH_SERVICE,
    'Muster sends only to the push services of Chrome, Safari, Firefox and Edge, and this browser uses another.',
  ),
  keys: z.object({
    p256dh: z.string().max(100).refine(isPublicKey, 'That is not a P-256 public key.'),
    auth: z
      .string()
      .max(100)
      .refine((text) => Buffer.from(text, 'base64url').length === AUTH_BYTES, `That is not ${AUTH_BYTES} bytes.`),
  }),
});
export type BrowserSubscription = z.infer<typeof browserSubscriptionSchema>;

/** A push destination's address. */
export interface Subscription extends BrowserSubscription {
  /** What is not wanted, so that a topic added later starts on. */
  muted: PushTopic[];
  /** Where the browser reaches Muster, which is how push services are told who is sending. */
  origin: string;
  /** It was made with the host's key and no link, and so ends with that key. */
  byHost: boolean;
}

/** What the service worker is given. */
export interface PushPayload {
  title: string;
  body: string;
  /** A notification replaces any other with the same tag. */
  tag: string;
  /** The page that a tap opens. It holds no token. */
  path: string;
}

export function subscriptionAt(address: string): Subscription {
  return JSON.parse(address);
}

function isPublicKey(text: string): boolean {
  try {
    const point = Buffer.from(text, 'base64url');
    ECDH.convertKey(point, 'prime256v1');
    return point.length === POINT_BYTES;
  } catch {
    return false;
  }
}
