import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { inject } from 'vitest';

/** The command that runs the built `muster`. */
export function builtMuster() {
  const muster = inject('muster');
  if (!muster) throw new Error('A test that starts Muster belongs in test/operations, where it is built first.');
  return muster;
}

export const TWO_WARLORDS = `rules blood-horizon
referee: add warlord Ash, Buzzards, Builder, Scorched Hills
  add warlord Brand, Blackthumbs, General, Scorched Hills
  start`;

/** An answer other than 200. */
export class Refused extends Error {
  constructor(status, { code, message }) {
    super(`${status} ${code}: ${message}`);
    this.status = status;
  }
}

/** Runs `muster serve` on a free loopback port, and talks to it as the host. The caller must `kill` it. */
export async function startServer(data, { muster = builtMuster(), flags = [], env = {} } = {}) {
  const [program, ...args] = muster;
  const serve = ['serve', '--port', '0', '--no-open', '--rate-limit', '0', '--data', data, ...flags];
  const child = spawn(program, [...args, ...serve], { env: { ...process.env, ...env } });
  const exited = once(child, 'close').then(([code]) => code);
  const printed = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) child[stream].on('data', (text) => (printed[stream] += text));
  const [, origin, hostKey] = await new Promise((resolve, reject) => {
    child.stdout.on('data', () => {
      const link = /(http:\S+)\/link#(\S+)\n/.exec(printed.stdout);
      if (link) resolve(link);
    });
    exited.then(() => reject(new Error(`The server did not start:\n${printed.stderr}`)));
  });

  async function ask(path, body = undefined, key = undefined) {
    const headers = {
      authorization: `Bearer ${hostKey}`,
      ...(body && { 'content-type': 'application/json' }),
      ...(key && { 'idempotency-key': key }),
    };
    const response = await fetch(origin + path, { headers, method: body ? 'POST' : 'GET', body: JSON.stringify(body) });
    const answer = await response.json();
    if (!response.ok) throw new Refused(response.status, answer);
    return answer;
  }

  return {
    origin,
    hostKey,
    printed,
    ask,
    /** Returns the campaign's path in the API. */
    async create(script = TWO_WARLORDS) {
      return `/api/campaigns/${(await ask('/api/campaigns/from-script', { name: 'Wastes', script })).id}`;
    },
    /** Resolves to its exit code. */
    kill(signal = 'SIGKILL') {
      child.kill(signal);
      return exited;
    },
  };
}
