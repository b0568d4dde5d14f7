import { NotFound } from '../campaign/index.ts';
import { admitToCampaign, type Visit } from './admit.ts';
import { change } from './api/answers.ts';
import type { Exchange } from './call.ts';
import { whoOf } from './links.ts';
import { Problem } from './problems.ts';
import { sceneFor } from './scene.ts';

const RECONNECT_MS = 2000;

/**
 * Tells a viewer whenever their own scene changes, and at no other time: an event's mere arrival would give away
 * another player's secret move. Its id is the scene's version, so a reconnecting browser hears at once if it missed
 * anything. Resolves when the stream ends.
 */
export function follow({ site, keyring, reply, campaign, viewer }: Exchange & Visit): Promise<void> {
  const { sse } = reply;
  const entry = { access: 'reader', id: campaign.id, as: whoOf(viewer) } as const;
  let seen = sse.lastEventId;

  async function tell(): Promise<void> {
    // Admitted afresh each time, so that a revoked link hears nothing more.
    const scene = await sceneFor(await admitToCampaign(site, keyring, entry));
    if (scene.version === seen || !sse.isConnected) return;
    seen = scene.version;
    await sse.send({ id: scene.version, event: 'change', data: change.parse(scene), retry: RECONNECT_MS });
  }

  async function end(error: unknown): Promise<void> {
    if (!sse.isConnected) return;
    if (error instanceof Problem || error instanceof NotFound) {
      await sse.send({ event: 'closed', data: { message: error.message } });
    } else {
      site.onFault(error, 'an event stream');
    }
    sse.close();
  }

  sse.sendHeaders();
  reply.hijack().raw.flushHeaders();
  const update = oneAtATime(() => tell().catch(end));
  const unsubscribe = campaign.subscribe(update);
  const close = (): void => sse.close();
  site.closing.addEventListener('abort', close);
  update();

  return new Promise((resolve) => {
    sse.onClose(() => {
      unsubscribe();
      site.closing.removeEventListener('abort', close);
      resolve();
    });
    // The caller may have left, or the server begun to close, while this request was being admitted.
    if (reply.raw.destroyed || site.closing.aborted) close();
  });
}

/** Calls made during a run lead to one more run, so a slow reader builds up no backlog. */
function oneAtATime(action: () => Promise<void>): () => void {
  let last = Promise.resolve();
  let waiting = false;
  return () => {
    if (waiting) return;
    waiting = true;
    last = last.then(() => {
      waiting = false;
      return action();
    });
  };
}
