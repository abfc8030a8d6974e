import { defineConfig } from 'vitest/config';

const patience = { testTimeout: 120_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    // By default one core is left idle, which on two cores doubles the time.
    maxWorkers: '100%',
    projects: [
      {
        test: {
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: ['test/outside/**'],
          // Loading and warming the engine again for each file would take a third of the time.
          isolate: false,
          // These tests start Node hundreds of times and use no network. Reading a CA bundle makes each start four times as slow.
          env: { NODE_EXTRA_CA_CERTS: '' },
          setupFiles: ['test/support/forget-user-games.ts'],
          ...patience,
        },
      },
      { test: { name: 'outside', include: ['test/outside/**/*.test.ts'], ...patience } },
    ],
  },
});
