import { execFile, execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import pg from 'pg';

const DEBIAN = '/usr/lib/postgresql';

const NO_POSTGRES = "Install PostgreSQL's server (on Debian: apt install postgresql), or put initdb on the PATH.";

/** The folder of the server's programs, which Debian keeps off the PATH. */
function findPostgres() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((one, other) => Number(other) - Number(one)) : [];
  const folders = [...process.env.PATH.split(delimiter), ...versions.map((version) => join(DEBIAN, version, 'bin'))];
  return folders.find((folder) => existsSync(join(folder, 'initdb')) && existsSync(join(folder, 'postgres')));
}

/** PostgreSQL will not run as root. */
function owner() {
  if (process.getuid() !== 0) return {};
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'nobody'])));
  return { uid, gid };
}

/** A throw-away cluster, which listens only on a socket in its own temporary folder. */
export async function startCluster(settings = []) {
  const programs = findPostgres();
  if (!programs) throw new Error(NO_POSTGRES);
  const folder = mkdtempSync(join(tmpdir(), 'muster-pg-'));
  const as = { ...owner(), cwd: folder, env: { LC_ALL: 'C' } };
  if (as.uid) chownSync(folder, as.uid, as.gid);
  const setup = ['-D', 'data', '--username=muster', '--auth=trust', '--encoding=UTF8', '--no-sync'];
  await promisify(execFile)(join(programs, 'initdb'), setup, as);
  let server = null;

  async function start() {
    const flags = ['listen_addresses=', 'port=5432', ...settings].flatMap((setting) => ['-c', setting]);
    const child = spawn(join(programs, 'postgres'), ['-D', 'data', '-k', folder, ...flags], as);
    server = { child, exited: once(child, 'exit') };
    const said = [];
    await new Promise((resolve, reject) => {
      createInterface(child.stderr).on('line', (line) =>
        line.includes('ready to accept') ? resolve() : said.push(line),
      );
      child.on('close', () => reject(new Error(`PostgreSQL did not start:\n${said.join('\n')}`)));
    });
  }

  /** SIGINT shuts it down cleanly. SIGQUIT stops it dead, so that it must recover from its log. */
  async function stop(signal = 'SIGINT') {
    server.child.kill(signal);
    await server.exited;
  }

  async function remove() {
    await stop('SIGQUIT');
    rmSync(folder, { recursive: true });
  }

  await start();
  return { url: `postgres://muster@${encodeURIComponent(folder)}:5432/postgres`, start, stop, remove };
}

export async function runSql(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text)).rows;
  } finally {
    await client.end();
  }
}

/** An empty database in the cluster. */
export async function createDatabase(cluster, options = '') {
  const name = `test_${randomBytes(6).toString('hex')}`;
  await runSql(cluster, `create database ${name} ${options}`);
  return { url: cluster.replace(/postgres$/, name), drop: () => runSql(cluster, `drop database ${name} with (force)`) };
}
