import fc from 'fast-check';

// A fixed seed makes every run repeat. Set SEED to explore other cases.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1) });
