// Builds Muster after `npm install`. A production install leaves out the build tools, so it builds in a temporary copy
// that has them, and keeps only the result.
import { execSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const FOLDERS = ['src', 'tools', 'examples', 'schemas'];
const SETTINGS = /^(\.npmrc|.*\.json|.*\.config\.js)$/;

function run(command, cwd) {
  execSync(command, { cwd, stdio: 'inherit' });
}

function buildInCopy() {
  const copy = mkdtempSync(join(tmpdir(), 'muster-build-'));
  try {
    const needed = readdirSync('.').filter((name) => FOLDERS.includes(name) || SETTINGS.test(name));
    for (const name of needed) cpSync(name, join(copy, name), { recursive: true });
    run('npm ci --include=dev --ignore-scripts --no-audit --no-fund', copy);
    run('npm run build', copy);
    rmSync('dist', { recursive: true, force: true });
    cpSync(join(copy, 'dist'), 'dist', { recursive: true });
  } finally {
    rmSync(copy, { recursive: true });
  }
}

if (existsSync('node_modules/tsdown')) run('npm run build');
else buildInCopy();
