import { formsWith } from '../../../language/grammar.ts';
import type { Command } from '../command.ts';
import { type Context, READERS } from './readers.ts';

export const form = formsWith<Context, Command>()(READERS);
