import { z } from 'zod';
import file from './gazette.yaml';

const storySchema = z.strictObject({ weight: z.int().min(0).max(100), phrases: z.array(z.string().max(300)).min(1) });

export const GAZETTE = z.record(z.string(), storySchema).parse(file);
