import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { builtMuster, startServer } from './support/server-process.ts';
import { startTunnels } from './support/tunnels.ts';

function dataFolder() {
  const data = mkdtempSync(join(tmpdir(), 'muster-serve-'));
  onTestFinished(() => rmSync(data, { recursive: true }));
  return data;
}

function muster(...args) {
  const [node, ...main] = builtMuster();
  const child = spawn(node, [...main, ...args]);
  const run = { child, output: '', exit: once(child, 'close').then(([code]) => code) };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (run.output += text));
  onTestFinished(async () => {
    child.kill();
    await run.exit;
  });
  return run;
}

async function serve(data, ...flags) {
  const run = muster('serve', '--port', '0', '--no-open', '--data', data, ...flags);
  await vi.waitFor(() => expect(run.output).toContain('/link#'), { timeout: 40_000 });
  const [origin] = /http:\S+/.exec(run.output);
  const [, hostKey] = /\/link#(\S+)/.exec(run.output);
  const send = (token, path, body) =>
    fetch(origin + path, {
      headers: { authorization: `Bearer ${token}`, ...(body && { 'content-type': 'application/json' }) },
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
    });
  return Object.assign(run, { origin, hostKey, send });
}

test('it serves on loopback, recovers a lost link, keeps no token, and stops cleanly with a stream open', async () => {
  const data = dataFolder();
  const server = await serve(data);
  expect(server.origin).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  expect((await fetch(`${server.origin}/health`)).status).toBe(200);

  const created = await server.send(server.hostKey, '/api/campaigns/from-sample', { rules: 'blood-horizon' });
  const { id, link } = await created.json();
  const lost = link.url.split('#')[1];
  const lostStream = await server.send(lost, `/api/campaigns/${id}/events`);

  const recovery = muster('link', id, '--data', data);
  expect(await recovery.exit).toBe(0);
  const [, found] = /\/link#(\S+)/.exec(recovery.output);
  expect(await lostStream.text()).toContain('event: closed');
  const stream = await server.send(found, `/api/campaigns/${id}/events`);

  server.child.kill('SIGINT');
  expect(await server.exit).toBe(0);
  expect(await stream.text()).toContain('event: change');
  const files = readdirSync(data).map((file) => readFileSync(join(data, file), 'latin1'));
  expect(files.join()).toContain(id);
  expect([lost, found, server.hostKey].filter((token) => files.join().includes(token))).toEqual([]);
  expect([lost, found].filter((token) => server.output.includes(token))).toEqual([]);
});

test("the host's key outlasts a restart, until it is reset", async () => {
  const data = dataFolder();
  const first = await serve(data);
  const second = await serve(data, '--public-url', 'https://muster.example.org/');
  expect(second.output).toContain('https://muster.example.org/link#');
  expect((await second.send(first.hostKey, '/api/campaigns')).status).toBe(200);

  const third = await serve(data, '--reset-host-key');
  expect((await third.send(first.hostKey, '/api/campaigns')).status).toBe(401);
  expect((await third.send(third.hostKey, '/api/campaigns')).status).toBe(200);
});

test('a port in use is refused in words', async () => {
  const data = dataFolder();
  const { port } = new URL((await serve(data)).origin);
  const second = muster('serve', '--port', port, '--no-open', '--data', data);
  expect(await second.exit).toBe(1);
  expect(second.output).toBe(
    `Port ${port} is in use, perhaps by another Muster. Stop that, or choose another with --port.\n`,
  );
});

test('--share prints the address once it answers, what to know of it, and each invitation', async () => {
  const tunnels = await startTunnels();
  onTestFinished(tunnels.close);
  tunnels.install('tailscale');
  tunnels.firstOrder = 'consent';
  const flags = ['--share', '--tunnel-mock', tunnels.origin];
  const { ask, create, printed, kill } = await startServer(dataFolder(), {
    flags,
    env: { PATH: tunnels.mock.searchPath },
  });
  onTestFinished(() => kill());
  const { url } = await ask(`${await create()}/invitation`, {});
  await expect.poll(() => printed.stdout).toContain('Give it at https://login.tailscale.com/');
  tunnels.connected.order('ready');
  await expect.poll(() => printed.stdout).toContain(`https://laptop.tail1234.ts.net/join${new URL(url).hash}`);
  expect(printed.stdout).toMatch(/will last.*\n.*awake/);
  expect(printed.stdout).not.toContain('ts.net/link#');

  expect(await kill('SIGINT')).toBe(0);
  await expect.poll(() => tunnels.connected).toBe(null);
});

test("a host's key that could be guessed, and a range that is none, are refused in words", async () => {
  const weak = startServer(dataFolder(), { env: { MUSTER_HOST_KEY: 'password' } });
  await expect(weak).rejects.toThrow('MUSTER_HOST_KEY must be at least 24');
  await expect(startServer(dataFolder(), { flags: ['--trust-proxy', '10.0.0.0/33'] })).rejects.toThrow('Give IP');
});
