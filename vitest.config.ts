import { defineConfig } from 'vitest/config';

export default defineConfig(({ mode }) => {
  const isSoak = mode === 'soak';
  return {
    test: {
      include: ['test/**/*.test.ts'],
      env: { SOAK: isSoak ? '1' : '' },
      testTimeout: isSoak ? 3_600_000 : 90_000,
      hookTimeout: 60_000,
      expect: { poll: { timeout: 10_000 } },
      maxWorkers: 3,
    },
  };
});
