// Installs Muster as its users do, from a packed tarball and from a git URL, and uses each installation.
// The git URL holds the last commit, and the tarball the working tree as last built.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath, pathToFileURL } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

const CONSUMER = `
import { type Played, playScript, render, rulesetNamed } from 'muster';

const played: Played = playScript(rulesetNamed('blood-horizon'), 'referee: add warlord Ash, Buzzards, Builder\\n  start');
console.log(render({ notices: played.told.map(({ notice }) => notice) }, 'text'));
// @ts-expect-error This fails to fail if the library's types have gone missing.
export const misused = (): string => render({ notices: [] }, 'papyrus');
`;

function sh(cwd, program, ...args) {
  return execFileSync(program, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}

function runScript(project, muster) {
  assert.match(sh(project, muster, 'run', 'node_modules/muster/examples/ten-turns.muster'), /Turn 11/);
}

function useLibrary(project) {
  writeFileSync(join(project, 'consumer.mts'), CONSUMER);
  sh(project, join(ROOT, 'node_modules/.bin/tsc'), '--strict', '--module', 'nodenext', 'consumer.mts');
  assert.match(sh(project, process.execPath, 'consumer.mjs'), /6 Supplies/);
}

async function loadPage(project, muster) {
  const server = spawn(muster, ['serve', '--port', '0', '--no-open'], {
    cwd: project,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(server, 'exit');
  try {
    const origin = await originOf(server);
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(origin)).text());
    const response = await fetch(new URL(script, origin));
    assert.match(response.headers.get('content-type'), /javascript/);
    await response.text();
  } finally {
    server.kill();
    await exited;
  }
}

async function originOf(server) {
  for await (const line of createInterface(server.stdout)) {
    const [origin] = /http:\/\/[^/\s]+/.exec(line) ?? [];
    if (origin) return origin;
  }
  throw new Error('The server stopped before it printed its address.');
}

const scratch = mkdtempSync(join(tmpdir(), 'muster-install-'));
try {
  const tarball = sh(ROOT, 'npm', 'pack', '--silent', '--ignore-scripts', '--pack-destination', scratch)
    .trim()
    .split('\n')
    .at(-1);
  for (const source of [join(scratch, tarball), `git+${pathToFileURL(ROOT)}`]) {
    const project = mkdtempSync(join(scratch, 'project-'));
    const muster = join(project, 'node_modules/.bin/muster');
    writeFileSync(join(project, 'package.json'), '{ "private": true }');
    sh(project, 'npm', 'install', '--no-audit', '--no-fund', '--loglevel', 'error', source);
    runScript(project, muster);
    useLibrary(project);
    await loadPage(project, muster);
    console.log(`Installed from ${source}: a script runs, the library type-checks, and the page loads.`);
  }
} finally {
  rmSync(scratch, { recursive: true });
}
