import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test, vi } from 'vitest';
import { RULESETS } from '../../src/rulesets/index.ts';
import { ON_POSTGRES, openCampaigns, tempData, tempFolder } from '../support/campaigns.ts';
import { builtMuster, startServer } from '../support/server-process.ts';

async function serve(data, flags = []) {
  const server = await startServer(data, { flags });
  onTestFinished(() => server.kill());
  return server;
}

async function muster(env, ...args) {
  const [node, ...main] = builtMuster();
  const { stdout, stderr } = await promisify(execFile)(node, [...main, ...args], { env: { ...process.env, ...env } });
  return stdout + stderr;
}

test('the command line backs up a running server, and another serves the restore', { timeout: 300_000 }, async () => {
  const data = await tempData();
  const env = ON_POSTGRES ? { DATABASE_URL: data.replace('muster@', 'muster:hunter2@') } : { MUSTER_DATA: data };
  const server = await serve(data);
  const path = await server.create();
  await server.ask(`${path}/publish`, {});
  const [, hostKey] = /link#(\S+)/.exec(await muster(env, 'host-link'));
  const file = join(tempFolder(), 'backup.db');
  const said = await muster(env, 'backup', file);
  expect(said).toContain('Saved 1 campaign');
  expect(said).not.toContain('hunter2');
  const saved = await server.ask(path);
  const next = await server.ask(`${path}/publish`, {});

  const elsewhere = tempFolder();
  expect(await muster(env, 'restore', file, '--data', elsewhere)).toContain(`Restored 1 campaign to ${elsewhere}`);
  const restored = await serve(elsewhere);
  const answer = await fetch(restored.origin + path, { headers: { authorization: `Bearer ${hostKey}` } });
  expect(await answer.json()).toEqual(saved);
  expect(await restored.ask(`${path}/publish`, {})).toEqual(next);
});

test('SIGTERM lets a request finish, and the log is JSON with no secret in it', { timeout: 300_000 }, async () => {
  const data = await tempData();
  const server = await serve(data, ['--log-level', 'info']);
  const path = await server.create();
  const { id: seat } = (await server.ask(path)).seats[0];
  const [, token] = (await server.ask(`${path}/links/${seat}`, {})).url.split('#');
  await fetch(`${server.origin}/api/${token}?token=${token}`);

  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json', expect: '100-continue' };
  const filing = request(`${server.origin}${path}/orders`, { method: 'POST', headers, agent: false });
  await once(filing, 'continue');
  const exited = server.kill('SIGTERM');
  await vi.waitFor(() => expect(server.printed.stderr).toContain('"stopping"'), 30_000);
  const [answer] = await once(filing.end(JSON.stringify({ text: 'We betray Brand at dawn' })), 'response');
  expect(answer.resume().statusCode).toBe(200);
  expect(await exited).toBe(0);
  const campaigns = await openCampaigns({ data, rulesets: RULESETS });
  expect(await (await campaigns.find('Wastes')).export()).toContain('We betray Brand');

  const log = server.printed.stderr;
  expect(
    log
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toContainEqual(
    expect.objectContaining({ level: 'info', method: 'POST', route: '/api/campaigns/:id/orders', status: 200 }),
  );
  for (const secret of [token, server.hostKey, 'betray']) expect(log).not.toContain(secret);
});
