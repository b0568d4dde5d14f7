import type { TestProject } from 'vitest/node';
import { installMuster } from './installed.ts';

/** Installs the built package once for a project's tests, since Muster starts several times faster built. */
export default async function setUp(project: TestProject): Promise<() => unknown> {
  const { muster, remove } = await installMuster();
  project.provide('muster', muster);
  return remove;
}
