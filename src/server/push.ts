import { generateRequestDetails } from 'web-push';
import { whoOf } from '../api/links.ts';
import type { Campaigns, Dispatch, MessageOf, Sender, SendResult } from '../campaign/index.ts';
import { type PushPayload, subscriptionAt } from '../campaign/push/subscription.ts';
import { digest } from '../campaign/secrets.ts';
import { post, type Reply, secondsIn } from './outgoing.ts';

export interface PushOptions {
  /** An origin on this machine that takes the place of every push service, for tests. */
  pushMock?: string | undefined;
}

type PushDispatch = Dispatch<MessageOf<'push'>>;

const MAX_TOPIC_LENGTH = 32;

/** Apple refuses a sender that names no real domain, as a server on loopback cannot. */
const NO_CONTACT = 'mailto:muster@example.org';

/** Encrypts each notification for its browser, and hands it to that browser's push service. */
export function pushSender(campaigns: Campaigns, { pushMock }: PushOptions): Sender<MessageOf<'push'>> {
  return async (dispatch) => {
    const { origin, ...subscription } = subscriptionAt(dispatch.address);
    const payload = payloadOf(dispatch);
    const { headers, body } = generateRequestDetails(subscription, JSON.stringify(payload), {
      vapidDetails: {
        subject: /^https:\/\/[^/]+\./.test(origin) ? origin : NO_CONTACT,
        ...(await campaigns.pushKeys()),
      },
      TTL: Math.ceil((Date.parse(dispatch.message.expiresAt) - Date.parse(dispatch.at)) / 1000),
      topic: payload.tag,
      // A dozing phone is not woken for less.
      urgency: dispatch.message.topic === 'report' ? 'normal' : 'high',
    });
    const reply = await post({ address: subscription.endpoint, mock: pushMock, headers, body });
    if (typeof reply !== 'string') return resultOf(reply);
    return { result: reply, note: "This browser's push service cannot be reached." };
  };
}

/** The push service sees the tag, so it is a digest. */
function payloadOf({ campaign, viewer, message: { title, content, topic, screen } }: PushDispatch): PushPayload {
  const path = `/c/${campaign}/${encodeURIComponent(whoOf(viewer))}/${screen}`;
  return { title, body: content, tag: digest([campaign, viewer, topic]).slice(0, MAX_TOPIC_LENGTH), path };
}

function resultOf({ status, headers }: Reply): SendResult {
  if (status >= 200 && status < 300) return { result: 'sent' };
  if (status === 404 || status === 410) return { result: 'gone' };
  const note = `This browser's push service answered with error ${status}.`;
  if (status !== 429 && status < 500) return { result: 'failed', note };
  return { result: 'unreachable', note, waitSeconds: secondsIn(headers['retry-after']) };
}
