import { config } from 'zod';

// The content policy forbids `eval`, which zod would try as soon as a schema is built.
config({ jitless: true });
