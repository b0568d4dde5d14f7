// Runs the Dockerfile's steps without Docker, each stage in a folder of its own, and then uses the result as a hosting
// service would. It cannot check the base image, the unprivileged user or the volume, and it listens only on loopback.
import assert from 'node:assert/strict';
import { execFileSync, execSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const PUBLIC_URL = 'https://muster.example.org';

const scratch = mkdtempSync(join(tmpdir(), 'muster-image-'));

function linesOf(file) {
  const lines = readFileSync(join(ROOT, file), 'utf8').split('\n');
  return lines.filter((line) => line.trim() !== '' && !line.startsWith('#'));
}

/** The files that Docker would be sent. */
function copyContext() {
  const [all, ...kept] = linesOf('.dockerignore');
  assert.equal(all, '*');
  const context = join(scratch, 'context');
  for (const line of kept) cpSync(join(ROOT, line.slice(1)), join(context, line.slice(1)), { recursive: true });
  return context;
}

function inside(stage, path) {
  return join(stage.root, posix.resolve(stage.workdir, path));
}

/** Returns the last stage. An instruction that it does not know is an error, and is never passed over. */
function build(context) {
  const stages = new Map();
  let stage;
  const steps = {
    FROM(text) {
      stage = { root: mkdtempSync(join(scratch, 'stage-')), workdir: '/', env: {} };
      stages.set(text.split(' AS ')[1], stage);
    },
    WORKDIR(path) {
      stage.workdir = path;
      mkdirSync(inside(stage, '.'), { recursive: true });
    },
    COPY(text) {
      const [, from, source, target] = /^(?:--from=(\S+) )?(\S+) (\S+)$/.exec(text);
      const origin = from ? inside(stages.get(from), source) : join(context, source);
      cpSync(origin, inside(stage, target), { recursive: true, verbatimSymlinks: true });
    },
    RUN(command) {
      // Giving a folder to another user takes root.
      const [, folder] = /^install -d -o node -g node (\S+)$/.exec(command) ?? [];
      if (folder) mkdirSync(inside(stage, folder));
      else execSync(command, { cwd: inside(stage, '.'), env: { ...process.env, ...stage.env }, stdio: 'inherit' });
    },
    ENV: (text) => Object.assign(stage.env, Object.fromEntries(text.split(' ').map((pair) => pair.split('=')))),
    HEALTHCHECK: (text) => Object.assign(stage, { health: JSON.parse(text.replace('CMD ', '')) }),
    ENTRYPOINT: (text) => Object.assign(stage, { entrypoint: JSON.parse(text) }),
    CMD: (text) => Object.assign(stage, { command: JSON.parse(text) }),
    VOLUME: (path) => Object.assign(stage, { volume: path }),
    USER: (user) => Object.assign(stage, { user }),
    EXPOSE: (port) => assert.equal(port, stage.env.PORT),
  };
  for (const line of linesOf('Dockerfile')) {
    const [, instruction, text] = /^(\w+) (.*)$/.exec(line);
    assert.ok(instruction in steps, `Teach this script the instruction ${instruction}.`);
    steps[instruction](text);
  }
  return stage;
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return String(port);
}

/** Starts the image with the variables that Render would give it, and stops it as Docker would. */
async function withContainer(image, hostKey, use) {
  const env = {
    ...image.env,
    PATH: process.env.PATH,
    MUSTER_HOST: '127.0.0.1',
    MUSTER_DATA: inside(image, image.env.MUSTER_DATA),
    MUSTER_HOST_KEY: hostKey,
    MUSTER_TRUST_PROXY: '0.0.0.0/0',
    PORT: await freePort(),
    RENDER_EXTERNAL_URL: PUBLIC_URL,
  };
  const [program, script, ...args] = [...image.entrypoint, ...image.command];
  const options = { cwd: inside(image, '.'), env, stdio: ['ignore', 'pipe', 'inherit'] };
  const server = spawn(program, [inside(image, script), ...args], options);
  const exited = once(server, 'close');
  let printed = '';
  server.stdout.on('data', (text) => (printed += text));
  try {
    await Promise.race([once(server.stdout, 'data'), exited]);
    execFileSync(image.health[0], image.health.slice(1), options);
    await use((path, body, key = hostKey) =>
      fetch(`http://127.0.0.1:${env.PORT}${path}`, {
        headers: { authorization: `Bearer ${key}`, 'content-type': 'application/json' },
        ...(body && { method: 'POST', body: JSON.stringify(body) }),
      }),
    );
  } finally {
    server.kill('SIGTERM');
    await exited;
  }
  assert.equal(server.exitCode, 0);
  assert.ok(!printed.includes(hostKey) && !printed.includes('/link#'), "The log holds a host's key.");
  assert.throws(() => execFileSync(image.health[0], image.health.slice(1), { ...options, stdio: 'ignore' }));
}

try {
  const image = build(copyContext());
  assert.deepEqual([image.user, image.env.MUSTER_HOST, image.env.MUSTER_DATA], ['node', '0.0.0.0', image.volume]);
  assert.ok(!existsSync(inside(image, 'node_modules/vite')), 'The image holds the build tools.');

  const [oldKey, newKey] = [randomBytes(32).toString('base64'), randomBytes(32).toString('base64')];
  await withContainer(image, oldKey, async (ask) => {
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await ask('/')).text());
    assert.ok((await (await ask(script)).text()).length > 0);
    const { link } = await (await ask('/api/campaigns/from-sample', { rules: 'blood-horizon' })).json();
    assert.ok(link.url.startsWith(`${PUBLIC_URL}/link#`));
  });
  await withContainer(image, newKey, async (ask) => {
    assert.equal((await (await ask('/api/campaigns')).json()).length, 1);
    assert.equal((await ask('/api/campaigns', undefined, oldKey)).status, 401);
  });
  console.log(
    "The image's steps ran: it serves on PORT, takes its host's key from a variable, and keeps its campaigns.",
  );
} finally {
  rmSync(scratch, { recursive: true });
}
