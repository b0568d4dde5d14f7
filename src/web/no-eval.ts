import { config } from 'zod/v4/core';

// The server's content security policy forbids eval, which zod would try as it makes its first schema.
config({ jitless: true });
