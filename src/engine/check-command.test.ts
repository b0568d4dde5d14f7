import { expect, test } from 'vitest';
import { z } from 'zod';
import { checkCommand } from './check-command.ts';

const schema = z
  .strictObject({
    rulerLevel: z.int().min(1).max(40),
    names: z.array(z.string().max(3)).min(1),
    reach: z.number().positive(),
  })
  .partial();

test.each([
  [{ rulerLevel: 41 }, 'Ruler level: the most is 40.'],
  [{ rulerLevel: 0, names: [] }, 'Ruler level: the least is 1.\nNames: the least is 1 item.'],
  [{ names: ['Briar'] }, 'Names: the most is 3 characters.'],
  [{ reach: 0 }, 'Reach: it must be more than 0.'],
  [{ rulerLevel: 'high' }, 'That is not a valid command.'],
])('%j is refused with %j', (command, message) => {
  expect(() => checkCommand(schema, command)).toThrow(message);
});
