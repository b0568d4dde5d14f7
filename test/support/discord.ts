import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** Well formed, and never contacted: whatever sends in a test is pointed at the mock. */
export function webhookAddress(token) {
  return `https://discord.com/api/webhooks/1234567890/${token}`;
}

/**
 * Discord's stand-in, on loopback. Each of `answers` is used once, in order: a status with its
 * body and headers, or "stall" to save the post and never reply. After them it accepts everything.
 */
export async function startMockDiscord() {
  const requests = [];
  const answers = [];
  const server = createServer(async (request, response) => {
    const url = new URL(request.url, 'http://127.0.0.1');
    const sent = await json(request).catch(() => null);
    const answer = answers.shift() ?? { status: 200 };
    const saved = answer === 'stall' || answer.status === 200;
    requests.push({ token: url.pathname.split('/').at(-1), url, headers: request.headers, body: sent, saved });
    if (answer !== 'stall') response.writeHead(answer.status, answer.headers).end(bodyOf(answer, url));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => new Promise((closed) => server.close(closed).closeAllConnections());
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    requests,
    answers,
    close,
    /** What has appeared in one webhook's channel. */
    channel: (token) => requests.filter((each) => each.token === token && each.saved).map(({ body }) => body.content),
  };
}

/** Text is sent as it is. With no version in the path, Discord answers as v6 did, and gives a wait in milliseconds. */
function bodyOf({ body = {} }, { pathname }) {
  if (typeof body === 'string') return body;
  const isOld = body.retry_after && !pathname.startsWith('/api/v10/');
  return JSON.stringify(isOld ? { ...body, retry_after: body.retry_after * 1000 } : body);
}

/** Closed when the test ends. */
export async function mockDiscord() {
  const discord = await startMockDiscord();
  onTestFinished(discord.close);
  return discord;
}
