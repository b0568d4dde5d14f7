import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, request as forward } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

const PROGRAM = fileURLToPath(new URL('./tunnel-program.js', import.meta.url));

/**
 * Stand-in programs for both tunnels, and the loopback edge that stands for their public address. Like a real quick
 * tunnel, the edge holds each of cloudflared's answers back until it has ended.
 */
export async function startTunnels() {
  const folder = mkdtempSync(join(tmpdir(), 'muster-tunnels-'));
  const edge = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url, origin);
    if (pathname === '/connect') connect(Object.fromEntries(searchParams), response);
    else if (tunnels.connected && tunnels.passes) pass(request, response);
    else response.writeHead(530).end();
  });
  await once(edge.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${edge.address().port}`;

  const tunnels = {
    origin,
    mock: { origin, searchPath: folder },
    /** What a program does as it starts: "ready", "consent" or "break". */
    firstOrder: 'ready',
    /** Whether visitors get through. */
    passes: true,
    /** The address that the edge says its visitors have. */
    visitor: '192.0.2.1',
    /** The program that is running, with `order` to give it another. */
    connected: null,
    install(name) {
      const script = `#!/bin/sh\nexec "${process.execPath}" "${PROGRAM}" ${origin} ${name} "$@"\n`;
      writeFileSync(join(folder, name), script, { mode: 0o755 });
    },
    close() {
      edge.close().closeAllConnections();
      rmSync(folder, { recursive: true });
    },
  };

  function connect({ name, port }, response) {
    const connected = { name, port, order: (order) => response.write(order) };
    tunnels.connected = connected;
    response.on('close', () => {
      if (tunnels.connected === connected) tunnels.connected = null;
    });
    connected.order(tunnels.firstOrder);
  }

  function pass(request, response) {
    const { name, port } = tunnels.connected;
    const chain = [request.headers['x-forwarded-for'] ?? [], tunnels.visitor].flat().join(', ');
    const headers = { ...request.headers, 'x-forwarded-for': chain, 'x-forwarded-proto': 'https' };
    const target = { host: '127.0.0.1', port, method: request.method, path: request.url, headers };
    const onward = forward(target, async (answer) => {
      if (name === 'tailscale') return answer.pipe(response.writeHead(answer.statusCode, answer.headers));
      const body = await buffer(answer).catch(() => null);
      return body ? response.writeHead(answer.statusCode, answer.headers).end(body) : response.destroy();
    });
    onward.on('error', () => response.destroy());
    response.on('close', () => onward.destroy());
    request.pipe(onward);
  }

  return tunnels;
}
