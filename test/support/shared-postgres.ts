import type { TestProject } from 'vitest/node';
import { launchPostgres } from './postgres-server.ts';

declare module 'vitest' {
  interface ProvidedContext {
    /** Given only to the suites that run on PostgreSQL. */
    postgresUrl?: string;
  }
}

/** The global set-up of the `postgres` project: one server for all of its tests. */
export default async function setUp(project: TestProject) {
  const server = await launchPostgres();
  project.provide('postgresUrl', server.url);
  return () => server.close();
}
