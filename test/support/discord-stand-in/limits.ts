import { z } from 'zod';

// What Discord accepts, from its documentation. Every object is strict, so that a misspelt field is caught.

const text = (most) => z.string().min(1).max(most);
const snowflake = z.string().regex(/^\d{1,20}$/);
const customId = text(100);
const distinct = (values) => new Set(values).size === values.length;

export const MAX_FILE_BYTES = 10 * 1024 * 1024;
export const EPHEMERAL = 64;

const button = z.union([
  z.strictObject({ type: z.literal(2), style: z.int().min(1).max(4), label: text(80), custom_id: customId }),
  z.strictObject({ type: z.literal(2), style: z.literal(5), label: text(80), url: text(512) }),
]);

const select = z.strictObject({
  type: z.literal(3),
  custom_id: customId,
  placeholder: text(150).optional(),
  required: z.boolean().optional(),
  options: z
    .array(z.strictObject({ label: text(100), value: text(100), description: text(100).optional() }))
    .min(1)
    .max(25)
    .refine((options) => distinct(options.map(({ value }) => value)), 'Two options have one value'),
});

const rows = z
  .array(
    z.strictObject({ type: z.literal(1), components: z.union([z.array(button).min(1).max(5), z.tuple([select])]) }),
  )
  .max(5)
  .refine(
    (all) => distinct(all.flatMap(({ components }) => components.flatMap((each) => each.custom_id ?? []))),
    'Two components have one custom_id',
  );

export const message = z.strictObject({
  content: z.string().max(2000).optional(),
  components: rows.optional(),
  attachments: z
    .array(z.strictObject({ id: snowflake, filename: text(1024), description: text(1024).optional() }))
    .max(10)
    .optional(),
  // Discord would let it be left out, and would then ping whoever the text names.
  allowed_mentions: z.strictObject({ parse: z.tuple([]), users: z.array(snowflake).max(100).optional() }),
  flags: z
    .int()
    .refine((flags) => (flags & ~(4 | EPHEMERAL | 4096)) === 0)
    .optional(),
});

export const channelMessage = message
  .extend({ nonce: text(25).optional(), enforce_nonce: z.boolean().optional() })
  .refine(({ flags = 0 }) => !(flags & EPHEMERAL), 'Only an answer to an interaction can be ephemeral');

const textInput = z.strictObject({
  type: z.literal(4),
  custom_id: customId,
  style: z.literal([1, 2]),
  required: z.boolean().optional(),
  max_length: z.int().min(1).max(4000).optional(),
  value: text(4000).optional(),
  placeholder: text(100).optional(),
});

const modal = z.strictObject({
  custom_id: customId,
  title: text(45),
  components: z
    .array(
      z.union([
        z.strictObject({
          type: z.literal(18),
          label: text(45),
          description: text(100).optional(),
          component: z.union([textInput, select]),
        }),
        z.strictObject({ type: z.literal(10), content: text(4000) }),
      ]),
    )
    .min(1)
    .max(5),
});

const choices = z.array(z.strictObject({ name: text(100), value: text(100) })).max(25);

export const callback = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal([4, 7]), data: message }),
  z.strictObject({ type: z.literal(5), data: z.strictObject({ flags: z.literal([0, EPHEMERAL]) }).optional() }),
  z.strictObject({ type: z.literal(6) }),
  z.strictObject({ type: z.literal(8), data: z.strictObject({ choices }) }),
  z.strictObject({ type: z.literal(9), data: modal }),
]);

/** By the type of an interaction: a command, a component, an autocompletion and a submitted modal. */
export const CALLBACKS_ALLOWED = { 2: [4, 5, 9], 3: [4, 5, 6, 7, 9], 4: [8], 5: [4, 5, 6, 7] };

const slashName = z.string().regex(/^[-_\p{Ll}\p{N}]{1,32}$/u);

const options = z
  .array(
    z
      .strictObject({
        type: z.literal([3, 4, 5, 6, 7, 11]),
        name: slashName,
        description: text(100),
        required: z.boolean().optional(),
        autocomplete: z.boolean().optional(),
        choices: choices.optional(),
      })
      .refine((option) => !(option.autocomplete && option.choices), 'An option has choices or autocomplete'),
  )
  .max(25)
  .refine((all) => distinct(all.map(({ name }) => name)), 'Two options have one name')
  .refine(
    (all) => all.every((each, at) => !each.required || at === 0 || all[at - 1].required),
    'Required ones go first',
  );

const placed = {
  contexts: z.array(z.literal([0, 1, 2])).min(1),
  integration_types: z.array(z.literal([0, 1])).optional(),
};

export const commands = z
  .array(
    z.union([
      z
        .strictObject({
          type: z.literal(1),
          name: slashName,
          description: text(100),
          options: options.optional(),
          ...placed,
        })
        .refine((command) => JSON.stringify(command).length <= 8000),
      z.strictObject({ type: z.literal([2, 3]), name: text(32), ...placed }),
    ]),
  )
  .refine((all) => distinct(all.map(({ type, name }) => `${type} ${name}`)), 'Two commands have one name')
  .refine((all) => [100, 15, 15].every((most, at) => all.filter(({ type }) => type === at + 1).length <= most));
