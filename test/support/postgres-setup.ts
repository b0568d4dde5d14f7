import type { TestProject } from 'vitest/node';
import { startCluster } from './postgres.ts';

/** Runs once before the PostgreSQL tests, and returns what runs after them. */
export default async function setUp(project: TestProject): Promise<() => unknown> {
  // A test that stops the database starts a cluster of its own, so this one need not wait for the disk.
  const cluster = await startCluster(['fsync=off', 'max_connections=300']);
  project.provide('cluster', cluster.url);
  return cluster.remove;
}
