import { createECDH, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import ece from 'http_ece';
import { onTestFinished } from 'vitest';
import { pushSender } from '../../src/server/push.ts';
import { timedGame } from './timed.ts';

export const PUSH_DEFAULTS = { muted: [], origin: 'https://muster.example.org', byHost: false };

/** The keys that a browser would hold. Its endpoint is never contacted: whatever sends in a test is pointed at the mock. */
export function newBrowser(name) {
  const [privateKey, auth] = [createECDH('prime256v1'), randomBytes(16).toString('base64url')];
  const keys = { p256dh: privateKey.generateKeys('base64url'), auth };
  return {
    subscription: { endpoint: `https://fcm.googleapis.com/fcm/send/${name}`, keys },
    decrypt: (body) => JSON.parse(ece.decrypt(body, { version: 'aes128gcm', privateKey, authSecret: auth })),
  };
}

/** A push service on loopback, with the browsers behind it. Each of `answers` is used once, and then it accepts everything. */
export async function mockPush(campaigns, campaign) {
  const browsers = {};
  const requests = [];
  const answers = [];
  const server = createServer(async (request, response) => {
    const name = request.url.split('/').at(-1);
    const shown = browsers[name].decrypt(await buffer(request));
    const { status, headers } = answers.shift() ?? { status: 201 };
    requests.push({ name, shown, status, headers: request.headers });
    if (status === 'reset') request.socket.destroy();
    else response.writeHead(status, headers).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => new Promise((closed) => server.close(closed)));
  const push = pushSender(campaigns, { pushMock: `http://127.0.0.1:${server.address().port}` });

  /** The requests made since the last call. */
  async function deliver() {
    while ((await campaigns.deliver({ push })) > 0);
    return requests.splice(0);
  }

  return {
    answers,
    deliver,
    /** Turns on notifications in the browser of that name, and returns its endpoint. */
    async subscribe(name, viewer, more = {}) {
      browsers[name] ??= newBrowser(name);
      await campaign.push.set(viewer, { ...browsers[name].subscription, ...PUSH_DEFAULTS, ...more });
      return browsers[name].subscription.endpoint;
    },
    /** What each browser has shown since the last call. */
    async shown() {
      const screens = {};
      for (const { name, shown } of await deliver()) screens[name] = [...(screens[name] ?? []), shown.body];
      return screens;
    },
  };
}

/** `timedGame`, with a push service. */
export async function pushingGame(settings = undefined) {
  const game = await timedGame(settings);
  return { ...game, ...(await mockPush(game.campaigns, game.campaign)) };
}
