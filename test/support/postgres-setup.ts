import type { TestProject } from 'vitest/node';
import { findPostgres, NO_POSTGRES, startCluster } from './postgres.ts';
import { skipLoudly } from './skipping.ts';

/** Runs once before the PostgreSQL tests, and returns what runs after them. */
export default async function setUp(project: TestProject): Promise<() => unknown> {
  if (!findPostgres()) return skipLoudly('PostgreSQL tests', NO_POSTGRES);
  // A test that stops the database starts a cluster of its own, so this one need not wait for the disk.
  const cluster = await startCluster(['fsync=off', 'max_connections=300']);
  project.provide('cluster', cluster.url);
  return cluster.remove;
}
