import { type Form, formsWith } from '../../../../language/grammar.ts';
import type { Vocabulary } from '../../orders/vocabulary.ts';
import type { Edit } from '../edit.ts';

export type RefereeCommand = Edit | { type: 'resolve' };

export type CommandForm = Form<Vocabulary, RefereeCommand>;

export const commandForms = formsWith<Vocabulary, RefereeCommand>();
