import { defineConfig } from 'vitest/config';

// `npm run test:models`. It downloads the default model, which `npm test` never needs.
export default defineConfig({
  test: {
    include: ['test/**/*.model.ts'],
    globalSetup: ['test/support/global-setup.ts'],
    setupFiles: ['test/support/setup.ts'],
    testTimeout: 300_000,
    hookTimeout: 1_200_000,
  },
});
