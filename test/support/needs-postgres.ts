import { beforeEach, inject } from 'vitest';

beforeEach(({ skip }) => skip(inject('cluster') === undefined, 'PostgreSQL is not installed'));
