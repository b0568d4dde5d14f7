import { readFileSync } from 'node:fs';
import semver from 'semver';
import { expect, test } from 'vitest';

const read = (name) => JSON.parse(readFileSync(name, 'utf8'));
const { engines, dependencies } = read('package.json');
const { packages } = read('package-lock.json');

test('every locked package supports every version of Node that Muster admits', () => {
  const narrower = Object.entries(packages)
    .filter(([, locked]) => locked.engines?.node && !semver.subset(engines.node, locked.engines.node))
    .map(([path, locked]) => `${path} needs ${locked.engines.node}`);
  expect(narrower).toEqual([]);
});

// The lock does not travel with the package. Later versions of these bring in packages that need Node 22.
test.each(['@fastify/cookie', '@fastify/static', 'light-my-request'])('%s is held at one version', (name) => {
  expect(semver.valid(dependencies[name])).not.toBeNull();
});

// Some of Fastify's plugins require() an ES module, which crashes `serve` on Node 21 and on 22 before 22.12.
test('no admitted version of Node lacks require() of ES modules', () => {
  expect(semver.subset(engines.node, '^20.19.0 || >=22.12.0')).toBe(true);
});
