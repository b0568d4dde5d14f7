import type { Viewer } from '../../engine/people.ts';
import { CHANNEL, DIRECT } from '../discord/bot-posts.ts';
import { WEBHOOK } from '../discord/posts.ts';
import { PUSH } from '../push/notifications.ts';
import { holderOf } from '../seats.ts';
import type { DestinationKind } from './kind.ts';

/** Every kind of destination, by the name under which it is stored. */
export const KINDS = {
  webhook: WEBHOOK,
  push: PUSH,
  channel: CHANNEL,
  dm: DIRECT,
} satisfies Record<string, DestinationKind>;

export type KindName = keyof typeof KINDS;

export type MessageOf<Kind extends KindName> = Awaited<ReturnType<(typeof KINDS)[Kind]['messagesFor']>>[number];

/** Names one destination of a campaign. */
export interface Recipient<Kind extends KindName = KindName> {
  kind: Kind;
  /** Whose messages go there. A spectator's are the public ones. */
  viewer: Viewer;
  /** Tells apart a viewer's destinations of one kind, if they may have several. */
  device?: string;
}

export function destinationId({ kind, viewer, device }: Recipient): string {
  return [kind, holderOf(viewer), ...(device === undefined ? [] : [device])].join('/');
}

export function kindOf(stored: { kind: string }): DestinationKind {
  return KINDS[stored.kind as KindName];
}
